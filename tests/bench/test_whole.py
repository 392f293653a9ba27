"""The server, Mosquitto, the daemon and the firmware as real processes, and each one killed."""

import contextlib
import hashlib
import json
import queue
import secrets
import ssl
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from qa_bench._config import DeviceConfig
from qa_bench._simulator import simulated
from tests import shell
from tests.arena import Person, ok
from tests.bench.rig import Daemon, broker_address, enrolled, mosquitto_of
from tests.bench.scripted import Scripted, eventually
from tests.history.team import Team
from tests.served import Served

QUICK = """
import pytest

@pytest.mark.matrix("INT-01")
def test_status(device):
    assert device.http("status").json()["step"] == device.command("status")["step"]
    assert device.http("POST", "/api/scenario/transition", content=b"\\xff").status_code == 400
    device.measure("heap", int(device.command("status")["heap"]), "B")
"""
# The board hears `mark` once for each test that is begun.
HELD_UP = """
import pathlib, time

def test_before(device):
    assert device.command("mark")

def test_during(device):
    device.command("mark")
    while not pathlib.Path("../go").exists():
        time.sleep(0.02)
    assert device.command("status")

def test_after(device):
    assert device.command("mark")
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(Served(folder / "data", workers=1, broker=broker_address()))
        token = server.token()
        person = Person(base_url=server.url, headers={"Authorization": f"Bearer {token}"})
        person.timeout = 120
        team = Team.founded_by(stack.enter_context(person))
        simulation = stack.enter_context(simulated())
        board = Scripted(folder / "tty", {"mark": [b"OK\r\n"], "slow": [1.0, b"OK slow\r\n"]})
        stack.callback(board.unplug)
        devices = {"esp": simulation.config, "board": board.config(allow=["console"])}
        devices["web"] = DeviceConfig.of(url=simulation.config.url)
        daemon = Daemon(team, folder / "bench", devices, {"quick": QUICK, "held": HELD_UP})
        stack.enter_context(daemon)
        variables = {"SERVER": server.url, "TOKEN": token, "PROJECT": "shop"}
        variables = {f"QA_ARENA_{name}": value for name, value in variables.items()}
        yield SimpleNamespace(**locals())


def command(lab, line):
    return shell.run(f"bench {line}", lab.folder, HOME=str(lab.folder), **lab.variables)


def held_up_run(lab):
    """It returns in the middle of the second of three tests."""
    (lab.daemon.folder / "go").unlink(missing_ok=True)
    lab.board.heard.clear()
    body = {"suite": "held", "want": {"devices": ["board"]}, "commit": secrets.token_hex(20)}
    run = ok(lab.team.post("/bench-runs", **body), 202)
    eventually(lambda: lab.board.heard.count("mark") == 2)
    return run["id"]


def go_on(lab):
    (lab.daemon.folder / "go").touch()


def ending(lab, run):
    """Its verdict, its tests' outcomes, and how many tests were begun. History has the same."""
    verdict = eventually(lambda: lab.team.read(f"/bench-runs/{run}")["verdict"], 90)
    outcomes = [case["outcome"] for case in lab.team.read(f"/bench-runs/{run}/report")["cases"]]
    [recorded] = [one for one in lab.team.read("/runs")["items"] if one["run_id"] == f"bench-{run}"]
    assert (recorded["uploads"], recorded["counts"]["passed"]) == (1, outcomes.count("passed"))
    return verdict["outcome"], outcomes, lab.board.heard.count("mark")


def test_ci_flashes_an_image_tests_it_and_the_gate_counts_it(lab):
    image = lab.folder / "app.bin"
    image.write_bytes(lab.simulation.image.read_bytes() + secrets.token_bytes(70_000))
    done = command(lab, "run --firmware app.bin --suite quick --device lab/esp --commit c1 --wait")
    sha256 = hashlib.sha256(image.read_bytes()).hexdigest()
    assert (done.code, done.out.splitlines()[0]) == (0, "quick on lab/esp: passed"), done
    assert f"sha256 {sha256}" in done.out
    config = lab.simulation.config
    bearer = {"Authorization": f"Bearer {config.secret}"}
    assert sha256 in httpx.get(f"{config.url}/api/status", headers=bearer, trust_env=False).text
    lab.team.plan("- {id: INT-01, priority: P0}", "plan.yaml")
    lab.team.rule(budgets=["heap > 100 KB"])
    assert lab.team.blocks() == {}
    lab.team.rule(budgets=["heap > 10 MB"])
    assert len(lab.team.blocks()) == 1


def test_the_same_suite_runs_from_a_desk_on_a_remote_device(lab):
    options = ["--disable-plugin-autoload", "-p", "qa_bench", "--bench-project=shop"]
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", *options, "--bench-device=lab/esp", "quick"],
        cwd=lab.daemon.folder,
        env=shell.environment(**lab.variables),
        capture_output=True,
        text=True,
    )
    assert "1 passed" in ran.stdout, ran.stdout
    assert [device["held_by"] for device in lab.daemon.listed()["devices"]] == [None] * 3


def test_with_the_broker_killed_a_run_goes_on_and_is_stored_once(lab):
    run = held_up_run(lab)
    (broker := mosquitto_of(lab.server)).suspend()
    go_on(lab)
    eventually((lab.daemon.folder / "spool/runs" / run / "result.json.gz").exists)
    broker.kill()
    assert ending(lab, run) == ("passed", ["passed"] * 3, 3)


def test_with_the_server_killed_too(lab):
    run = held_up_run(lab)
    lab.server.kill()
    go_on(lab)
    lab.server.start()
    assert ending(lab, run) == ("passed", ["passed"] * 3, 3)


def test_with_the_daemon_killed_what_had_run_is_kept_and_nothing_runs_again(lab):
    run = held_up_run(lab)
    lab.daemon.kill()
    eventually(lambda: not lab.daemon.listed()["is_online"])
    go_on(lab)
    lab.daemon.start()
    assert ending(lab, run) == ("error", ["passed", "error", "error"], 2)


def test_with_the_device_gone_the_rest_are_errors_and_the_next_run_waits_for_it(lab):
    run = held_up_run(lab)
    lab.board.unplug()
    go_on(lab)
    assert ending(lab, run) == ("error", ["passed", "error", "error"], 2)
    waiting = ok(lab.team.post("/bench-runs", suite="held", want={"devices": ["board"]}), 202)
    assert lab.team.read(f"/bench-runs/{waiting['id']}")["status"] == "queued"
    lab.board.plug_in()
    assert ending(lab, waiting["id"]) == ("passed", ["passed"] * 3, 5)


def test_a_run_can_be_watched_and_stopped(lab):
    run = held_up_run(lab)
    lines = lab.team.read("/benches/lab/devices/board/output")["answer"]["lines"]
    assert "mark" in [line["text"] for line in lines]
    assert command(lab, f"stop {run}").out == "stopping\n"
    assert ending(lab, run) == ("error", ["passed", "error", "error"], 2)
    done = command(lab, f"show {run} --lang ko")
    assert (done.code, "held (lab/board): 중지됨" in done.out) == (3, True)


def test_a_command_is_done_once_however_often_it_comes_and_only_if_allowed(lab):
    lease = f"/leases/{ok(lab.team.post('/leases', devices=['board']), 201)['id']}"

    def answer(id, **action):
        body = {"id": id * 32, "device": "board", "action": action}
        return eventually(lambda: lab.team.post(f"{lease}/commands", **body).json()["answer"], 90)

    lab.board.heard.clear()
    assert answer("a", do="send", text="mark")["is_ok"]
    lab.board.script["pull"] = [lab.daemon.kill, lab.daemon.start, b"OK\r\n"]
    assert "may or may not" in answer("b", do="send", text="pull", timeout=1)["fault"]
    assert answer("a", do="send", text="mark")["is_ok"]
    assert "does not allow `http`" in answer("c", do="request", path="/")["fault"]
    assert "does not allow `reset`" in answer("d", do="reset")["fault"]
    assert "does not allow `reset`" in answer("e", do="write", text="reboot\r\n")["fault"]
    assert lab.board.heard == ["mark", "pull"]
    ok(lab.team.delete(lease))


def leased(lab, device):
    """Its path, and a way to send a command once."""
    lease = f"/leases/{ok(lab.team.post('/leases', devices=[device]), 201)['id']}"

    def send(**action):
        body = {"id": secrets.token_hex(16), "device": device, "action": action}
        return lab.team.post(f"{lease}/commands", **body).json()["answer"]

    return lease, send


def test_a_plain_request_is_no_way_round_the_permission_to_flash(lab):
    lease, send = leased(lab, "web")
    for path in ("/api/ota", "/API/x/../%6fta/?a=b"):
        assert "does not allow `flash`" in send(do="request", method="POST", path=path)["fault"]
    assert send(do="request", path="/api/status")["response"]["statuses"] == [401]
    ok(lab.team.delete(lease))


def test_what_an_ended_lease_left_waiting_is_not_done_under_the_next(lab):
    lab.board.heard.clear()
    lab.board.script["hold"] = [(released := threading.Event()).wait, b"OK\r\n"]
    lease, send = leased(lab, "board")
    with ThreadPoolExecutor() as pool:
        pool.submit(send, do="send", text="hold", timeout=60)
        eventually(lambda: lab.board.heard)
        assert send(do="send", text="mark", timeout=0) is None
        ok(lab.team.delete(lease))
        lease, send = leased(lab, "board")
        assert send(do="describe")
        released.set()
    assert send(do="send", text="status")["is_ok"]
    assert lab.board.heard == ["hold", "status"]
    ok(lab.team.delete(lease))


@contextlib.contextmanager
def mqtt(folder, client_id, *, has_certificate=True):
    """It gives the client, and a queue of what happens to it."""
    identity, events = json.loads((folder / "bench-identity.json").read_text()), queue.Queue()
    (folder / "bench.crt").write_text(identity["certificate"])
    context = ssl.create_default_context(cadata=identity["authority"])
    if has_certificate:
        context.load_cert_chain(folder / "bench.crt", folder / "bench.key")
    client = Client(CallbackAPIVersion.VERSION2, client_id, reconnect_on_failure=False)
    client.tls_set_context(context)
    client.on_connect = lambda *_: events.put("connected")
    client.on_subscribe = lambda *_: events.put("subscribed")
    client.on_disconnect = lambda *_: events.put("disconnected")
    client.on_message = lambda _, __, message: events.put(message.topic)
    client.connect(identity["host"], identity["port"])
    client.loop_start()
    yield client, lambda: events.get(timeout=30)
    client.disconnect()


def test_one_bench_cannot_read_or_write_anothers_topics_and_revoking_shuts_it_out(lab):
    folder, other = lab.folder / "neighbour", lab.daemon.identity["bench"]
    own = enrolled(lab.team, folder, "neighbour")["bench"]
    beat = {"kind": "heartbeat", "boot": "0" * 32, "number": 1, "version": "forged"}
    beat = json.dumps(beat | {"devices": [], "suites": [], "runs": []})
    forged = {"kind": "command", "id": "e" * 32, "deadline": 1e10, "device": "board"}
    forged = json.dumps(forged | {"action": {"do": "send", "text": "forged"}})
    with mqtt(folder, other, has_certificate=False) as (_, next_event):
        assert next_event() == "disconnected"
    with mqtt(folder, other) as (client, next_event):
        assert next_event() == "connected"
        client.subscribe([("#", 1), (f"qa-arena/{other}/down", 1), (f"qa-arena/{other}/up", 1)])
        client.subscribe(f"qa-arena/{own}/down", 1)
        assert [next_event(), next_event()] == ["subscribed"] * 2
        for way, message in (("up", beat), ("down", forged)):
            client.publish(f"qa-arena/{other}/{way}", message, qos=1).wait_for_publish()
        assert command(lab, "send board status").code == 0
        client.publish(f"qa-arena/{own}/up", beat)
        assert next_event() == f"qa-arena/{own}/down"  # and nothing of the other's before it
        assert lab.daemon.listed()["version"] != "forged"
        assert "forged" not in lab.board.heard
        assert command(lab, "revoke neighbour").code == 0
        assert {*iter(next_event, "disconnected")} <= {f"qa-arena/{own}/down"}
    assert command(lab, "send board status").code == 0
    with mqtt(folder, own) as (_, next_event):
        assert next_event() == "disconnected"
