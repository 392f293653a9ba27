"""What `qa-arena grade` answers, and how it exits."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.shell import COMMAND, environment, run, write

REPOSITORY = Path(__file__).parents[2]
ONE_BUG = "grade test_cart.py --target cart.py --bug dear.py"
FOUR_BUGS = f"{ONE_BUG} --bug late.py --bug lax.py --bug never_free.py"


def test_the_example_shows_a_survivor_for_each_reason_and_gives_no_bug_away():
    done = run("grade examples/test_shipping_fee.py --problem shipping-fee", REPOSITORY)
    assert done.code == 0
    assert "Bug 1 (boundaries)  not triggered" in done.out
    assert "Hint: Real parcels rarely weigh a round number." in done.out
    assert done.out.endswith(
        "Score 82/100  bugs caught: 6 of 9, tests: 9\n"
        "not reached: 1, not triggered: 1, not asserted: 1\n"
    )
    assert "free-shipping-starts-late" not in done.out
    assert "_FREE_FROM" not in done.out


def test_a_problem_may_be_a_folder_and_its_weights_count(tmp_path):
    run("problem new tickets", tmp_path)
    suite = "import target\ndef test_child():\n    assert target.ticket_price(12) == 5"
    write(tmp_path, {"mine.py": suite})
    result = run("grade mine.py --problem tickets --json", tmp_path).json
    assert (result["killed_weight"], result["total_weight"], result["score"]) == (2, 3, 76)


@pytest.mark.parametrize("jobs", [1, 3])
def test_json_is_one_document_with_the_bugs_in_the_order_given(shop, jobs):
    write(shop, {"conftest.py": "print('noise')"})
    done = run(f"{FOUR_BUGS} --json --jobs {jobs}", shop)
    result = done.json
    assert (done.code, result["status"], result["score"]) == (0, "SUCCESS", 47)
    assert [(m["id"], m["outcome"], m["reason"], m["killed_by"]) for m in result["mutants"]] == [
        ("dear", "killed", None, "test_cart.py::test_small_order"),
        ("late", "survived", "not_triggered", None),
        ("lax", "survived", "not_reached", None),
        ("never_free", "survived", "not_asserted", None),
    ]
    assert result["mutants"][0]["witness"] == {
        "kind": "answer",
        "test": "test_cart.py::test_small_order",
        "call": "fee(10)",
        "expected": "returned 3",
        "actual": "returned 4",
    }
    assert [test["outcome"] for test in result["tests"]] == ["passed", "passed"]
    assert (result["killed_mutants"], result["total_mutants"]) == (1, 4)


def test_with_no_bug_given_mutants_are_made_and_reported(shop):
    result = run("grade test_cart.py --target cart.py --json --report out.json", shop).json
    reasons = {mutant["id"]: mutant["reason"] for mutant in result["mutants"]}
    assert reasons["comparison-4"] is None
    assert reasons["boundary-4"] == "not_triggered"
    assert reasons["exception-3"] == "not_reached"
    report = json.loads((shop / "out.json").read_text())
    assert [mutant["id"] for mutant in report["files"]["cart.py"]["mutants"]] == list(reasons)


@pytest.mark.parametrize(("minimum", "code"), [(47, 0), (48, 1)])
def test_a_score_below_the_minimum_exits_with_1(shop, minimum, code):
    done = run(f"{FOUR_BUGS} --min-score {minimum}", shop)
    assert done.code == code
    assert ("below the minimum of 48" in done.out) == bool(code)


def test_a_suite_that_fails_on_the_correct_code_exits_with_1_and_shows_its_line(shop):
    write(shop, {"test_cart.py": "import cart\ndef test_fee():\n    assert cart.fee(1) == 9"})
    done = run(ONE_BUG, shop)
    assert done.code == 1
    assert "test_cart.py:3: assert cart.fee(1) == 9\nassert 3 == 9" in done.out
    assert done.out.endswith("\n\nScore 0/100  a test fails on the correct code\n")


def test_a_suite_that_is_not_python_is_a_failure_and_not_bad_input(shop):
    write(shop, {"test_cart.py": "import cart\ndef test_fee(:"})
    done = run(f"{ONE_BUG} --json", shop)
    assert (done.code, done.json["cause"], done.json["line"]) == (1, "import_failed", 2)


def test_the_time_limit_ends_a_suite_that_never_does(shop):
    write(shop, {"test_cart.py": "import cart\ndef test_fee():\n    while True: pass"})
    done = run(f"{ONE_BUG} --time-limit 1 --json", shop)
    assert (done.code, done.json["cause"]) == (1, "timed_out")


def test_private_names_need_allow_private(shop):
    files = {
        "cart.py": "def _fee(): return 3",
        "dear.py": "def _fee(): return 4",
        "test_cart.py": "import cart\ndef test_fee():\n    assert cart._fee() == 3",
    }
    write(shop, files)
    refused = run(ONE_BUG, shop)
    assert refused.code == 1
    assert "--allow-private" in refused.out
    assert run(f"{ONE_BUG} --allow-private --json", shop).json["score"] == 100


def test_a_data_file_needs_include(shop):
    suite = "import cart\ndef test_fee():\n    assert cart.fee(1) == int(open('fee.txt').read())"
    write(shop, {"test_cart.py": suite, "fee.txt": "3"})
    assert "--include" in run(ONE_BUG, shop).out
    assert run(f"{ONE_BUG} --include fee.txt --json", shop).json["score"] == 100


def test_a_bug_that_changes_nothing_draws_a_warning(shop):
    done = run("grade test_cart.py --target cart.py --bug cart.py --json", shop)
    assert "The bug cart is the same as the target" in done.err
    assert done.json["score"] == 30


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("test_cart.py", "either --problem SLUG or --target FILE"),
        ("test_cart.py --problem shipping-fee --target cart.py", "either --problem"),
        ("test_cart.py --problem shipping-fee --bug dear.py", "go with --target"),
        ("test_cart.py --problem shiping-fee", "Did you mean shipping-fee?"),
        ("test_crat.py --target cart.py", "test_crat.py does not exist."),
        (". --target cart.py", ". is a folder. Name a file."),
        pytest.param(f"{'x' * 300}.py --target cart.py", "name too long", id="a long name"),
        ("test_cart.py --target empty.py", "empty.py has nothing to mutate"),
        ("test_cart.py --target cart.py --bug broken.py", "broken.py, line 1 is not valid Python"),
        ("test_cart.py --target cart.py --include data", "data does not exist."),
        ("test_cart.py --target cart.py --report .", "is a folder"),
        ("test_cart.py --target cart.py --report cart.py/out.json", "needs a folder"),
        ("test_cart.py --target cart.py --report cart.py", "would overwrite code"),
    ],
)
def test_a_mistake_exits_with_2_and_one_message(shop, arguments, message):
    write(shop, {"empty.py": "", "broken.py": "return 1"})
    done = run(f"grade {arguments} --json", shop)
    assert done.code == 2
    assert message in done.json["error"]
    assert done.err == f"Error: {done.json['error']}\n"


@pytest.mark.parametrize("option", ["--min-score 101", "--jobs 0", "--lang fr", "--bugs a.py"])
def test_a_wrong_option_exits_with_2_and_is_named(shop, option):
    done = run(f"{ONE_BUG} {option}", shop)
    assert (done.code, done.out) == (2, "")
    assert option.split()[0] in done.err


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_report_that_cannot_be_written_exits_with_3_and_keeps_the_result(shop):
    done = run(f"{ONE_BUG} --json --report /dev/full", shop)
    assert (done.code, done.json["score"]) == (3, 100)
    assert "The report could not be written" in done.err


def grade_with_a_judge_that(answers, folder):
    """No input is known to break the judge, so this one is broken by hand."""
    program = (
        "from qa_arena.entrypoints.cli import main\n"
        "from qa_arena.judge import Judge, Result\n"
        f"Judge.grade = lambda *_: {answers}\n"
        "main()"
    )
    command = [sys.executable, "-c", program, *ONE_BUG.split()]
    return subprocess.run(command, cwd=folder, env=environment(), capture_output=True, text=True)


def test_an_error_of_the_judge_exits_with_3_and_gives_no_score(shop):
    error = "Result('ERROR', 0, 0, 1, 0, 1, cause='internal', message='No memory.')"
    done = grade_with_a_judge_that(error, shop)
    assert done.returncode == 3
    assert done.stdout == "No memory.\n\nNo score  this is our fault, not the suite's\n"


def test_a_crash_of_ours_exits_with_3_and_takes_the_blame(shop):
    done = grade_with_a_judge_that("1 / 0", shop)
    assert done.returncode == 3
    assert "a fault in QA Arena" in done.stderr


@pytest.fixture
def scratch():
    """Open to all, or a judge that runs as root would go elsewhere."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_command_quietly_and_leaves_no_files(shop, scratch, number):
    os.mkfifo(shop / "slow.py")
    command = [COMMAND, "grade", "slow.py", "--target", "cart.py"]
    with (
        subprocess.Popen(
            command,
            cwd=shop,
            env=environment(TMPDIR=str(scratch)),
            stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # a CI job may ignore it
        ) as process,
        open(shop / "slow.py", "w") as suite,
    ):  # returns once the command is reading its suite
        assert list(scratch.iterdir())
        process.send_signal(number)
        suite.close()  # Python handles a signal that comes just before a read only after it
        complaints = process.stderr.read()
    assert (process.returncode, complaints) == (128 + number, b"")
    assert list(scratch.iterdir()) == []


def test_grading_given_bugs_as_json_imports_no_heavy_library(shop):
    done = run(f"{ONE_BUG} --json", shop, PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in done.err.splitlines()}
    assert "typer" in imported
    assert imported.isdisjoint({"pytest", "libcst", "rich", "hypothesis"})
