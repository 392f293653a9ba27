"""bench.toml, `qa-bench init`, `unit` and `run`, and the daemon's own small parts."""

import json
import stat
import subprocess
import time
from types import SimpleNamespace

import pytest
from serial.tools.list_ports_common import ListPortInfo
from typer.testing import CliRunner

from qa_arena import bench_messages as messages
from qa_arena.bench_messages import CaseResult, RunResult
from qa_arena.judge import BadInput
from qa_bench._cli import build_app
from qa_bench._config import read_config
from qa_bench._daemon import uplink
from qa_bench._daemon.clock import ServiceClock
from qa_bench._daemon.commands import Commands
from qa_bench._daemon.spool import Spool
from qa_bench._driver import Driver
from qa_bench._errors import BenchFault
from tests.bench.rig import COMMAND
from tests.bench.scripted import PANIC, Scripted, eventually

DEVICE = '[devices.a]\nserial = "/dev/a"\n'


def qa_bench(*words):
    return CliRunner().invoke(build_app(words[0]), [*map(str, words)])


def usb_port(device, vendor):
    port = ListPortInfo(device, skip_link_detection=True)
    port.vid = vendor
    return port


def test_init_lists_boards_first_and_replaces_nothing(tmp_path, monkeypatch):
    ports = [usb_port("/dev/ttyS0", None), usb_port("/dev/modem", 1), usb_port("/dev/s3", 0x303A)]
    monkeypatch.setattr("qa_bench._commands.init.comports", lambda: ports)
    assert "Found /dev/s3" in qa_bench("init", tmp_path).output
    config = read_config(tmp_path / "bench.toml")
    assert [device.serial for device in config.devices.values()] == ["/dev/s3", "/dev/modem"]
    assert "flash" not in config.devices["board-1"].allow
    assert stat.S_IMODE(config.key.stat().st_mode) == 0o600
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert json.loads(qa_bench("init", tmp_path, "--json").output)["written"] == []
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_run_says_what_is_missing(tmp_path, monkeypatch):
    monkeypatch.setattr("qa_bench._commands.init.comports", list)
    assert "No board was found" in qa_bench("init", tmp_path).output

    def complaint():
        done = qa_bench("run", "--config", tmp_path / "bench.toml")
        assert done.exit_code == 2
        return done.output

    assert "qa-arena bench enroll" in complaint()
    fields = dict.fromkeys(messages.Identity.model_fields.keys() - {"format"}, "") | {"port": 1}
    (identity := tmp_path / "bench-identity.json").write_text("<html>")
    assert "is not an identity" in complaint()
    identity.write_text(json.dumps(fields), "utf-16")
    assert "is not this identity's" in complaint()


def test_the_unit_names_this_program_and_this_configuration(tmp_path):
    (folder := tmp_path / "100% bench").mkdir()
    (folder / "bench.toml").touch()
    unit = subprocess.check_output([COMMAND, "unit"], cwd=folder, text=True)
    assert f'ExecStart="{COMMAND}" "run" "--config" "{tmp_path}/100%% bench/bench.toml"' in unit


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_configuration_is_read_however_it_was_saved(tmp_path, encoding, monkeypatch):
    monkeypatch.setenv("BOARD_TOKEN", "from-the-variable")
    (tmp_path / "shell.toml").write_text('prompt = "$ "', encoding)
    text = DEVICE + 'profile = "shell.toml"\ntoken_variable = "BOARD_TOKEN"\n[suites.s]\npath = "t"'
    (tmp_path / "bench.toml").write_text(text, encoding, newline="\r\n")
    config = read_config(tmp_path / "bench.toml")
    device = config.devices["a"]
    assert (device.profile.name, device.secret) == ("shell", "from-the-variable")
    assert config.suites["s"].path == tmp_path / "t"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (DEVICE + "alow = []", "devices.a.alow: is not a known key"),
        (DEVICE + 'allow = ["all"]', "devices.a.allow.0: Input should be 'console'"),
        (DEVICE + 'url = "http://a/b"', "devices.a.url: should be like"),
        (DEVICE + 'url = "http://a:99999"', "devices.a.url"),
        (DEVICE + 'token = "two words"', "a token is ASCII"),
        (DEVICE + 'token_variable = "NOT_SET"', "NOT_SET is not set"),
        (DEVICE + 'profile = "nope"', "none of: at, reference"),
        (DEVICE + DEVICE.replace("s.a", "s.b"), "a and b have the same serial port"),
        ("[devices.a]", "give `serial`, `url` or both"),
        ("[devices", "is not TOML"),
        ("a = " + "[" * 5000, "is not TOML"),
    ],
)
def test_a_mistake_in_the_configuration_is_named(tmp_path, text, words):
    (tmp_path / "bench.toml").write_text(text)
    with pytest.raises(BadInput, match=words) as mistake:
        read_config(tmp_path / "bench.toml")
    assert "two words" not in str(mistake.value)


@pytest.mark.parametrize("pattern", ["", "^OK$|", ".*"])
def test_a_profile_that_takes_any_line_for_a_success_is_refused(tmp_path, pattern):
    (tmp_path / "shell.toml").write_text(f"success = '{pattern}'")
    (tmp_path / "bench.toml").write_text(DEVICE + 'profile = "shell.toml"')
    with pytest.raises(BadInput, match="success: matches every line"):
        read_config(tmp_path / "bench.toml")


def test_a_spool_has_one_daemon_and_begins_a_run_once(tmp_path):
    spool, run = Spool(tmp_path), "a" * 32
    with pytest.raises(BenchFault, match="Another qa-bench"):
        Spool(tmp_path)
    spool.begin_run(run).mark_delivered(is_refused=False)
    spool.close()
    spool = Spool(tmp_path)
    assert (spool.begin_run(run), [*spool.owed_runs()]) == (None, [])
    spool.close()


@pytest.mark.parametrize("size", [100, messages.MOST_BYTES])
def test_no_second_has_more_than_iot_core_takes(monkeypatch, size):
    clock, sent = SimpleNamespace(now=0.0), []
    clock.monotonic = lambda: clock.now
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(uplink, "time", clock)
    pace = uplink.Pace()
    for _ in range(300):
        pace.wait_for_room(size)
        sent.append(clock.now)
    most = max(sum(start <= at < start + 1 for at in sent) for start in sent)
    allowed = min(100, (512 << 10) // size)
    assert 0.7 * allowed < most <= allowed


@pytest.fixture
def answer_to(tmp_path):
    """Of a daemon whose own clock is years ahead of the service's."""
    script = {"big": [(b"x" * 4000 + b"\r\n") * 40 + b"OK\r\n"]}
    board, answers, clock = Scripted(tmp_path / "tty", script), [], ServiceClock()
    clock.set(1000, time.monotonic())
    with Driver("a", board.config(allow=["console"])) as driver:
        commands = Commands({"a": driver}, Spool(tmp_path), clock, lambda _: False, answers.append)

        def answer_to(action, deadline=2000, after=None):
            count, fields = len(answers), {"action": action, "deadline": deadline, "after": after}
            commands.take(messages.Command(id=f"{count:032}", device="a", **fields))
            return eventually(lambda: answers[count:])[0].answer

        answer_to.board, answer_to.allow = board, driver.config.allow
        yield answer_to
    board.unplug()


def test_a_deadline_goes_by_the_services_clock(answer_to):
    assert "too late" in answer_to(messages.Send(text="late"), deadline=999).fault
    assert answer_to(messages.Send(text="status")).is_ok
    assert answer_to.board.heard == ["status"]


def test_what_does_not_fit_in_a_message_is_a_fault_or_comes_in_parts(answer_to):
    assert "too large" in answer_to(messages.Send(text="big")).fault
    answer = answer_to(messages.Listen(), after=0)
    assert answer.has_more
    assert len(answer.model_dump_json()) < messages.MOST_BYTES


def test_without_the_console_the_service_reads_only_crashes(answer_to):
    answer_to(messages.Send(text="status"))
    answer_to.allow[:] = ["http"]
    answer_to.board.say(PANIC)
    lines = eventually(lambda: answer_to(messages.Listen(), after=0).lines)
    assert [line.crash for line in lines] == ["panic"]


def test_a_result_too_large_to_carry_gives_up_the_logs_of_passes():
    outcomes = ["failed", *["passed"] * 1100]
    cases = [CaseResult(name="t", outcome=outcome, log="x" * 32_000) for outcome in outcomes]
    carried = RunResult.unpacked(RunResult(cases=cases).packed()).cases
    assert [case.outcome for case in carried] == outcomes
    assert [len(case.log) for case in carried[:2]] == [32_000, 0]
