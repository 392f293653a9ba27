"""What each team has sent in an arena, and what that comes to."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from .. import assessments
from ..backends import Home, Key, Write, save
from ..submissions import Submission
from ._records import Kept, OfRound, partition_of


class ProblemSet(OfRound):
    name = "problem-set"
    names: list[str] = []
    problems: list[assessments.Pinned] = []


class Attempt(BaseModel):
    submission_id: str
    problem_id: int
    at: datetime
    status: Literal["GRADING", "GRADED", "ERROR"] = "GRADING"
    score: int = 0


class Attempts(Kept):
    round: str
    entry: str
    items: list[Attempt] = []
    trials: dict[int, int] = {}  # by problem

    @property
    def sort(self) -> str:
        return f"attempts#{self.round}#{self.entry}"

    def spent_on(self, problem_id: int) -> list[Attempt]:
        """An ERROR is our fault, so it is given back."""
        return [one for one in self.items if one.problem_id == problem_id and one.status != "ERROR"]

    def best_on(self, problem_id: int, before: datetime | None = None) -> Attempt | None:
        """Of equals, the one that was sent first."""
        graded = (one for one in self.spent_on(problem_id) if one.status == "GRADED")
        seen = (one for one in graded if before is None or one.at < before)
        return min(seen, key=lambda one: (-one.score, one.at), default=None)


def terms_id(competition_id: str, round_key: str) -> str:
    """To submissions, an arena is an assessment by this id."""
    return f"{competition_id}-{round_key}"


def after_grading(home: Home, submission: Submission) -> list[Write]:
    """For the commit that ends a grading. A round does not close while one is due."""
    if not (submission.competition_id and submission.entry_id and submission.assessment_id):
        return []
    blank = Attempts(round=submission.assessment_id.rpartition("-")[2], entry=submission.entry_id)
    key = Key(partition_of(submission.competition_id), blank.sort)
    if (attempts := home.store.get(Attempts, key)) is None:
        return []
    if submission.is_trial:
        if submission.status != "ERROR":
            return []
        attempts.trials[submission.problem_id] -= 1
    for attempt in (one for one in attempts.items if one.submission_id == submission.id):
        attempt.status = "GRADED" if submission.is_scored else "ERROR"
        attempt.score = submission.score or 0
    return [save(key, attempts)]
