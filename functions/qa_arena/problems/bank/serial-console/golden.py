from collections.abc import Callable

_RIDDLE_MS = 60_000
_TRANSITIONS = {
    "STEP_LOBBY": {"START": "STEP_RIDDLE"},
    "STEP_RIDDLE": {"HINT": "STEP_HINT", "UNLOCK_COFFRE": "STEP_OPEN"},
    "STEP_HINT": {"BACK": "STEP_RIDDLE", "UNLOCK_COFFRE": "STEP_OPEN"},
    "STEP_OPEN": {"RESTART": "STEP_LOBBY"},
    "STEP_LOST": {"RESTART": "STEP_LOBBY"},
}


class Board:
    """An escape room's prop, at the other end of a serial line."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._booted_at = now()
        self._enter("STEP_LOBBY")

    def command(self, line: str) -> str:
        words = line.split()
        if self._step == "STEP_RIDDLE" and self._now() - self._entered_at >= _RIDDLE_MS:
            self._enter("STEP_LOST")
        if words == ["status"]:
            return f"OK step={self._step} uptime={self._now() - self._booted_at}"
        if words == ["reboot"]:
            return self._reboot()
        if len(words) == 2 and words[0] == "transition":
            return self._transition(words[1])
        return "ERR unknown command"

    def _reboot(self) -> str:
        self._enter("STEP_LOBBY")
        self._booted_at = self._now()
        return "OK rebooting"

    def _transition(self, event: str) -> str:
        target = _TRANSITIONS[self._step].get(event)
        if target is None:
            return f"ERR no transition of {self._step} matches"
        self._enter(target)
        return f"OK step={self._step}"

    def _enter(self, step: str) -> None:
        self._step = step
        self._entered_at = self._now()
