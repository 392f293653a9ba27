"""Our own rules, graded by our own judge. `build/own-rules` gets a report of each file."""

import json
import os
import subprocess
from pathlib import Path

from .judge_speed import BIN
from .timing import Figure

ROOT = Path(__file__).parents[2]
REPORTS = ROOT / "build" / "own-rules"

# Quick tests, with no API and no browser, and the files of rules that they are held to.
RULES = {
    "submissions/test_scores.py": ["judge/_result.py", "submissions/_standings.py"],
    "assessments/test_scores.py": ["assessments/_scores.py", "assessments/_clock.py"],
    "competitions/test_tally.py": [
        "competitions/_rules/ranking.py",
        "competitions/_rules/tally.py",
    ],
    "competitions/test_scoring.py": ["competitions/_rules/scoring.py"],
    "competitions/test_windows.py": ["competitions/_rules/windows.py"],
    "sheets/test_verdict.py": ["sheets/_verdict.py"],
    "web_problems/test_rules.py": ["sheets/_arena/proof.py"],
    "history/test_tallies.py": ["history/_tallies.py"],
    "history/test_findings.py": [
        "history/_failure_rate.py",
        "history/_timeline.py",
        "history/_findings.py",
    ],
    "history/test_gate_rules.py": [
        "history/_reruns.py",
        "history/_candidate.py",
        "history/_gate.py",
    ],
}
# A mutant that runs at import takes a new pytest, and the conftests would load the whole service.
_QUICKLY = "--noconftest -k 'not simulation'"


def caught():
    REPORTS.mkdir(parents=True, exist_ok=True)
    killed = total = 0
    for suite, targets in RULES.items():
        for target in targets:
            result = _graded(suite, target)
            killed, total = killed + result["killed_mutants"], total + result["total_mutants"]
            yield _share(target, result["killed_mutants"], result["total_mutants"])
    yield _share("mutants of our rules that are caught", killed, total, at_least=85)


def _graded(suite, target):
    report = REPORTS / f"{target.removesuffix('.py').replace('/', '.')}.json"
    command = [BIN / "qa-arena", "grade", f"tests/{suite}", "--trusted", "--json", "--jobs=1"]
    command += ["--target", f"functions/qa_arena/{target}", "--report", report]
    environment = os.environ | {"PYTEST_ADDOPTS": _QUICKLY}
    done = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, check=True)
    result = json.loads(done.stdout)
    assert result["flaky"] == []
    return result


def _share(name, killed, total, **goal):
    return Figure(name, 100 * killed / total, "%", f"{killed} of {total}", **goal)
