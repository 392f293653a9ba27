"""How another capability's run gets into history."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ..backends import Home
from ..projects import Project
from ._intake import receive
from ._marks import OUTCOMES
from ._measurements import MOST_MEASUREMENTS, Measurement
from ._report import LONGEST_DETAIL, LONGEST_MESSAGE, LONGEST_NAME, Counts, Note, Report, joined
from ._run import Origin

_MARKS = {outcome: mark for mark, outcome in OUTCOMES.items()}


class Case(NamedTuple):
    name: str
    outcome: Literal["passed", "failed", "error", "skipped", "held"]
    seconds: float = 0
    message: str = ""
    detail: str = ""
    matrix_ids: Sequence[str] = ()


def record_run(
    home: Home,
    project: Project,
    actor: str,
    origin: Origin,
    cases: Iterable[Case],
    measurements: Sequence[Measurement] = (),
    *,
    digest: str,
) -> int:
    """Gives the run's number. The same origin and digest are recorded once."""
    report = report_of(cases, digest)
    report.measurements = [*measurements[:MOST_MEASUREMENTS]]
    return receive(home, project, actor, origin, report).run.number


def report_of(cases: Iterable[Case], digest: str) -> Report:
    return joined([Report(digests=[digest]), *map(_as_report, cases)])


def _as_report(case: Case) -> Report:
    note = Note(
        case.message[:LONGEST_MESSAGE], case.detail[-LONGEST_DETAIL:], 0, [*case.matrix_ids]
    )
    return Report(
        names=[case.name[:LONGEST_NAME]],
        marks=(mark := _MARKS[case.outcome]),
        millis=[round(1000 * case.seconds)],
        notes={0: note} if note != Note() else {},
        counts=Counts.of(mark),
    )
