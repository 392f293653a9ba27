import itertools
import os
import signal

import psutil
import pytest

from qa_arena.judge import BadInput, Bug, Judge, Options, Suite, Target
from qa_arena.judge._engine import lane
from qa_arena.judge._engine.meter import Meter
from qa_arena.judge._engine.runs import Watcher

GOLDEN = "def add(a, b):\n    return a + b\n"
SUITE = Suite.from_source("import target\ndef test_adds():\n    assert target.add(0, 2) == 2\n")


def bug(id, expression, weight=1):
    return Bug.from_source(id, GOLDEN, GOLDEN.replace("a + b", expression), weight=weight)


def test_the_score_goes_by_weight_and_mutants_keep_their_order(judge):
    bugs = [bug("z", "a - b", 2), bug("m", "b - a", 3), bug("a", "a * b", 1)]

    result = judge.grade(SUITE, Target(GOLDEN), bugs)

    assert [(m.id, m.weight, m.outcome) for m in result.mutants] == [
        ("z", 2, "killed"),
        ("m", 3, "survived"),
        ("a", 1, "killed"),
    ]
    assert (result.score, result.killed_weight, result.total_weight) == (65, 3, 6)


def test_with_no_bugs_the_suite_is_only_run_on_the_golden_code(judge):
    result = judge.grade(SUITE, Target(GOLDEN), [])

    assert (result.status, [test.outcome for test in result.tests]) == ("SUCCESS", ["passed"])


def test_progress_reaches_the_total(judge):
    seen = []

    bugs = [bug("minus", "a - b"), bug("same", "b + a")]
    judge.grade(SUITE, Target(GOLDEN), bugs, progress=lambda *counts: seen.append(counts))

    assert max(seen) == (2, 2)


@pytest.mark.parametrize(
    ("suite", "bugs", "options", "words"),
    [
        (SUITE, [bug("a", "a -")], {}, "The bug a: target.py, line 2 is not valid Python"),
        (SUITE, [bug("a", "a"), bug("a", "b")], {}, "same id"),
        (SUITE, [bug("a", "a", weight=0)], {}, "weight"),
        (SUITE, [], {"jobs": 0}, "jobs"),
        (Suite("t.py", {"t.py": b"", "../x": b""}), [], {}, "not a path inside"),
        (Suite("t.py", {"t.py": b"", "a": b"", "a/b": b""}), [], {}, "both a file and a folder"),
        (Suite("t.py", {"t.py": b"", "a/" * 999 + "b": b""}), [], {}, "folders deep"),
    ],
)
def test_bad_input_is_refused_with_its_cause(judge, suite, bugs, options, words):
    with pytest.raises(BadInput, match=words):
        judge.grade(suite, Target(GOLDEN), bugs, Options(**options))


def test_losing_a_process_of_ours_is_an_error_and_the_next_grading_works():
    others = set(psutil.Process().children())
    bugs = [bug("same", "b + a"), bug("minus", "a - b")]

    def kill_the_nurseries(*_):
        for root in set(psutil.Process().children()) - others:
            for process in [*root.children(recursive=True), root]:
                os.kill(process.pid, signal.SIGKILL)

    with Judge() as judge:
        lost = judge.grade(SUITE, Target(GOLDEN), bugs, Options(jobs=1), kill_the_nurseries)
        after = judge.grade(SUITE, Target(GOLDEN), bugs)

    assert (lost.status, lost.score, lost.killed_mutants) == ("ERROR", 0, 0)
    assert (after.status, after.killed_mutants) == ("SUCCESS", 1)


@pytest.mark.parametrize("side", ["suite", "target"])
@pytest.mark.parametrize("run", [1, 5], ids=["the recording", "a later run"])
def test_a_run_that_is_killed_from_outside_changes_no_verdict(judge, monkeypatch, side, run):
    """As the kernel does when memory is short."""
    runs = itertools.count(1)

    def watcher(events, suite_pid, meter, *rest):
        found = Watcher(events, suite_pid, meter, *rest)
        note, is_doomed, target_pid = found._note, next(runs) == run, pids[-1]

        def note_and_kill(event, *fields):
            if is_doomed and event == "collected":
                os.kill(suite_pid if side == "suite" else target_pid, signal.SIGKILL)
                killed.append(side)
            return note(event, *fields)

        found._note = note_and_kill
        return found

    pids, killed = [], []
    monkeypatch.setattr(lane, "Meter", lambda both: pids.extend(both) or Meter(both))
    monkeypatch.setattr(lane, "Watcher", watcher)
    source = (
        "import target, time\ndef test():\n    time.sleep(0.02)\n    assert target.add(0, 2) > 0"
    )
    bugs = [bug("minus", "a - b"), bug("more", "a + b + 1")]

    result = judge.grade(Suite.from_source(source), Target(GOLDEN), bugs, Options(jobs=1))

    assert (killed, result.status, result.flaky) == ([side], "SUCCESS", [])
    assert [one.reason or one.outcome for one in result.mutants] == ["killed", "not_asserted"]
