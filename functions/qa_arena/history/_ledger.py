"""The latest runs as one table of tests by runs, from which flaky tests are found. No I/O here."""

import base64
import zlib
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from ._marks import (
    ABSENT,
    ERROR,
    EVERY_MARK,
    FAILED,
    FAILING,
    REPEATED,
    TROUBLED,
    count,
    is_outage,
    together,
)
from ._packing import Packed
from ._report import Report, joined
from ._run import RunSummary

MOST_RUNS = 500
_MOST_CELLS = 50_000_000
FEWEST_RUNS = 20
_LONGEST_MESSAGE = 300


class Column(BaseModel):
    """A run. The marks of an outage are in lower case: they are shown, and prove nothing."""

    model_config = ConfigDict(defer_build=True)

    run: int
    uploads: int
    commit: str
    is_dirty: bool
    branch: str
    environment: str
    created_at: datetime
    is_outage: bool
    # A failure has the run done again. This is each failing test's share of that time.
    millis_per_failure: int
    packed: str

    def marks(self, tests: int) -> bytes:
        return zlib.decompress(base64.b64decode(self.packed)).ljust(tests, ABSENT.encode())

    def set_marks(self, marks: bytes | bytearray) -> None:
        self.packed = base64.b64encode(zlib.compress(marks, 1)).decode()


class Trouble(NamedTuple):
    """A test's latest failure."""

    run: int
    message: str
    retry_millis: int


class Ledger(Packed):
    names: list[str] = []
    columns: list[Column] = []  # oldest first
    troubles: dict[str, Trouble] = {}
    markers: dict[str, list[str]] = {}  # the matrix ids that tests have said they cover

    @property
    def room(self) -> int:
        """For how many runs."""
        return max(FEWEST_RUNS, min(MOST_RUNS, _MOST_CELLS // (len(self.names) or 1)))

    def table(self, columns: Sequence[Column]) -> "Table":
        tests = len(self.names)
        return Table(b"".join(column.marks(tests) for column in columns), tests)

    def row(self, test: str) -> str:
        at, tests = self.names.index(test), len(self.names)
        return bytes(column.marks(tests)[at] for column in self.columns).decode()

    def add(self, run: RunSummary, parts: Sequence[Report]) -> None:
        whole = joined(map(_with_outage_lowered, parts), _either)
        if len(parts) > 1 and is_outage(whole.marks.upper()):
            whole.marks = whole.marks.lower()
        whole.marks = _with_repeats(whole)
        column = Column(
            **run.model_dump(include=set(Column.model_fields) - {"is_outage"}),
            run=run.number,
            is_outage=whole.marks != whole.marks.upper(),
            millis_per_failure=sum(whole.millis) // (count(whole.marks, FAILING) or 1),
            packed="",
        )
        column.set_marks(self._in_order(whole))
        others = [other for other in self.columns if other.run != run.number]
        self.columns = sorted([*others, column], key=lambda one: one.run)
        self.markers |= whole.markers()
        for at in whole.positions_of(TROUBLED):
            name, note = whole.names[at], whole.notes.get(at)
            if name not in self.troubles or self.troubles[name].run <= run.number:
                message, tries = (note.message, note.failed_tries) if note else ("", 1)
                retrying = whole.millis[at] * max(tries, 1)
                self.troubles[name] = Trouble(run.number, message[:_LONGEST_MESSAGE], retrying)

    def keep_only(self, runs: set[int]) -> None:
        """Tests that none of those ran are forgotten, once they are a tenth of all."""
        kept = [column for column in self.columns if column.run in runs][-self.room :]
        if len(kept) == len(self.columns):
            return
        self.columns, numbers = kept, {column.run for column in kept}
        self.troubles = {name: one for name, one in self.troubles.items() if one.run in numbers}
        present = self.table(kept).tests_with(EVERY_MARK)
        if len(present) <= 0.9 * len(self.names):
            self._forget_all_but(present)

    def _forget_all_but(self, positions: list[int]) -> None:
        for column in self.columns:
            column.set_marks(bytes(map(column.marks(len(self.names)).__getitem__, positions)))
        self.names = [self.names[at] for at in positions]
        self.markers = {name: self.markers[name] for name in self.names if name in self.markers}

    def _in_order(self, report: Report) -> bytes | bytearray:
        if not self.names or self.names == report.names:
            self.names = [*report.names]
            return report.marks.encode()
        positions = {name: at for at, name in enumerate(self.names)}
        places = [positions.setdefault(name, len(positions)) for name in report.names]
        self.names, marks = [*positions], bytearray(ABSENT.encode()) * len(positions)
        for place, mark in zip(places, report.marks.encode(), strict=True):
            marks[place] = mark
        return marks


class Table(NamedTuple):
    cells: bytes  # column after column
    tests: int

    def row(self, test: int) -> str:
        return self.cells[test :: self.tests].decode()

    def tests_with(self, marks: str) -> list[int]:
        wanted = bytes(chr(byte) in marks for byte in range(256))
        found = 0
        for start in range(0, len(self.cells), self.tests or 1):
            found |= int.from_bytes(self.cells[start : start + self.tests].translate(wanted))
        return [at for at, byte in enumerate(found.to_bytes(self.tests)) if byte]


def _with_outage_lowered(part: Report) -> Report:
    """One shard's machine may be down while the others are well."""
    return part.model_copy(update={"marks": part.marks.lower()} if is_outage(part.marks) else {})


def _with_repeats(report: Report) -> str:
    marks, as_repeated = (
        bytearray(report.marks.encode()),
        dict(zip(FAILED + ERROR, REPEATED, strict=True)),
    )
    for at, note in report.notes.items():
        if note.failed_tries > 1 and report.marks[at] in as_repeated:
            marks[at] = ord(as_repeated[report.marks[at]])
    return marks.decode()


def _either(one: str, other: str) -> str:
    both = together(one.upper(), other.upper())
    return both if one.isupper() and other.isupper() else both.lower()
