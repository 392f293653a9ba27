"""What the suite does on the unchanged code, and whether that is anything to go by."""

import os
from collections.abc import Iterator
from pathlib import Path

from .._engine.meter import Usage
from .._loading.modules import identify
from .._result import Cause
from .repository import Repository
from .runs import COLLECTION, Limits, Run

FIRST_RUN_SECONDS = 300.0
_MEMORY_BYTES = 1 << 30
# A short limit only says where to look. It takes the long one to call a mutant hung.
_SHORT, _SHORT_FACTOR = Usage(cpu=0.15, asleep=0.5), 3
_LONG, _LONG_FACTOR = Usage(cpu=1.0, asleep=20.0), 20
_CAUSES: dict[str, Cause] = {"hang": "timed_out", "memory": "over_limit", "crash": "left_early"}
_NAMED = 5


class NoScore(Exception):
    def __init__(self, cause: Cause, message: str) -> None:
        self.cause, self.message = cause, message


def limits_from(baseline: Run, time_limit: float | None) -> tuple[Limits, Limits]:
    """The short and the long."""
    usual = {ran.test: ran.seconds for ran in baseline.ran}
    usual[COLLECTION] = max(0.0, baseline.seconds - sum(usual.values()))
    floor = Usage(time_limit, time_limit) if time_limit else _LONG
    memory = _MEMORY_BYTES + 4 * baseline.peak_bytes
    return Limits(_SHORT, _SHORT_FACTOR, usual, memory), Limits(floor, _LONG_FACTOR, usual, memory)


def require_passing(run: Run, seconds: float) -> None:
    failure = run.failure()
    if failure and failure.kind == "failed":
        if failure.test == COLLECTION:
            raise NoScore("import_failed", failure.message)
        others = [ran.test for ran in run.ran if ran.outcome == "failed"][1:]
        more = f"\n\n{len(others)} more fail: {_some(others)}" if others else ""
        raise NoScore("test_failed", f"{failure.test} fails:\n{failure.message}{more}")
    place = run.current or "Collecting the tests"
    if run.stop == "hang":
        raise NoScore("timed_out", f"{place} took over {seconds:g} s. See --time-limit.")
    if failure or not run.is_finished:
        message = f"{place} ended the run, with status {run.code}.\n{run.output}".strip()
        raise NoScore(_CAUSES[failure.kind if failure else "crash"], message)
    if not any(ran.outcome == "passed" for ran in run.ran):
        raise NoScore("nothing_tested", f"No test passed, of the {len(run.ran)} that pytest found.")


def standard_modules(run: Run) -> list[str]:
    """Those that the suite loads. Any other library may read what a conftest.py has set first."""
    library = os.path.dirname(run.modules.get("os", ""))
    return [
        name
        for name, file in run.modules.items()
        if library and file.startswith(library + os.sep) and "-packages" not in file
        if name.partition(".")[0] not in ("test", "__main__", "distutils", "readline")
    ]


def misplaced_imports(run: Run, repository: Repository, mirror: Path) -> Iterator[str]:
    """Modules of the target that the tests got from somewhere else, where no mutant is."""
    names = {identify(path).name: path for path in repository.files}
    library = set(standard_modules(run))
    for name, file in run.modules.items():
        real = Path(os.path.realpath(file))
        is_namesake = name in names and name not in library
        if (is_namesake or real in names.values()) and not real.is_relative_to(mirror):
            yield f"{name} from {file}"


def say_misplaced(imports: list[str]) -> str:
    return (
        f"The tests import {_some(imports)}, where no mutant can be put. They run in a copy of "
        "the project, so let them find the target by a relative path or an editable install."
    )


def _some(names: list[str]) -> str:
    return ", ".join(names[:_NAMED]) + (", ..." if len(names) > _NAMED else "")
