"""From a run's result to its verdict, and to a run in history."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator

from .. import history
from ..backends import Home, digest, now
from ..bench_messages import RunResult
from ..projects import Project
from ._run import Ending, Figure, Run, Verdict

_MOST_FIGURES = 30
_NOTHING_RAN = "No test ran: all were skipped, or the suite has none."
_OTHER_IMAGE = "The bench did not write this run's image."


def recorded(
    home: Home, project: Project, run: Run, place: str, result: RunResult, ending: Ending
) -> Verdict:
    """It may be done again: history takes the same result once."""
    result = _as_judged(run, result)
    place = run.origin.environment or place
    origin = run.origin.model_copy(update={"environment": place, "run_id": f"bench-{run.id}"})
    series = _series(result)
    extremes = [
        history.Measurement(name=name, value=value, unit=unit)
        for (name, unit), values in series.items()
        for value in sorted({min(values), max(values)})
    ]
    cases, sameness = _cases(run.suite, result), digest(result.model_dump_json())
    counts = Counter[str](case.outcome for case in result.cases)
    return Verdict(
        ending=ending,
        ended_at=now(),
        outcome=result.outcome,
        counts=history.Counts(errors=counts.pop("error", 0), **counts),
        fault=result.fault,
        flashed=result.flashed,
        figures=[
            Figure(name=name, unit=unit, median=statistics.median_low(values))
            for (name, unit), values in [*series.items()][:_MOST_FIGURES]
        ],
        history_run=history.record_run(
            home, project, run.actor, origin, cases, extremes, digest=sameness
        ),
    )


def _as_judged(run: Run, result: RunResult) -> RunResult:
    outcomes = {case.outcome for case in result.cases}
    if result.fault:
        return result
    if run.image and result.flashed != run.image.sha256 and "passed" in outcomes:
        return RunResult(fault=_OTHER_IMAGE, flashed=result.flashed)
    return result.model_copy(update={"fault": _NOTHING_RAN}) if outcomes <= {"skipped"} else result


def _cases(suite: str, result: RunResult) -> Iterator[history.Case]:
    for case in result.cases:
        name = f"{suite}.{case.name}" if "::" in case.name else f"{suite}::{case.name}"
        is_troubled = case.outcome in ("failed", "error")
        # History keeps the end of it, and the last of the log says most.
        detail = f"{case.detail[-4000:]}\n\n{case.log[-3900:]}".strip() if is_troubled else ""
        yield history.Case(name, case.outcome, case.seconds, case.message, detail, case.ids)
    if result.fault:
        name, message = f"{suite}::{history.ERROR_OF_A_SUITE}", result.fault.partition("\n")[0]
        yield history.Case(name, "error", message=message, detail=result.fault)


def _series(result: RunResult) -> dict[tuple[str, str], list[float]]:
    series = defaultdict[tuple[str, str], list[float]](list)
    for case in result.cases:
        for sample in case.samples:
            series[sample.name, sample.unit].append(sample.value)
    return series
