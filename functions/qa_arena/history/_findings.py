"""What a test's history says of it: flaky, suspected, broken, fixed, or down in one place."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from ._causes import cause_of
from ._ledger import Column, Ledger, Trouble
from ._marks import FAILING, MIXED, PASSED, PASSING, RETRIED, TROUBLED, count
from ._tallies import changes_in

Status = Literal["broken", "environment", "flaky", "suspected", "fixed"]

_USUAL_MAIN_BRANCHES = ("main", "master", "trunk")
_MOST_EVIDENCE = 10
# Work on a branch breaks a test and mends it. Only changes beyond those say anything.
_CHANGES_OF_ORDINARY_WORK = 2
# In a short history fewer changes than the threshold are enough, if they are this dense.
_FEWEST_CHANGES, _DENSE = 4, 0.3
# Breakages last, so they change far less often than chance would at the same failure rate.
_SHARE_OF_CHANCE = 0.5
# A streak is no longer put down to flakiness once it is this unlikely, and this long.
_UNLIKELY_BREAK, _SHORTEST_BREAK = 0.01, 3
_UNLIKELY_CURE, _SHORTEST_CURE = 0.001, 30
# A test that this many runs in a row left out has been removed.
_RUNS_UNTIL_GONE = 50
_Z = 1.959964  # for an interval of 95%


class FailureRate(BaseModel):
    """Of first tries, outside outages. `low` and `high` are Wilson's 95% interval."""

    model_config = ConfigDict(defer_build=True)

    failures: int
    runs: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, failures: int, runs: int) -> "FailureRate":
        if not runs:
            return cls(failures=0, runs=0, rate=0, low=0, high=1)
        middle = (failures + _Z**2 / 2) / (runs + _Z**2)
        spread = _Z * math.sqrt(failures * (runs - failures) / runs + _Z**2 / 4) / (runs + _Z**2)
        low, high = (middle - spread if failures else 0), min(middle + spread, 1)
        high = 1 if failures == runs else high
        return cls(failures=failures, runs=runs, rate=failures / runs, low=low, high=high)

    @classmethod
    def of_row(cls, row: str) -> "FailureRate":
        return cls.of(count(row, TROUBLED), count(row, TROUBLED + PASSED))


class Evidence(BaseModel):
    model_config = ConfigDict(defer_build=True)

    kind: Literal["retry", "same_commit", "change", "first_failure", "last_pass", "first_pass"]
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


class _Step(NamedTuple):
    """A test's results on one commit, in one environment."""

    commit: int  # its place among the commits
    columns: list[int]
    marks: str

    @property
    def is_passing(self) -> bool:
        """One pass shows that the commit is not to blame."""
        return any(mark in PASSING + MIXED for mark in self.marks)

    @property
    def has_both(self) -> bool:
        return self.is_passing and any(mark in TROUBLED for mark in self.marks)


def main_branch_of(columns: Sequence[Column], chosen: str | None) -> str:
    branches = Counter(column.branch for column in columns)
    usual = (branch for branch in _USUAL_MAIN_BRANCHES if branch in branches)
    return chosen or next(usual, max(branches, key=branches.__getitem__, default=""))


def findings_of(ledger: Ledger, main_branch: str, threshold: int) -> list[Finding]:
    """The costliest first."""
    table, history = ledger.table(ledger.columns), _History(ledger.columns, main_branch, threshold)
    found = (
        history.finding(ledger.names[at], table.row(at), ledger.troubles.get(ledger.names[at]))
        for at in table.tests_with(TROUBLED)
    )
    return sorted(filter(None, found), key=lambda one: (-one.seconds_lost, one.test))


class _History:
    """The runs, arranged once for all tests. A *line* is one branch in one environment."""

    def __init__(self, columns: Sequence[Column], main_branch: str, threshold: int) -> None:
        self._columns, self._main_branch, self._threshold = columns, main_branch, threshold
        # By first appearance, so that a rerun of an old commit is not taken for the newest.
        order: dict[object, int] = {}
        self._commits = [order.setdefault(_code_of(column), len(order)) for column in columns]
        self._lines: dict[tuple[str, str], dict[int, list[int]]] = defaultdict(dict)
        self._twins: dict[tuple[int, str], list[int]] = defaultdict(list)
        for at in sorted(range(len(columns)), key=self._commits.__getitem__):
            column, commit = columns[at], self._commits[at]
            self._lines[column.branch, column.environment].setdefault(commit, []).append(at)
            self._twins[commit, column.environment].append(at)
        self._known: dict[str, Finding | None] = {}

    def finding(self, test: str, row: str, trouble: Trouble | None) -> Finding | None:
        if row not in self._known:  # tests that break together have one and the same row
            self._known[row] = self._judge(row)
        if (finding := self._known[row]) is None:
            return None
        _, message, retry_millis = trouble or (0, "", 0)
        lost = finding.seconds_lost + count(row, RETRIED) * retry_millis / 1000
        own = {"test": test, "message": message, "cause": cause_of(message), "seconds_lost": lost}
        return finding.model_copy(update=own)

    def _judge(self, row: str) -> Finding | None:
        lines = {
            line: steps
            for line, commits in self._lines.items()
            if (steps := [s for c, at in commits.items() if (s := _step(row, c, at)).marks])
        }
        proofs, (changes, is_often) = self._proofs(row), self._changes(lines)
        current = self._current(lines)
        failing = {env: steps for env, steps in current.items() if not steps[-1].is_passing}
        unstable: Status | None = "flaky" if proofs else "suspected" if is_often else None
        if unstable:
            failing = {env: steps for env, steps in failing.items() if _is_more_than_chance(steps)}
        status: Status
        since = None
        if failing:
            status, evidence = self._breakage(failing, current)
            since = evidence[0].commit
        elif unstable and not _is_cured(row):
            status, evidence = unstable, proofs or changes
        elif evidence := self._cure(row, current, was_unstable=bool(unstable)):
            status, since = "fixed", evidence[0].commit
        else:
            return None
        failures = [self._columns[at] for at, mark in enumerate(row) if mark in FAILING]
        return Finding(
            test="",
            status=status,
            since=since,
            environments=sorted(failing),
            failure_rate=FailureRate.of_row(row),
            changes=len(changes),
            seconds_lost=sum(column.millis_per_failure for column in failures) / 1000,
            evidence=evidence[-_MOST_EVIDENCE:],
            last_failed_run=self._columns[max(map(row.rfind, TROUBLED))].run,
            message="",
            cause="",
        )

    def _proofs(self, row: str) -> list[Evidence]:
        """The same code in the same place gave both outcomes."""
        troubled = (at for at, mark in enumerate(row) if mark in TROUBLED)
        places = dict.fromkeys(
            (self._commits[at], self._columns[at].environment) for at in troubled
        )
        steps = (_step(row, place[0], self._twins[place]) for place in places)
        return [
            self._evidence("retry" if RETRIED in step.marks else "same_commit", step)
            for step in steps
            if step.has_both
        ]

    def _changes(self, lines: dict[tuple[str, str], list[_Step]]) -> tuple[list[Evidence], bool]:
        """One breakage changes every environment at the same commit, and counts once."""
        changed: dict[int, _Step] = {}
        seen, by_chance, chances = 0, 0.0, set[int]()
        for (branch, _), steps in lines.items():
            results = [step.is_passing for step in steps]
            ordinary = 0 if branch == self._main_branch else _CHANGES_OF_ORDINARY_WORK
            if positions := [*changes_in(results)][ordinary:]:
                changed |= {steps[at].commit: steps[at] for at in positions}
                chances |= {step.commit for step in steps[1:]}
                seen += len(positions) + ordinary
                by_chance += 2 * results.count(True) * results.count(False) / len(results)
        is_dense = len(changed) >= max(_FEWEST_CHANGES, _DENSE * len(chances))
        is_many = len(changed) >= self._threshold or is_dense
        evidence = [self._evidence("change", changed[commit]) for commit in sorted(changed)]
        return evidence, is_many and seen >= _SHARE_OF_CHANCE * by_chance

    def _current(self, lines: dict[tuple[str, str], list[_Step]]) -> dict[str, list[_Step]]:
        """The main branch's lines that still run the test, by environment."""
        return {
            environment: steps
            for (branch, environment), steps in lines.items()
            if branch == self._main_branch
            and sum(commit > steps[-1].commit for commit in self._lines[branch, environment])
            < _RUNS_UNTIL_GONE
        }

    def _breakage(
        self, failing: dict[str, list[_Step]], current: dict[str, list[_Step]]
    ) -> tuple[Status, list[Evidence]]:
        steps = min(failing.values(), key=lambda line: line[-_streak(line)].commit)
        first, before = steps[-_streak(steps)], steps[: -_streak(steps)][-1:]
        # A pass from before the breakage does not clear its environment.
        latest = [line[-1] for env, line in current.items() if env not in failing]
        elsewhere = [step for step in latest if step.is_passing and step.commit >= first.commit]
        is_local = len(failing) == 1 and elsewhere
        passes = elsewhere if is_local else before
        evidence = [self._evidence("last_pass", step) for step in passes[: _MOST_EVIDENCE - 1]]
        return "environment" if is_local else "broken", [
            self._evidence("first_failure", first),
            *evidence,
        ]

    def _cure(
        self, row: str, current: dict[str, list[_Step]], *, was_unstable: bool
    ) -> list[Evidence]:
        if was_unstable:
            at = row.index(PASSED, max(map(row.rfind, TROUBLED)))
            return [self._evidence("first_pass", _step(row, self._commits[at], [at]))]
        mended = [steps for steps in current.values() if _streak(steps) < len(steps)]
        if not mended:
            return []
        steps = max(mended, key=lambda line: line[-_streak(line)].commit)
        before = steps[: -_streak(steps)]
        return [
            self._evidence("first_pass", steps[len(before)]),
            self._evidence("first_failure", before[-_streak(before)]),
        ]

    def _evidence(self, kind: str, step: _Step) -> Evidence:
        columns = [self._columns[at] for at in step.columns[-_MOST_EVIDENCE:]]
        place = {"commit": columns[0].commit, "environment": columns[0].environment}
        return Evidence.model_validate({"kind": kind, "runs": [c.run for c in columns], **place})


def _code_of(column: Column) -> object:
    """With no commit, or with changes beside it, nothing says that two runs had the same code."""
    return column.commit if column.commit and not column.is_dirty else column.run


def _step(row: str, commit: int, columns: list[int]) -> _Step:
    telling = [at for at in columns if row[at] in TROUBLED + PASSED]
    return _Step(commit, telling, "".join([row[at] for at in telling]))


def _streak(steps: Sequence[_Step]) -> int:
    """How many of the latest are like the last."""
    return len(steps) - max(changes_in([step.is_passing for step in steps]), default=0)


def _is_more_than_chance(steps: Sequence[_Step]) -> bool:
    """Whether a flaky test that fails now has broken as well."""
    streak = _streak(steps)
    before = "".join(step.marks for step in steps[:-streak])
    chance = (count(before, FAILING) + 1) / (len(before) + 2)  # Laplace's rule of succession
    return streak >= _SHORTEST_BREAK and chance**streak < _UNLIKELY_BREAK


def _is_cured(row: str) -> bool:
    end = max(map(row.rfind, TROUBLED)) + 1
    passes = row.count(PASSED, end)
    chance = 1 - FailureRate.of_row(row[:end]).low
    return passes >= _SHORTEST_CURE and chance**passes < _UNLIKELY_CURE
