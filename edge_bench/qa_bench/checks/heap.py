"""A line through the free heap, and whether it falls by more than noise could explain."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

_WARM_UP = 0.2  # caches and buffers fill at first, and that is no leak
_STANDARD_ERRORS = 3


class Trend(NamedTuple):
    bytes_per_hour: float
    surely_lost: float  # over the whole run, giving the noise the benefit of the doubt


def trend(seconds: Sequence[float], free: Sequence[int]) -> Trend:
    start, span = int(len(seconds) * _WARM_UP), seconds[-1] - seconds[0]
    xs, ys = seconds[start:], free[start:]
    slope, intercept = statistics.linear_regression(xs, ys)
    scatter = sum((y - intercept - slope * x) ** 2 for x, y in zip(xs, ys, strict=True))
    error = math.sqrt(scatter / (len(xs) - 2) / (len(xs) * statistics.pvariance(xs)))
    return Trend(slope * 3600, max(-slope - _STANDARD_ERRORS * error, 0) * span)
