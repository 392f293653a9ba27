"""A trusted grading, from the first run of the suite to its result."""

import contextlib
import os
import shutil
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from .._engine.crew import on_each
from .._engine.meter import Usage
from .._inputs import BadInput, default_jobs
from .._result import Ignored, MutantResult, Result, TestResult, Witness, score
from . import baseline
from .baseline import NoScore
from .hearing import Hearing
from .lane import Lane
from .mirror import remove
from .nursery import Gone
from .probes import ProbedModule
from .reach import Reach
from .repository import Mutant, Repository
from .runs import Failure, Limits, Run
from .trials import Case, Record

_ENDINGS = {"hang": "did not end", "memory": "ran out of memory", "crash": "ended its process"}


def grade_repository(
    repository: Repository,
    *,
    python: Path | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
    progress: Callable[[int, int], None] = lambda settled, total: None,
) -> Result:
    """With no mutant to try, the result is a `SUCCESS` whose `total_mutants` is 0."""
    interpreter = _interpreter(python)
    total = len(repository.scored)
    ignored = [
        Ignored(one.bug.id, one.target.file, one.ignore.line, one.ignore.reason)
        for one in repository.mutants
        if one.ignore
    ]
    nothing = Result("SUCCESS", 0, 0, total, 0, total, ignored=ignored)
    if not total:
        return replace(nothing, warnings=repository.warnings)
    grading = _Grading(repository, time_limit, progress)
    try:
        with grading.lanes(interpreter, min(jobs or default_jobs(), total)) as lanes:
            mutants = grading.settle(lanes)
    except NoScore as fault:
        result = replace(nothing, status="FAILURE", cause=fault.cause, message=fault.message)
    except (Gone, OSError) as fault:
        message = str(fault) or "The process that starts each run of pytest has ended."
        result = replace(nothing, status="ERROR", cause="internal", message=message)
    else:
        killed = sum(mutant.outcome == "killed" for mutant in mutants)
        result = Result("SUCCESS", score(killed, total), killed, total, killed, total, (), mutants)
    tests = [
        TestResult(
            ran.test, "flaky" if ran.test in grading.flaky else ran.outcome, ran.message or None
        )
        for ran in grading.first_run.ran
    ]
    flaky = [test.id for test in tests if test.outcome == "flaky"]
    return replace(result, tests=tests, flaky=flaky, warnings=grading.warnings, ignored=ignored)


def _interpreter(python: Path | None) -> str:
    """Not resolved: a virtual environment's Python is a link, and is known by where that is."""
    active = Path(os.environ.get("VIRTUAL_ENV", os.devnull), "bin", "python")
    if python is None:
        return str(active) if os.path.exists(active) else sys.executable
    found = shutil.which(python / "bin" / "python" if python.is_dir() else python)
    if found is None:
        raise BadInput(f"--python names no program or virtual environment: {python}.")
    return os.path.abspath(found)


class _Grading:
    def __init__(
        self, repository: Repository, time_limit: float | None, progress: Callable[[int, int], None]
    ) -> None:
        self._repository, self._time_limit, self._progress = repository, time_limit, progress
        self._stop = threading.Event()
        self.first_run = Run()
        self.flaky: frozenset[str] = frozenset()
        self.warnings = list(repository.warnings)

    @contextlib.contextmanager
    def lanes(self, python: str, count: int) -> Iterator[list[Lane]]:
        with contextlib.ExitStack() as stack:
            scratch = Path(tempfile.mkdtemp(prefix="qa-")).resolve()
            stack.callback(remove, scratch)
            folders = (scratch / str(number) for number in range(count))
            lanes = [Lane(self._repository, python, folder, self._stop) for folder in folders]
            for lane in lanes:
                stack.callback(lane.close)
            on_each(lanes, Lane.start, self._stop)
            yield lanes

    def settle(self, lanes: Sequence[Lane]) -> list[MutantResult]:
        mutants, modules, probes = self._repository.mutants, {}, 0
        for one in mutants:
            if one.path not in modules:
                modules[one.path] = ProbedModule(one.target, probes)
                probes = modules[one.path].next_probe
        on_each(lanes[:1], self._run_first, self._stop)
        tests = self.first_run.collected or []
        record = Record(tests, *baseline.limits_from(self.first_run, self._time_limit))
        record.add(self.first_run)
        preloaded = baseline.standard_modules(self.first_run)
        on_each(lanes, lambda lane: lane.preload(preloaded), self._stop)
        reach = self._survey(lanes[0], modules, probes, record)
        if reach.shared and len(lanes) > 1:
            lanes = lanes[:1]
            self.warnings.append(f"The tests use {reach.shared[0]}, so they ran as one job.")

        cases = []
        for one in mutants:
            module = modules[one.path]
            is_in_function = module.is_in_function(one.bug)
            if plan := reach.plan(module.probe_of(one.bug), is_in_function=is_in_function):
                # A fork's file has blank lines for those that it lost, and a linter would mind.
                if reach.may_read_source and "\n" in one.target.source[one.bug.start : one.bug.end]:
                    plan = plan._replace(needs_fresh_start=True)
                cases.append(Case(one, module, plan))
        spared = len(mutants) - len(cases)
        hearing = Hearing(record, self._stop, lambda n: self._progress(spared + n, len(mutants)))
        hearing.hold(cases, lanes)
        self.flaky = record.flaky
        if hearing.clashed:
            self.warnings.append(
                "Tests failed on the unchanged code beside other jobs, so all ran again as one "
                "job. --jobs 1 saves that time."
            )
        self.warnings += _needless_ignores(mutants, hearing.verdicts)
        return [
            _result(
                one.bug.id,
                hearing.verdicts.get(one.bug.id),
                reach.has_run(modules[one.path].probe_of(one.bug)),
            )
            for one in mutants
            if not one.ignore
        ]

    def _run_first(self, lane: Lane) -> None:
        self.warnings += [
            f"{name} is also installed, at {place}. The tests were given the target instead."
            for name, place in lane.overruled.items()
        ]
        seconds = self._time_limit or baseline.FIRST_RUN_SECONDS
        order = {"goes_on": True, "explains": True}
        self.first_run = lane.from_start(order, {}, Limits(Usage(seconds, seconds)))
        baseline.require_passing(self.first_run, seconds)
        lane.suspect_strays()

    def _survey(
        self, lane: Lane, modules: dict[Path, ProbedModule], probes: int, record: Record
    ) -> Reach:
        sources = {path: module.probed_source(lane.hits) for path, module in modules.items()}
        runs = []
        for survey in ("in order", "twice"):
            lane.hits.write_bytes(bytes(probes + 1))
            runs.append(lane.from_start({"survey": survey, "goes_on": True}, sources, record.long))
        reach = Reach(record.tests, *runs)
        if not reach.is_complete:
            self.warnings.append(
                "The suite does not run with the probes that measure its reach, so every test ran "
                "on every mutant, and no survivor is called not reached."
            )
        misplaced = list(
            baseline.misplaced_imports(self.first_run, self._repository, lane.mirror.root)
        )
        if misplaced and reach.is_empty:
            raise NoScore("nothing_tested", baseline.say_misplaced(misplaced))
        self.warnings += [baseline.say_misplaced(misplaced)] if misplaced else []
        # With --since, a new module that no test imports is just what is to be shown.
        if reach.is_empty and self._repository.since is None:
            target = self._repository.layout.target
            raise NoScore("nothing_tested", f"No test imports or runs anything in {target}.")
        return reach


def _result(id: str, failure: Failure | None, has_run: bool) -> MutantResult:
    if failure is None:
        return MutantResult(id, 1, "survived", "not_noticed" if has_run else "not_reached")
    test, witness = failure.test or failure.file or "collection", None
    if failure.kind != "failed":
        call, actual = test.rpartition("::")[2], _ENDINGS[failure.kind]
        witness = Witness(
            "hang" if failure.kind == "hang" else "crash", test, call, "passed", actual
        )
    return MutantResult(id, 1, "killed", killed_by=test, witness=witness)


def _needless_ignores(
    mutants: Sequence[Mutant], verdicts: dict[str, Failure | None]
) -> Iterator[str]:
    covered = defaultdict(list)
    for one in mutants:
        if one.ignore:
            covered[one.target.file, one.ignore].append(one.bug.id)
    for (file, ignore), ids in covered.items():
        if all(map(verdicts.get, ids)):
            yield f"{file}:{ignore.line}: the ignore is stale. The tests catch all that it covers."
