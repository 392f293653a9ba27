"""What a device has said and been told of late, for any number of readers."""

import itertools
import threading
import time
from collections import deque
from typing import Literal, NamedTuple

from qa_arena.bench_messages import Answer, Crash, Line

Source = Literal["device", "sent", "event", "bench"]

READY_AGAIN = "ready"

_KEPT_LINES = 2000
_KEPT_CHARACTERS = 256_000
_SHORTEST_SECRET = 6  # a shorter one would match ordinary words
_BYTES_AROUND_A_LINE = 100


class _Entry(NamedTuple):
    """A `Line` in a quarter of the memory."""

    number: int
    at: float
    source: Source
    text: str
    crash: Crash | None


class Output:
    def __init__(self, secret: str = "") -> None:
        self.changed = threading.Condition()
        # Numbered from the clock, so that a cursor from before a restart is told from ours.
        self.cursor = self._whole_since = time.time_ns() // 1000
        self._secret = secret if len(secret) >= _SHORTEST_SECRET else ""
        self._partial = ""
        self._entries = deque[_Entry]()
        self._characters = 0
        self._dropped_crashes = deque[_Entry](maxlen=20)

    def without_secret(self, text: str) -> str:
        return text.replace(self._secret, "[token]") if self._secret else text

    def add(self, source: Source, text: str, crash: Crash | None = None) -> None:
        with self.changed:
            self.cursor += 1
            text = self.without_secret(text)
            self._entries.append(_Entry(self.cursor, time.time(), source, text, crash))
            self._characters += len(text)
            while len(self._entries) > _KEPT_LINES or self._characters > _KEPT_CHARACTERS:
                dropped = self._entries.popleft()
                self._characters -= len(dropped.text)
                if dropped.crash:
                    self._dropped_crashes.append(dropped)
            self.changed.notify_all()

    def add_gap(self, why: str) -> None:
        """Whoever was reading cannot be sure to have heard of every crash."""
        with self.changed:
            self.add("bench", why)
            self._whole_since = self.cursor

    def set_partial(self, text: str) -> None:
        with self.changed:
            self._partial = self.without_secret(text)
            self.changed.notify_all()

    def wait(self, after: int, partial: str, seconds: float) -> None:
        with self.changed:
            self.changed.wait_for(lambda: (self.cursor, self._partial) != (after, partial), seconds)

    def fill(self, answer: Answer, after: int, most_bytes: int) -> None:
        """Put into the answer what came after that cursor."""
        with self.changed:
            answer.has_gap = bool(after) and not self._whole_since <= after <= self.cursor
            entries = self._entries_after(after if after <= self.cursor else 0)
            answer.cursor, answer.partial = self.cursor, self._partial
        for entry in entries:
            most_bytes -= 2 * len(entry.text.encode()) + _BYTES_AROUND_A_LINE  # JSON may escape
            if most_bytes < 0 and answer.lines:
                answer.cursor, answer.has_more = answer.lines[-1].number, True
                break
            answer.lines.append(Line(**entry._asdict()))

    def _entries_after(self, after: int) -> list[_Entry]:
        kept = [*itertools.islice(reversed(self._entries), self.cursor - after)][::-1]
        if not (after and kept and kept[0].number > after + 1 and after >= self._whole_since):
            return kept
        crashes = [entry for entry in self._dropped_crashes if entry.number > after]
        first = kept[0]
        if crashes and crashes[-1].number == first.number - 1:
            return [*crashes, *kept]
        notice = _Entry(first.number - 1, first.at, "bench", "(too much output to keep)", None)
        return [*crashes, notice, *kept]
