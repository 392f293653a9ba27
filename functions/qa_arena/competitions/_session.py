"""One category's deliberation. Its ballots are in its one record, so none can slip past a close."""

from datetime import datetime
from fractions import Fraction
from typing import Literal

from pydantic import BaseModel

from ._records import Kept
from ._rules.ranking import Ranking
from ._rules.tally import Count, Decision, Mode, Runoff, TieBreak, Vote

MOST_RUNOFFS = 5

SessionStatus = Literal["PREPARING", "VOTING", "RUNOFF", "TIED", "TALLIED", "LOCKED"]
Attendance = Literal["PRESENT", "ABSENT", "ABSENT_EXCUSED", "REPLACED", "RECUSED"]


class Poll(BaseModel):
    """The first vote, a runoff, or an organiser's breaking of a tie."""

    candidates: list[str]
    ballots: dict[str, list[str]] = {}  # by juror
    decision: list[str] | None = None
    reason: str = ""


class Override(BaseModel):
    order: list[str]
    reason: str
    by: str
    at: datetime


class Proceedings(BaseModel):
    """All that the result follows from."""

    mode: Mode
    top_n: int
    tie_break: TieBreak
    candidates: list[str]
    scores: dict[str, Fraction] = {}  # of the jury before, to fall back on
    polls: list[Poll] = []  # that have closed
    override: Override | None = None

    def count(self) -> Count:
        first, *later = self.polls
        breaks = [
            Decision(one.decision) if one.decision else Runoff([*one.ballots.values()])
            for one in later
        ]
        vote = Vote(self.mode, self.candidates, self.top_n, self.tie_break, self.scores)
        return vote.counted(first.ballots.values(), breaks)

    def ranks(self) -> dict[str, int]:
        """Those that an override leaves out follow the others, as they were counted."""
        counted = self.count().ranking
        if self.override is None:
            return counted.ranks
        named = self.override.order
        rest = (tuple(one for one in level if one not in named) for level in counted.levels)
        return Ranking((*((one,) for one in named), *filter(None, rest))).ranks


class Snapshot(BaseModel):
    format: Literal[1] = 1
    proceedings: Proceedings
    ranks: dict[str, int]


class Lock(BaseModel):
    by: str
    at: datetime
    snapshot_sha256: str


class Unlock(BaseModel):
    lock: Lock
    by: str
    at: datetime
    reason: str


class Session(Kept):
    round: str
    category: str
    proceedings: Proceedings
    open_poll: Poll | None = None
    attendance: dict[str, Attendance] = {}  # where an organiser has said
    replacements: dict[str, str] = {}  # by the juror who was replaced
    lock: Lock | None = None
    unlocks: list[Unlock] = []

    @property
    def sort(self) -> str:
        return f"session#{self.round}#{self.category}"

    @property
    def about(self) -> dict[str, str]:
        """For the audit log."""
        return {"round": self.round, "category": self.category}

    @property
    def status(self) -> SessionStatus:
        proceedings = self.proceedings
        if self.lock:
            return "LOCKED"
        if self.open_poll:
            return "RUNOFF" if proceedings.polls else "VOTING"
        if not proceedings.polls:
            return "PREPARING"
        return "TIED" if proceedings.count().tie and not proceedings.override else "TALLIED"

    def dismiss_stand_in(self, juror: str) -> None:
        """With whoever stands in for them in turn."""
        if stand_in := self.replacements.pop(juror, None):
            self.attendance.pop(stand_in, None)
            self.dismiss_stand_in(stand_in)

    def go_on(self) -> None:
        """After a poll: to a runoff, if one is called for and they have not gone on too long."""
        count, polls = self.proceedings.count(), self.proceedings.polls
        is_due = count.needs == "RUNOFF" and sum(not one.decision for one in polls) <= MOST_RUNOFFS
        self.open_poll = Poll(candidates=[*count.tie]) if is_due else None
