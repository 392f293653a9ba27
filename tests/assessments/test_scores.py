"""What a candidate's attempts add up to, and until when they count."""

from datetime import timedelta

import pytest

from qa_arena.assessments._assessment import Assessment, Pinned
from qa_arena.assessments._candidate import BestAttempt, Candidate, Work
from qa_arena.assessments._clock import due_at, phase_of
from qa_arena.assessments._scores import (
    better,
    bugs_by_skill,
    caught_by_skill,
    overall_score,
    rank_among,
)
from qa_arena.backends import now

SKILLS = [{"values": 2}, {"values": 1, "boundaries": 3}, {"state": 1}]
THREE = Assessment.model_construct(
    problems=[Pinned.model_construct(bugs_by_skill=one) for one in SKILLS]
)


def attempt(score, id="1", **caught):
    return BestAttempt(submission_id=id, score=score, caught_by_skill=caught, fingerprint=[])


def candidate(*bests, has_begun=True):
    work = {problem: Work(best=best) for problem, best in enumerate(bests)}
    return Candidate.model_construct(work=work, started_at=now() if has_begun else None)


def test_the_higher_score_counts_and_of_equals_the_first_that_was_sent():
    first, second, best = attempt(65, "1"), attempt(65, "2"), attempt(100, "3")
    assert better(None, first) is better(first, second) is better(second, first) is first
    assert better(first, best) is better(best, first) is best


def test_the_mean_is_of_every_problem_and_is_never_rounded_up():
    assert overall_score(THREE, candidate(*map(attempt, [100, 100, 99]))) == 99
    assert overall_score(THREE, candidate(attempt(100), None)) == 33
    assert overall_score(THREE, candidate()) == 0
    assert overall_score(THREE, candidate(has_begun=False)) is None


def test_skills_add_up_over_the_problems():
    assert [*bugs_by_skill(THREE).items()] == [("boundaries", 3), ("state", 1), ("values", 3)]
    one = candidate(attempt(100, values=2), attempt(65, values=1, boundaries=1), None)
    assert caught_by_skill(one) == {"values": 3, "boundaries": 1}


def test_equals_share_a_rank():
    scores = [90, 65, 65, 30]
    assert [rank_among(score, scores) for score in scores] == [1, 2, 2, 4]


OPENING = now()


def at(minute):
    return OPENING + timedelta(minutes=minute)


AN_HOUR = Assessment.model_construct(opens_at=at(0), closes_at=at(60), duration_minutes=30)


@pytest.mark.parametrize(
    ("started", "handed_in", "phases"),
    [
        (None, None, {-1: "early", 0: "ready", 69: "ready", 70: "missed"}),
        (0, None, {39: "running", 40: "over"}),
        (50, None, {69: "running", 70: "over"}),
        (0, 5, {6: "over"}),
    ],
)
def test_ten_extra_minutes_move_both_the_last_start_and_the_end(started, handed_in, phases):
    one = Candidate.model_construct(extra_minutes=10, handed_in_at=handed_in and at(handed_in))
    if started is not None:
        one.started_at, one.due_at = at(started), due_at(AN_HOUR, at(started))
    assert {minute: phase_of(AN_HOUR, one, at(minute)) for minute in phases} == phases
