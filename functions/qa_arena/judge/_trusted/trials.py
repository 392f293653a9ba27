"""When a mutant is caught.

One test fails on it twice, and passes on the unchanged code in between. In one of the two runs,
every test before it has run too, as under plain pytest. Running only the tests that reach a mutant
finds that test, and never decides a kill alone.
"""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .baseline import NoScore
from .lane import Lane
from .nursery import Message
from .probes import ProbedModule
from .reach import Plan
from .repository import Mutant
from .runs import COLLECTION, Failure, Limits, Run

_ATTEMPTS = 4


class Case(NamedTuple):
    mutant: Mutant
    module: ProbedModule
    plan: Plan


class Unsettled(Exception):
    """The short way has proved nothing."""

    def __init__(self, *, control_failed: bool = False) -> None:
        self.control_failed = control_failed


@dataclass
class Record:
    """The suite's record on the unchanged code, which all lanes add to."""

    tests: Sequence[str]
    short: Limits
    long: Limits
    passes: Counter[str] = field(default_factory=Counter)
    doubted: set[str] = field(default_factory=set)  # failed a control that left tests out
    flaky: frozenset[str] = frozenset()
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def __post_init__(self) -> None:
        self.positions = {test: position for position, test in enumerate(self.tests)}

    def add(self, run: Run) -> None:
        passed = [ran.test for ran in run.ran if ran.outcome != "failed"]
        with self._lock:
            self.passes.update(passed + [COLLECTION] * run.passed(COLLECTION))

    def distrust(self, run: Run) -> bool:
        """For a run from the start, with no test left out. Says whether it had a new failure."""
        failure = run.failure(self.flaky)
        if failure and failure.test == COLLECTION:
            message = f"The suite was collected once, and later was not.\n{failure.message}"
            raise NoScore("import_failed", message)
        if failure:
            self.call_flaky({failure.test, *(r.test for r in run.ran if r.outcome == "failed")})
        return failure is not None

    def call_flaky(self, tests: set[str]) -> None:
        with self._lock:
            self.flaky |= tests


class Trial:
    def __init__(self, case: Case, lane: Lane, record: Record) -> None:
        self._case, self._lane, self._record = case, lane, record

    def from_trunk(self) -> Failure | None:
        """The trunk stands before the first test that reaches the mutant."""
        mutant = self._case.mutant
        change = self._case.module.change(mutant.bug)
        swap = change and {"file": str(self._lane.mirror.of(mutant.path)), **change._asdict()}

        sources = {mutant.path: self._case.module.mutated(mutant.bug)}

        def run(order: Message, is_mutated: bool, limits: Limits) -> Run:
            order = {**order, "change": swap if is_mutated else None}
            found = self._lane.from_trunk(order, sources if is_mutated else {}, limits)
            if found is None:
                raise Unsettled
            return found

        return self._short_way(run, self._case.plan.first)

    def from_start(self) -> Failure | None:
        try:
            return self._short_way(self._run_from_start, None)
        except Unsettled:
            self._lane.suspect_strays()
            return self._long_way()

    def _run_from_start(self, order: Message, is_mutated: bool, limits: Limits) -> Run:
        path, target, bug, _ = self._case.mutant
        sources = {path: bug.apply(target.source)}
        return self._lane.from_start(order, sources if is_mutated else {}, limits)

    def _short_way(
        self, run: Callable[[Message, bool, Limits], Run], start: int | None
    ) -> Failure | None:
        record, tests, flaky = self._record, self._case.plan.tests, self._record.flaky
        if tests is not None and not set(tests) - flaky:
            return None
        excusing = {"excused": sorted(flaky)}
        search = run({"tests": tests, "confirms": True, **excusing}, True, record.short)
        if search.stop and search.current in flaky:
            raise Unsettled
        if (failure := search.failure(flaky)) is None:
            if tests is not None and search.is_finished and len(search.ran) < len(tests):
                raise Unsettled  # they go by other names in each run
            return None

        if failure.test == COLLECTION:
            few, is_in_order = None, tests is None
        else:
            before = tests[: tests.index(failure.test) + 1] if tests else [failure.test]
            has_no_gaps = start is not None and record.tests[start : start + len(before)] == before
            is_in_order = tests is None or has_no_gaps
            few = [failure.test] if is_in_order else before
        # Where the mutant could not be collected, that is all that the control has to do.
        only = {"tests": few, **excusing} if few else {"collects_only": True}
        is_proved_in_order = is_in_order and not failure.was_stopped
        if not search.is_confirmed:
            control = run(only, False, record.long)
            if not control.passed(failure.test):
                record.doubted.add(failure.test)
                raise Unsettled(control_failed=True)
            record.add(control)
        elif is_proved_in_order:
            return failure

        again = run(only if is_proved_in_order else excusing, True, record.long).failure(flaky)
        if again and again.test == failure.test:
            return again
        if again or is_proved_in_order:
            raise Unsettled
        return None

    def _long_way(self) -> Failure | None:
        """Whole runs alone. A mutant that passes one, or never fails alike, has survived."""
        record, seen = self._record, set()
        attempts = 0
        while attempts < _ATTEMPTS:
            flaky = record.flaky
            excusing = {"excused": sorted(flaky)}
            failure = self._run_from_start(excusing, True, record.long).failure(flaky)
            # A test that the unchanged code does not have is held to the whole suite.
            name = failure and (failure.test if failure.test in record.positions else None)
            if failure is None or name in seen:
                return failure
            order = {"until": name, "goes_on": True, **excusing}
            control = self._run_from_start(order, False, record.long)
            if record.distrust(control):
                continue
            if not (control.passed(name) if name else control.is_finished):
                return None
            record.add(control)
            seen.add(name)
            attempts += 1
        return None
