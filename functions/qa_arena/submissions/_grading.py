"""The job that grades a submission."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from .. import accounts, audit, problems
from ..backends import Home, Rate, Shard, Write, digest, new_id, now
from ..judge import Result
from ..language import Language
from . import _standings as standings
from ._erasure import minding_erasure
from ._submission import Submission, find_submission, read_code, write_code, write_result

GRADING = "grading"

_MOST_TESTS_KEPT = 1000
_MOST_MESSAGES_KEPT = 50


def job_for(home: Home, submission: Submission, *, owner: str) -> list[Write]:
    """The subject names the version, so a late result cannot be taken for a later grading's."""
    return home.jobs.enqueue(GRADING, f"{submission.id}:{submission.wanted_version}", owner=owner)


def intake_allowance(home: Home, user_id: str, *, is_trial: bool) -> Write:
    rate = Rate("trials" if is_trial else "submissions", home.settings.submissions_per_minute, 60)
    return rate.take(home.store, user_id)


def take_in(
    home: Home,
    user: accounts.User,
    entry: problems.Entry,
    version: int,
    code: str,
    *,
    is_trial: bool,
    language: Language,
    assessment_id: str | None = None,
    competition_id: str | None = None,
    entry_id: str | None = None,
) -> tuple[Submission, list[Write]]:
    submission = Submission(
        id=new_id(),
        user_id=user.id,
        username=user.username,
        problem_id=entry.id,
        problem_slug=entry.slug,
        version=version,
        wanted_version=version,
        is_trial=is_trial,
        code_digest=digest(code),
        created_at=now(),
        language=language,
        assessment_id=assessment_id,
        competition_id=competition_id,
        entry_id=entry_id,
    )
    write_code(home.blobs, submission, code)
    job = job_for(home, submission, owner=user.id)
    return submission, [*submission.writes(), *job, accounts.still_exists(user)]


class Grading:
    """`followers` add their writes to the commit that ends a grading, in a result or an error."""

    def __init__(
        self, home: Home, followers: Sequence[Callable[[Home, Submission], list[Write]]] = ()
    ) -> None:
        self._home, self._store, self._followers = home, home.store, followers

    def plan(self, subject: str) -> list[Shard]:
        if not (due := self._due(subject)):
            return []
        submission, _, version = due
        if submission.status == "PENDING":
            submission.status = "RUNNING"
            self._store.commit([submission.own_write()])  # lists may go on saying PENDING
        problem = problems.read_problem(self._home, submission.problem_id, version)
        bugs = [] if submission.is_trial else problem.judge_bugs()
        code = read_code(self._home.blobs, submission)
        return problem.shards(code, bugs, submission.language)

    def merge(self, subject: str, results: Sequence[Result]) -> None:
        if not (due := self._due(subject)) or not results:
            return
        submission, user, version = due
        result, old = problems.held_to_others(results[0], results[1:]), submission.model_copy()
        submission.status, submission.version, submission.wanted_version = (
            result.status,
            version,
            None,
        )
        submission.finished_at, submission.result_id = now(), new_id()
        write_result(self._home.blobs, submission, _trimmed(result))
        consequences = [] if submission.is_trial else self._score(submission, old, result)
        consequences += self._following(submission)
        with minding_erasure(self._home, submission):
            self._store.commit([*submission.writes(), *consequences, accounts.still_exists(user)])

    def fail(self, subject: str) -> None:
        if not (due := self._due(subject)):
            return
        submission, user, _ = due
        submission.wanted_version = None
        if submission.status in ("PENDING", "RUNNING"):  # a regrade that fails takes no score away
            submission.status, submission.finished_at = "ERROR", now()
        event = audit.record(
            self._store, audit.SYSTEM, "submission.error", f"submission:{submission.id}"
        )
        event += self._following(submission)
        self._store.commit([*submission.writes(), *event, accounts.still_exists(user)])

    def _following(self, submission: Submission) -> list[Write]:
        return [write for follower in self._followers for write in follower(self._home, submission)]

    def _score(self, submission: Submission, old: Submission, result: Result) -> list[Write]:
        store = self._store
        problem = problems.read_problem(self._home, submission.problem_id, submission.version)
        caught = {mutant.id for mutant in result.mutants if mutant.outcome == "killed"}
        submission.score, submission.killed_mutants = result.score, len(caught)
        submission.total_mutants, submission.skills = len(problem.bugs), {}
        for bug in problem.bugs:
            killed, total = submission.skills.get(bug.skill, (0, 0))
            submission.skills[bug.skill] = (killed + (bug.id in caught), total + 1)

        writes = []
        if submission.assessment_id is None:
            writes += standings.counted(store, submission, was_scored=old.is_scored)
        is_tallied = old.status == "SUCCESS" and old.version == submission.version
        if result.status == "SUCCESS" and not is_tallied:
            writes.append(standings.tallied(store, submission, result))
        return writes + audit.record(
            store,
            audit.SYSTEM,
            "submission.score",
            f"submission:{submission.id}",
            old={"score": old.score, "version": old.version} if old.is_scored else None,
            new={"score": submission.score, "version": submission.version},
        )

    def _due(self, subject: str) -> tuple[Submission, accounts.User, int] | None:
        """None if this grading has been merged already, or its submission or its user is gone."""
        submission_id, version = subject.split(":")
        submission = find_submission(self._store, submission_id)
        if submission is None or submission.wanted_version != int(version):
            return None
        user = accounts.find_user(self._store, submission.user_id)
        return (submission, user, int(version)) if user else None


def _trimmed(result: Result) -> Result:
    """Small enough for one response. The tests that did not pass are kept first."""
    tests = list(result.tests)
    if len(tests) > _MOST_TESTS_KEPT:
        tests = sorted(tests, key=lambda test: test.outcome == "passed")[:_MOST_TESTS_KEPT]
    worded = [test for test in tests if test.message][:_MOST_MESSAGES_KEPT]
    tests = [test if test in worded else replace(test, message=None) for test in tests]
    return replace(result, tests=tests, flaky=result.flaky[:_MOST_TESTS_KEPT], warnings=())
