"""A judge's marks for an entry."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel

from ._event import Event
from ._people import selves_of
from ._records import Kept, Member, Round


class Marking(BaseModel):
    marks: dict[str, int]
    feedback: str
    at: datetime


class Scorecard(Kept):
    round: str
    judge: str
    entry: str
    submitted: Marking | None = None
    draft: Marking | None = None  # while there is one, what was submitted before still counts

    @property
    def sort(self) -> str:
        return f"scorecard#{self.round}#{self.judge}#{self.entry}"


class Counted(NamedTuple):
    entry: str
    judge: str
    marking: Marking


def scorecards_in(event: Event, round: Round, judge_id: str | None = None) -> Iterator[Scorecard]:
    return event.each(Scorecard, f"scorecard#{round.key}#{f'{judge_id}#' if judge_id else ''}")


def scored_before(event: Event, round: Round, judge: Member) -> set[str]:
    """By the same person, before they were removed and invited again. They count only once."""
    others = (one for one in selves_of(event, judge) if one is not judge and one.jury == judge.jury)
    return {c.entry for one in others for c in scorecards_in(event, round, one.id) if c.submitted}
