"""How often a test fails, and how sure that is."""

import math

from pydantic import BaseModel, ConfigDict

from ._marks import PASSED, TROUBLED, count

_Z = 1.959964  # for an interval of 95%


class FailureRate(BaseModel):
    """Of first tries, outside outages. `low` and `high` are Wilson's 95% interval."""

    model_config = ConfigDict(defer_build=True)

    failures: int
    runs: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, failures: int, runs: int) -> "FailureRate":
        if not runs:
            return cls(failures=0, runs=0, rate=0, low=0, high=1)
        middle = (failures + _Z**2 / 2) / (runs + _Z**2)
        spread = _Z * math.sqrt(failures * (runs - failures) / runs + _Z**2 / 4) / (runs + _Z**2)
        low, high = (middle - spread if failures else 0), min(middle + spread, 1)
        high = 1 if failures == runs else high
        return cls(failures=failures, runs=runs, rate=failures / runs, low=low, high=high)

    @classmethod
    def of_row(cls, row: str) -> "FailureRate":
        return cls.of(count(row, TROUBLED), count(row, TROUBLED + PASSED))
