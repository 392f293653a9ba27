"""Organisers, judges and mentors: their terms, their conflicts, and their leaving."""

from typing import Annotated

from pydantic import BaseModel, Field

from ... import accounts
from ...backends import Body, Reason, Refusal, Write
from ...language import Phrase
from .. import _allocation as allocation
from .._event import NO_SUCH_MEMBER, Event
from .._leaving import removed
from .._people import reaffiliate, selves_of, terms_of
from .._programme import after_staff_change
from .._records import Member, MemberStatus, Part
from .._rounds.base import check_categories
from .._rounds.evaluation import EvaluationConfig
from .._rules.assignment import assign
from .._rules.policy import CapMode, Layer, Policy
from .._rules.scoring import Title
from .._session import Session
from .access import JUDGE, ORGANISER, TEAM, Routes
from .entry_page import require_sight
from .views import Explained, Grounds, need_reason

_MEMBER = "/people/<member_id>"
_NO_SELF_SERVICE = Phrase(
    "In this jury the organisers set caps and ratios.",
    "이 심사단의 상한과 비율은 운영자가 정합니다.",
)
_LAST_ORGANISER = Phrase(
    "A competition keeps at least one organiser.", "대회에는 운영자가 한 명 이상 있어야 합니다."
)
_LAST_TEAMMATE = Phrase(
    "You are the team's last member. Withdraw the entry instead.",
    "팀의 마지막 구성원입니다. 대신 참가를 철회하세요.",
)
_NO_CONFLICT = Phrase("No such conflict is declared.", "신고된 이해충돌이 아닙니다.")


class TermsView(BaseModel):
    cap: int
    cap_mode: CapMode
    buffer: int
    ratio: dict[str, int]
    layers: Annotated[dict[str, Layer], Field(description="For each of them, whose word it is")]


class MemberRow(BaseModel):
    id: str
    part: Part
    name: str
    status: MemberStatus
    username: str | None
    email: Annotated[str | None, Field(description="Kept until they accept")]
    has_link: bool
    entry: str | None
    jury: str | None
    terms: TermsView | None
    allows_self_service: bool
    own_policy: Policy
    override: Policy
    affiliations: list[str]
    conflicts: Annotated[dict[str, str], Field(description="Entries, each with its reason")]


class People(BaseModel):
    staff: list[MemberRow]
    unjoined_teammates: list[MemberRow]


class Onboarding(Body):
    cap: Annotated[int, Field(ge=0, le=10_000)] | None = None
    ratio: (
        Annotated[dict[str, Annotated[int, Field(ge=0, le=100)]], Field(max_length=20)] | None
    ) = None
    affiliations: Annotated[
        list[Title], Field(max_length=30, description="Entries from these are conflicts")
    ] = []


class PolicyOverride(Body):
    policy: Policy
    reason: Grounds


class NewConflict(Body):
    reason: Annotated[str, Field(max_length=150)] = ""


class MemberRemoval(Body):
    reason: Reason = ""
    reassigns: Annotated[
        bool, Field(description="Whether the open round's missing reviews are placed at once")
    ] = False


def terms_view(event: Event, judge: Member) -> TermsView:
    terms, layers = terms_of(event, judge)
    return TermsView(**terms._asdict(), layers=layers)


def member_row(event: Event, member: Member) -> MemberRow:
    jury = event.competition.jury(member.jury)
    selves = selves_of(event, member) if jury else [member]
    return MemberRow(
        **member.model_dump(exclude={"conflicts"}),
        conflicts={e: why for one in selves for e, why in one.conflicts.items()},
        username=event.username(member.user_id),
        has_link=member.code_digest is not None,
        terms=terms_view(event, member) if jury else None,
        allows_self_service=bool(jury and jury.allows_self_service),
    )


def add_routes(routes: Routes) -> None:
    def own_or_any(member_id: str) -> Member:
        if not routes.is_organiser and all(one.id != member_id for one in routes.members):
            raise Refusal(404, NO_SUCH_MEMBER)
        return routes.event.member(member_id, JUDGE)

    def changed(judge: Member, record: list[Write]) -> MemberRow:
        event = routes.event
        routes.decide(event.save(judge), *after_staff_change(event), *record)
        return member_row(event, judge)

    @routes.on("GET", "/people", ORGANISER)
    def list_competition_people(competition: str) -> People:
        """Its organisers, judges and mentors, and the members of teams who have not joined"""
        event = routes.event
        return People(
            staff=[member_row(event, m) for m in event.staff.values() if m.status != "removed"],
            unjoined_teammates=[member_row(event, m) for m in event.teammates() if not m.user_id],
        )

    @routes.on("PUT", f"{_MEMBER}/onboarding", JUDGE)
    def onboard_judge(competition: str, member_id: str, body: Onboarding) -> MemberRow:
        """Confirm that one will judge, or change one's own cap, ratio and affiliations"""
        event = routes.event
        if (
            judge := next((m for m in routes.members if m.id == member_id and m.jury), None)
        ) is None:
            raise Refusal(404, NO_SUCH_MEMBER)
        jury, own = event.competition.jury(judge.jury), Policy(cap=body.cap, ratio=body.ratio)
        if own != Policy() and not (jury and jury.allows_self_service):
            raise Refusal(403, _NO_SELF_SERVICE)
        check_categories(event, body.ratio or {}, "ratio")
        old = _audited(event, judge) | {"affiliations": len(judge.affiliations)}
        judge.own_policy, judge.status = own, "active"
        reaffiliate(event, judge, body.affiliations)
        new = _audited(event, judge) | {"affiliations": len(judge.affiliations)}
        return changed(judge, routes.audit("judge.onboard", old=old, new=new))

    @routes.on("PUT", f"{_MEMBER}/override", ORGANISER)
    def override_judge(competition: str, member_id: str, body: PolicyOverride) -> MemberRow:
        """Set a judge's cap and ratio, above every other layer. An empty policy lifts that"""
        event = routes.event
        judge = event.member(member_id, JUDGE)
        check_categories(event, body.policy.ratio or {}, "policy.ratio")
        old, judge.override = _audited(event, judge), body.policy
        new = _audited(event, judge)
        return changed(judge, routes.audit("judge.override", old=old, new=new, reason=body.reason))

    @routes.on("PUT", f"{_MEMBER}/conflicts/<entry_id>", ORGANISER, JUDGE)
    def declare_conflict(
        competition: str, member_id: str, entry_id: str, body: NewConflict
    ) -> MemberRow:
        """Declare a conflict of interest. The judge loses the entry, and their review of it"""
        judge = own_or_any(member_id)
        entry, _ = require_sight(routes, entry_id)
        judge.conflicts[entry.id] = body.reason
        new = {"judge": judge.id, "entry": entry.id}
        return changed(judge, routes.audit("conflict.declare", new={**new}))

    @routes.on("POST", f"{_MEMBER}/conflicts/<entry_id>/dismissal", ORGANISER)
    def dismiss_conflict(
        competition: str, member_id: str, entry_id: str, body: Explained
    ) -> MemberRow:
        """Set aside a conflict that was declared in error"""
        event = routes.event
        judge = event.member(member_id, JUDGE)
        if not (holders := [one for one in selves_of(event, judge) if entry_id in one.conflicts]):
            raise Refusal(404, _NO_CONFLICT)
        for one in holders:
            del one.conflicts[entry_id]
        old = {"judge": judge.id, "entry": entry_id}
        record = routes.audit("conflict.dismiss", old={**old}, reason=body.reason)
        return changed(judge, [*map(event.save, holders), *record])

    @routes.on("POST", f"{_MEMBER}/removal", ORGANISER, TEAM)
    def remove_competition_member(
        competition: str, member_id: str, body: MemberRemoval
    ) -> accounts.Done:
        """Remove somebody. A judge's submitted reviews stand, and the rest are taken back

        A team can remove its own members, while the intake takes entries.
        """
        event = routes.event
        member = event.member(member_id)
        if not routes.is_organiser:
            if member.entry is None or member.entry != routes.own_entry_id:
                raise Refusal(404, NO_SUCH_MEMBER)
            routes.check_takes_entries()
            if not any(one.user_id for one in event.teammates(member.entry) if one is not member):
                raise Refusal(409, _LAST_TEAMMATE)
        others = (one for one in event.staff.values() if one is not member)
        if member.part is ORGANISER and not any(
            m.part is ORGANISER and m.status == "active" for m in others
        ):
            raise Refusal(409, _LAST_ORGANISER)
        polls = (one.open_poll for one in event.each(Session, "session#"))
        if any(member.id in one.ballots for one in polls if one):  # it would not be counted
            need_reason(body.reason)
        writes, round = removed(event, member), event.open_round
        if body.reassigns and member.jury and round and round.type == "evaluation":
            allocation.placed(
                event, round, assign(EvaluationConfig.of(round).demand(event, round)).placed
            )
            writes += allocation.saved(event, round)
        old = {"member": member.id, "part": member.part.value}
        routes.decide(
            *writes, *routes.audit("competition.remove-member", old={**old}, reason=body.reason)
        )
        return accounts.Done()


def _audited(event: Event, judge: Member) -> dict[str, str | int | bool | None]:
    terms = terms_of(event, judge).terms
    ratio = ",".join(f"{key}={parts}" for key, parts in terms.ratio.items())
    return {"judge": judge.id, **terms._asdict(), "ratio": ratio}
