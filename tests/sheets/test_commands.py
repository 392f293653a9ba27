"""`qa-arena sheet`, as a process, with a real browser."""

import csv
import json
import signal
import subprocess
import sys
import threading
from xml.etree import ElementTree

import pytest

from tests import shell
from tests.sheets.rig import page, site_of

ROWS = [
    ("ID", "Title", "Steps", "Expected Result", "Status", "Notes"),
    ("T-1", "Saves", 'Type "kim" into "Name" and click "Save"', '"Saved" is shown', "Pass", ""),
    ("T-2", "<b>Odd</b>\x01", 'Click "Save"', '"Stored" is shown', "Fail", ""),
    ("T-3", "Looks", 'Click "Save"', "The page matches the baseline", "Pass", ""),
    ("T-4", "Stops", 'Click "Launch"', '"Error" is not shown', "", ""),
]


def write_sheet(folder, rows=ROWS):
    with (folder / "cases.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)


@pytest.fixture
def app(tmp_path):
    """`looks` is what the page has besides, and may be changed."""
    write_sheet(tmp_path)
    looks = {"clock": "12:00", "style": "", "script": ""}
    body = """<p>Now {clock}</p><label>Name <input></label>
        <button style="{style}" onclick="add('<p>Saved</p>'); {script}">Save</button>"""
    with site_of({"/": lambda _: page(body.format(**looks))}) as url:
        yield url, looks


def sheet(line, folder):
    return shell.run(f"sheet {line} --data data", folder, HOME=str(folder))


def verdicts(done):
    return [result["verdict"] for result in done.json["results"]]


def test_a_run_is_reported_recorded_measured_and_written_back(app, tmp_path):
    reports = "--junit out/junit.xml --html out/run.html --project shop --commit c1"
    done = sheet(f"run cases.csv --url {app[0]} --json {reports}", tmp_path)
    assert (done.code, verdicts(done)) == (1, ["pass", "fail", "needs_review", "needs_review"])
    passed, failed, _, stopped = done.json["results"]
    assert (passed["confidence"], passed["assertions"][0]["passed"]) == (1, True)
    assert [bool(one["evidence"]["trace"]) for one in (passed, failed)] == [False, True]
    assert stopped["heal_events"][0]["detail"] == '"Launch" is not on the page.'

    junit = ElementTree.parse(tmp_path / "out/junit.xml")
    assert [one.get("type") for one in junit.iter("failure")] == ["fail", *["needs_review"] * 2]
    report = (tmp_path / "out/run.html").read_text()
    assert ("<b>Odd" in report, "&lt;b&gt;Odd" in report, report.count("<img")) == (False, True, 4)
    for line in ("gate --project shop --commit c1", "history import out/junit.xml --project other"):
        answer = shell.run(f"{line} --data data --json", tmp_path)
        assert answer.code == (1 if line.startswith("gate") else 0), answer
    assert '"skipped": 2' in answer.out  # history counts what is held among those

    (tmp_path / "run.json").write_text(done.out)
    score = sheet("measure cases.csv --results run.json --json", tmp_path)
    assert (score.code, score.json["agree"], score.json["held"]) == (0, 2, 1)
    assert sheet("export cases.csv --workbook copy.csv", tmp_path).code == 0
    assert "needs_review" in (tmp_path / "copy.csv").read_text()
    assert "the sheet itself" in sheet("export cases.csv --workbook cases.csv", tmp_path).err

    write_sheet(tmp_path, [ROWS[0], (*ROWS[1][:4], "Fail", "It saves nothing")])
    score = sheet("measure cases.csv --results run.json", tmp_path)
    assert (score.code, "It saves nothing" in score.out) == (1, True)
    write_sheet(tmp_path, [ROWS[0], ("T-1", "Changed", *ROWS[1][2:])])
    assert sheet("measure cases.csv --results run.json", tmp_path).code == 3


def test_an_approval_holds_for_one_screen_and_only_for_a_case_that_finished(app, tmp_path):
    url, looks = app
    shell.write(tmp_path, {"cases.vocabulary.yaml": "masks:\n  - Now *"})

    def looked_at():
        [result] = sheet(f"run cases.csv --url {url} --only T-3 --json", tmp_path).json["results"]
        return result

    sheet(f"run cases.csv --url {url} --only T-2 --only T-3 --only T-4", tmp_path)
    for id, words in [("T-4", "did not finish"), ("T-2", "not waiting"), ("T-1", "No run has")]:
        assert words in sheet(f"approve cases.csv {id}", tmp_path).err
    assert sheet("approve cases.csv T-3", tmp_path).code == 0
    assert shell.run("audit verify --data data --json", tmp_path).json["events"] == 1
    looks["clock"] = "a quarter past twelve"
    assert ((result := looked_at())["verdict"], bool(result["approval"])) == ("pass", True)
    looks["style"] = "background: red"
    assert ((result := looked_at())["verdict"], result["approval"]) == ("needs_review", None)
    assert result["evidence"]["difference"]
    looks.update(style="", script="alert('Lost')")
    assert looked_at()["verdict"] == "needs_review"


def test_exported_tests_run_on_plain_playwright(app, tmp_path):
    assert sheet("export cases.csv --playwright tests", tmp_path).code == 0
    options = ["-q", "--disable-plugin-autoload", "-k", "t_1 or t_2 or t_3", "tests"]
    variables = shell.environment(APP_URL=app[0])
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", *options], cwd=tmp_path, env=variables, capture_output=True
    )
    assert b"1 failed, 1 passed, 1 skipped" in ran.stdout, ran.stdout.decode()
    (tmp_path / "tests/conftest.py").write_text("# ours")
    assert "not an export" in sheet("export cases.csv --playwright tests", tmp_path).err


def test_a_cancelled_run_keeps_what_it_has_and_passes_nothing_more(tmp_path):
    reached, released = threading.Event(), threading.Event()
    steps = ["Go to /", "Go to /held", "Go to /"]
    write_sheet(
        tmp_path, [ROWS[0], *((n, n, s, '"Acme" is shown') for n, s in enumerate(steps, 1))]
    )

    def held(_):
        reached.set()
        released.wait()
        return page("")

    with site_of({"/": "", "/held": held}) as url:
        line = [
            shell.COMMAND,
            "sheet",
            "run",
            "cases.csv",
            "--url",
            url,
            "--data",
            "data",
            "--json",
        ]
        with subprocess.Popen(
            line, cwd=tmp_path, env=shell.environment(), stdout=subprocess.PIPE
        ) as run:
            assert reached.wait(120)
            run.send_signal(signal.SIGINT)
            results = json.load(run.stdout)["results"]
        released.set()
    assert (run.returncode, [one["verdict"] for one in results]) == (3, ["pass", "error", "error"])


def test_a_run_on_an_app_that_is_down_is_not_scored(tmp_path):
    write_sheet(tmp_path)
    with site_of({}) as url:
        pass
    done = sheet(f"measure cases.csv --url {url} --json", tmp_path)
    assert (done.code, "nothing to score" in done.json["error"]) == (3, True)


def test_the_demo_shows_a_pass_a_failure_and_a_repair(tmp_path):
    done = sheet("demo --lang ko", tmp_path)
    assert (done.code, "통과 4, 실패 1, 검토 필요 1, 오류 0." in done.out) == (0, True), done


def test_plan_lists_first_what_holds_up_the_most_cases(tmp_path):
    steps = ['Stock up on "tea"', 'Stock up on "milk"', "Juggle", "Check the inbox"]
    write_sheet(tmp_path, [ROWS[0], *((n, n, s, '"a" is shown') for n, s in enumerate(steps, 1))])
    plans = sheet("plan cases.csv --json", tmp_path).json
    unread = [(one["phrase"], one["cases"]) for one in plans["unread"]]
    assert unread == [('Stock up on "{text1}"', ["1", "2"]), ("Juggle", ["3"])]
    assert [case["triage"] for case in plans["cases"]] == ["auto", "auto", "auto", "person"]
    words = 'steps:\n  Stock up on "{text1}":\n    - Click "Add" in the "{text1}" row'
    shell.write(tmp_path, {"cases.vocabulary.yaml": words})
    assert 'Click "Add" in the "milk" row' in sheet("plan cases.csv --show", tmp_path).out


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("--url file:///etc/passwd", 2, "--url should be like"),
        ("--url http://127.0.0.1:1 --only T-9", 2, "No case has the id"),
        ("--url http://127.0.0.1:1 --vocabulary cases.csv", 2, "cases.csv"),
        ("--url http://127.0.0.1:1", 3, "Chromium cannot be started"),
    ],
)
def test_what_keeps_a_run_from_starting_is_explained(tmp_path, line, code, words):
    write_sheet(tmp_path)
    done = shell.run(
        f"sheet run cases.csv --data data --json {line}", tmp_path, QA_ARENA_CHROMIUM="/none"
    )
    assert (done.code, words in done.json["error"]) == (code, True), done
