import hashlib as _hashlib
from collections.abc import Callable

_WATCHDOG_MS = 5_000
_TRIAL_MS = 30_000
_SLOT_BYTES = 4096


def checksum(image: bytes) -> str:
    """What the build sends along with an image."""
    return _hashlib.sha256(image).hexdigest()


class Board:
    """A board that is updated over the air, and finds its own way back from a bad update."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._confirmed = "factory"
        self._restart("power", now())

    def command(self, line: str) -> str:
        self._catch_up()
        if line == "status":
            image, uptime = self._on_trial or self._confirmed, self._now() - self._booted_at
            return f"OK image={image} reset={self._reason} uptime={uptime} heap={self._heap}"
        if line == "confirm" and self._on_trial:
            self._confirmed, self._on_trial = self._on_trial, None
        elif line == "reboot":
            self._restart("command", self._now())
        elif line == "hang":
            self._hung_at = self._now()
        else:
            return "ERR"
        return "OK"

    def http(self, method: str, path: str, headers: dict[str, str], body: bytes) -> int:
        self._catch_up()
        if (method, path) != ("POST", "/api/ota"):
            return 404
        if self._on_trial:
            return 409
        if len(body) > _SLOT_BYTES:
            return 413
        self._heap -= len(body)
        digest = checksum(body)
        if not body or headers.get("X-Sha256") != digest:
            self._heap += len(body)
            return 400
        self._restart("update", self._now())
        self._on_trial = digest[:8]
        return 200

    def _catch_up(self) -> None:
        if self._hung_at is not None:
            if self._now() - self._hung_at < _WATCHDOG_MS:
                raise TimeoutError("the board does not answer")
            self._restart("watchdog", self._hung_at + _WATCHDOG_MS)
        elif self._on_trial and self._now() - self._booted_at >= _TRIAL_MS:
            self._restart("trial", self._booted_at + _TRIAL_MS)

    def _restart(self, reason: str, at: int) -> None:
        self._reason, self._booted_at = reason, at
        self._on_trial: str | None = None
        self._hung_at: int | None = None
        self._heap = 245_000
