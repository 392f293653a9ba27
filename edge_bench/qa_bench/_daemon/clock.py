"""The service's time, by which deadlines go. A small computer's own may be years out."""

import time

_SLOW_SECONDS = 10


class ServiceClock:
    def __init__(self) -> None:
        self._offset: float | None = None

    @property
    def is_set(self) -> bool:
        return self._offset is not None

    def set(self, service_time: float, asked_at: float) -> None:
        """`asked_at` is by `time.monotonic`. A slow answer says little about the time."""
        taken = time.monotonic() - asked_at
        if taken < _SLOW_SECONDS or self._offset is None:
            self._offset = service_time - (asked_at + taken / 2)

    def is_past(self, deadline: float) -> bool:
        return self._offset is None or time.monotonic() + self._offset > deadline
