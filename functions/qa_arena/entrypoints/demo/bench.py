"""A bench with a simulated board, set up by the commands that its owner would type."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tomli_w

from ...client import Refused, Resource, ServerTrouble
from ...language import Phrase
from .site import LeftOut, Part, Sight, Site

_PROJECT, _BENCH, _DEVICE, _SUITE = "simulated-door", "lab", "simulated", "quick-checks"
# The quick ones among the bundled checks. The last catches the fault.
_CHECKS, _FAULT = ("INT-01", "INT-02", "INT-05", "E2E-02", "E2E-07", "PERF-01"), "low_heap"
_START_SECONDS, _STOP_SECONDS = 120, 15

_NO_COMMAND = Phrase(
    "It needs qa-bench, which comes with qa-arena, on the PATH.",
    "qa-arena와 함께 설치되는 qa-bench가 PATH에 있어야 합니다.",
)
_NO_START = Phrase("`qa-bench {command}` failed. {words}", "`qa-bench {command}` 실패. {words}")
_RUN = Phrase("A run that finds a planted firmware bug", "심어 둔 펌웨어 버그를 찾아낸 실행")
_CONSOLE = Phrase("The board's console", "보드 콘솔")


def _fill(site: Site) -> list[Sight]:
    desk, project, root = _Desk(site), site.project(_PROJECT), f"/api/v1/projects/{_PROJECT}"
    try:
        desk.enrol(project)
    except Refused as refusal:  # the server has no broker, and says what to install
        project.call("DELETE", "")
        raise LeftOut(refusal) from None
    desk.configure(desk.answer_of("simulate", "--fault", _FAULT))
    desk.start("run")
    if not site.admin.poll(f"{root}/benches", _has_a_device, _START_SECONDS):
        raise desk.trouble("run")
    run = project.call("POST", "/bench-runs", {"suite": _SUITE})["id"]
    ended = site.admin.poll(f"{root}/bench-runs/{run}", lambda one: one["verdict"])
    if fault := ended["verdict"]["fault"]:
        raise ServerTrouble(fault)
    tab = f"/projects/{_PROJECT}/benches"
    return [Sight(_RUN, f"{tab}/runs/{run}"), Sight(_CONSOLE, f"{tab}/{_BENCH}/devices/{_DEVICE}")]


def _has_a_device(benches: Any) -> bool:
    return any(one["is_online"] and one["devices"] for one in benches["items"])


class _Desk:
    """The bench's folder, and its commands. The service may not import them."""

    def __init__(self, site: Site) -> None:
        places = [sysconfig.get_path("scripts"), os.path.dirname(sys.argv[0]), *os.get_exec_path()]
        if not (program := shutil.which("qa-bench", path=os.pathsep.join(filter(None, places)))):
            raise LeftOut(site.say(_NO_COMMAND))
        self._site, self._program = site, os.path.abspath(program)
        self._folder = Path(site.keep(tempfile.TemporaryDirectory(prefix="qa-arena-bench-")))

    def configure(self, device: object) -> None:
        """In place of what `init` wrote, which lists any real boards that it found."""
        suite = {"arguments": [f"--bench-only={id}" for id in _CHECKS]}
        config = {"format": 1, "devices": {_DEVICE: device}, "suites": {_SUITE: suite}}
        self._write("bench.toml", tomli_w.dumps(config))

    def enrol(self, project: Resource) -> None:
        self.answer_of("init")
        request = {"name": _BENCH, "csr": (self._folder / "bench.csr").read_text()}
        self._write("bench-identity.json", json.dumps(project.call("POST", "/benches", request)))

    def start(self, *arguments: str) -> "subprocess.Popen[bytes]":
        return self._site.keep(self._running(*arguments))

    def answer_of(self, command: str, *options: str) -> Any:
        """Its JSON document, which ends at the first line that closes it. It may go on running."""
        lines = []
        for line in self.start(command, *options, "--json").stdout or ():
            lines.append(line)
            if line == b"}\n" and "error" not in (answer := json.loads(b"".join(lines))):
                return answer
        raise self.trouble(command)

    def trouble(self, command: str) -> ServerTrouble:
        log = (self._folder / f"{command}.log").read_text(errors="replace")
        words = log.strip().rpartition("\n")[2]
        return ServerTrouble(self._site.say(_NO_START, command=command, words=words))

    def _write(self, name: str, text: str) -> None:
        with self._site.uninterrupted():
            (self._folder / name).write_text(text)

    @contextlib.contextmanager
    def _running(self, command: str, *options: str) -> Iterator["subprocess.Popen[bytes]"]:
        with (
            open(self._folder / f"{command}.log", "wb") as log,
            subprocess.Popen(
                [self._program, command, *options],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,  # a second signal would cut its clean-up short
            ) as process,
        ):
            try:
                yield process
            finally:
                process.terminate()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(_STOP_SECONDS)
                process.kill()


PART = Part(Phrase("Bench (simulated)", "벤치(시뮬레이션)"), _fill)
