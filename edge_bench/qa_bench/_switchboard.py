"""Puts a suite's calls through to the drivers, which stay in the process that holds the ports."""

import contextlib
import json
import os
import signal
import socket
import socketserver
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from qa_arena.bench_messages import Answer, Call

from ._device import Device
from ._errors import BenchFault


@contextlib.contextmanager
def serving(performers: Mapping[str, Callable[[Call], Answer]]) -> Iterator[str]:
    """At the socket that it gives. A caller hears the devices' names, and then a line per call."""

    class Line(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            with contextlib.suppress(OSError, ValueError):  # the suite was stopped
                self.wfile.write(json.dumps([*performers]).encode() + b"\n")
                for line in self.rfile:
                    call = Call.model_validate_json(line)
                    answer = performers[call.device](call)
                    self.wfile.write(answer.model_dump_json().encode() + b"\n")

    # The folder is its owner's alone, and its path is short enough for a socket's.
    with tempfile.TemporaryDirectory() as folder:
        address = str(Path(folder, "socket"))
        with socketserver.ThreadingUnixStreamServer(address, Line) as server:
            server.daemon_threads = True
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            try:
                yield address
            finally:
                server.shutdown()


@contextlib.contextmanager
def connected(address: str) -> Iterator[dict[str, Device]]:
    """Each device has a line of its own, so that a test may use them from several threads."""
    with contextlib.ExitStack() as stack:
        names = stack.enter_context(_Caller(address)).names
        yield {name: Device(name, stack.enter_context(_Caller(address)).perform) for name in names}


def end_with_the_switchboard(address: str) -> None:
    """If its process is killed, the suite must not go on beside the one that takes its place."""
    caller = _Caller(address)

    def watch() -> None:
        caller.wait_for_the_end()
        leads_its_group = os.getpgrp() == os.getpid()  # any other group is not ours to end
        os.kill(-os.getpid() if leads_its_group else os.getpid(), signal.SIGKILL)

    threading.Thread(target=watch, daemon=True).start()


class _Caller:
    def __init__(self, address: str) -> None:
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.connect(address)
        self._stream = self._socket.makefile("rwb")
        self.names: list[str] = json.loads(self._stream.readline())

    def __enter__(self) -> "_Caller":
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(OSError), self._socket:
            self._stream.close()

    def perform(self, call: Call) -> Answer:
        try:
            self._stream.write(call.model_dump_json().encode() + b"\n")
            self._stream.flush()
            return Answer.model_validate_json(self._stream.readline())
        except (OSError, ValueError):
            raise BenchFault("The bench has stopped.") from None

    def wait_for_the_end(self) -> None:
        with contextlib.suppress(OSError):
            self._socket.recv(1)
