"""Keeps the ledger and its findings up with the runs.

The runs are the truth, and these are only worked out from them. Whoever finds them behind or gone
makes them again, so an import that dies half way loses nothing.
"""

from collections import Counter
from collections.abc import Mapping

from ..backends import Conflict, Home, Key, Record, Store, new_id, retrying, save
from ..projects import Project
from . import _finding_list
from ._findings import Finding, Status, columns_to_read, findings_of, main_branch_of
from ._ledger import MOST_RUNS, Ledger
from ._report import Report
from ._rules import rules_of
from ._run import newest_runs, parts_of

_MOST_NAMED = 100
_COSTLIEST = 5
_FEW_PARTS = 16


class Head(Record):
    runs: int = 0
    version: int = 0  # raised by each change to the runs, or to the rules that read them


class Analysis(Record):
    """Small, so that a dashboard need read no blob."""

    version: int = 0
    folder: str = ""
    runs: int = 0
    main_branch: str = ""
    branches: list[str] = []
    environments: list[str] = []
    counts: dict[Status, int] = {}
    costliest: list[Finding] = []  # a few of each status


def head_key(project: Project) -> Key:
    return project.key("head")


def head_of(store: Store, project: Project) -> Head:
    return store.get(Head, head_key(project)) or Head()


def current_analysis(home: Home, project: Project) -> Analysis:
    def attempt() -> Analysis:
        wanted, analysis = head_of(home.store, project).version, _stored(home.store, project)
        if analysis.version >= wanted:
            return analysis
        _renew(home, project, analysis, {})
        return _stored(home.store, project)

    return retrying(attempt)


def catch_up(home: Home, project: Project, at_hand: Mapping[str, Report]) -> None:
    """So that no reader has much to do. `at_hand` has parts' reports by their blobs."""
    try:
        _renew(home, project, _stored(home.store, project), at_hand)
    except Conflict:
        return  # another import was quicker, and the next reader adds what that one missed


def read_ledger(home: Home, project: Project) -> Ledger:
    content = _current_blob(home, project, "ledger")
    return Ledger.unpacked(content) if content else Ledger()


def read_findings(home: Home, project: Project) -> list[_finding_list.Entry]:
    content = _current_blob(home, project, "findings")
    return _finding_list.unpacked(content) if content else []


def _stored(store: Store, project: Project) -> Analysis:
    return store.get(Analysis, project.key("analysis")) or Analysis()


def _current_blob(home: Home, project: Project, name: str) -> bytes | None:
    def attempt() -> bytes | None:
        if not (analysis := current_analysis(home, project)).folder:
            return None
        if content := home.blobs.get(f"{analysis.folder}/{name}"):
            return content
        if _stored(home.store, project).folder == analysis.folder:  # lost, and not just replaced
            _renew(home, project, analysis, {})
        raise Conflict

    return retrying(attempt)


def _renew(home: Home, project: Project, old: Analysis, at_hand: Mapping[str, Report]) -> None:
    store, blobs = home.store, home.blobs
    version, rules = head_of(store, project).version, rules_of(store, project)
    content = blobs.get(f"{old.folder}/ledger") if old.folder else None
    if not content and _stored(store, project).folder != old.folder:
        raise Conflict
    ledger = Ledger.unpacked(content) if content else Ledger()
    _bring_up_to_date(home, project, ledger, at_hand)
    main_branch = main_branch_of(ledger.columns, rules.main_branch)
    columns = columns_to_read(ledger)
    findings = findings_of(ledger, columns, main_branch, rules.flip_threshold)
    new = _summary(ledger, findings)
    new.runs = len(columns)
    new.version, new.main_branch, new.revision = version, main_branch, old.revision
    new.folder = f"{project.folder}/analyses/{new_id()}"
    blobs.put(f"{new.folder}/ledger", ledger.packed())
    blobs.put(f"{new.folder}/findings", _finding_list.packed(findings))
    try:
        store.commit([save(project.key("analysis"), new), project.still_exists()])
    except Conflict:
        blobs.delete_below(new.folder)
        raise
    if old.folder:
        blobs.delete_below(old.folder)


def _bring_up_to_date(
    home: Home, project: Project, ledger: Ledger, at_hand: Mapping[str, Report]
) -> None:
    newest = (run for _, run in newest_runs(home.store, project, MOST_RUNS))
    with_results = [run for run in newest if run.counts.total]
    known = {column.run: column.uploads for column in ledger.columns}
    for age, run in enumerate(with_results):
        # To read all its parts again as each arrives would take the square of their number.
        can_wait = run.parts > _FEW_PARTS and run.missing_parts and run.number in known
        if age < ledger.room and known.get(run.number) != run.uploads and not can_wait:
            parts = parts_of(home.store, project, run.number).values()
            ledger.add(run, [at_hand.get(part.blob) or part.report(home) for part in parts])
    ledger.keep_only({run.number for run in with_results})


def _summary(ledger: Ledger, findings: list[Finding]) -> Analysis:
    counts, costliest = Counter[Status](), []
    for finding in findings:
        counts[finding.status] += 1
        if counts[finding.status] <= _COSTLIEST:
            costliest.append(finding.model_copy(update={"evidence": finding.evidence[:2]}))
    newest_first = ledger.columns[::-1]
    return Analysis(
        branches=[*dict.fromkeys(column.branch for column in newest_first)][:_MOST_NAMED],
        environments=sorted({column.environment for column in newest_first})[:_MOST_NAMED],
        counts=dict(counts),
        costliest=costliest,
    )
