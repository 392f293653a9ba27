"""Measures what processes use, in ways that other work on the machine does not change."""

import contextlib
import os
import sys
import time
from collections.abc import Sequence
from typing import NamedTuple

TICK_SECONDS = 0.025


class Usage(NamedTuple):
    cpu: float = 0.0
    asleep: float = 0.0  # time in which none of the processes wanted a core

    def plus(self, other: "Usage") -> "Usage":
        return Usage(self.cpu + other.cpu, self.asleep + other.asleep)

    def times(self, factor: float) -> "Usage":
        return Usage(self.cpu * factor, self.asleep * factor)

    def exceeds(self, limit: "Usage") -> bool:
        return self.cpu > limit.cpu or self.asleep > limit.asleep


class Meter:
    def __init__(self, pids: Sequence[int]) -> None:
        self._pids = pids
        self._cpu = dict.fromkeys(pids, 0.0)
        self._last = self.started = time.monotonic()

    def until_tick(self) -> float:
        return max(0.0, self._last + TICK_SECONDS - time.monotonic())

    def tick(self) -> Usage:
        """What was used since the last tick."""
        now = time.monotonic()
        # Capped, so that a pause of the whole machine does not count as sleep.
        elapsed, self._last = min(now - self._last, 4 * TICK_SECONDS), now
        used, is_runnable = 0.0, False
        for pid in self._pids:
            if found := _look_at(pid):
                total, wants_a_core = found
                used, self._cpu[pid] = used + total - self._cpu[pid], total
                is_runnable |= wants_a_core
        return Usage(used, 0.0 if used or is_runnable else elapsed)


def _look_at(pid: int) -> tuple[float, bool] | None:
    """Its CPU seconds and whether it wants a core, unless it is gone."""
    if sys.platform == "linux":  # psutil would read this file three times, on every tick
        with contextlib.suppress(OSError), open(f"/proc/{pid}/stat", "rb", buffering=0) as file:
            # The fields after its name, which may hold anything.
            if fields := file.read(4096).rpartition(b")")[2].split():
                ticks = int(fields[11]) + int(fields[12])
                return ticks / os.sysconf("SC_CLK_TCK"), fields[0] in (b"R", b"D")
    else:
        import psutil  # most runs are over before their first tick

        with contextlib.suppress(psutil.Error):
            # macOS calls every living process running.
            return sum(psutil.Process(pid).cpu_times()[:2]), False
    return None
