"""Scores, best attempts and leaderboards, on a bare store."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from qa_arena.backends._sqlite import SqliteStore
from qa_arena.judge import MutantResult, Result
from qa_arena.judge._result import score
from qa_arena.submissions import _standings as standings
from qa_arena.submissions._submission import Submission

START = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("killed", "total", "points"),
    [(0, 0, 30), (0, 7, 30), (1, 1, 100), (5, 7, 80), (1, 3, 53), (999, 1000, 99)],
)
def test_a_score_goes_from_30_to_100_and_is_never_rounded_up(killed, total, points):
    assert score(killed, total) == points


class Course:
    """Submissions are sent at a minute, and may be graded in any order, and again."""

    def __init__(self):
        self.store = SqliteStore(Path(":memory:"))
        self._graded = set()

    def grade(self, user, minute, points, problem=1):
        submission = sent(user, minute, problem, points)
        writes = standings.counted(self.store, submission, was_scored=minute in self._graded)
        self.store.commit([*submission.writes()[1:], *writes])
        self._graded.add(minute)

    def board(self, name=standings.OVERALL):
        return [
            (one.username, one.points, one.solved, (one.reached_at - START).seconds // 60)
            for _, one in self.store.each(standings.Place, name)
        ]


def sent(user, minute, problem=1, points=30, version=1):
    return Submission(
        id=f"{minute:04}",
        user_id=user,
        username=user,
        problem_id=problem,
        problem_slug="fee",
        version=version,
        is_trial=False,
        code_digest="",
        created_at=START + timedelta(minutes=minute),
        status="SUCCESS" if points else "FAILURE",
        wanted_version=None,
        score=points,
    )


@pytest.fixture
def course():
    return Course()


def test_of_equals_whoever_sent_it_first_is_ahead_whenever_it_was_graded(course):
    for graded in [("ann", 4, 65), ("bo", 5, 65), ("bo", 3, 65), ("cy", 6, 100), ("di", 1, 0)]:
        course.grade(*graded)
    course.grade("cy", 7, 99)
    expected = [("cy", 100, 1, 6), ("bo", 65, 0, 3), ("ann", 65, 0, 4)]
    assert course.board() == course.board(standings.board_of(1)) == expected
    assert standings.standing_of(course.store, "di") is None


def test_overall_the_best_of_each_problem_adds_up_and_a_zero_moves_nobody_back(course):
    course.grade("ann", 9, 0, problem=4)
    for minute, points, problem in [(1, 100, 1), (3, 30, 2), (4, 100, 2), (2, 99, 3)]:
        course.grade("ann", minute, points, problem)
    course.grade("bo", 0, 100)
    assert course.board() == [("ann", 299, 2, 4), ("bo", 100, 1, 0)]
    assert course.board(standings.board_of(3)) == [("ann", 99, 0, 2)]
    assert [one.attempts for one in standings.bests_of(course.store, "ann")] == [1, 2, 1, 1]


def test_after_a_regrade_the_next_best_counts_and_no_attempt_is_added(course):
    course.grade("ann", 1, 65)
    course.grade("ann", 2, 100)
    course.grade("ann", 2, 30)
    assert course.board() == course.board(standings.board_of(1)) == [("ann", 65, 0, 1)]
    course.grade("ann", 2, 0)
    course.grade("ann", 1, 0)
    assert course.board() == course.board(standings.board_of(1)) == []
    assert [one.attempts for one in standings.bests_of(course.store, "ann")] == [2]


def test_kills_are_counted_for_each_version(course):
    bugs = [MutantResult("easy", 1, "killed"), MutantResult("hard", 1, "survived")]
    result = Result("SUCCESS", 65, 1, 2, 1, 2, mutants=bugs)
    for version in [1] * 20 + [2]:  # more than there are shards
        submission = sent("ann", 1, version=version)
        course.store.commit([standings.tallied(course.store, submission, result)])
    tally = standings.tally_of(course.store, 1, version=1)
    assert (tally.graded, tally.kills) == (20, {"easy": 20, "hard": 0})
    assert standings.tally_of(course.store, 2, version=1).graded == 0
