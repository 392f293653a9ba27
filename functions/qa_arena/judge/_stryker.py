"""A result in the mutation-testing-report schema, which Stryker's viewers read."""

from collections.abc import Sequence
from typing import Any

from ._inputs import Bug, Suite, Target
from ._result import MutantResult, Result


def mutation_report(
    result: Result, suite: Suite, target: Target, bugs: Sequence[Bug]
) -> dict[str, Any]:
    source = suite.files[suite.main].decode(errors="replace")
    tests = {suite.main: {"source": source, "tests": _tests(result)}}
    return _report(result, [(target, bug) for bug in bugs], tests, target)


def repository_report(result: Result, bugs: Sequence[tuple[Target, Bug]]) -> dict[str, Any]:
    """For many files. The tests are named, and their source is left out."""
    tests: dict[str, Any] = {}
    for test in _tests(result):
        tests.setdefault(test["id"].partition("::")[0], {"tests": []})["tests"].append(test)
    return _report(result, bugs, tests)


def _report(
    result: Result, bugs: Sequence[tuple[Target, Bug]], tests: dict[str, Any], *always: Target
) -> dict[str, Any]:
    from importlib.metadata import version  # slow to import

    verdicts = {mutant.id: mutant for mutant in result.mutants}
    ignored = {one.id: {"status": "Ignored", "statusReason": one.reason} for one in result.ignored}
    files: dict[str, Any] = {
        target.file: {"language": "python", "source": target.source, "mutants": []}
        for target in (*always, *(target for target, _ in bugs))
    }
    for target, bug in bugs:
        mutant = _mutant(bug, verdicts.get(bug.id), target.source)
        files[target.file]["mutants"].append(mutant | ignored.get(bug.id, {}))
    return {
        "schemaVersion": "2",
        "thresholds": {"high": 80, "low": 60},
        "framework": {"name": "QA Arena", "version": version("qa-arena")},
        "files": files,
        "testFiles": tests,
    }


def _tests(result: Result) -> list[dict[str, str]]:
    # A bug may fail a test that exists only on that bug, or fail the suite's import.
    killers = [mutant.killed_by for mutant in result.mutants if mutant.killed_by]
    ids = dict.fromkeys([*(test.id for test in result.tests), *killers])
    return [{"id": id, "name": id.split("::", 1)[-1]} for id in ids]


def _mutant(bug: Bug, verdict: MutantResult | None, source: str) -> dict[str, Any]:
    mutant: dict[str, Any] = {
        "id": bug.id,
        "mutatorName": bug.operator or "written bug",
        "replacement": bug.replacement,
        "location": {"start": _position(source, bug.start), "end": _position(source, bug.end)},
        "status": _status(verdict),
    }
    if bug.description:
        mutant["description"] = bug.description
    if verdict and verdict.killed_by:
        mutant["killedBy"] = [verdict.killed_by]
    if verdict and (witness := verdict.witness):
        mutant["statusReason"] = (
            f"{witness.call} {witness.actual}; the correct code {witness.expected}"
        )
    elif verdict and verdict.reason:
        mutant["statusReason"] = verdict.reason
    return mutant


def _status(verdict: MutantResult | None) -> str:
    if verdict is None:
        return "Pending"
    if verdict.outcome == "killed":
        return "Timeout" if verdict.witness and verdict.witness.kind == "hang" else "Killed"
    return "NoCoverage" if verdict.reason == "not_reached" else "Survived"


def _position(source: str, offset: int) -> dict[str, int]:
    """From 1, and in UTF-16 units, since the viewers are JavaScript."""
    before = source[source.rfind("\n", 0, offset) + 1 : offset]
    return {
        "line": source.count("\n", 0, offset) + 1,
        "column": len(before.encode("utf-16-le")) // 2 + 1,
    }
