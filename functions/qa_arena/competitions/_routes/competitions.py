"""Competitions themselves: the list, each one's home page, and its settings."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ... import accounts, audit
from ...backends import (
    Body,
    Cursor,
    Page,
    PageSize,
    Rate,
    Record,
    Refusal,
    Role,
    new_id,
    now,
    page_of,
)
from ...language import Phrase
from .. import _programme as programme
from .._event import Event
from .._people import seated
from .._records import LISTINGS, Competition, Jury, Listing, Member, Part, seats_of
from .._removal import REMOVAL
from .._rounds import base
from .._rounds.intake import IntakeConfig
from .._rules.policy import Policy
from .._rules.scoring import Distinct, Keyed, Title
from .._session import Session
from .._tasks import tasks_of
from .._templates import TemplateName, template_of
from .access import COMPETITIONS, ORGANISER, Routes, parts_of
from .people import MemberRow, member_row
from .rounds import RoundView, round_view

_CREATIONS = Rate("competitions", 30, 3600)
_GENERAL = Phrase("General", "일반")
_HAS_ENTRIES = Phrase(
    "“{title}” has entries, so it cannot be removed.",
    "“{title}” 부문에 참가작이 있어 지울 수 없습니다.",
)
_HAS_JUDGES = Phrase(
    "“{title}” has judges, so it cannot be removed.",
    "“{title}”에 심사위원이 있어 지울 수 없습니다.",
)
_LOCKED = Phrase(
    "It has a locked result, so only a super-admin can delete it.",
    "잠긴 결과가 있어 최고 관리자만 삭제할 수 있습니다.",
)

_Categories = Annotated[list[Keyed], Field(min_length=1, max_length=20), Distinct]


class _Described(Body):
    title: Title
    description_md: Annotated[str, Field(max_length=20_000)] = ""
    is_listed: Annotated[
        bool, Field(description="Whether everybody can see and enter it, once its intake opens")
    ] = True


class NewCompetition(_Described):
    categories: Annotated[_Categories | None, Field(description="With null, it has one")] = None
    template: TemplateName = "juried"


class CompetitionSettings(_Described):
    categories: _Categories
    policy: Policy = Policy()
    juries: Annotated[list[Jury], Field(max_length=20), Distinct] = []


class CompetitionRow(BaseModel):
    id: str
    title: str
    created_at: datetime
    status: Literal["planned", "running", "finished"]
    open_round: Annotated[str | None, Field(description="Its title")]
    parts: Annotated[list[Part], Field(description="The caller's")]
    can_enter: bool


class TaskView(BaseModel):
    text: str
    part: Annotated[Part, Field(description="In which the caller has it")]
    page: base.Page
    round: str | None
    due_at: datetime | None
    is_owed: bool


class CompetitionHome(CompetitionRow):
    description_md: str
    is_listed: bool
    categories: list[Keyed]
    policy: Policy
    juries: list[Jury]
    rounds: list[RoundView]
    me: Annotated[list[MemberRow], Field(description="The caller, in each of their parts")]
    entry_id: str | None
    tasks: list[TaskView]


def add_routes(routes: Routes) -> None:
    api, home, store = routes.api, routes.home, routes.home.store

    def row_of(event: Event, members: list[Member]) -> CompetitionRow:
        intake, parts = event.rounds[0], parts_of(api.caller, members)
        is_taking = intake.status == "open" and IntakeConfig.of(intake).accepts_at(now())
        return CompetitionRow(
            **vars(event.competition),
            status="finished" if event.is_finished else "running" if event.begun else "planned",
            open_round=event.open_round.title if event.open_round else None,
            parts=[one for one in Part if one in parts],
            can_enter=is_taking and not parts,
        )

    def home_of(event: Event, members: list[Member]) -> CompetitionHome:
        row, competition = row_of(event, members), event.competition
        is_organiser = ORGANISER in row.parts
        as_organiser = [Member(id="", part=ORGANISER, name="", status="active")] * is_organiser
        selves = [*as_organiser, *(one for one in members if one.part is not ORGANISER)]
        tasks = {task: one.part for one in selves for task in tasks_of(event, one)}
        return CompetitionHome(
            **vars(row),
            **competition.model_dump(include={"description_md", "is_listed", "categories"}),
            policy=competition.policy if is_organiser else Policy(),
            juries=[
                one
                for one in competition.juries
                if is_organiser or any(member.jury == one.key for member in members)
            ],
            rounds=[round_view(api, event, one, is_organiser=is_organiser) for one in event.rounds],
            me=[member_row(event, one) for one in members],
            entry_id=next((one.entry for one in members if one.entry), None),
            tasks=[
                TaskView.model_validate(
                    one._asdict() | {"text": one.text.say(api.language), "part": tasks[one]}
                )
                for one in sorted(tasks, key=lambda one: not one.is_owed)
            ],
        )

    @api.on("GET", COMPETITIONS, who=Role.LEARNER)
    def list_competitions(
        scope: Literal["all", "mine"] = "all", cursor: Cursor = None, page_size: PageSize = 20
    ) -> Page[CompetitionRow]:
        """Those that one can see, or only those that one has a part in. The newest come first"""
        ids = {key for key, _ in store.each(Record, seats_of(api.caller.id))}
        if scope == "all":
            listings = store.each(Listing, LISTINGS)
            ids |= {key for key, one in listings if one.is_public or api.caller.is_admin}
        page, next_cursor = page_of(api, sorted(ids, reverse=True), cursor, page_size)
        rows = []
        for event in filter(None, (Event.find(home, one) for one in page)):
            members = event.members_of(api.caller.id)
            if members or (scope == "all" and (event.is_public or api.caller.is_admin)):
                rows.append(row_of(event, members))
        return Page[CompetitionRow](items=rows, next_cursor=next_cursor)

    @api.on("POST", COMPETITIONS, who=Role.AUTHOR, status=201, creates=True)
    def create_competition(body: NewCompetition) -> CompetitionHome:
        """Start a competition from a template, as its first organiser"""
        user, template = accounts.calling_user(api), template_of(body.template, api.language)
        competition = Competition(
            id=new_id(),
            owner=user.id,
            created_at=now(),
            categories=body.categories or [Keyed(key="general", title=_GENERAL.say(api.language))],
            juries=template.juries,
            **body.model_dump(include={*_Described.model_fields}),
        )
        event = Event(home, competition, {})
        organiser = Member(id=new_id(), part=ORGANISER, name=user.username)
        writes = [*seated(event, organiser, user), event.save(organiser), event.listing()]
        for spec in template.rounds:
            writes += programme.saved_round(event, programme.add_round(event, spec), api.caller)
        writes += [programme.arranged(event), _CREATIONS.take(store, user.id)]
        new = {"template": body.template}
        writes += audit.record(store, user.id, "competition.create", event.subject, new={**new})
        return api.create(event.decision(writes), home_of(event, [organiser]))

    @routes.on("GET", "")
    def read_competition(competition: str) -> CompetitionHome:
        """Its rounds, one's own parts in it, and what to do next"""
        return home_of(routes.event, routes.members)

    @routes.on("PUT", "", ORGANISER)
    def change_competition(competition: str, body: CompetitionSettings) -> CompetitionHome:
        """Replace its settings, with its categories, its juries and their policies"""
        event = routes.event
        old = _audited(event.competition)
        _check_none_is_lost(event, body)
        for name, value in body:
            setattr(event.competition, name, value)
        for policy in (body.policy, *(one.policy for one in body.juries)):
            base.check_categories(event, policy.ratio or {}, "policy.ratio")
        routes.decide(
            programme.arranged(event),
            event.listing(),
            *programme.after_staff_change(event),
            *routes.audit("competition.change", old=old, new=_audited(event.competition)),
        )
        return home_of(event, routes.members)

    @routes.on("DELETE", "", ORGANISER)
    def delete_competition(competition: str) -> accounts.Done:
        """Delete it for good, with its entries, documents and results"""
        event = routes.event
        is_locked = any(one.lock for one in event.each(Session, "session#"))
        if is_locked and api.caller.role is not Role.SUPER_ADMIN:
            raise Refusal(403, _LOCKED)
        job = home.jobs.enqueue(
            REMOVAL, f"{event.id}/{event.competition.rounds_made}", owner=event.subject
        )
        store.commit([*event.ending(), *job, *routes.audit("competition.delete")])
        home.jobs.ring()
        return accounts.Done()


def _check_none_is_lost(event: Event, body: CompetitionSettings) -> None:
    categories, juries = {one.key for one in body.categories}, {one.key for one in body.juries}
    for category in (one for one in event.competition.categories if one.key not in categories):
        if any(one.category == category.key for one in event.entries.values()):
            raise Refusal(409, _HAS_ENTRIES.fill(title=category.title), field="categories")
    for jury in event.competition.juries:
        if jury.key not in juries and event.judges(jury.key):
            raise Refusal(409, _HAS_JUDGES.fill(title=jury.title), field="juries")


def _audited(competition: Competition) -> audit.Values:
    policies = {"policy": competition.policy} | {
        f"policy:{one.key}": one.policy for one in competition.juries
    }
    return {
        "is_listed": competition.is_listed,
        "categories": ",".join(one.key for one in competition.categories),
        **{name: one.model_dump_json(exclude_none=True) for name, one in policies.items()},
    }
