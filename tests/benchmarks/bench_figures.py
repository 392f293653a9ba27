"""A real daemon, broker and server, beside the same firmware on a desk."""

import contextlib
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import yaml

from qa_arena.client import Client
from qa_arena.language import Language
from qa_arena.leasing import Lease
from qa_bench import Device, compile_scenario
from qa_bench._desk import opened
from qa_bench._simulator import simulated
from tests.arena import Person, ok
from tests.bench.rig import COMMAND, Daemon, broker_address
from tests.bench.scripted import Scripted, eventually
from tests.history.team import Team
from tests.served import Served

from .timing import Figure, in_turns

DEVICES = 20
_ROUNDS = 500
_PAUSE = 0.012  # a bench sends 90 messages a second at most


@contextlib.contextmanager
def _lab():
    with (
        tempfile.TemporaryDirectory() as name,
        Served(Path(name, "data"), workers=1, broker=broker_address()) as server,
    ):
        token = server.token()
        headers = {"Authorization": f"Bearer {token}"}
        with (
            Person(base_url=server.url, headers=headers) as person,
            contextlib.closing(Client(server.url, token, Language.EN)) as client,
        ):
            yield Path(name), Team.founded_by(person), client


def bridge():
    with (
        _lab() as (folder, team, client),
        simulated() as near,
        simulated() as far,
        opened({"near": near.config}) as desk,
        Daemon(team, folder / "bench", {"far": far.config}),
        Lease(client, "shop") as lease,
    ):
        seconds = {desk["near"]: [], Device("far", lease.perform): []}
        for _ in range(_ROUNDS):
            for device, taken in seconds.items():
                time.sleep(_PAUSE)
                start = time.perf_counter()
                assert device.command("status")
                taken.append(time.perf_counter() - start)
    direct, bridged = (1000 * statistics.median(taken) for taken in seconds.values())
    slow = 1000 * statistics.quantiles([*seconds.values()][1], n=100)[-1]
    detail = f"{bridged:.1f} ms against {direct:.1f} ms; 99% within {slow:.1f} ms"
    yield Figure("a bridged command - a direct one", bridged - direct, "ms", detail, 0, 10)


def daemon_memory():
    """Each device has filled its log, answered commands and requests, and been in a run."""
    suite = "def test_all(devices):\n    assert all(one.command('status') for one in devices)"
    chatter = [
        b"I (1234) wifi: a line of a log, of a usual length, with a number: 12345\r\n"
    ] * 2500
    with _lab() as (folder, team, client), contextlib.ExitStack() as stack:
        firmware = stack.enter_context(simulated()).config
        boards = [
            Scripted(folder / f"tty{n}", {"chat": [*chatter, b"OK\r\n"]}) for n in range(DEVICES)
        ]
        for board in boards:
            stack.callback(board.unplug)
        web = {"url": firmware.url, "token": firmware.secret}
        configs = {f"d{n}": board.config(**web) for n, board in enumerate(boards)}
        daemon = stack.enter_context(Daemon(team, folder / "bench", configs, {"all": suite}))

        def exercise(name):
            with Lease(client, "shop", names=[name]) as lease:
                device = Device(name, lease.perform)
                assert device.command("chat", timeout=60)
                assert device.http("status").status_code in (200, 429)
                assert all(device.command("status") for _ in range(20))

        with ThreadPoolExecutor(DEVICES) as pool:
            list(pool.map(exercise, configs))
        process, suites = psutil.Process(daemon.process.pid), [0]
        runs = [ok(team.post("/bench-runs", suite="all", want={"count": 10}), 202) for _ in "12"]

        def have_passed():
            with contextlib.suppress(psutil.Error):
                suites.extend(child.memory_info().rss for child in process.children())
            verdicts = [team.read(f"/bench-runs/{run['id']}")["verdict"] for run in runs]
            return all(verdicts) and {one["outcome"] for one in verdicts}

        assert eventually(have_passed) == {"passed"}
        status = Path(f"/proc/{process.pid}/status").read_text()
        peak = int(status.partition("VmHWM:")[2].split()[0]) / 1024
    detail = f"each running suite is a process of {max(suites) / 2**20:.0f} MB more"
    yield Figure(f"peak of a daemon with {DEVICES} devices", peak, "MB", detail, 0, 100)


def scenario():
    def leading_to(*numbers):
        event = {"event_type": "button", "priority": 0}
        return [
            event | {"event_name": f"B{n}", "target_step_id": f"S{n}"} for n in numbers if n < 50
        ]

    steps = [{"id": f"S{n}", "transitions": leading_to(n + 1, n + 2, n + 3)} for n in range(50)]
    head = {"id": "FIFTY", "version": 1, "title": "Fifty steps", "entry_step_id": "S0"}
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "fifty.yaml")).write_text(
            yaml.dump({"scenario": head, "steps": steps})
        )
        command = [COMMAND, "scenario", "compile", file]
        whole, own = in_turns(
            lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True),
            lambda: compile_scenario(file),
            rounds=9,
        )
    detail = f"the whole command; {1000 * own:.0f} ms of it compile"
    yield Figure("compiling a scenario of 50 steps", 1000 * whole, "ms", detail, 0, 1000)
