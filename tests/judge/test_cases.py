"""Grades each folder of `cases`. A new case is a new folder: `case.py` gives the format."""

import tomllib

import pytest

from tests.judge.case import CASES, Case
from tests.sweeps import sampled

MANIFESTS = {
    path.parent.name: tomllib.loads(path.read_text("utf-8"))
    for path in sorted(CASES.glob("*/case.toml"))
}
PASSING = [name for name, manifest in MANIFESTS.items() if manifest.get("status") != "FAILURE"]
HONEST = [name for name in PASSING if MANIFESTS[name].get("oracle", True)]
WAYS = {"default": {}, "checkpoints": {"checkpoints_above": 0}}
# A suite that fails on the golden code is never rerun, so the ways cannot differ for it.
GRADINGS = [
    *((name, "default") for name in MANIFESTS),
    *((name, "checkpoints") for name in PASSING if name not in HONEST),
    *sampled([(name, "checkpoints") for name in HONEST], every=5),
]


@pytest.mark.parametrize(("name", "way"), GRADINGS)
def test_the_judge_says_what_the_case_expects(judge, name, way):
    case = Case.read(CASES / name)

    if way == "checkpoints" and name in HONEST:  # it gets every lane in the default way
        case.options.setdefault("jobs", 1)

    result = case.grade(judge, **WAYS[way])

    failures = [f"{test.id}: {test.message}" for test in result.tests if test.outcome == "failed"]
    assert result.status == case.status, "\n".join([str(result.message), *failures])
    assert result.cause == case.cause or case.cause is None
    assert result.line == case.line or case.line is None
    for fragment in [case.message] if isinstance(case.message, str) else case.message:
        assert fragment in result.message
    assert sorted(map(short, result.flaky)) == sorted(case.flaky)
    if case.status == "FAILURE":
        assert (result.score, result.killed_mutants) == (0, 0)
    else:
        check_verdicts(case.bugs, result)


@pytest.mark.wide  # it checks the cases themselves, and runs nothing of the judge
@pytest.mark.parametrize("name", HONEST)
def test_plain_pytest_says_what_the_case_expects(oracle, name):
    case = Case.read(CASES / name)

    outcomes = oracle.outcomes(*case.inputs, plugins=case.plugins)

    assert outcomes == {b.id: "killed" if b.expect == "killed" else "survived" for b in case.bugs}


def check_verdicts(edits, result):
    pairs = list(zip(edits, result.mutants, strict=True))
    verdicts = {
        mutant.id: mutant.outcome if edit.expect == "survived" else mutant.reason or mutant.outcome
        for edit, mutant in pairs
    }
    assert verdicts == {edit.id: edit.expect for edit in edits}
    killed_weight = sum(edit.weight for edit in edits if edit.expect == "killed")
    assert result.score == 30 + 70 * killed_weight // (sum(edit.weight for edit in edits) or 1)

    for edit, mutant in pairs:
        if mutant.outcome == "killed":
            assert mutant.killed_by, mutant
            assert mutant.witness, mutant
            assert mutant.witness.expected != mutant.witness.actual, mutant
        if edit.killed_by:
            assert short(mutant.killed_by) == edit.killed_by, mutant
        for field, fragment in edit.witness.items():
            assert fragment in getattr(mutant.witness, field), mutant


def short(test_id):
    return test_id.split("::", 1)[-1]
