"""The supervisor's end of one process of the project's Python, and of its forks."""

import contextlib
import json
import os
import select
import signal
import socket
import subprocess
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import psutil

from .._engine.errors import Cancelled
from .._engine.meter import TICK_SECONDS
from .._inputs import BadInput

MARK = "QA_ARENA_TRUSTED_RUN"  # in the environment of all that a lane starts
Message = dict[str, Any]

# Loads the runner alone, under a name of its own, and puts nothing of ours on the import path.
_START = """\
import sys
if sys.version_info < (3, 9):
    sys.exit("It is Python %d.%d, and must be 3.9 or later." % sys.version_info[:2])
sys.path[:] = filter(None, sys.path)
package = sys.modules["_qa_arena_runner"] = type(sys)("_qa_arena_runner")
package.__path__ = [sys.argv[1]]
__import__("_qa_arena_runner.nursery").nursery.main(int(sys.argv[2]))
"""
_NOT_PASSED_ON = ("PYTEST_CURRENT_TEST", "PYTEST_XDIST_", "COV_CORE_", "COVERAGE_PROCESS_")


class Gone(Exception):
    """The nursery has ended."""


class Nursery:
    def __init__(
        self, python: str, start: Path, own: Path, log: Path, cancelled: threading.Event
    ) -> None:
        self._cancelled, self._received = cancelled, b""
        environment = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_PASSED_ON)}
        environment.setdefault("PYTHONHASHSEED", "0")
        path = os.pathsep.join([os.path.dirname(python), os.environ.get("PATH", os.defpath)])
        environment |= {MARK: str(own), "TMPDIR": str(own), "PWD": str(start), "PATH": path}
        environment["PYTHONDONTWRITEBYTECODE"] = "1"
        self._socket, theirs = socket.socketpair()
        runner = str(Path(__file__).with_name("runner"))
        with theirs, log.open("ab") as output:
            try:
                self._process = subprocess.Popen(
                    [python, "-c", _START, runner, str(theirs.fileno())],
                    cwd=start,
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    pass_fds=[theirs.fileno()],
                    start_new_session=True,
                )
            except OSError as error:
                self._socket.close()
                raise BadInput(f"{python} cannot be run: {error.strerror}.") from None

    @property
    def pid(self) -> int:
        return self._process.pid

    def send(self, order: Mapping[str, object]) -> None:
        try:
            self._socket.sendall(json.dumps(order).encode() + b"\n")
        except OSError:
            raise Gone from None

    def poll(self, seconds: float = TICK_SECONDS) -> Message | None:
        if self._cancelled.is_set():
            raise Cancelled
        while b"\n" not in self._received:
            if not select.select([self._socket], [], [], seconds)[0]:
                return None
            try:
                chunk = self._socket.recv(1 << 16)
            except OSError:
                chunk = b""
            if not chunk:
                raise Gone
            self._received += chunk
        line, _, self._received = self._received.partition(b"\n")
        message: Message = json.loads(line)
        return message

    def close(self) -> None:
        with contextlib.suppress(psutil.Error):
            for process in psutil.Process(self._process.pid).children(recursive=True):
                signal_group(process.pid, signal.SIGKILL)
        signal_group(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._socket.close()


def signal_group(leader: int, number: int) -> None:
    with contextlib.suppress(OSError):
        os.killpg(leader, number)


def end_strays(own: Path, spared: int | None = None) -> None:
    """What a test started outside its process group, as a daemon, and left behind."""
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if process.environ().get(MARK) == str(own) and os.getsid(process.pid) != spared:
                process.kill()
