"""An organiser's wish that one judge review one entry. It is pending until it ends, once."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from ..backends import Refusal
from ..language import Phrase
from ._records import OfRound
from ._rules.assignment import Review

IntentStatus = Literal["PENDING", "HONORED", "OVERRIDDEN", "CANCELLED", "EXPIRED"]
IntentSource = Literal["INVITE", "ADMIN"]

_MOST = 2000
_FULL = Phrase(
    f"A round has {_MOST:,} intents at most.", f"라운드의 배정 희망은 {_MOST:,}개까지입니다."
)
_TWICE = Phrase("That intent is pending already.", "이미 대기 중인 배정 희망입니다.")


class Intent(BaseModel):
    number: int
    entry: str
    judge: str
    source: IntentSource
    status: IntentStatus = "PENDING"

    @property
    def review(self) -> Review:
        return Review(self.entry, self.judge)


class Intents(OfRound):
    name = "intents"
    items: list[Intent] = []

    @property
    def pending(self) -> list[Intent]:
        return [one for one in self.items if one.status == "PENDING"]

    def add(self, review: Review, source: IntentSource) -> Intent:
        if len(self.items) >= _MOST:
            raise Refusal(409, _FULL)
        if any(one.review == review for one in self.pending):
            raise Refusal(409, _TWICE)
        self.items.append(Intent(number=len(self.items) + 1, source=source, **review._asdict()))
        return self.items[-1]

    def end(self, status: IntentStatus, which: Callable[[Intent], bool]) -> list[Intent]:
        """The only way to another status, so one that has ended never changes."""
        ended = [*filter(which, self.pending)]
        for intent in ended:
            intent.status = status
        return ended
