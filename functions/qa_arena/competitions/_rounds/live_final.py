"""Finalists present one after another. The whole jury scores each, and the audience votes."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from ...backends import Refusal, Write
from ...language import Phrase
from .._audience import Booths
from .._event import Event
from .._people import conflicts_of
from .._records import Member, OfRound, Part, Round
from .._results import Outcome, by_category, ranked_outcome
from .._reviews import scorecards_in, scored_before
from .._rules.scoring import blended, means_of
from .base import Task
from .judged import Scored

_MOST_FINALISTS = 200
_TOO_MANY = Phrase(
    f"A final has {_MOST_FINALISTS} entries at most. Have fewer advance.",
    f"결선 참가작은 {_MOST_FINALISTS}개까지입니다. 진출 수를 줄이세요.",
)
_NOT_SCORING = Phrase("The jury's scoring is not open.", "지금은 심사위원 채점 시간이 아닙니다.")
_NOT_PRESENTED = Phrase("This entry has not been on stage yet.", "아직 발표하지 않은 참가작입니다.")
_STILL_VOTING = Phrase("Stop the audience's voting first.", "먼저 관객 투표를 끝내세요.")
_UNSCORED = Phrase("Scores that judges have not given: {count}.", "아직 받지 못한 점수: {count}건.")
_NO_SCORE = Phrase(
    "Finalists that no judge has scored, whose jury's score counts as 0: {count}.",
    "아무도 채점하지 않아 심사 점수가 0점이 되는 참가작: {count}개.",
)
_NO_VOTES = Phrase("The audience has cast no votes.", "관객 투표가 한 표도 없습니다.")
_RUN = Phrase("Run the stage.", "무대를 진행하세요.")
_SCORE = Phrase("Score the finalists: {left} left.", "결선 참가작 {left}개를 채점하세요.")
_PRESENT = Phrase(
    "You are in the final. See the running order.", "결선에 올랐습니다. 발표 순서를 확인하세요."
)


class Stage(OfRound):
    name = "stage"
    order: list[str] = []
    cursor: str | None = None
    presented: set[str] = set()
    timer_ends_at: datetime | None = None  # while it runs
    seconds_left: float | None = None  # while it is paused
    is_jury_open: bool = False
    is_audience_open: bool = False
    tickets_made: int = 0
    final_panel: dict[str, list[str]] | None = None  # whose scores counted when the round closed


class LiveFinalConfig(Scored):
    type = "live_final"
    fixed = ("jury", "rubric", "audience_vote_weight")

    presentation_duration_minutes: Annotated[int, Field(ge=1, le=240)] = 10
    audience_vote_weight: Annotated[float, Field(ge=0, le=1)] = 0

    def unready(self, event: Event, round: Round) -> Iterator[Phrase]:
        yield from super().unready(event, round)
        if len(round.entrants) > _MOST_FINALISTS:
            yield _TOO_MANY

    def running_order(self, event: Event, round: Round) -> list[str]:
        chosen = dict.fromkeys([*event.of_round(Stage, round).order, *round.entrants])
        return [one for one in chosen if one in round.entrants]

    def given_to(self, event: Event, round: Round, judge: Member) -> list[str]:
        return self._free_for(event, round, judge) if self.seats(judge) else []

    def _free_for(self, event: Event, round: Round, judge: Member) -> list[str]:
        barred = conflicts_of(event, judge, round) | scored_before(event, round, judge)
        return [one for one in self.running_order(event, round) if one not in barred]

    def expected(self, event: Event, round: Round) -> Mapping[str, list[str]]:
        """As in an evaluation, what a judge submitted before they left stands."""
        if round.status == "closed":
            return event.of_round(Stage, round).final_panel or {}
        expected = {}
        for judge in (one for one in event.staff.values() if one.jury == self.jury):
            if judge.status == "active":
                expected[judge.id] = self._free_for(event, round, judge)
            elif judge.status == "removed":
                done = {c.entry for c in scorecards_in(event, round, judge.id) if c.submitted}
                expected[judge.id] = [e for e in self._free_for(event, round, judge) if e in done]
        return expected

    def check_scoring(self, event: Event, round: Round, entry_id: str, moment: datetime) -> None:
        super().check_scoring(event, round, entry_id, moment)
        stage = event.of_round(Stage, round)
        if not stage.is_jury_open:
            raise Refusal(409, _NOT_SCORING)
        if entry_id not in stage.presented:
            raise Refusal(409, _NOT_PRESENTED)

    def outcome(self, event: Event, round: Round) -> Outcome:
        if event.of_round(Stage, round).is_audience_open:  # so not even an organiser sees a count
            return Outcome([*round.entrants], blockers=[_STILL_VOTING])
        reviews, entrants = self.counted(event, round), event.entrants(round)
        scores = jury = means_of(self.scores(reviews))
        gaps = []
        if weight := self.audience_vote_weight:
            votes, scores = Booths(event.home, event.id, round.key).votes(), {}
            gaps += [] if votes else [_NO_VOTES]
            for ids in by_category(entrants).values():
                most = max(votes[one] for one in ids) or 1
                for one in ids:
                    audience = Fraction(100 * votes[one], most)
                    scores[one] = blended(jury.get(one, Fraction()), audience, weight)
        outcome = ranked_outcome(entrants, scores, lambda _: None, jury_scores=jury)
        missing = sum(map(len, self.expected(event, round).values())) - len(reviews)
        counts = {_UNSCORED: missing, _NO_SCORE: len(entrants) - len(jury)}
        outcome.gaps = [*gaps, *(text.fill(count=n) for text, n in counts.items() if n)]
        return outcome

    def closing(self, event: Event, round: Round) -> list[Write]:
        stage = event.of_round(Stage, round)
        stage.final_panel = dict(self.expected(event, round))
        stage.cursor, stage.timer_ends_at, stage.seconds_left = None, None, None
        stage.is_jury_open = False
        return [event.save(stage)]

    def tasks(self, event: Event, round: Round, member: Member) -> Iterator[Task]:
        if member.part is Part.ORGANISER:
            yield Task(_RUN, round=round.key)
        elif member.entry in round.entrants:
            yield Task(_PRESENT, round=round.key, due_at=self.opens_at, is_owed=False)
        elif own := self.given_to(event, round, member):
            done = {one.entry for one in scorecards_in(event, round, member.id) if one.submitted}
            if left := len(set(own) - done):
                yield Task(_SCORE.fill(left=left), "round", round.key, self.closes_at)
