"""Orders from the supervisor, and what goes back to it."""

from __future__ import annotations

import os
from json import dumps, loads
from os import getpid, read, write  # bound now, since tests patch `os`
from typing import Any

Order = dict[str, Any]


class Channel:
    """One order is out at a time, so a process and its forks can share the socket."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        os.set_inheritable(descriptor, False)

    def send(self, **message: object) -> None:
        try:
            _write_line(self._descriptor, message)
        except OSError:
            os._exit(0)

    def receive(self) -> Order:
        parts = [b""]
        while not parts[-1].endswith(b"\n"):
            parts.append(read(self._descriptor, 1 << 16))
            if not parts[-1]:
                os._exit(0)
        order: Order = loads(b"".join(parts))
        return order

    def close(self) -> None:
        os.close(self._descriptor)


class Journal:
    """A file, which outlives a crash and wakes nobody."""

    def __init__(self, path: str) -> None:
        self._descriptor = os.open(path, os.O_WRONLY | os.O_APPEND)
        self.claim()

    def claim(self) -> None:
        self._writer = getpid()

    def note(self, event: str, **details: object) -> None:
        if getpid() != self._writer:  # a test's own fork has strayed back into pytest
            os._exit(0)
        _write_line(self._descriptor, {"event": event, **details})


def _write_line(descriptor: int, message: object) -> None:
    data = dumps(message).encode() + b"\n"
    while data:
        data = data[write(descriptor, data) :]
