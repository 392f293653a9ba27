"""Which tests can notice a change at a probe, from two surveys of the unchanged code.

The first runs the suite in order. The second runs it backwards, and each test twice. What a test
does not hit again on its second run has *lasted*, as a cache or a session's fixture does, and any
later test may depend on it.
"""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from .runs import Ran, Run


class Plan(NamedTuple):
    first: int  # before this test, the mutant is the unchanged code
    tests: Sequence[str] | None  # None for all from there on
    needs_fresh_start: bool


class Reach:
    def __init__(self, tests: Sequence[str], in_order: Run, twice: Run) -> None:
        self._tests = tests
        self._at_collection = set(in_order.collection.hits)
        self._hit_by: dict[int, array[int]] = defaultdict(lambda: array("I"))
        self._lasting: set[int] = set()
        # These fail beside the probes, as one that reads the source does, so nothing is known.
        self._blind: set[int] = set()
        # These need other tests, and may check what those have left behind.
        self._leaning: set[int] = set()
        self._writers: set[int] = set()
        self.is_complete = in_order.is_finished and len(in_order.ran) == len(tests)
        self.shared = sorted(_shared(in_order) & _shared(twice))

        backwards = twice.ran if len(twice.collected or ()) == len(tests) else []
        for position, ran in enumerate(in_order.ran if self.is_complete else ()):
            at = 2 * (len(tests) - 1 - position)
            self._add(position, ran, backwards[at : at + 2])

    def _add(self, position: int, ran: Ran, both: Sequence[Ran]) -> None:
        for probe in ran.hits:
            self._hit_by[probe].append(position)
        again = both[1].hits if len(both) == 2 else ()
        self._lasting |= {*ran.hits, *(both[0].hits if both else ())}.difference(again)
        if ran.outcome == "failed":
            self._blind.add(position)
        elif not both or both[0].outcome != ran.outcome:
            self._leaning.add(position)
        if ran.writes:
            self._writers.add(position)

    @property
    def is_empty(self) -> bool:
        return self.is_complete and not (self._at_collection or self._hit_by)

    @property
    def may_read_source(self) -> bool:
        return bool(self._blind)

    def has_run(self, probe: int) -> bool:
        """Or may have, for all that is known."""
        return not self.is_complete or probe in self._at_collection or probe in self._hit_by

    def plan(self, probe: int, *, is_in_function: bool) -> Plan | None:
        """None if no test can notice."""
        if not self.is_complete or probe in self._at_collection:
            return Plan(0, None, needs_fresh_start=True)
        hit_by = self._hit_by.get(probe, ())
        if not (positions := {*hit_by, *self._blind}):
            return None
        first = min(positions)
        if hit_by and (probe in self._lasting or not is_in_function):
            # The last test also tears down the session's fixtures, which a trial leaves alone.
            is_at_the_end = hit_by[-1] == len(self._tests) - 1
            writes = any(position >= first for position in self._writers)
            return Plan(first, None, is_at_the_end or writes)
        positions.update(position for position in self._leaning if position > first)
        tests = [self._tests[position] for position in sorted(positions)]
        # One trial must not find the files that the last has written.
        return Plan(first, tests, not positions.isdisjoint(self._writers))


def _shared(run: Run) -> set[str]:
    return {name for ran in (run.collection, *run.ran) for name in ran.shared}
