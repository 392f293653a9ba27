"""The bundled checks pass a sound device, fail a faulty one, and claim no more than they saw."""

import importlib
import inspect
import json
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from qa_bench import BenchFault
from qa_bench._cli import build_app
from qa_bench._config import CHECKS
from qa_bench._desk import opened
from qa_bench._simulator import FAULTS, simulated
from qa_bench.checks.heap import trend
from tests.bench.interpreters import micropython
from tests.bench.test_simulator import COMMAND

NEEDS_HARDWARE = {"E2E-03", "E2E-05", "E2E-08", "PERF-05", "PERF-06", "SEC-15"}
NEEDS_TIME = {"E2E-10", "PERF-02", "PERF-10"}
EVERY_ID = {
    f"{kind}-{number:02}"
    for kind, numbers in {
        "INT": [*range(1, 8), 9, 10],
        "E2E": range(1, 11),
        "SEC": [*range(1, 14), 15],
        "PERF": [*range(1, 7), 10],
    }.items()
    for number in numbers
}


@pytest.fixture(scope="module", autouse=True)
def _markers_of_the_checks(pytestconfig):
    for name in ("matrix", "priority", "needs", "devices"):
        pytestconfig.addinivalue_line("markers", name)


def checks_of(id):
    for file in sorted(CHECKS.glob("test_*.py")):
        if f'"{id}"' in file.read_text():
            module = importlib.import_module(f"qa_bench.checks.{file.stem}")
            shared = getattr(module, "pytestmark", [])
            for name, check in vars(module).items():
                marks = getattr(check, "pytestmark", []) + (shared if type(shared) is list else [])
                if name.startswith("test_") and any(id in mark.args for mark in marks):
                    yield check


def outcome_of(id, *devices):
    """In this process, which saves starting pytest for each."""
    fixtures = {"device": devices[0], "devices": [*devices], "runs": {}}
    checks = [*checks_of(id)]
    assert checks
    try:
        for check in checks:
            check(*(fixtures[name] for name in inspect.signature(check).parameters))
    except (AssertionError, pytest.fail.Exception):
        return "failed"
    except pytest.skip.Exception:
        return "skipped"
    return "passed"


def check(*arguments):
    done = subprocess.run([COMMAND, "check", *map(str, arguments)], capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def outcomes(done):
    return {row["id"]: row["outcome"] for row in json.loads(done.stdout)["results"]}


def test_the_sound_firmware_passes_on_cpython_and_on_micropython():
    expected = dict.fromkeys(EVERY_ID, "passed")
    expected |= dict.fromkeys(NEEDS_HARDWARE | NEEDS_TIME, "skipped")
    with ThreadPoolExecutor() as pool:  # both mostly wait
        runs = [pool.submit(check, "--simulate", "--json")]
        try:
            runs.append(pool.submit(check, "--simulate", "--json", "--micropython", micropython()))
        finally:
            for done in (run.result() for run in runs):
                rows = json.loads(done.stdout)["results"]
                assert outcomes(done) == expected, [row["detail"] for row in rows if row["detail"]]
                assert done.returncode == 0


def test_each_fault_fails_the_check_that_is_named_for_it():
    def outcome_with(fault):
        with simulated([fault]) as sim, opened({"board": sim.config}, sim.image) as devices:
            return outcome_of(FAULTS[fault].caught_by, devices["board"])

    with ThreadPoolExecutor(4) as pool:
        seen = dict(zip(FAULTS, pool.map(outcome_with, FAULTS), strict=True))
    assert seen == dict.fromkeys(FAULTS, "failed")


def test_the_checks_of_audio_and_radio_hold_on_the_simulators_stand_ins():
    with (
        simulated() as one,
        simulated() as other,
        opened({"one": one.config, "other": other.config}) as devices,
    ):
        seen = [outcome_of(id, *devices.values()) for id in ("E2E-03", "E2E-05", "E2E-08")]
    assert seen == ["passed"] * 3


def test_a_route_that_a_board_lacks_is_not_run_unless_the_contract_has_it():
    ids = ["E2E-04", "E2E-06", "E2E-09", "SEC-04", "SEC-12", "INT-04"]
    with simulated() as simulation:
        routes = simulation.config.profile.routes
        for name in ("scenario", "update", "hang", "events", "led"):
            routes[name] += "-elsewhere"
        with opened({"board": simulation.config}, simulation.image) as devices:
            seen = [outcome_of(id, devices["board"]) for id in ids]
    assert seen == ["skipped"] * 5 + ["failed"]


def test_a_misspelt_variable_is_the_benchs_fault():
    with simulated() as simulation:
        simulation.config.variables["endurance_minutes"] = "ninety"
        with (
            opened({"board": simulation.config}) as devices,
            pytest.raises(BenchFault, match="endurance_minutes"),
        ):
            outcome_of("PERF-10", devices["board"])


@pytest.mark.parametrize(
    ("minutes", "at_start", "lost", "expected"),
    [
        (90, 240_000, 0, ["passed", "passed"]),
        (60, 240_000, 0, ["skipped", "passed"]),
        (59, 240_000, 0, ["skipped", "skipped"]),
        (90, 240_000, 12_000, ["failed", "failed"]),
        (90, 140_000, 0, ["passed", "failed"]),
    ],
)
def test_an_endurance_run_is_judged_by_its_length_and_its_line(minutes, at_start, lost, expected):
    from qa_bench.checks.test_uptime import _Run  # once its markers are known

    noise, seconds = random.Random(1), range(60 * minutes + 1)
    free = [int(at_start - lost * at / seconds[-1] + noise.gauss(0, 3000)) for at in seconds]
    runs, seen = {"board": _Run([*seconds], free)}, []
    with simulated() as simulation, opened({"board": simulation.config}) as devices:
        for judge in (*checks_of("PERF-10"), *checks_of("PERF-02")):
            try:
                judge(devices["board"], runs)
                seen.append("passed")
            except (AssertionError, pytest.skip.Exception) as end:
                seen.append("failed" if isinstance(end, AssertionError) else "skipped")
    assert seen == expected


def test_neither_warming_up_nor_a_few_noisy_readings_are_a_leak():
    assert trend(range(20), [250_000, 240_000, 230_000] + [220_000] * 17).surely_lost == 0
    assert trend(range(12), [250_000, 250_000, 230_000] * 4).surely_lost == 0
    assert trend(range(12), range(12_000, 0, -1000)) == pytest.approx((-3_600_000, 11_000))


def test_a_bad_image_fails_the_run_and_the_report_says_so(tmp_path):
    image, report = tmp_path / "image.bin", tmp_path / "reports/junit.xml"
    image.write_text("faults: any_token\n")
    only = ["--only", "sec-02"]
    done = check("--simulate", "--firmware", image, *only, "--junit", report, "--lang", "ko")
    assert done.returncode == 1
    assert "통과 1, 실패 1, 오류 0, 실행 안 됨 0." in done.stdout
    assert "the token 'not-the-token' got 200" in done.stdout
    assert len(ElementTree.parse(report).findall(".//failure")) == 1


def test_a_device_on_the_desk_with_only_a_serial_port_runs_what_it_can():
    with simulated() as simulation:
        only = ["--only", "E2E-07", "--only", "INT-01"]
        done = check("--serial", simulation.config.serial, *only, "--json")
        unflashed = check("--serial", simulation.config.serial, *only, "--firmware", __file__)
    assert (unflashed.returncode, "was not flashed" in unflashed.stdout) == (3, True)
    assert outcomes(done) == {"E2E-07": "passed", "INT-01": "skipped"}
    assert done.returncode == 0


def test_a_run_in_which_nothing_ran_has_not_passed():
    done = check("--simulate", "--profile", "at", "--only", "E2E-07", "--only", "PERF-05")
    assert done.returncode == 3
    assert "No check could be run." in done.stdout


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "Give --simulate"),
        ("--simulate --serial loop://", "no other device"),
        ("--serial loop:// --fault leak", "go with --simulate"),
        ("--simulate --fault leek", "no fault leek"),
        ("--simulate --firmware missing.bin", "should be a file"),
        ("--serial loop:// --endurance nan", "--endurance"),
        ("--serial loop:// --junit /dev/null/report.xml", "cannot be written"),
        ("--serial loop:// --only SEC-99", "No test has the id SEC-99"),
    ],
)
def test_bad_input_is_explained(line, words):
    done = CliRunner().invoke(build_app("check"), ["check", "--json", *line.split()])
    assert done.exit_code == 2
    assert words in json.loads(done.stdout)["error"]
