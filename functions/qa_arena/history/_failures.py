"""The failure that a defect is made from."""

from typing import NamedTuple

from ..backends import Home, Refusal
from ..language import Phrase
from ..projects import Project
from ._analysis import read_ledger
from ._linking import linked
from ._marks import HELD, TROUBLED
from ._matrix import matrix_of
from ._naming import the_test_called
from ._report import Note
from ._run import Run, report_of, require_run

_LONGEST_TITLE = 200
_NEVER_FAILED = Phrase(
    "{test} has not failed in any recent run.", "{test}은(는) 최근 실행에서 실패한 적이 없습니다."
)
_NOT_IN_RUN = Phrase("That run has no test called {test}.", "그 실행에는 {test} 테스트가 없습니다.")
_DID_NOT_FAIL = Phrase(
    "{test} did not fail in run {run}.", "{test}은(는) {run}번 실행에서 실패하지 않았습니다."
)


class Failure(NamedTuple):
    test: str
    run: Run
    note: Note
    component: str

    @property
    def title(self) -> str:
        own, message = self.test.rpartition("::")[2], self.note.message.partition("\n")[0]
        text = ": ".join(filter(None, [own[:100], message]))
        return "".join(c if c.isprintable() else " " for c in text[:_LONGEST_TITLE])


def failure_of(home: Home, project: Project, test: str, number: int | None) -> Failure:
    """In the run with that number, or else the test's latest."""
    if number is None:
        ledger = read_ledger(home, project)
        row = ledger.row(test := the_test_called(ledger.names, test)).upper()
        if (latest := max(map(row.rfind, TROUBLED + HELD))) < 0:
            raise Refusal(409, _NEVER_FAILED.fill(test=test), field="test")
        number = ledger.columns[latest].run
    run = require_run(home.store, project, number)
    report = report_of(home, project, number)
    at = report.names.index(test := the_test_called(report.names, test, _NOT_IN_RUN))
    if report.marks[at] not in TROUBLED + HELD:
        raise Refusal(409, _DID_NOT_FAIL.fill(test=test, run=number), field="run")
    note, planned = report.notes.get(at) or Note(), matrix_of(home, project).tests
    links = linked(planned, [test], {test: note.matrix_ids})
    components = (row.component for row in planned if links[row.id] and row.component)
    return Failure(test, run, note, next(components, "")[:_LONGEST_TITLE])
