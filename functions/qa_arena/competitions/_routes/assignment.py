"""Giving an evaluation's entries to its judges."""

import json
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ...backends import Body, Refusal, digest
from ...language import Phrase
from .. import _allocation as allocation
from .._event import Event
from .._intents import Intent, Intents
from .._people import conflicts_of, terms_of
from .._records import EntryId, Member, MemberId, Round
from .._reviews import scorecards_in, scored_before
from .._rounds.evaluation import EvaluationConfig
from .._rules.assignment import Hindrance, Proposal, Review, Shortfall, assign, proposal_of
from .access import JUDGE, ORGANISER, ROUND, Routes
from .people import TermsView, terms_view
from .views import EntryName, Grounds, MemberName, check_is_in, names_of

_ASSIGNMENT = f"{ROUND}/assignment"
_STALE = Phrase(
    "Things have changed since that preview. Preview it again.",
    "미리 본 뒤에 바뀐 것이 있습니다. 다시 미리 보세요.",
)
_NO_CHANGE = Phrase(
    "Name a judge to take it from, or another to give it to.",
    "회수하거나 새로 맡길 심사위원을 고르세요.",
)
_NOT_THEIRS = Phrase(
    "That judge does not have this entry.", "이 참가작을 맡은 심사위원이 아닙니다."
)
_OTHER_JURY = Phrase(
    "{name} is not on this round's jury.", "{name} 님은 이 라운드의 심사단이 아닙니다."
)
_NOT_ACTIVE = Phrase(
    "{name} has not confirmed yet.", "{name} 님은 아직 참여를 확인하지 않았습니다."
)
_HAS_IT = Phrase("{name} has this entry already.", "{name} 님이 이미 맡은 참가작입니다.")
_CONFLICT = Phrase(
    "{name} has a conflict with this entry.", "{name} 님은 이 참가작과 이해충돌이 있습니다."
)
_AT_CAP = Phrase(
    "{name} is at their limit of {most}. Raise their cap first.",
    "{name} 님은 한도 {most}건에 이르렀습니다. 먼저 상한을 올리세요.",
)
_NO_SUCH_INTENT = Phrase("There is no such intent.", "그런 배정 희망이 없습니다.")
_ENDED = Phrase("That intent has ended as {status}.", "이미 {status} 상태로 끝난 배정 희망입니다.")


class JudgeLoad(BaseModel):
    judge: MemberName
    terms: TermsView
    entries: list[str]
    submitted: list[str]
    proposed: Annotated[list[str], Field(description="Of `entries`, those that a preview adds")]


class QueuedReview(BaseModel):
    entry: str
    reason: Literal[Shortfall, "INTENT_BLOCKED"]
    judge: Annotated[str | None, Field(description="Of a blocked intent")] = None
    cause: Annotated[Hindrance | None, Field(description="Of a blocked intent")] = None


class AssignmentView(BaseModel):
    entries: list[EntryName]
    judges: list[JudgeLoad]
    queue: Annotated[list[QueuedReview], Field(description="Missing reviews, and blocked intents")]
    intents: list[Intent]
    placed: Annotated[int, Field(description="How many reviews a preview adds, or applying did")]
    digest: Annotated[str, Field(description="Of those")]


class Applying(Body):
    digest: Annotated[
        Annotated[str, Field(max_length=100)] | None,
        Field(description="A preview's. If the result would now differ, it is refused"),
    ] = None


class AssignmentOverride(Body):
    entry: EntryId
    take_from: MemberId | None = None
    give_to: MemberId | None = None
    reason: Grounds


class NewIntent(Body):
    entry: EntryId
    judge: MemberId


def add_routes(routes: Routes) -> None:
    def as_it_stands(round: Round, config: EvaluationConfig) -> AssignmentView:
        return _view(
            routes.event, round, config, proposal_of(config.demand(routes.event, round), [])
        )

    def proposed(round_key: str) -> tuple[Round, AssignmentView]:
        event, (round, config) = routes.event, routes.round(round_key, EvaluationConfig, "open")
        proposal = assign(config.demand(event, round))
        allocation.placed(event, round, proposal.placed)
        return round, _view(event, round, config, proposal)

    def on_jury(config: EvaluationConfig, member_id: str) -> Member:
        if (judge := routes.event.member(member_id, JUDGE)).jury != config.jury:
            raise Refusal(409, _OTHER_JURY.fill(name=judge.name))
        return judge

    @routes.on("GET", _ASSIGNMENT, ORGANISER)
    def read_assignment(competition: str, round_key: str) -> AssignmentView:
        """Who has what, and why each missing review is missing"""
        return as_it_stands(*routes.round(round_key, EvaluationConfig))

    @routes.on("GET", f"{_ASSIGNMENT}/preview", ORGANISER)
    def preview_assignment(competition: str, round_key: str) -> AssignmentView:
        """How it would stand with the missing reviews placed. What is assigned stays"""
        return proposed(round_key)[1]

    @routes.on("POST", _ASSIGNMENT, ORGANISER)
    def apply_assignment(competition: str, round_key: str, body: Applying) -> AssignmentView:
        """Place the missing reviews"""
        round, view = proposed(round_key)
        if body.digest not in (None, view.digest):
            raise Refusal(409, _STALE, field="digest")
        record = routes.audit("assignment.apply", new={"round": round.key, "placed": view.placed})
        routes.decide(*allocation.saved(routes.event, round), *record)
        return view

    @routes.on("POST", f"{_ASSIGNMENT}/override", ORGANISER)
    def override_assignment(
        competition: str, round_key: str, body: AssignmentOverride
    ) -> AssignmentView:
        """Take an entry from a judge, with their review, or give it to one, or both

        Not even this breaks a hard cap or a conflict.
        """
        event, (round, config) = routes.event, routes.round(round_key, EvaluationConfig, "open")
        entry, held = event.entry(body.entry), event.of_round(allocation.Allocation, round)
        check_is_in(event, round, entry)
        if body.take_from == body.give_to:
            raise Refusal(422, _NO_CHANGE, field="give_to")
        if body.take_from is not None:
            if entry.id not in held.by_judge.get(body.take_from, []):
                raise Refusal(409, _NOT_THEIRS, field="take_from")
            held.take(Review(entry.id, body.take_from))
        if body.give_to is not None:
            _check_can_take(event, round, on_jury(config, body.give_to), entry.id)
            allocation.placed(event, round, [Review(entry.id, body.give_to)])
        is_full = sum(entry.id in own for own in held.by_judge.values()) >= config.reviews_per_entry
        ended = event.of_round(Intents, round).end(
            "OVERRIDDEN",
            lambda one: one.entry == entry.id and (is_full or one.judge == body.take_from),
        )
        about = {"round": round.key, "entry": entry.id}
        old = {**about, "judge": body.take_from}
        new = {
            **about,
            "judge": body.give_to,
            "intents_overridden": ",".join(str(one.number) for one in ended),
        }
        routes.decide(
            *allocation.saved(event, round),
            *routes.audit("assignment.override", old={**old}, new={**new}, reason=body.reason),
        )
        return as_it_stands(round, config)

    @routes.on("POST", f"{ROUND}/intents", ORGANISER, status=201, creates=True)
    def add_intent(competition: str, round_key: str, body: NewIntent) -> Intent:
        """Wish that one judge review one entry"""
        event = routes.event
        round, config = routes.round(round_key, EvaluationConfig, "planned", "open")
        review, intents = (
            Review(event.entry(body.entry).id, on_jury(config, body.judge).id),
            event.of_round(Intents, round),
        )
        intent = intents.add(review, "ADMIN")
        allocation.placed(event, round, [])  # they may have it already
        record = routes.audit("intent.add", new={"round": round.key, **review._asdict()})
        return routes.api.create(event.decision([event.save(intents), *record]), intent)

    @routes.on("DELETE", f"{ROUND}/intents/<number>", ORGANISER)
    def cancel_intent(competition: str, round_key: str, number: str) -> Intent:
        """Cancel one that is pending"""
        event, (round, _) = routes.event, routes.round(round_key, EvaluationConfig)
        intents = event.of_round(Intents, round)
        if (
            intent := next((one for one in intents.items if str(one.number) == number), None)
        ) is None:
            raise Refusal(404, _NO_SUCH_INTENT)
        if not intents.end("CANCELLED", lambda one: one is intent):
            raise Refusal(409, _ENDED.fill(status=intent.status))
        routes.decide(
            event.save(intents),
            *routes.audit("intent.cancel", old={"round": round.key, **intent.review._asdict()}),
        )
        return intent


def _check_can_take(event: Event, round: Round, judge: Member, entry_id: str) -> None:
    own, most = (
        allocation.assigned(event, round).get(judge.id, []),
        terms_of(event, judge).terms.most,
    )
    hindrances = {
        _NOT_ACTIVE: judge.status != "active",
        _HAS_IT: entry_id in own or entry_id in scored_before(event, round, judge),
        _CONFLICT: entry_id in conflicts_of(event, judge, round),
        _AT_CAP: most is not None and len(own) >= most,
    }
    if why := next((text for text, holds in hindrances.items() if holds), None):
        raise Refusal(409, why.fill(name=judge.name, most=most), field="give_to")


def _view(
    event: Event, round: Round, config: EvaluationConfig, proposal: Proposal
) -> AssignmentView:
    held, intents, new = (
        allocation.assigned(event, round),
        event.of_round(Intents, round).items,
        set(proposal.placed),
    )
    done = {Review(one.entry, one.judge) for one in scorecards_in(event, round) if one.submitted}
    judges = [
        JudgeLoad(
            judge=MemberName.of(judge),
            terms=terms_view(event, judge),
            entries=(own := sorted(held.get(judge.id, []), key=int)),
            submitted=[one for one in own if Review(one, judge.id) in done],
            proposed=[one for one in own if Review(one, judge.id) in new],
        )
        for judge in event.staff.values()
        if (judge.jury and judge.jury == config.jury and judge.status != "removed")
        or held.get(judge.id)
    ]
    queue = [QueuedReview(**one._asdict()) for one in proposal.unplaced] + [
        QueuedReview(**one.review._asdict(), reason=one.reason, cause=one.cause)
        for one in (proposal.blocked if round.status == "open" else [])
    ]
    return AssignmentView(
        entries=names_of(
            event, sorted({*round.entrants, *(one.entry for one in intents)}, key=int)
        ),
        judges=judges,
        queue=sorted(queue, key=lambda one: int(one.entry)),
        intents=intents,
        placed=len(new),
        digest=digest(json.dumps(proposal.placed)),
    )
