"""One test's results along the commits. A *line* is one branch in one environment."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ._ledger import Column
from ._marks import MIXED, PASSED, PASSING, REPEATED, TROUBLED
from ._tallies import changes_in

_TELLING = TROUBLED + PASSED
_WITH_A_PASS = frozenset(PASSING + MIXED)


class Step(NamedTuple):
    """A test's results on one commit, in one environment."""

    commit: int  # its place among the commits
    columns: list[int]
    marks: str
    is_passing: bool  # one pass shows that the commit is not to blame

    @property
    def has_both(self) -> bool:
        return self.is_passing and any(mark in TROUBLED for mark in self.marks)


class Streak(NamedTuple):
    """Steps in a row with one outcome. It began after `after`, and was over by `before`."""

    steps: Sequence[Step]
    is_passing: bool
    after: float
    before: float

    @property
    def is_one_try(self) -> bool:
        marks = self.steps[0].marks
        return len(self.steps) == len(marks) == 1 and marks not in REPEATED

    def may_be(self, other: "Streak") -> bool:
        """Whether they could be one and the same, seen from two environments."""
        return (
            self.is_passing == other.is_passing
            and self.after < other.steps[0].commit
            and other.after < self.steps[0].commit
            and other.steps[-1].commit < self.before
            and self.steps[-1].commit < other.before
        )


class Line(NamedTuple):
    branch: str
    environment: str
    streaks: list[Streak]
    commits_since: int  # that ran here without the test
    commits_of_branch_since: int

    def steps(self) -> Iterator[Step]:
        return (step for streak in self.streaks for step in streak.steps)


class Timeline:
    """The runs, arranged once for all tests."""

    def __init__(self, columns: Sequence[Column]) -> None:
        # By first appearance, so that a rerun of an old commit is not taken for the newest.
        order: dict[object, int] = {}
        self._columns = columns
        self._commits = [order.setdefault(_code_of(column), len(order)) for column in columns]
        lines: dict[tuple[str, str], dict[int, list[int]]] = defaultdict(dict)
        self._twins: dict[tuple[int, str], list[int]] = defaultdict(list)
        self._branches: dict[str, list[int]] = defaultdict(list)
        with_true_runs = {column.branch for column in columns if not column.is_dirty}
        for at in sorted(range(len(columns)), key=self._commits.__getitem__):
            column, commit = columns[at], self._commits[at]
            # Somebody's changed files are a branch of their own, unless there is nothing else.
            is_aside = column.is_dirty and column.branch in with_true_runs
            branch = f"{column.branch}\n" if is_aside else column.branch
            lines[branch, column.environment].setdefault(commit, []).append(at)
            self._branches[branch].append(commit)
            self._twins[commit, column.environment].append(at)
        # Most steps are a single pass, and all tests share these.
        self._lines = {
            line: {
                commit: Step(commit, at, PASSED * len(at), True) for commit, at in commits.items()
            }
            for line, commits in lines.items()
        }

    def lines(self, row: str) -> Iterator[Line]:
        for (branch, environment), commits in self._lines.items():
            every = (
                passed
                if row[passed.columns[0]] == passed.marks
                else _step(row, commit, passed.columns)
                for commit, passed in commits.items()
            )
            if steps := [step for step in every if step.marks]:
                last, of_branch = steps[-1].commit, self._branches[branch]
                since = sum(commit > last for commit in commits)
                of_branch_since = len({*of_branch[bisect_right(of_branch, last) :]})
                yield Line(branch, environment, _streaks(steps), since, of_branch_since)

    def step_at(self, row: str, column: int) -> Step:
        """With every run of the same code in the same environment, on any branch."""
        commit = self._commits[column]
        return _step(row, commit, self._twins[commit, self._columns[column].environment])


def _code_of(column: Column) -> object:
    """With no commit, or with changes beside it, nothing says that two runs had the same code."""
    return column.commit if column.commit and not column.is_dirty else column.run


def _step(row: str, commit: int, columns: list[int]) -> Step:
    telling = [at for at in columns if row[at] in _TELLING]
    marks = "".join([row[at] for at in telling])
    return Step(commit, telling, marks, not _WITH_A_PASS.isdisjoint(marks))


def _streaks(steps: Sequence[Step]) -> list[Streak]:
    results = [step.is_passing for step in steps]
    return [
        Streak(
            steps[start:end],
            results[start],
            after=steps[start - 1].commit if start else -inf,
            before=steps[end].commit if end < len(steps) else inf,
        )
        for start, end in pairwise([0, *changes_in(results), len(steps)])
    ]
