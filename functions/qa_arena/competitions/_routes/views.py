"""Shapes that several of a competition's routes share."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import BaseModel, Field

from ...backends import Body, Refusal
from ...language import Phrase
from .._event import Event
from .._records import Entry, Member, MemberStatus
from .._results import Standing, shown

Grounds = Annotated[str, Field(max_length=500, pattern=r"\S", description="Why, for the audit log")]

_SAY_WHY = Phrase("Give a reason, for the audit log.", "감사 기록에 남길 이유를 쓰세요.")


class Explained(Body):
    reason: Grounds


class EntryName(BaseModel):
    id: str
    title: str
    team: str
    category: str

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(**vars(entry))


class MemberName(BaseModel):
    id: str
    name: Annotated[str, Field(description="Empty once their account is erased")]
    status: MemberStatus

    @classmethod
    def of(cls, member: Member) -> Self:
        return cls(**vars(member))


class StandingRow(BaseModel):
    entry: EntryName
    rank: Annotated[int, Field(description="In its category")]
    score: Annotated[float | None, Field(description="Out of 100")]
    jury_score: float | None


def names_of(event: Event, entry_ids: Iterable[str]) -> list[EntryName]:
    ids = [*entry_ids]
    find = event.entries.__getitem__ if len(ids) > 20 else event.entry  # one query, or a few reads
    return [EntryName.of(find(one)) for one in ids]


def standing_rows(event: Event, standings: Iterable[Standing]) -> list[StandingRow]:
    order = [one.key for one in event.competition.categories]
    rows = (
        StandingRow(
            entry=EntryName.of(event.entries[one.entry]),
            rank=one.rank,
            score=shown(one.score),
            jury_score=shown(one.jury_score),
        )
        for one in standings
    )
    return sorted(rows, key=lambda r: (order.index(r.entry.category), r.rank, int(r.entry.id)))


def need_reason(reason: str) -> None:
    if not reason.strip():
        raise Refusal(422, _SAY_WHY, field="reason")


def listed(ids: Iterable[str]) -> str:
    """For the audit log, whose values are flat."""
    return ",".join(ids)
