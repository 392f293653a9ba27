"""Each entry is scored by a few judges, and the best in each category advance."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field

from ...backends import Refusal, Write, now
from ...language import Phrase
from .. import _allocation as allocation
from .._awards import awards_of
from .._event import Event
from .._intents import Intents
from .._records import Member, Part, Round
from .._results import Outcome, kept_standings, ranked_outcome
from .._reviews import scorecards_in
from .._rules.assignment import Demand
from .._rules.scoring import blended, means_of
from .base import Places, PlacesByCategory, Task, check_categories, time_left
from .judged import Scored

_NO_ARENA = Phrase("No arena round comes before this one.", "앞선 아레나 라운드가 없습니다.")
_UNREVIEWED = Phrase(
    "Entries with no review, which rank last: {count}.",
    "심사를 받지 못해 최하위가 되는 참가작: {count}개.",
)
_SHORT = Phrase(
    "Entries with fewer than {wanted} reviews: {count}.",
    "심사가 {wanted}건 미만인 참가작: {count}개.",
)
_POOL_OPEN = Phrase(
    "The pool of “{title}” is not confirmed, and cannot be once the round has closed.",
    "“{title}”의 후보가 확정되지 않았습니다. 라운드를 닫으면 확정할 수 없습니다.",
)
_ASSIGN = Phrase(
    "Assign judges. Reviews that have none: {count}.",
    "심사위원을 배정하세요. 미배정 심사: {count}건.",
)
_REVIEW = Phrase(
    "Review your entries: {left} of {all} left.", "배정된 {all}건 중 {left}건을 심사하세요."
)
_ALL_DONE = Phrase("You have reviewed all your entries.", "배정된 참가작을 모두 심사했습니다.")


class EvaluationConfig(Scored):
    type = "evaluation"
    fixed = ("jury", "rubric", "arena_weight")

    reviews_per_entry: Annotated[int, Field(ge=1, le=10)] = 3
    advance_count: Places = 3
    advance_counts: PlacesByCategory = {}
    arena_weight: Annotated[
        float, Field(ge=0, le=1, description="The share of the latest arena's score")
    ] = 0

    def check(self, event: Event, round: Round) -> None:
        super().check(event, round)
        check_categories(event, self.advance_counts, "config.advance_counts")
        if self.arena_weight and not _latest_arena(event, round):
            raise Refusal(422, _NO_ARENA, field="config.arena_weight")

    def demand(self, event: Event, round: Round) -> Demand:
        return allocation.demand_of(event, round, self.panel(event), self.reviews_per_entry)

    def expected(self, event: Event, round: Round) -> Mapping[str, list[str]]:
        return allocation.assigned(event, round)

    def given_to(self, event: Event, round: Round, judge: Member) -> list[str]:
        own = allocation.assigned(event, round).get(judge.id, []) if self.seats(judge) else []
        return sorted(own, key=int)

    def opening(self, event: Event, round: Round) -> list[Write]:
        return self.after_staff_change(event, round)

    def after_staff_change(self, event: Event, round: Round) -> list[Write]:
        allocation.release(event, round)
        return [event.save(event.of_round(allocation.Allocation, round))]

    def outcome(self, event: Event, round: Round) -> Outcome:
        reviews = self.counted(event, round)
        scores = jury = means_of(self.scores(reviews))
        if self.arena_weight and (arena := _latest_arena(event, round)):
            earned = {one.entry: one.score or 0 for one in kept_standings(event, arena)}
            scores = {
                e: blended(one, earned.get(e, 0), self.arena_weight) for e, one in jury.items()
            }
        outcome = ranked_outcome(
            event.entrants(round),
            scores,
            lambda category: self.advance_counts.get(category, self.advance_count),
            jury_scores=jury,
        )
        has, wanted = Counter(one.entry for one in reviews), self.reviews_per_entry
        if short := sum(0 < has[one] < wanted for one in round.entrants):
            outcome.gaps.append(_SHORT.fill(wanted=wanted, count=short))
        if none := sum(not has[one] for one in round.entrants):
            outcome.gaps.append(_UNREVIEWED.fill(count=none))
        outcome.gaps += time_left(self, now()) if outcome.gaps else []
        outcome.gaps += [
            _POOL_OPEN.fill(title=one.title)
            for one in awards_of(event)
            if one.round == round.key and one.status == "draft"
        ]
        return outcome

    def closing(self, event: Event, round: Round) -> list[Write]:
        intents = event.of_round(Intents, round)
        return [event.save(intents)] if intents.end("EXPIRED", lambda _: True) else []

    def tasks(self, event: Event, round: Round, member: Member) -> Iterator[Task]:
        if member.part is Part.ORGANISER:
            has = Counter(e for own in self.expected(event, round).values() for e in own)
            if count := sum(max(0, self.reviews_per_entry - has[one]) for one in round.entrants):
                yield Task(_ASSIGN.fill(count=count), round=round.key)
        elif (own := self.given_to(event, round, member)) and self.timing_at(now()) != "closed":
            done = {one.entry for one in scorecards_in(event, round, member.id) if one.submitted}
            left = len(set(own) - done)
            text = _REVIEW.fill(left=left, all=len(own)) if left else _ALL_DONE
            yield Task(text, "round", round.key, self.closes_at, bool(left))


def _latest_arena(event: Event, round: Round) -> Round | None:
    return next((one for one in reversed(event.before(round)) if one.type == "arena"), None)
