"""A real `qa-bench run`, enrolled with a real server, which runs a real Mosquitto."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import tomli_w

from qa_arena.backends._mosquitto import find_mosquitto
from qa_bench._commands.init import _write_key_and_request
from tests.arena import ok
from tests.bench.scripted import eventually
from tests.loopback import free_port

COMMAND = str(Path(sys.executable).with_name("qa-bench"))


def broker_address():
    """For a server's `broker` setting."""
    if not find_mosquitto():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs Mosquitto.")
    return f"127.0.0.1:{free_port()}"


def mosquitto_of(server):
    def find():
        with contextlib.suppress(psutil.Error):
            children = psutil.Process(server.process.pid).children()
            return next((one for one in children if one.name() == "mosquitto"), None)

    return eventually(find)


def as_table(config):
    """A `DeviceConfig`, as bench.toml has it."""
    table = config.model_dump(exclude_defaults=True, exclude={"token", "profile"})
    return (
        table
        | {"profile": config.profile.name}
        | ({"token": config.secret} if config.token else {})
    )


def enrolled(team, folder, name):
    """Gives the identity, which is also in the folder, beside its key."""
    folder.mkdir(exist_ok=True)
    _write_key_and_request(folder / "bench.key", folder / "bench.csr")
    identity = ok(team.post("/benches", name=name, csr=(folder / "bench.csr").read_text()), 201)
    (folder / "bench-identity.json").write_text(json.dumps(identity))
    return identity


class Daemon:
    def __init__(self, team, folder, devices, suites=None, name="lab"):
        """`devices` are `DeviceConfig`s by name, and `suites` the sources of one file each."""
        self.team, self.folder, self.name = team, folder, name
        self.identity = enrolled(team, folder, name)
        tables = {"checks": {}}
        for suite, source in (suites or {}).items():
            (folder / suite).mkdir()
            (folder / suite / "test_it.py").write_text(source)
            tables[suite] = {"path": suite, "arguments": ["--disable-plugin-autoload"]}
        config = {"devices": {k: as_table(one) for k, one in devices.items()}, "suites": tables}
        (folder / "bench.toml").write_text(tomli_w.dumps(config))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
        assert "Traceback" not in self.log, self.log

    def start(self):
        """It returns once the service has heard from this very process."""
        before = self.listed()["seen_at"]
        with (self.folder / "daemon.log").open("a") as log:
            self.process = subprocess.Popen([COMMAND, "run"], cwd=self.folder, stderr=log)

        def is_heard():
            assert self.process.poll() is None, self.log
            return (bench := self.listed())["is_online"] and bench["seen_at"] != before

        eventually(is_heard)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def listed(self):
        return next(one for one in self.team.read("/benches")["items"] if one["name"] == self.name)

    @property
    def log(self):
        return (self.folder / "daemon.log").read_text()
