"""What a test's history says of it: flaky, suspected, broken, fixed, or down in one place."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from ._causes import cause_of
from ._failure_rate import FailureRate
from ._ledger import FEWEST_RUNS, Column, Ledger, Trouble
from ._marks import FAILING, PASSED, RETRIED, TROUBLED, count
from ._reruns import is_stand_in
from ._timeline import Line, Step, Streak, Timeline

Status = Literal["broken", "environment", "flaky", "suspected", "fixed"]

_USUAL_MAIN_BRANCHES = ("main", "master", "trunk")
_MOST_EVIDENCE = 10
_MOST_RESULTS_READ = 1_500_000
# Work on a branch breaks a test and mends it. Only changes beyond those say anything.
_CHANGES_OF_ORDINARY_WORK = 2
# So many changes make a test suspected whatever their kind, if they are this share of its commits.
_FEWEST_CHANGES, _DENSE = 4, 0.3
# A streak is no longer put down to flakiness once it is this unlikely, and this long.
_UNLIKELY_BREAK, _SHORTEST_BREAK = 0.01, 3
_UNLIKELY_CURE, _SHORTEST_CURE = 0.001, 30
# A test that this many commits in a row left out has been removed. An environment may be a nightly
# one, so it takes more for that.
_COMMITS_UNTIL_GONE, _COMMITS_UNTIL_RETIRED = 50, 200


class Evidence(BaseModel):
    model_config = ConfigDict(defer_build=True)

    kind: Literal[
        "retry", "same_commit", "change", "first_failure", "last_pass", "first_pass", "elsewhere"
    ]
    commit: str
    environment: str
    runs: list[int]


class Finding(BaseModel):
    model_config = ConfigDict(defer_build=True)

    test: str
    status: Status
    since: Annotated[str | None, Field(description="The commit that broke or fixed it")]
    environments: Annotated[list[str], Field(description="Where it fails now")]
    failure_rate: FailureRate
    changes: Annotated[int, Field(description="Between consecutive commits")]
    seconds_lost: Annotated[float, Field(description="To its retries, and to runs that it failed")]
    evidence: list[Evidence]
    last_failed_run: int
    message: str
    cause: str


def main_branch_of(columns: Sequence[Column], chosen: str | None) -> str:
    branches = Counter(column.branch for column in columns)
    usual = (branch for branch in _USUAL_MAIN_BRANCHES if branch in branches)
    return chosen or next(usual, max(branches, key=branches.__getitem__, default=""))


def columns_to_read(ledger: Ledger) -> Sequence[Column]:
    """All of them, unless so many tests have a story of their own that it would take too long."""
    columns = ledger.columns
    while len(columns) > FEWEST_RUNS:
        table = ledger.table(columns)
        if len({*map(table.row, table.tests_with(TROUBLED))}) * len(columns) <= _MOST_RESULTS_READ:
            break
        columns = columns[len(columns) // 4 :]
    return columns


def findings_of(
    ledger: Ledger, columns: Sequence[Column], main_branch: str, threshold: int
) -> list[Finding]:
    """The costliest first, and those that are fixed last."""
    table, reader = ledger.table(columns), _Reader(columns, main_branch, threshold)
    found = (
        reader.finding(ledger.names[at], table.row(at), ledger.troubles.get(ledger.names[at]))
        for at in table.tests_with(TROUBLED)
    )
    return sorted(
        filter(None, found), key=lambda one: (one.status == "fixed", -one.seconds_lost, one.test)
    )


class _Reader:
    def __init__(self, columns: Sequence[Column], main_branch: str, threshold: int) -> None:
        self._columns, self._main_branch, self._threshold = columns, main_branch, threshold
        self._timeline = Timeline(columns)
        self._known: dict[tuple[str, int], Finding | None] = {}

    def finding(self, test: str, row: str, trouble: Trouble | None) -> Finding | None:
        # What stands for a suite never passes: it is left out once the suite runs again.
        story = row, 1 if is_stand_in(test) else _COMMITS_UNTIL_GONE
        if story not in self._known:  # tests that break together have one and the same
            self._known[story] = self._judge(*story)
        if (finding := self._known[story]) is None:
            return None
        _, message, retry_millis = trouble or (0, "", 0)
        lost = finding.seconds_lost + count(row, RETRIED) * retry_millis / 1000
        own = {"test": test, "message": message, "cause": cause_of(message), "seconds_lost": lost}
        return finding.model_copy(update=own)

    def _judge(self, row: str, commits_until_gone: int) -> Finding | None:
        lines = [*self._timeline.lines(row)]
        proofs, changes = self._proofs(row), self._changes(lines)
        unstable: Status | None = "flaky" if proofs else None
        if not proofs and self._flips_often(lines, changes):
            unstable = "suspected"
        on_main = [line for line in lines if line.branch == self._main_branch]
        current = [line for line in on_main if _still_runs(line, on_main, commits_until_gone)]
        failing = [line for line in current if _fails_now(line, current)]
        environments = sorted(line.environment for line in failing)
        failing = [*filter(_is_more_than_chance, failing)] if unstable else failing
        status: Status
        since = None
        if failing:
            status, evidence = self._breakage(failing, current)
            since = evidence[0].commit
        elif unstable and not _is_cured(row):
            status = unstable
            evidence = [*map(self._unstable, (proofs or changes)[-_MOST_EVIDENCE:])]
        elif evidence := self._cure(row) if unstable else self._fix(current):
            status, since = "fixed", evidence[0].commit
        else:
            return None
        failures = [self._columns[at] for at, mark in enumerate(row) if mark in FAILING]
        return Finding(
            test="",
            status=status,
            since=since,
            environments=environments,
            failure_rate=FailureRate.of_row(row),
            changes=len(changes),
            seconds_lost=sum(column.millis_per_failure for column in failures) / 1000,
            evidence=evidence,
            last_failed_run=self._columns[max(map(row.rfind, TROUBLED))].run,
            message="",
            cause="",
        )

    def _proofs(self, row: str) -> list[Step]:
        """The same code in the same place gave both outcomes."""
        steps = (self._timeline.step_at(row, at) for at, mark in enumerate(row) if mark in TROUBLED)
        return [*{step.columns[0]: step for step in steps if step.has_both}.values()]

    def _changes(self, lines: Sequence[Line]) -> list[Step]:
        """One for each commit, in however many environments it showed."""
        firsts = (streak.steps[0] for line in lines for _, streak in self._turns(line))
        return sorted({step.commit: step for step in firsts}.values())

    def _turns(self, line: Line) -> Iterator[tuple[Streak, Streak]]:
        ordinary = 0 if line.branch == self._main_branch else _CHANGES_OF_ORDINARY_WORK
        return pairwise(line.streaks[ordinary:])

    def _flips_often(self, lines: Sequence[Line], changes: Sequence[Step]) -> bool:
        """A real breakage shows again: on a retry, on the next commit, or in another environment.

        So the threshold is for changes to and from an outcome that was seen only once.
        """
        if len(changes) < min(self._threshold, _FEWEST_CHANGES):
            return False
        changing = [line for line in lines if any(self._turns(line))]
        commits = {step.commit for line in changing for step in line.steps()}
        if len(changes) >= max(_FEWEST_CHANGES, _DENSE * (len(commits) - 1)):
            return True
        fleeting = set()
        for line in changing:
            beside = [other for other in lines if other.branch == line.branch and other is not line]
            for turn in self._turns(line):
                if any(_is_seen_once(streak, beside) for streak in turn):
                    fleeting.add(turn[1].steps[0].commit)
                    if len(fleeting) >= self._threshold:
                        return True
        return False

    def _unstable(self, step: Step) -> Evidence:
        if not step.has_both:
            return self._evidence("change", step)
        return self._evidence("retry" if RETRIED in step.marks else "same_commit", step)

    def _breakage(
        self, failing: Sequence[Line], current: Sequence[Line]
    ) -> tuple[Status, list[Evidence]]:
        *earlier, last = min(failing, key=lambda line: line.streaks[-1].steps[0].commit).streaks
        began = self._evidence("first_failure", last.steps[0])
        # A pass from before the breakage does not clear its environment.
        latest = (line.streaks[-1].steps[-1] for line in current)
        elsewhere = [one for one in latest if one.is_passing and one.commit >= last.steps[0].commit]
        is_local = len(failing) == 1 and elsewhere
        passes = elsewhere if is_local else [streak.steps[-1] for streak in earlier[-1:]]
        kind = "elsewhere" if is_local else "last_pass"
        evidence = [self._evidence(kind, step) for step in passes[: _MOST_EVIDENCE - 1]]
        return "environment" if is_local else "broken", [began, *evidence]

    def _cure(self, row: str) -> list[Evidence]:
        first_pass = row.index(PASSED, max(map(row.rfind, TROUBLED)))
        return [self._evidence("first_pass", self._timeline.step_at(row, first_pass))]

    def _fix(self, current: Sequence[Line]) -> list[Evidence]:
        ends = (line.streaks[-2:] for line in current if line.streaks[-1].is_passing)
        if not (mended := [pair for pair in ends if len(pair) == 2]):
            return []
        # Of the latest breakage, the first pass that any environment saw.
        latest = max(failure.steps[-1].commit for failure, _ in mended)
        mended = [pair for pair in mended if pair[0].before > latest]
        failure, passes = min(mended, key=lambda pair: pair[0].before)
        return [
            self._evidence("first_pass", passes.steps[0]),
            self._evidence("first_failure", failure.steps[0]),
        ]

    def _evidence(self, kind: str, step: Step) -> Evidence:
        columns = [self._columns[at] for at in step.columns[-_MOST_EVIDENCE:]]
        place = {"commit": columns[0].commit, "environment": columns[0].environment}
        return Evidence.model_validate({"kind": kind, "runs": [c.run for c in columns], **place})


def _is_seen_once(streak: Streak, other_lines: Sequence[Line]) -> bool:
    others = (other for line in other_lines for other in line.streaks)
    return streak.is_one_try and not any(map(streak.may_be, others))


def _still_runs(line: Line, lines: Sequence[Line], commits_until_gone: int) -> bool:
    """Runs from before a team named its environments give way to those that name one."""
    latest = max(other.streaks[-1].steps[-1].commit for other in lines)
    has_given_way = not line.environment and line.streaks[-1].steps[-1].commit < latest
    is_retired = line.commits_of_branch_since >= _COMMITS_UNTIL_RETIRED
    return line.commits_since < commits_until_gone and not (has_given_way or is_retired)


def _fails_now(line: Line, current: Sequence[Line]) -> bool:
    """Not if it has only not run here since the same breakage was mended elsewhere."""
    last = line.streaks[-1]
    over = (streak for other in current for streak in other.streaks[-2:-1] if other is not line)
    return not last.is_passing and not any(map(last.may_be, over))


def _is_more_than_chance(line: Line) -> bool:
    """Whether a flaky test that fails now has broken as well."""
    *earlier, last = line.streaks
    before = "".join(step.marks for streak in earlier for step in streak.steps)
    chance = (count(before, FAILING) + 1) / (len(before) + 2)  # Laplace's rule of succession
    failures = sum(len(step.marks) for step in last.steps)
    return failures >= _SHORTEST_BREAK and chance**failures < _UNLIKELY_BREAK


def _is_cured(row: str) -> bool:
    end = max(map(row.rfind, TROUBLED)) + 1
    passes = row.count(PASSED, end)
    chance = 1 - FailureRate.of_row(row[:end]).low
    return passes >= _SHORTEST_CURE and chance**passes < _UNLIKELY_CURE
