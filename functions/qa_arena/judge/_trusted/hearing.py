"""Takes every mutant to a verdict, on all lanes, and then puts the killing tests to the test."""

import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from .._engine.crew import on_each, take_next
from .lane import Lane
from .runs import COLLECTION, Failure
from .trials import Case, Record, Trial, Unsettled

_T = TypeVar("_T")

CONTROLS = 8
_SPOILINGS = 2  # at one place, before no more trials fork there


class Hearing:
    def __init__(self, record: Record, stop: threading.Event, settled: Callable[[int], None]):
        self._record, self._stop, self._settled = record, stop, settled
        self.verdicts: dict[str, Failure | None] = {}
        self.clashed = False  # whether tests failed beside each other, and not alone
        self._spoilt: Counter[int] = Counter()

    def hold(self, cases: Sequence[Case], lanes: Sequence[Lane]) -> None:
        record, pending = self._record, cases
        while pending:
            self._try_all(pending, lanes)
            self._control(lanes)
            suspects = record.flaky
            if suspects and len(lanes) > 1:
                # Perhaps lanes got in each other's way, so no verdict of theirs counts.
                record.flaky, lanes, pending = frozenset(), lanes[:1], cases
                record.passes.clear()
                self.verdicts.clear()
                self._spoilt.clear()
                self.clashed = True
                self._control(lanes, suspects)
            else:
                pending = [case for case in cases if self._killer(case) in suspects]
        self.clashed &= not record.flaky

    def _killer(self, case: Case) -> str | None:
        failure = self.verdicts[case.mutant.bug.id]
        return failure.test if failure else None

    def _try_all(self, cases: Sequence[Case], lanes: Sequence[Lane]) -> None:
        by_place = sorted(cases, key=lambda case: case.plan.first)
        warm = deque(case for case in by_place if not case.plan.needs_fresh_start)
        cold = deque(case for case in cases if case.plan.needs_fresh_start)

        def work(lane: Lane) -> None:
            self._sweep(lane, warm, cold)
            for case in _taken(cold):
                if len(lanes) > 1 and self._record.flaky:
                    return
                self._settle(case, Trial(case, lane, self._record).from_start())

        on_each(lanes, work, self._stop)

    def _sweep(self, lane: Lane, warm: deque[Case], cold: deque[Case]) -> None:
        """One run of the unchanged code, from which each mutant forks where it first matters."""
        record, position, can_fork, is_barren = self._record, 0, False, False
        for case in _taken(warm):
            first = case.plan.first
            if is_barren or self._spoilt[first] >= _SPOILINGS:
                cold.append(case)
                continue
            if not lane.has_trunk:
                run, can_fork = lane.plant_trunk(record.long)
                position, is_barren = 0, run.collected != record.tests
            is_sound = lane.has_trunk and not is_barren
            if is_sound and position < first:
                run, can_fork = lane.advance(first, record.long)
                position, is_sound = first, lane.has_trunk and not run.failure(record.flaky)
                record.add(run)
            try:
                if not (is_sound and can_fork):
                    raise Unsettled(control_failed=not is_sound)
                self._settle(case, Trial(case, lane, record).from_trunk())
            except Unsettled as unsettled:
                cold.append(case)
                if unsettled.control_failed:
                    self._spoilt[first] += 1
                    lane.fell_trunk(record.long)
                    lane.suspect_strays()
        lane.fell_trunk(record.long)

    def _settle(self, case: Case, verdict: Failure | None) -> None:
        self.verdicts[case.mutant.bug.id] = verdict
        self._settled(len(self.verdicts))

    def _control(self, lanes: Sequence[Lane], suspects: frozenset[str] = frozenset()) -> None:
        """Each killing test passes on the unchanged code so often, and once after all its kills."""
        record = self._record
        killers = {one.test for one in self.verdicts.values() if one} | suspects
        if killers - record.positions.keys() - {COLLECTION}:
            killers = set(record.tests)  # which of them stands for a mutant's own test is unknown
        passes = {test: record.passes[test] for test in killers - record.doubted}
        owed = {test: max(1, CONTROLS - passes.get(test, 0)) for test in killers}
        record.doubted -= killers
        rounds = deque(range(max(owed.values(), default=0)))

        def work(lane: Lane) -> None:
            for number in _taken(rounds):
                if tests := {test for test in owed if owed[test] > number} - record.flaky:
                    self._control_once(lane, tests)

        on_each(lanes, work, self._stop)

    def _control_once(self, lane: Lane, tests: set[str]) -> None:
        record = self._record

        def failing() -> set[str]:
            order = {"tests": sorted(tests - {COLLECTION}), "goes_on": True}
            run = lane.from_start(order, {}, record.long)
            return {test for test in tests if not run.passed(test)}

        if failed := failing():
            lane.suspect_strays()
            record.call_flaky((failed ^ failing()) - {COLLECTION})
            # Those that failed both times may only need the tests before them.
            if failed - record.flaky:
                record.distrust(lane.from_start({"goes_on": True}, {}, record.long))


def _taken(queue: deque[_T]) -> Iterator[_T]:
    while (item := take_next(queue)) is not None:
        yield item
