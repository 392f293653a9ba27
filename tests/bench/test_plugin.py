import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from qa_bench._config import SuiteConfig
from qa_bench._desk import run_on_desk
from qa_bench._driver import Driver
from qa_bench._suite_run import SuiteRun
from tests.bench.scripted import BOOT, PANIC, Scripted, eventually

SUITE = """
import contextlib
import pytest

@pytest.mark.matrix("INT-01")
@pytest.mark.priority("P0")
def test_passes(device):
    device.measure("heap", int(device.command("status")["heap"]), "B")

def test_fails(device):
    assert device.command("nonsense")

def test_crash_that_is_caught(device):
    with contextlib.suppress(Exception):
        device.command("boom")

def test_crash_after_the_last_answer(device):
    assert device.command("last")

@pytest.mark.xfail
def test_crash_that_was_expected_to_fail(device):
    device.command("boom")

def test_fault_that_is_caught(device):
    with contextlib.suppress(Exception):
        device.http("status")
    pytest.skip("no HTTP")

@pytest.mark.needs("radio")
def test_absent_hardware():
    pass

@pytest.mark.needs("modem")
def test_other_hardware(device):
    assert device.name == "b"

@pytest.mark.devices(2)
def test_two_devices(devices):
    assert all(device.command("status") for device in devices)

@pytest.mark.devices(3)
def test_three_devices(devices):
    pass
"""


@pytest.fixture
def boards(tmp_path):
    script = {"boom": [PANIC, BOOT], "last": [b"OK\r\n" + PANIC + BOOT]}
    script |= {"later": [b"OK\r\n", 0.2, PANIC, BOOT], "half": [b"OK\r\ndone"]}
    boards = [Scripted(tmp_path / name, script) for name in "ab"]
    yield boards
    for board in boards:
        board.unplug()


def run(boards, folder, source, *arguments, names="a", **suite):
    (folder / "test_it.py").write_text(source)
    configs = {"a": boards[0].config(), "b": boards[1].config(tags=["modem"])}
    configs = {name: configs[name] for name in names}
    arguments = ["--disable-plugin-autoload", *arguments]
    return run_on_desk(configs, SuiteConfig(path=folder, arguments=arguments, **suite))


def test_each_test_gets_the_outcome_that_is_its_due(boards, tmp_path):
    result = run(boards, tmp_path, SUITE, names="ab")
    cases = {case.name.removeprefix("test_it::test_"): case for case in result.cases}
    assert {name: case.outcome for name, case in cases.items()} == {
        "passes": "passed",
        "fails": "failed",
        "crash_that_is_caught": "failed",
        "crash_after_the_last_answer": "failed",
        "crash_that_was_expected_to_fail": "failed",
        "fault_that_is_caught": "error",
        "absent_hardware": "skipped",
        "other_hardware": "passed",
        "two_devices": "passed",
        "three_devices": "skipped",
    }
    assert (result.fault, result.outcome) == ("", "failed")
    passes = cases["passes"]
    assert (passes.ids, passes.priority) == (["INT-01"], "P0")
    assert [(one.name, one.value, one.unit) for one in passes.samples] == [("heap", 245000, "B")]
    assert cases["absent_hardware"].message == "needs radio"
    assert "Backtrace" in cases["crash_that_is_caught"].log
    assert cases["fault_that_is_caught"].message == "a: It has no URL."
    assert "── b ──" in cases["two_devices"].log


@pytest.mark.parametrize(
    ("second", "outcomes", "words"),
    [
        ("import os; os._exit(0)", ["passed", "error", "error"], "did not run the suite"),
        ("import pytest; pytest.exit('', 0)", ["passed", "error", "error"], "to its end"),
        ("1 +", ["error"], "SyntaxError"),
    ],
)  # fmt: skip
def test_a_suite_that_is_cut_short_has_not_passed(boards, tmp_path, second, outcomes, words):
    source = f"def test_a(): pass\ndef test_b(): {second}\ndef test_c(): pass"
    result = run(boards, tmp_path, source)
    assert ([case.outcome for case in result.cases], result.outcome) == (outcomes, "error")
    assert words in result.fault


AWAITS = "def test_b(device): device.expect('done', 0.2)"
USES = "def test_a(device): device.command({!r})\n"


@pytest.mark.parametrize(
    ("source", "outcomes"),
    [
        (USES.format("later"), ["failed"]),
        (USES.format("later") + "def test_b(): pass", ["passed", "failed"]),
        (USES.format("half") + AWAITS, ["passed", "failed"]),
    ],
    ids=["a crash after the last call", "and after the last use", "an earlier test's half line"],
)  # fmt: skip
def test_what_happens_between_tests_makes_no_pass(boards, tmp_path, source, outcomes):
    assert [case.outcome for case in run(boards, tmp_path, source).cases] == outcomes


def test_a_crash_before_the_suites_first_call_counts(boards, tmp_path):
    (tmp_path / "test_it.py").write_text(USES.format("status"))
    suite = SuiteConfig(path=tmp_path, arguments=["--disable-plugin-autoload"])
    with Driver("a", boards[0].config()) as driver:
        suite_run, before = SuiteRun(suite, [driver], tmp_path), driver.cursor
        boards[0].say(PANIC + BOOT)
        eventually(lambda: driver.cursor > before)
        [case] = suite_run.carry_out().cases
    assert (case.outcome, "Backtrace" in case.log) == ("failed", True)


def test_a_module_that_cannot_be_collected_is_not_passed_over(boards, tmp_path):
    (tmp_path / "test_broken.py").write_text("import nowhere")
    result = run(boards, tmp_path, USES.format("status"), "--continue-on-collection-errors")
    assert [case.outcome for case in result.cases] == ["error", "passed"]


def test_a_device_that_no_test_used_has_not_passed(boards, tmp_path):
    result = run(boards, tmp_path, USES.format("status"), names="ab")
    assert (result.outcome, result.fault[:15]) == ("error", "No test used b.")


def test_the_bundled_checks_are_all_of_the_first_device(boards):
    unheard = "http://127.0.0.1:1"  # never asked, or the check would fail
    configs = {"a": boards[0].config(), "b": boards[1].config(url=unheard)}
    result = run_on_desk(configs, SuiteConfig(arguments=["--bench-only=SEC-01"]))
    assert {case.outcome for case in result.cases} == {"skipped"}


def test_a_suite_that_hangs_is_ended(boards, tmp_path):
    result = run(boards, tmp_path, "import time\ndef test_a(): time.sleep(600)", minutes=0.01)
    assert (result.outcome, result.fault) == ("error", "The suite took over 0.01 minutes.")


def plain_pytest(folder, *options):
    (folder / "test_it.py").write_text(SUITE)
    plugins = ["--disable-plugin-autoload", "-p", "qa_bench", "-p", "qa_arena"]
    command = [sys.executable, "-m", "pytest", *plugins, "--junitxml=out.xml", *options]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=os.environ)
    return ran, ElementTree.parse(folder / "out.xml").getroot()


def test_plain_pytest_reports_the_same_with_ids_and_figures(boards, tmp_path):
    ran, report = plain_pytest(tmp_path, f"--bench-serial={boards[0].link}")
    assert "4 failed, 1 passed, 4 skipped, 1 error" in ran.stdout
    properties = {one.get("name"): one.get("value") for one in report.iter("property")}
    assert properties == {"matrix": "INT-01", "priority": "P0", "measure:heap": "245000 B"}
    assert len(report.findall(".//property")) == 3


def test_with_no_device_named_a_test_is_an_error(tmp_path):
    ran, _ = plain_pytest(tmp_path, "--bench-only=int-01")
    assert "Name a device" in ran.stdout
    assert "9 deselected, 1 error" in ran.stdout
