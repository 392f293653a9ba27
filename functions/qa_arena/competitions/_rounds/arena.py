"""Teams write tests for problems, and are scored by the bugs that they catch."""

from collections.abc import Iterator
from datetime import datetime
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field, model_validator

from ... import assessments, submissions
from ...backends import Caller, Write, now, overwrite
from ...language import Phrase
from .._attempts import Attempts, ProblemSet, terms_id
from .._event import Event
from .._records import Member, Round
from .._results import Outcome, ranked_outcome
from .._rules.windows import Window
from .base import Places, PlacesByCategory, RoundConfig, Task, check_categories, time_left

_FREEZES_OUTSIDE = Phrase("must freeze before it closes", "순위 동결은 마감보다 앞이어야 합니다")
_NO_PROBLEMS = Phrase("Choose its problems.", "문제를 고르세요.")
_GRADING = Phrase("Attempts that are still being graded: {count}.", "채점 중인 제출: {count}건.")
_UNGRADED = Phrase(
    "Attempts that could not be graded, and count for nothing: {count}.",
    "채점하지 못해 반영되지 않는 제출: {count}건.",
)
_SOLVE = Phrase("Write tests for the problems.", "문제의 테스트를 작성하세요.")


class ArenaConfig(RoundConfig, Window):
    type = "arena"
    fixed = private = ("problems",)
    is_ranked = True

    problems: Annotated[
        list[Annotated[str, Field(max_length=100)]], Field(max_length=20, description="Slugs")
    ] = []
    max_attempts: Annotated[int, Field(ge=1, le=50, description="Of a team, on each problem")] = 10
    max_trials: Annotated[int, Field(ge=0, le=1000)] = 50
    disclosure: Literal["score", "outcomes", "hints"] = "outcomes"
    freezes_at: Annotated[
        AwareDatetime | None, Field(description="Later attempts show only once the round closes")
    ] = None
    breaks_ties_by_time: bool = True
    advance_count: Annotated[Places | None, Field(description="With null, all advance")] = None
    advance_counts: PlacesByCategory = {}

    @model_validator(mode="after")
    def _freezes_in_time(self) -> Self:
        if self.freezes_at and self.closes_at and self.freezes_at >= self.closes_at:
            raise ValueError(_FREEZES_OUTSIDE)
        return self

    def check(self, event: Event, round: Round) -> None:
        check_categories(event, self.advance_counts, "config.advance_counts")

    def saving(self, event: Event, round: Round, caller: Caller) -> list[Write]:
        chosen = event.of_round(ProblemSet, round)
        if chosen.names != self.problems:
            chosen.names = self.problems
            chosen.problems = assessments.pin(event.home, self.problems, caller, chosen.problems)
        terms = submissions.Terms(
            disclosure=submissions.Disclosure(self.disclosure), organiser=None
        )
        key = submissions.terms_key(terms_id(event.id, round.key))
        return [event.save(chosen), overwrite(key, terms)]

    def unready(self, event: Event, round: Round) -> Iterator[Phrase]:
        if not self.problems:
            yield _NO_PROBLEMS

    def attempts(self, event: Event, round: Round) -> dict[str, Attempts]:
        """Of every entrant."""
        found = {one.entry: one for one in event.each(Attempts, f"attempts#{round.key}#")}
        return {e: found.get(e) or Attempts(round=round.key, entry=e) for e in round.entrants}

    def ranked(self, event: Event, round: Round, before: datetime | None = None) -> Outcome:
        """By the mean of the best scores, and then by who reached theirs first."""
        problems, scores, promptness = event.of_round(ProblemSet, round).problems, {}, {}
        for entry, own in self.attempts(event, round).items():
            bests = [best for one in problems if (best := own.best_on(one.id, before))]
            scores[entry] = Fraction(sum(one.score for one in bests), len(problems) or 1)
            if moments := [one.at for one in bests if one.score]:
                promptness[entry] = -Fraction(max(moments).timestamp())
        return ranked_outcome(
            event.entrants(round),
            scores,
            lambda category: self.advance_counts.get(category, self.advance_count),
            tie_break=promptness if self.breaks_ties_by_time else None,
        )

    def outcome(self, event: Event, round: Round) -> Outcome:
        sent = [one for own in self.attempts(event, round).values() for one in own.items]
        outcome, store = self.ranked(event, round), event.home.store
        waiting = (one for one in sent if one.status == "GRADING")
        # One whose sender was erased is never graded.
        if count := sum(bool(submissions.find_submission(store, a.submission_id)) for a in waiting):
            outcome.blockers.append(_GRADING.fill(count=count))
        if count := sum(one.status == "ERROR" for one in sent):
            outcome.gaps.append(_UNGRADED.fill(count=count))
        outcome.gaps += time_left(self, now())
        return outcome

    def tasks(self, event: Event, round: Round, member: Member) -> Iterator[Task]:
        if member.entry and member.entry in round.entrants and self.timing_at(now()) != "closed":
            is_owed = not event.stored(Attempts(round=round.key, entry=member.entry)).items
            yield Task(_SOLVE, "round", round.key, self.closes_at, is_owed)
