"""A release candidate: all that the runs of one commit say, taken together. No I/O here."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ._coverage import Coverage, joined_coverage
from ._linking import plain
from ._marks import FAILING, HELD, superseded, together
from ._measurements import Measurement
from ._report import MutationScore, Report
from ._reruns import is_made_good, is_rerun, is_stand_in
from ._run import RunSummary


@dataclass
class Candidate:
    commit: str
    runs: list[RunSummary] = field(default_factory=list)
    # By environment and test. Where a test ran again, a pass clears a failure, and a skip doesn't.
    marks: dict[str, dict[str, str]] = field(default_factory=dict)
    markers: dict[str, list[str]] = field(default_factory=dict)
    coverage: Coverage = field(default_factory=dict)
    incomplete: list[RunSummary] = field(default_factory=list)
    _measured: dict[str, dict[str, list[Measurement]]] = field(default_factory=dict)
    _mutation: dict[tuple[bool, str], MutationScore] = field(default_factory=dict)
    # By environment and test: all the tests of the latest run in which it did not pass.
    _failed_among: dict[str, dict[str, frozenset[str]]] = field(default_factory=dict)
    _tests_of_incomplete: dict[int, set[str]] = field(default_factory=dict)

    def add(self, run: RunSummary, report: Report) -> None:
        """In the order of the runs."""
        self.runs.append(run)
        self._add_results(run.environment, report)
        self.coverage = joined_coverage([self.coverage, report.coverage])
        self._mutation |= {(score.is_partial, score.target): score for score in report.mutation}
        latest: dict[str, list[Measurement]] = {}
        for measurement in report.measurements:
            latest.setdefault(plain(measurement.name), []).append(measurement)
        for name, measurements in latest.items():
            self._measured.setdefault(name, {})[run.environment] = measurements
        if run.missing_parts:
            self.incomplete.append(run)
            self._tests_of_incomplete[run.number] = set(report.names)
        else:
            self.incomplete = [old for old in self.incomplete if not self._redoes(run, report, old)]

    @property
    def names(self) -> list[str]:
        return [*dict.fromkeys(name for tests in self.marks.values() for name in tests)]

    @property
    def mutation(self) -> list[MutationScore]:
        """A score of changed lines counts only for a target that has no whole one."""
        scores = self._mutation.values()
        return [s for s in scores if not s.is_partial or (False, s.target) not in self._mutation]

    def measurements(self, name: str) -> list[Measurement]:
        """Those of each environment's latest run that has any."""
        return [one for found in self._measured.get(plain(name), {}).values() for one in found]

    def marks_of(self, test: str, environment: str = "") -> list[str]:
        return [
            tests[test]
            for place, tests in self.marks.items()
            if test in tests and (not environment or plain(place) == plain(environment))
        ]

    def tests_with(self, wanted: str) -> Iterable[tuple[str, str]]:
        """Each with its environment."""
        for environment, tests in self.marks.items():
            yield from ((test, environment) for test, mark in tests.items() if mark in wanted)

    def _add_results(self, environment: str, report: Report) -> None:
        if not report.names:
            return
        known = self.marks.setdefault(environment, {})
        failed_among = self._failed_among.setdefault(environment, {})
        fresh = dict(zip(report.names, report.marks, strict=True))
        tests = frozenset(fresh)
        repeats = functools.cache(lambda earlier: is_rerun(earlier, tests))
        for test in known.keys() & tests:
            is_of_another_suite = test in failed_among and not repeats(failed_among[test])
            merge = together if is_of_another_suite else superseded
            fresh[test] = merge(known[test], fresh[test])
        known |= fresh
        for test in [test for test in failed_among if is_stand_in(test)]:
            if is_made_good(test, failed_among[test], tests):
                del known[test], failed_among[test]
        failed_among |= {report.names[at]: tests for at in report.positions_of(FAILING + HELD)}
        self.markers |= report.markers()

    def _redoes(self, run: RunSummary, report: Report, old: RunSummary) -> bool:
        """A pipeline that was cancelled and started again has another id, and the same shards."""
        is_alike = (run.environment, run.parts) == (old.environment, old.parts)
        tests = self._tests_of_incomplete[old.number]
        return is_alike and bool(tests) and tests <= set(report.names)


def some_of(items: Sequence[str], most: int = 20) -> list[str]:
    return [*items[:most], f"… +{len(items) - most}"] if len(items) > most else [*items]
