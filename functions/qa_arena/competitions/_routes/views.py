"""Shapes that several of a competition's routes share."""

import base64
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Self

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import BaseModel, Field

from ...backends import Body, Refusal
from ...language import Phrase
from .._documents import StoredFile, read_part
from .._event import Event
from .._records import Entry, Member, MemberStatus, Round
from .._results import Standing, shown

Grounds = Annotated[str, Field(max_length=500, pattern=r"\S", description="Why, for the audit log")]

PartNumber = Annotated[int, Query(ge=0, le=100, description="From 0")]

NO_SUCH_FILE = Phrase("There is no such file.", "그런 파일이 없습니다.")
_NOT_IN_ROUND = Phrase("This entry is not in “{title}”.", "“{title}” 라운드의 참가작이 아닙니다.")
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


class Signed(BaseModel):
    by: Annotated[str | None, Field(description="A username, unless the account is erased")]
    at: datetime

    @classmethod
    def of(cls, event: Event, record: BaseModel) -> Self:
        return cls.model_validate(vars(record) | {"by": event.username(vars(record)["by"])})


class FileView(BaseModel):
    id: str
    name: str
    size: int
    sha256: str
    parts: Annotated[int, Field(description="It is downloaded in this many")]

    @classmethod
    def of(cls, file: StoredFile) -> Self:
        return cls(**vars(file), parts=file.parts)


class FilePart(FileView):
    base64: str


class StandingRow(BaseModel):
    entry: EntryName
    rank: Annotated[int, Field(description="In its category")]
    score: Annotated[float | None, Field(description="Out of 100")]
    jury_score: float | None


def part_of(event: Event, file: StoredFile | None, part: int) -> FilePart:
    if file is None or part >= file.parts:
        raise Refusal(404, NO_SUCH_FILE)
    content = base64.b64encode(read_part(event, file, part)).decode()
    return FilePart(**vars(FileView.of(file)), base64=content)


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


def check_is_in(event: Event, round: Round, entry: Entry) -> None:
    if not event.is_in(round, entry):
        raise Refusal(409, _NOT_IN_ROUND.fill(title=round.title))


def need_reason(reason: str) -> None:
    if not reason.strip():
        raise Refusal(422, _SAY_WHY, field="reason")


def listed(ids: Iterable[str]) -> str:
    """For the audit log, whose values are flat."""
    return ",".join(ids)
