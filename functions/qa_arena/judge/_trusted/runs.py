"""How one run of some tests went, from its journal, and how long it may take."""

import functools
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .._engine.meter import Usage

COLLECTION = ""  # stands for a test, where none has begun
Kind = Literal["failed", "hang", "memory", "crash"]


class Failure(NamedTuple):
    test: str
    kind: Kind
    message: str = ""
    file: str = ""  # that could not be collected

    @property
    def was_stopped(self) -> bool:
        return self.kind in ("hang", "memory")


@dataclass(frozen=True)
class Ran:
    test: str
    outcome: Literal["passed", "failed", "skipped", "xfailed"]
    seconds: float = 0.0
    message: str = ""
    # From a survey:
    hits: list[int] = field(default_factory=list)
    writes: bool = False
    shared: list[str] = field(default_factory=list)


@dataclass
class Run:
    collected: list[str] | None = None
    collection: Ran = Ran(COLLECTION, "passed")
    ran: list[Ran] = field(default_factory=list)
    current: str = COLLECTION
    broken: Failure | None = None
    is_confirmed: bool = False  # the failed test then passed without the mutant, and failed with it
    is_finished: bool = False
    modules: dict[str, str] = field(default_factory=dict)
    stop: Kind | None = None
    code: int = 0
    output: str = ""
    peak_bytes: int = 0
    seconds: float = 0.0

    def read(self, lines: list[bytes]) -> None:
        for line in lines:
            note: dict[str, Any] = json.loads(line)
            event = note.pop("event")
            if event == "began":
                self.current = note["test"]
            elif event == "ran":
                self.ran.append(Ran(self.current, **note))
            elif event == "collected":
                self.collected = note.pop("tests")
                self.collection = Ran(COLLECTION, "passed", **note)
            elif event == "confirmed":
                self.is_confirmed = True
            elif event == "broken":
                failure = Failure(COLLECTION, "failed", note["message"], note["test"])
                self.broken = self.broken or failure
            else:
                self.is_finished, self.modules = True, note.get("modules", {})

    def failure(self, excused: frozenset[str] = frozenset()) -> Failure | None:
        """The first. To leave early with status 0 is none, since plain pytest would then pass."""
        failed = (one for one in self.ran if one.outcome == "failed" and one.test not in excused)
        if first := next(failed, None):
            return Failure(first.test, "failed", first.message)
        if self.broken or self.is_finished or self.current in excused:
            return self.broken
        if self.stop:
            return Failure(self.current, self.stop)
        # pytest's own status for a conftest.py that does not import is 4.
        is_refusal = self.current == COLLECTION and self.code in (1, 4)
        kind: Kind = "failed" if is_refusal else "crash"
        return Failure(self.current, kind, self.output) if self.code else None

    def passed(self, test: str) -> bool:
        if test == COLLECTION:
            return self.collected is not None
        return test in self._passing

    @functools.cached_property
    def _passing(self) -> set[str]:
        return {one.test for one in self.ran if one.outcome != "failed"}


class Limits(NamedTuple):
    """For each test: a floor, and a multiple of its time on the unchanged code."""

    floor: Usage
    factor: float = 0.0
    usual: Mapping[str, float] = {}
    memory_bytes: float = float("inf")

    def on(self, test: str) -> Usage:
        # A test that only a mutant brings about has no time of its own to go by.
        usual = self.usual[test] if test in self.usual else max(self.usual.values(), default=0)
        return self.floor.plus(Usage(usual, usual).times(self.factor))
