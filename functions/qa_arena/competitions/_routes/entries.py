"""Entering, changing an entry, handing it in, and withdrawing it."""

from typing import Annotated

from pydantic import BaseModel, Field

from ... import accounts
from ...backends import (
    Body,
    Cursor,
    Page,
    PageSize,
    Rate,
    Reason,
    Refusal,
    Search,
    page_of,
    turn_of,
)
from ...language import Phrase
from .. import _entries as entries
from .. import _programme as programme
from .._awards import undecided_by
from .._entries import EntryForm
from .._event import Event
from .._people import new_teammate, seated
from .._records import Entry, EntryCount, HandIn, Round
from .._rounds import config_of
from .._rounds.base import check_timing
from .._rounds.collecting import Collecting
from .._rounds.intake import IntakeConfig
from .._rules.eligibility import folded
from .._rules.windows import Timing
from .access import ENTRY, ORGANISER, TEAM, Routes, check_status
from .entry_page import EntryPage, entry_page
from .views import EntryName, check_is_in, need_reason

_ENTERINGS = Rate("competition-entries", 20, 3600)
_READ_ONLY = Phrase(
    "“{title}” has closed, so what was handed in for it is read-only.",
    "“{title}” 라운드가 끝나 제출한 내용은 볼 수만 있습니다.",
)
_SETTLED = Phrase(
    "An entry's category and affiliation cannot change once entries have been ranked.",
    "순위를 매기는 라운드가 시작된 뒤에는 부문과 소속을 바꿀 수 없습니다.",
)
_TOO_LATE = Phrase(
    "It is too late: the winners are being chosen, or have been.",
    "수상작을 정하는 중이거나 이미 정해져 바꿀 수 없습니다.",
)


class EntryRow(EntryName):
    affiliation: str
    is_withdrawn: bool
    handed_in: Annotated[dict[str, HandIn], Field(description="By round")]
    reached: Annotated[str, Field(description="The latest round that it has been in")]
    is_out: bool


class EntryChange(EntryForm):
    reason: Annotated[Reason, Field(description="An organiser gives one")] = ""


class OnBehalf(Body):
    reason: Annotated[Reason, Field(description="An organiser gives one")] = ""


class MentorWish(Body):
    wants_mentor: bool


class EntryReceipt(BaseModel):
    id: str


def check_takes_work(routes: Routes, round: Round, config: Collecting, entry: Entry) -> Timing:
    """For what a team does itself."""
    if round.status == "closed":
        raise Refusal(409, _READ_ONLY.fill(title=round.title))
    check_status(round, "open")
    check_is_in(routes.event, round, entry)
    return check_timing(config, routes.arrival)


def note_change(routes: Routes, round: Round, config: Collecting, entry: Entry) -> None:
    """A team's change counts as handing in again, or a late one would pass for being in time."""
    timing = check_takes_work(routes, round, config, entry)
    if round.key in entry.handed_in:
        entry.handed_in[round.key] = HandIn(at=routes.arrival, timing=timing)


def add_routes(routes: Routes) -> None:
    api, store = routes.api, routes.home.store

    def tidy(body: EntryForm) -> EntryForm:
        plain = EntryForm(**body.model_dump(include={*EntryForm.model_fields}))
        form, faults = entries.tidied(routes.event, plain)
        entries.refuse(faults)
        return form

    def on_behalf(body: OnBehalf | EntryChange) -> bool:
        if routes.is_organiser:
            need_reason(body.reason)
        return routes.is_organiser

    @routes.on("GET", "/entries", ORGANISER)
    def list_entries(
        competition: str,
        search: Search = "",
        category: Search = "",
        cursor: Cursor = None,
        page_size: PageSize = 50,
    ) -> Page[EntryRow]:
        """Every entry, by number. `search` finds a number, a title, a team or an affiliation"""
        event, wanted = routes.event, folded(search)
        found = [
            one
            for one in event.entries.values()
            if category in ("", one.category)
            and (
                wanted.lstrip("#") == one.id
                or wanted in folded(f"{one.title} {one.team} {one.affiliation}")
            )
        ]
        page, next_cursor = page_of(api, found, cursor, page_size)
        return Page[EntryRow](items=[_row(event, one) for one in page], next_cursor=next_cursor)

    @routes.on("POST", "/entries", status=201, creates=True)
    def create_entry(competition: str, body: EntryForm) -> EntryReceipt:
        """Enter, as a team's first member. It counts once it is handed in

        An organiser makes one with no members, and then invites them.
        """
        event, form = routes.event, tidy(body)
        if routes.is_organiser:
            check_status(event.rounds[0], "planned", "open")
        else:
            routes.check_takes_entries()
        with turn_of(event.partition):  # all of them need the next number
            entry = entries.new_entry(event, form)
            writes = [*entries.saved_entry(event, entry), event.save(event.stored(EntryCount()))]
            if not routes.is_organiser:
                user = accounts.calling_user(api)
                member = new_teammate(entry.id, user.username)
                writes += [
                    *seated(event, member, user),
                    event.save(member),
                    _ENTERINGS.take(store, user.id),
                ]
            writes += routes.audit("entry.create", new={"entry": entry.id})
            return api.create(event.contribution(writes), EntryReceipt(id=entry.id))

    @routes.on("PUT", ENTRY, ORGANISER, TEAM)
    def change_entry(competition: str, entry_id: str, body: EntryChange) -> EntryPage:
        """Replace its form. A team can while the intake takes entries"""
        event, entry, form = routes.event, routes.managed_entry(entry_id), tidy(body)
        intake, config = routes.round(event.rounds[0].key, IntakeConfig)
        named = {"category", "title", "team"} if routes.is_organiser else {"category"}
        old = {"entry": entry.id, **entry.model_dump(include=named)}
        if not on_behalf(body):
            note_change(routes, intake, config, entry)
            entries.refuse(
                entries.unanswered(config, form.answers) if intake.key in entry.handed_in else []
            )
        is_moved = (form.category, folded(form.affiliation)) != (
            entry.category,
            folded(entry.affiliation),
        )
        if is_moved and any(config_of(one).is_ranked for one in event.begun):
            raise Refusal(409, _SETTLED)
        entries.fill_in(event, entry, form)
        new = old | entry.model_dump(include=named)
        record = routes.audit("entry.change", old={**old}, new={**new}, reason=body.reason)
        routes.contribute(*entries.saved_entry(event, entry), *record)
        return entry_page(routes, entry.id)

    @routes.on("PUT", f"{ENTRY}/mentor-wish", ORGANISER, TEAM)
    def wish_for_mentor(competition: str, entry_id: str, body: MentorWish) -> EntryPage:
        """Say whether the team wants a mentor"""
        entry = routes.managed_entry(entry_id)
        entry.wants_mentor = body.wants_mentor
        routes.contribute(routes.event.save(entry))
        return entry_page(routes, entry.id)

    @routes.on("POST", f"{ENTRY}/hand-ins/<round_key>", ORGANISER, TEAM)
    def hand_in_entry(competition: str, entry_id: str, round_key: str, body: OnBehalf) -> EntryPage:
        """Hand it in for an intake or a submission round

        An organiser can after the deadline too, and it is then marked as late.
        """
        event, entry = routes.event, routes.managed_entry(entry_id)
        round, config = routes.round(round_key, Collecting)
        if on_behalf(body):
            check_status(round, "open")
            check_is_in(event, round, entry)
            timing = config.timing_at(routes.arrival)
            timing = "late" if timing == "closed" else "on_time" if timing == "early" else timing
        else:
            timing = check_takes_work(routes, round, config, entry)
        if round.key not in entry.handed_in:  # a repeat does not make it late
            entries.refuse(entries.missing_in(event, round, config, entry))
            entry.handed_in[round.key] = HandIn(at=routes.arrival, timing=timing)
            new = {"entry": entry.id, "round": round.key, "timing": timing}
            routes.contribute(
                event.save(entry), *routes.audit("entry.hand-in", new={**new}, reason=body.reason)
            )
        return entry_page(routes, entry.id)

    @routes.on("POST", f"{ENTRY}/withdrawal", ORGANISER, TEAM)
    def withdraw_entry(competition: str, entry_id: str, body: OnBehalf) -> EntryPage:
        """Take it out of the competition. What it has handed in is kept"""
        event, entry = routes.event, routes.managed_entry(entry_id)
        on_behalf(body)
        rounds = (one for one in event.begun if event.is_in(one, entry))
        if event.is_finished or not all(config_of(one).allows_withdrawal for one in rounds):
            raise Refusal(409, _TOO_LATE)
        entry.is_withdrawn = True
        writes = [*programme.without(event, {entry.id}), *undecided_by(event, entry.id)]
        record = routes.audit("entry.withdraw", old={"entry": entry.id}, reason=body.reason)
        routes.decide(event.save(entry), *writes, *record)
        return entry_page(routes, entry.id)

    @routes.on("POST", f"{ENTRY}/reinstatement", ORGANISER, TEAM)
    def reinstate_entry(competition: str, entry_id: str, body: OnBehalf) -> EntryPage:
        """Undo a withdrawal. A team can while the intake takes entries"""
        event, entry, round = routes.event, routes.managed_entry(entry_id), routes.event.open_round
        if not on_behalf(body):
            routes.check_takes_entries()
        if event.is_finished or not all(config_of(one).allows_withdrawal for one in event.begun):
            raise Refusal(409, _TOO_LATE)
        entry.is_withdrawn = False
        writes = programme.back_in(event, round, [entry]) if round else []
        record = routes.audit("entry.reinstate", new={"entry": entry.id}, reason=body.reason)
        routes.decide(event.save(entry), *writes, *record)
        return entry_page(routes, entry.id)


def _row(event: Event, entry: Entry) -> EntryRow:
    last = event.last_round_of(entry)
    is_on = entry.id in last.advanced and last is event.begun[-1] if last.closed_at else True
    return EntryRow(**vars(entry), reached=last.key, is_out=entry.is_withdrawn or not is_on)
