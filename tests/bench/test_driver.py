import termios
import threading
import time

import pytest
from websockets.sync.server import serve
from werkzeug import Request, Response

from qa_bench import BenchFault, DeviceCrashed, DeviceSilent
from qa_bench._config import DeviceConfig
from qa_bench._desk import opened
from tests.bench.scripted import BOOT, PANIC, Scripted, eventually
from tests.loopback import serving

TOKEN = "s3cret-token"


@pytest.fixture
def board(tmp_path):
    board = Scripted(tmp_path / "tty")
    yield board
    board.unplug()


@pytest.fixture
def device(board):
    with opened({"a": board.config(token=TOKEN)}) as devices:
        yield devices["a"]


def test_an_answer_comes_through_noise_and_in_halves(board, device):
    board.say(b"\xff\xfe\x00half a line of boot noi")
    device.expect("boot noi")
    board.script["go"] = [b"I (5) wifi: up\r\nOK ste", 0.05, b"p=B\r\n> "]
    reply = device.command("go")
    assert (reply.ok, reply.lines, reply["step"]) == (True, ["OK step=B"], "B")
    assert not device.command("nonsense")


def test_a_late_answer_does_not_pass_for_the_next_commands(board, device):
    board.echo, board.script["slow"] = False, [0.9, b"OK slow\r\n> "]
    with pytest.raises(DeviceSilent, match="did not answer 'slow'"):
        device.command("slow", timeout=0.05)
    assert device.command("nonsense").lines == ["ERR unknown"]


def test_one_dropped_command_fails_no_later_one(board, device):
    board.script["lost"] = []
    with pytest.raises(DeviceSilent):
        device.command("lost", timeout=0.05)
    assert device.command("status", timeout=1)["heap"] == "245000"


@pytest.mark.parametrize("echo", [True, False])
def test_answers_to_what_was_written_do_not_pass_for_a_commands(board, device, echo):
    board.echo, board.script["slow"] = echo, [0.6, b"OK slow\r\n> "]
    device.write("slow\r\nsl")
    device.write("ow\r\n")
    assert device.command("nonsense").lines == ["ERR unknown"]


def test_an_echo_is_not_something_that_the_device_said(board, device):
    device.command("play done")
    with pytest.raises(DeviceSilent):
        device.expect("done", timeout=0.05)


@pytest.mark.parametrize("reason", [b"0x7 (TG0WDT_SYS_RST)", b"0xf (BROWNOUT_RST)"])
@pytest.mark.parametrize("was_asked_for", [True, False])
def test_no_restart_is_excused_that_a_watchdog_or_a_brownout_made(
    board, device, reason, was_asked_for
):
    board.script["reboot"] = words = [b"rst:" + reason + b",boot:0x8\r\nREADY\r\n"]
    device.wait(0)
    with pytest.raises(DeviceCrashed, match=r"watchdog|brownout"):  # noqa: PT012
        device.reset() if was_asked_for else board.say(*words)
        device.wait(30)


def test_one_reset_excuses_one_start(board, device):
    board.script["reboot"] = [b"rst:0xc (RTC_SW_CPU_RST),boot:0x8\r\n", BOOT]
    with pytest.raises(DeviceCrashed, match="reboot"):
        device.reset()


def test_a_line_satisfies_one_expectation_and_only_after_its_command(board, device):
    board.script["play"] = [b"OK\r\n", b"done 1\r\n"]
    device.command("play")
    assert device.expect(r"done (\d)")[1] == "1"
    with pytest.raises(DeviceSilent, match="did not say"):
        device.expect("done", timeout=0.05)
    board.say(b"stale\r\n")
    eventually(lambda: device.wait(0) or "stale" in device.log)
    device.command("status")
    with pytest.raises(DeviceSilent):
        device.expect("stale", timeout=0.05)


def test_a_crash_fails_with_its_log_and_counts_once(board, device):
    board.script["boom"] = [PANIC, 0.3, BOOT]
    with pytest.raises(DeviceCrashed, match=r"(?s)crashed \(panic\).*Backtrace: 0x4200"):
        device.command("boom")
    assert device.command("status")


@pytest.mark.parametrize("words", [BOOT, b"READY v1\r\n"])
def test_a_restart_is_a_crash_unless_it_was_asked_for(board, device, words):
    board.script["reboot"] = [b"OK\r\n", 0.05, words]
    device.command("status")
    device.reset()
    assert device.command("reset")
    assert device.command("status")
    board.say(words)
    with pytest.raises(DeviceCrashed, match="reboot"):
        device.wait(30)


def test_a_crash_can_be_what_a_test_wants(board, device):
    board.script["boom"] = [PANIC, BOOT]
    with device.expect_crash("panic"):
        device.command("boom")
    with pytest.raises(DeviceSilent, match="had no watchdog"), device.expect_crash("watchdog"):
        device.command("boom")


def test_unplugging_is_a_fault_of_the_bench_and_the_port_is_taken_up_again(board, device):
    board.script["pull"] = [board.unplug]
    with pytest.raises(BenchFault, match="serial port"):
        device.command("pull")
    board.plug_in()

    def answers():
        try:
            return device.command("status")
        except BenchFault:
            return None

    assert eventually(answers)


def test_a_port_is_not_shared_and_closing_it_does_not_drop_its_lines(board):
    settings = termios.tcgetattr(board.slave)
    settings[2] |= termios.HUPCL
    termios.tcsetattr(board.slave, termios.TCSANOW, settings)
    with opened({"a": board.config(release_lines=True), "b": board.config()}) as devices:
        assert devices["a"].command("status")
        with pytest.raises(BenchFault, match="another program has it"):
            devices["b"].command("status")
    assert not termios.tcgetattr(board.slave)[2] & termios.HUPCL


def test_the_token_is_kept_out_of_what_a_device_says(board, device):
    board.script["config"] = [f"OK token={TOKEN}\r\n".encode()]
    assert device.command("config")["token"] == "[token]"
    assert TOKEN not in device.log


def test_what_the_owner_has_not_allowed_is_not_done(board, tmp_path):
    (image := tmp_path / "image.bin").write_bytes(b"x")
    with opened({"a": board.config(allow=["console"])}, image) as devices:
        device = devices["a"]
        for attempt in (device.reset, device.flash, device.update, lambda: device.command("reset")):
            with pytest.raises(BenchFault, match="owner does not allow"):
                attempt()
        device.write("reb")
        for attempt in (lambda: device.write("oot\n"), lambda: device.command("oot")):
            with pytest.raises(BenchFault, match="owner does not allow"):
                attempt()
    assert board.heard == []


@pytest.fixture
def web():
    seen = []

    @Request.application
    def app(request):
        seen.append((request.environ["RAW_URI"], request.headers, time.monotonic()))
        if request.path == "/away":
            return Response(status=302, headers={"Location": "/target", "Set-Cookie": "a=b"})
        return Response(f"{len(request.data)} {request.headers.get('Authorization')}")

    with serving(app) as url, opened({"a": DeviceConfig.of(url=url, token=TOKEN)}) as devices:
        yield devices["a"], seen


def test_a_request_goes_as_written_and_nowhere_else(web, monkeypatch):
    device, seen = web
    monkeypatch.setenv("HTTP_PROXY", "http://127.0.0.1:1")
    assert device.http("GET", "/away").status_code == 302
    assert device.http("POST", "/a/../%2e%2e/b", pad_to=2000).text == "2000 Bearer [token]"
    assert device.http("status", token=None).text == "0 None"
    assert [path for path, *_ in seen] == ["/away", "/a/../%2e%2e/b", "/api/status"]
    assert not any("Cookie" in headers for _, headers, _ in seen)
    with pytest.raises(BenchFault, match="alone sets the header host"):
        device.http("GET", "/", headers={"Host": "127.0.0.2"})
    for path in ("//127.0.0.2/", "http://127.0.0.2/", "@127.0.0.2", "/a b", "/a\r\nX: y", "/a\n"):
        with pytest.raises(ValueError, match="path"):
            device.http("GET", path)


def test_requests_keep_to_the_profiles_rate(web):
    device, seen = web
    for _ in range(11):
        device.http("status")
    assert seen[10][2] - seen[0][2] >= 1


def test_a_device_that_refuses_connections_has_failed():
    with serving(lambda *_: []) as url:
        config = DeviceConfig.of(url=url)
    with opened({"a": config}) as devices, pytest.raises(DeviceSilent, match="did not answer GET"):
        devices["a"].http("status")


def test_events_of_a_websocket_can_be_expected():
    def guard(connection, request):
        if request.path == "/away":
            (response := connection.respond(302, "")).headers["Location"] = "/events"
            return response
        return None if "Authorization" in request.headers else connection.respond(401, "")

    def greet(connection):
        connection.send("audio_done")
        for _ in connection:
            pass

    with serve(greet, "127.0.0.1", 0, process_request=guard) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.socket.getsockname()[1]}"
        with opened({"a": DeviceConfig.of(url=url, token=TOKEN)}) as devices:
            assert devices["a"].subscribe("/events", token=None).status_code == 401
            with pytest.raises(DeviceSilent, match="redirect"):
                devices["a"].subscribe("/away")
            assert devices["a"].subscribe("/events").status_code == 101
            assert devices["a"].expect("audio_done")
