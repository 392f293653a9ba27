"""`qa-arena grade --trusted`, as its users see it."""

import json
import signal
import subprocess
import time

import psutil
import pytest

from tests.judge.trusted.test_choosing import commit, git
from tests.shell import COMMAND, environment, run, write

GRADE = "grade tests --target src/shop --trusted"
LEAN = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
SHOP = {
    "pyproject.toml": "",
    "src/shop/__init__.py": "",
    "src/shop/cart.py": """
        def total(a, b):
            return a + b  # qa-arena: ignore[return] the caller checks
        def log(text):
            print(text)
        def flush(file):
            file.flush()  # qa-arena: ignore no [bold]test[/bold] can tell
        """,
    "src/shop/tax.py": "def tax(a):\n    return a",
    "tests/test_cart.py": """
        from shop import cart
        def test_total(): assert cart.total(1, 2) == 3
        def test_log(): cart.log("a")
        """,
}


def test_survivors_and_ignored_mutants_are_shown_and_reported(tmp_path):
    write(tmp_path, {**SHOP, "pytest.ini": "[pytest]\naddopts = -p xdist -n 2"})
    done = run(f"{GRADE} --min-score 60 --jobs 1 --report report.json", tmp_path, **LEAN)
    assert done.code == 1
    assert "src/shop/cart.py:4 (statement-4)  not noticed\n" in done.out
    assert "  - print(text)\n  + pass\n" in done.out
    assert "src/shop/cart.py:6 (statement-6)  ignored: no [bold]test[/bold] can tell" in done.out
    assert done.out.endswith(
        "Score 53/100  bugs caught: 1 of 3, tests: 2\n"
        "not reached: 1, not noticed: 1, ignored: 2\n"
        "That is below the minimum of 60.\n"
    )
    assert "src/shop/cart.py:2: the ignore is stale" in done.err
    files = json.loads((tmp_path / "report.json").read_text())["files"]
    assert {name: [one["status"] for one in file["mutants"]] for name, file in files.items()} == {
        "src/shop/cart.py": ["Ignored", "Killed", "Survived", "Ignored"],
        "src/shop/tax.py": ["NoCoverage"],
    }


def test_no_change_is_no_failure_and_a_change_is_graded_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    git("init", "-qb", "main")
    commit(tmp_path, SHOP)
    done = run(f"{GRADE} --since main --min-score 90 --lang ko", tmp_path)
    assert (done.code, done.out.partition(".")[0]) == (0, "채점할 것이 없습니다")
    write(tmp_path, {"src/shop/tax.py": "def tax(a):\n    return +a"})
    done = run(f"{GRADE} --since main --min-score 90 --json", tmp_path, **LEAN)
    assert done.code == 1
    assert [(one["id"], one["reason"]) for one in done.json["mutants"]] == [
        ("src/shop/tax.py:return-2", "not_reached")
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("grade tests --target src/shop --since main", "--since and --python go with --trusted"),
        (f"{GRADE} --bug a.py", "not with --problem, --bug or --include"),
        (f"{GRADE} --python false", "pytest does not start with"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, line, words):
    write(tmp_path, SHOP)
    done = run(line, tmp_path)
    assert (done.code, words in done.err) == (2, True)


def test_a_cancelled_grading_leaves_no_process_and_no_file(tmp_path):
    started, temporary = tmp_path / "started", tmp_path / "temporary"
    temporary.mkdir()
    suite = f"""
        import os, subprocess, time
        def test_forever():
            daemon = subprocess.Popen(["sleep", "600"], start_new_session=True)
            os.symlink(f"{{os.getpid()}} {{daemon.pid}}", {str(started)!r})
            time.sleep(600)
        """
    write(tmp_path / "shop", {**SHOP, "tests/test_cart.py": suite})
    variables = environment(TMPDIR=str(temporary), **LEAN)
    command = [COMMAND, *GRADE.split(), "--jobs=1"]
    with subprocess.Popen(command, cwd=tmp_path / "shop", env=variables) as grading:
        while not started.is_symlink():
            assert grading.poll() is None
            time.sleep(0.02)
        processes = [psutil.Process(int(pid)) for pid in str(started.readlink()).split()]
        grading.terminate()
    assert grading.returncode == 128 + signal.SIGTERM
    assert list(temporary.iterdir()) == []
    alive = psutil.wait_procs(processes, timeout=5)[1]
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
