"""One entry, as much of it as the caller may see."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ...backends import Refusal, now
from .._awards import awards_of, choices_of
from .._documents import Document, Source, Version, documents_of
from .._entries import application_of, missing_in
from .._event import NO_SUCH_ENTRY, Event
from .._records import Entry, HandIn, Member, Round
from .._results import shown
from .._rounds import config_of
from .._rounds.base import Sight
from .._rounds.collecting import Collecting
from .._rounds.evaluation import EvaluationConfig
from .._rounds.filtering import FilteringConfig
from .._rounds.judged import Scored
from .._rules.forms import Slot
from .._rules.scoring import score_of
from .._rules.windows import Timing
from .._screening import Ruling
from .access import ENTRY, JUDGE, MENTOR, ORGANISER, TEAM, Routes
from .views import EntryName, FileView, MemberName


class VersionView(BaseModel):
    file: FileView
    at: datetime
    source: Source
    by: Annotated[str | None, Field(description="A username, for the team and organisers")]
    reason: Annotated[str, Field(description="For organisers")]


class SlotView(BaseModel):
    key: str
    title: str
    is_required: bool
    suffixes: list[str]
    max_file_size_mb: int
    current: VersionView | None
    earlier: Annotated[list[VersionView], Field(description="For the team and organisers")]


class RoundDocuments(BaseModel):
    round: str
    title: str
    slots: list[SlotView]
    handed_in: HandIn | None
    timing: Annotated[Timing | None, Field(description="Now. Null unless it is in the open round")]
    missing: Annotated[list[str], Field(description="What keeps it from being handed in")]


class ReviewView(BaseModel):
    judge: Annotated[str | None, Field(description="For organisers")]
    score: Annotated[float | None, Field(description="Out of 100. Not for the team")]
    marks: dict[str, int]
    feedback: str


class RoundReviews(BaseModel):
    round: str
    title: str
    reviews: list[ReviewView]


class EntryProgress(BaseModel):
    round: str
    title: str
    state: Literal["in", "advanced", "out"]
    why_not: Annotated[list[str], Field(description="Of a filter: the ruling, or the unmet rules")]


class EntryPage(EntryName):
    affiliation: str
    summary: str
    answers: dict[str, str]
    wants_mentor: bool
    is_withdrawn: bool
    members: list[MemberName]
    documents: list[RoundDocuments]
    reviews: list[RoundReviews]
    progress: Annotated[list[EntryProgress], Field(description="For the team and organisers")]


def require_sight(routes: Routes, entry_id: str) -> tuple[Entry, Sight]:
    """To whoever may not see it, it does not exist."""
    event = routes.event
    entry, every = event.entry(entry_id), frozenset(one.key for one in event.rounds)
    if routes.is_organiser:
        return entry, Sight(every, every)
    if entry.id == routes.own_entry_id:
        closed = (one for one in event.rounds if one.status == "closed")
        return entry, Sight(
            every, frozenset(r.key for r in closed if r.config.get("shares_feedback"))
        )
    if not (sights := [one for member in routes.members for one in _sights(event, member, entry)]):
        raise Refusal(404, NO_SUCH_ENTRY)
    return entry, Sight(*(frozenset().union(*rounds) for rounds in zip(*sights, strict=True)))


def _sights(event: Event, member: Member, entry: Entry) -> Iterator[Sight]:
    if member.status != "active" or member.part is TEAM:
        return
    yield from filter(
        None, (config_of(one).shows(event, one, member, entry) for one in event.begun)
    )
    for award in (one for one in awards_of(event) if entry.id in choices_of(event, one, member)):
        round = event.round(award.round)
        yield Sight(EvaluationConfig.of(round).sight(event, round).documents)


def is_inside(routes: Routes, entry: Entry) -> bool:
    """Whether the caller also sees earlier versions, and how far it has come."""
    return routes.is_organiser or entry.id == routes.own_entry_id


def entry_page(routes: Routes, entry_id: str) -> EntryPage:
    event, (entry, sight) = routes.event, require_sight(routes, entry_id)
    return EntryPage(
        **vars(entry),
        **application_of(event, entry).model_dump(include={"summary", "answers"}),
        members=[*map(MemberName.of, event.teammates(entry.id))],
        documents=[*_documents(routes, entry, sight)],
        reviews=[*_reviews(routes, entry, sight)],
        progress=[*_progress(event, entry)] if is_inside(routes, entry) else [],
    )


def _documents(routes: Routes, entry: Entry, sight: Sight) -> Iterator[RoundDocuments]:
    event, language = routes.event, routes.api.language
    stored = {(one.round, one.slot): one for one in documents_of(event, entry.id)}
    for round in (one for one in event.rounds if one.key in sight.documents):
        has_some = any(key == round.key for key, _ in stored)
        if isinstance(config := config_of(round), Collecting) and (
            has_some or event.is_in(round, entry)
        ):
            is_open = round.status == "open" and event.is_in(round, entry)
            missing = missing_in(event, round, config, entry) if is_open else []
            yield RoundDocuments(
                round=round.key,
                title=round.title,
                slots=[
                    _slot(routes, entry, config, one, stored.get((round.key, one.key)))
                    for one in config.slots
                ],
                handed_in=entry.handed_in.get(round.key),
                timing=config.timing_at(now()) if is_open else None,
                missing=[why.say(language) for _, why in missing],
            )


def _slot(
    routes: Routes, entry: Entry, config: Collecting, slot: Slot, document: Document | None
) -> SlotView:
    inside = is_inside(routes, entry)

    def view(version: Version) -> VersionView:
        return VersionView(
            file=FileView.of(version.file),
            at=version.at,
            source=version.source,
            by=routes.event.username(version.by) if inside else None,
            reason=version.reason if routes.is_organiser else "",
        )

    current, every = (document.current, document.versions) if document else (None, [])
    return SlotView(
        **slot.model_dump(include={"key", "title", "is_required"}),
        suffixes=slot.suffixes,
        max_file_size_mb=slot.max_file_size_mb or config.max_file_size_mb,
        current=view(current) if current else None,
        earlier=[view(one) for one in reversed(every) if inside and one is not current],
    )


def _reviews(routes: Routes, entry: Entry, sight: Sight) -> Iterator[RoundReviews]:
    event, is_team = routes.event, entry.id == routes.own_entry_id
    for round in (one for one in event.begun if one.key in sight.reviews):
        if not isinstance(config := config_of(round), Scored):
            continue
        reviews = [
            ReviewView(
                judge=event.staff[judge].name if routes.is_organiser else None,
                score=None if is_team else shown(score_of(config.rubric, marking.marks)),
                marks={} if is_team else marking.marks,
                feedback=marking.feedback,
            )
            for _, judge, marking in config.counted(event, round, entry.id)
            if marking.feedback.strip() or not is_team
        ]
        if reviews:  # in an order that says nothing of who wrote them
            reviews.sort(key=lambda one: (one.judge or "", one.feedback, one.score or 0))
            yield RoundReviews(round=round.key, title=round.title, reviews=reviews)


def _progress(event: Event, entry: Entry) -> Iterator[EntryProgress]:
    for round in (one for one in event.begun if event.is_in(one, entry)):
        is_out = round.status == "closed" and entry.id not in round.advanced
        yield EntryProgress(
            round=round.key,
            title=round.title,
            state="in" if round.status == "open" else "out" if is_out else "advanced",
            why_not=_why_not(event, round, entry) if is_out else [],
        )


def _why_not(event: Event, round: Round, entry: Entry) -> list[str]:
    if not isinstance(config := config_of(round), FilteringConfig):
        return []
    if ruling := event.get(Ruling, f"ruling#{round.key}#{entry.id}"):
        return [ruling.reason]
    return next(one.unmet for one in config.screened(event, round) if one.entry == entry.id)


def add_routes(routes: Routes) -> None:
    @routes.on("GET", ENTRY, ORGANISER, JUDGE, MENTOR, TEAM)
    def read_entry(competition: str, entry_id: str) -> EntryPage:
        """An entry, with its documents by round

        A team sees its own, and a judge or a mentor those that were given to them.
        """
        return entry_page(routes, entry_id)
