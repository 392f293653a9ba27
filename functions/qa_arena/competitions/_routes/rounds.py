"""Planning rounds, and opening and closing them."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from ... import accounts, audit, model
from ...backends import Api, Body, Reason, Refusal
from ...language import Phrase
from .. import _programme as programme
from .._event import Event
from .._model_jobs import SUMMARY, started
from .._records import MOST_ENTRIES, MOST_ROUNDS, EntryId, Round, RoundStatus
from .._rounds import RoundSpec, config_of
from .._rounds.base import RoundConfig
from .._rules.scoring import Key
from .access import ORGANISER, ROUND, Routes
from .views import Explained, StandingRow, listed, need_reason, standing_rows

_EACH_ONCE = Phrase("Name every round once.", "모든 라운드를 한 번씩 적으세요.")
_GAPS = Phrase(
    "{gap} To close all the same, accept the gaps.", "{gap} 그래도 닫으려면 미비 사항에 동의하세요."
)


class RoundView(RoundSpec):
    key: str
    status: RoundStatus
    opened_at: datetime | None
    closed_at: datetime | None
    entrants: Annotated[int | None, Field(description="For organisers, once it has opened")]
    advanced: Annotated[int | None, Field(description="For organisers, once it has closed")]
    fixed: Annotated[list[str], Field(description="Fields that cannot change once it has opened")]
    unready: Annotated[list[str], Field(description="For organisers: why it cannot open now")]


class NewRound(RoundSpec):
    position: Annotated[
        int | None, Field(ge=0, le=MOST_ROUNDS, description="From 0. With null, the last")
    ] = None


class RoundOrder(Body):
    keys: Annotated[list[Key], Field(max_length=MOST_ROUNDS)]


class CutView(BaseModel):
    category: str
    places: int
    clear: list[str]
    tied: Annotated[list[str], Field(description="An organiser has to choose among these")]


class RoundOutcome(BaseModel):
    entrants: int
    advancing: Annotated[list[str], Field(description="Without those who are tied at a cut")]
    standings: list[StandingRow]
    cuts: list[CutView]
    blockers: Annotated[list[str], Field(description="It cannot close with these")]
    gaps: Annotated[list[str], Field(description="It can, with `accepts_gaps`")]


class RoundClosing(Body):
    selected: Annotated[
        dict[Key, Annotated[list[EntryId], Field(max_length=MOST_ENTRIES)]],
        Field(
            max_length=20, description="All who advance, in a category with a tie or an override"
        ),
    ] = {}
    accepts_gaps: bool = False
    summarises: Annotated[
        bool, Field(description="Whether a model, if there is one, summarises an evaluation")
    ] = True
    reason: Reason = ""


def round_view(api: Api, event: Event, round: Round, *, is_organiser: bool) -> RoundView:
    config = config_of(round)
    hidden = () if is_organiser else config.private
    unready = programme.unready(event, round) if is_organiser and round.status == "planned" else ()
    return RoundView(
        **round.model_dump(include={"key", "type", "title", "status", "opened_at", "closed_at"}),
        config=config.model_dump(exclude={*hidden}),  # type: ignore[arg-type]
        entrants=len(event.entrants(round)) if is_organiser and round.opened_at else None,
        advanced=len(round.advanced) if is_organiser and round.closed_at else None,
        fixed=[*config.fixed],
        unready=[one.say(api.language) for one in unready],
    )


def add_routes(routes: Routes) -> None:
    api, home = routes.api, routes.home

    def view(round: Round) -> RoundView:
        return round_view(api, routes.event, round, is_organiser=True)

    @routes.on("POST", "/rounds", ORGANISER, status=201, creates=True)
    def add_round(competition: str, body: NewRound) -> RoundView:
        """Plan another round"""
        event = routes.event
        round = programme.add_round(event, body, body.position)
        writes = [
            programme.arranged(event, round),
            *programme.saved_round(event, round, api.caller),
            *routes.audit("round.add", new={"round": round.key, "type": round.type}),
        ]
        return api.create(event.decision(writes), view(round))

    @routes.on("PUT", ROUND, ORGANISER)
    def change_round(competition: str, round_key: str, body: RoundSpec) -> RoundView:
        """Replace its title and config"""
        event = routes.event
        round = event.round(round_key)
        before = round.config
        programme.change_round(round, body)
        changed = [name for name, value in round.config.items() if before.get(name) != value]
        old, new = (
            {"round": round.key, **{name: _flat(config.get(name)) for name in changed}}
            for config in (before, round.config)
        )
        routes.decide(
            programme.arranged(event, round),
            *programme.saved_round(event, round, api.caller),
            *routes.audit("round.change", old=old, new=new),
        )
        return view(round)

    @routes.on("DELETE", ROUND, ORGANISER)
    def delete_round(competition: str, round_key: str) -> accounts.Done:
        """Remove one that has not opened"""
        event, (round, _) = routes.event, routes.round(round_key, RoundConfig, "planned")
        event.rounds.remove(round)
        record = routes.audit("round.delete", old={"round": round.key, "type": round.type})
        routes.decide(programme.arranged(event), event.delete(round), *record)
        return accounts.Done()

    @routes.on("PUT", "/round-order", ORGANISER)
    def order_rounds(competition: str, body: RoundOrder) -> accounts.Done:
        """Put the rounds that have not opened in another order"""
        event, old = routes.event, routes.event.competition.round_keys
        if sorted(body.keys) != sorted(old):
            raise Refusal(422, _EACH_ONCE, field="keys")
        event.rounds.sort(key=lambda one: body.keys.index(one.key))
        record = routes.audit(
            "round.order", old={"keys": listed(old)}, new={"keys": listed(body.keys)}
        )
        routes.decide(programme.arranged(event), *record)
        return accounts.Done()

    @routes.on("POST", f"{ROUND}/open", ORGANISER)
    def open_round(competition: str, round_key: str) -> RoundView:
        """Open it, with the entries that advanced from the round before"""
        round, _ = routes.round(round_key, RoundConfig, "planned")
        writes = programme.opened(routes.event, round)
        routes.decide(*writes, *routes.audit("round.open", new={"round": round.key}))
        return view(round)

    @routes.on("GET", f"{ROUND}/outcome", ORGANISER)
    def read_round_outcome(competition: str, round_key: str) -> RoundOutcome:
        """What closing it now would come to"""
        event, (round, config) = routes.event, routes.round(round_key, RoundConfig, "open")
        outcome = config.outcome(event, round)
        return RoundOutcome(
            entrants=len(event.entrants(round)),
            advancing=outcome.advancing,
            standings=standing_rows(event, outcome.standings),
            cuts=[
                CutView(
                    category=key,
                    places=len(cut.clear) + cut.places_left,
                    clear=[*cut.clear],
                    tied=[*cut.tied],
                )
                for key, cut in outcome.cuts.items()
            ],
            blockers=[one.say(api.language) for one in outcome.blockers],
            gaps=[one.say(api.language) for one in outcome.gaps],
        )

    @routes.on("POST", f"{ROUND}/close", ORGANISER)
    def close_round(competition: str, round_key: str, body: RoundClosing) -> RoundView:
        """Close it, and tell each team whether it advanced

        A selection that goes against the ranking needs a reason.
        """
        event, (round, config) = routes.event, routes.round(round_key, RoundConfig, "open")
        outcome = config.outcome(event, round)
        if outcome.blockers:
            raise Refusal(409, outcome.blockers[0])
        if outcome.gaps and not body.accepts_gaps:
            raise Refusal(409, _GAPS.fill(gap=outcome.gaps[0]), field="accepts_gaps")
        advancing, is_override = programme.chosen(event, outcome, body.selected)
        new: audit.Values = {"round": round.key, "selected": listed(advancing)}
        if is_override:
            need_reason(body.reason)
            old = {"selected": listed(sorted(outcome.advancing, key=int))}
            writes = routes.audit("shortlist.override", old={**old}, new=new, reason=body.reason)
        else:
            writes = routes.audit("round.close", new=new, reason=body.reason)
        if round.type == "evaluation" and body.summarises and model.is_set_up(home):
            writes += started(event, round, SUMMARY, api.language)
        routes.decide(*programme.closed(event, round, outcome, advancing), *writes)
        home.jobs.ring()
        return view(round)

    @routes.on("POST", f"{ROUND}/reopen", ORGANISER)
    def reopen_round(competition: str, round_key: str, body: Explained) -> RoundView:
        """Open it again, if the next one has not opened. A locked result stays locked"""
        round, _ = routes.round(round_key, RoundConfig, "closed")
        old = {"round": round.key, "selected": listed(round.advanced)}
        record = routes.audit("round.reopen", old={**old}, reason=body.reason)
        routes.decide(*programme.reopened(routes.event, round), *record)
        return view(round)


def _flat(value: object) -> str | int | bool | None:
    return value if value is None or isinstance(value, int) else str(value)[:300]
