"""Gathers what the gate and the matrix need to know of a commit."""

from collections.abc import Iterator

from ..backends import Home, Store
from ..projects import Project
from ._analysis import current_analysis, read_ledger
from ._candidate import Candidate
from ._commits import is_same_commit
from ._defects import open_defects
from ._gate import Facts
from ._ledger import Ledger
from ._linking import linked, plain
from ._marks import ABSENT
from ._matrix import matrix_of
from ._progress import MatrixProgress, PlannedState, progress_of
from ._quarantine import quarantined_tests
from ._rules import rules_of
from ._run import Run, newest_runs, report_of, runs_of_commit
from ._waivers import waivers_of

_RECENT = 50


def facts_of(home: Home, project: Project, commit: str) -> Facts:
    store, recent = home.store, _recent_runs(home, project)
    candidate = candidate_of(home, project, commit, recent)
    return Facts(
        rules_of(store, project),
        candidate,
        progress_against(home, project, candidate),
        quarantined_tests(store, project),
        open_defects(store, project),
        [waiver for waiver in waivers_of(store, project) if waiver.covers(candidate.commit)],
        _tests_before(candidate, recent),
    )


def candidate_of(
    home: Home, project: Project, commit: str, recent: list[Run] | None = None
) -> Candidate:
    """By default the main branch's latest. A run that names no commit stands alone."""
    if commit:
        runs = runs_of_commit(home.store, project, commit)
    else:
        recent = _recent_runs(home, project) if recent is None else recent
        runs = _runs_of_latest_commit(home.store, project, recent)
    candidate = Candidate(max([commit, *(run.commit for run in runs)], key=len))
    has_true_runs = not all(run.is_dirty for run in runs)
    for run in runs:
        report = report_of(home, project, run.number)
        # What passed on somebody's changed files must not clear what failed on the commit.
        candidate.add(run, report.failures() if run.is_dirty and has_true_runs else report)
    return candidate


def _recent_runs(home: Home, project: Project) -> list[Run]:
    """The main branch's, the newest first."""
    branch = current_analysis(home, project).main_branch
    return [run for _, run in newest_runs(home.store, project, _RECENT, branch=branch)]


def _runs_of_latest_commit(store: Store, project: Project, recent: list[Run]) -> list[Run]:
    """By its first run, since an older commit may have been run again after it."""
    latest: list[Run] = []
    for run in recent or [run for _, run in newest_runs(store, project, 1)]:
        if latest and run.number <= latest[0].number:
            break
        runs = runs_of_commit(store, project, run.commit) if run.commit else [run]
        latest = max(latest, runs, key=lambda found: found[0].number if found else 0)
    return latest


def _tests_before(candidate: Candidate, recent: list[Run]) -> dict[str, int]:
    """By environment, the size of the main branch's run before this commit's."""
    there = (run for run in reversed(recent) if run.environment in candidate.marks)
    earlier = (run for run in there if run.number < candidate.runs[0].number)
    return {run.environment: run.counts.total for run in earlier if run.counts.total}


def progress_against(home: Home, project: Project, candidate: Candidate) -> MatrixProgress:
    matrix = matrix_of(home, project)
    progress = progress_of(matrix, candidate)
    if missing := [row for row in progress.tests if row.state == "missing"]:
        ledger = read_ledger(home, project)
        links = linked(matrix.tests, ledger.names, ledger.markers)
        for row, commit in _last_seen(ledger, missing, links):
            if not is_same_commit(commit, candidate.commit):
                row.state, row.last_commit = "other_commit", commit
    return progress


def _last_seen(
    ledger: Ledger, rows: list[PlannedState], links: dict[str, list[str]]
) -> Iterator[tuple[PlannedState, str]]:
    positions = {name: at for at, name in enumerate(ledger.names)}
    rows = [row for row in rows if links[row.id]]
    for column in reversed(ledger.columns):
        marks, unseen = column.marks(len(positions)) if rows else b"", []
        for row in rows:
            is_there = plain(row.environment) in ("", plain(column.environment))
            if is_there and any(marks[positions[test]] != ord(ABSENT) for test in links[row.id]):
                yield row, column.commit
            else:
                unseen.append(row)
        rows = unseen
