"""In a survey: which probes a test hits, and what it touches outside its process."""

from __future__ import annotations

import mmap
import os
import re
import sys
from typing import Any

from .importing import is_below
from .wire import Order

_HIT = re.compile(b"\x01")
_WRITING = os.O_WRONLY | os.O_RDWR
_CACHES = re.compile(r"/(__pycache__|\.hypothesis|\.pytest_cache|pytest-cache-files-\w+)(/|$)")


class Observer:
    def __init__(self, setup: Order) -> None:
        self._mirror, self._scratch = setup["mirror"], setup["scratch"]
        with open(setup["hits"], "r+b") as file:
            self._hits = mmap.mmap(file.fileno(), 0)
        self._writes = False
        self._shared: set[str] = set()
        sys.addaudithook(self._hear)

    def take(self) -> dict[str, object]:
        """All since the last time."""
        hits = [found.start() for found in _HIT.finditer(self._hits[:])]
        for probe in hits:
            self._hits[probe] = 0
        seen = {"hits": hits, "writes": self._writes, "shared": sorted(self._shared)}
        self._writes, self._shared = False, set()
        return seen

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            if arguments[2] & _WRITING:
                self._written(arguments[0])
        elif event == "os.rename":
            self._written(arguments[1])
        elif event == "sqlite3.connect":
            if arguments[0] and ":memory:" not in str(arguments[0]):
                self._written(arguments[0])
        elif event == "socket.bind":
            address = arguments[1]
            if not isinstance(address, tuple):
                self._written(address)
            elif len(address) > 1 and address[1]:
                self._shared.add(f"port {address[1]}")

    def _written(self, file: object) -> None:
        if not isinstance(file, (str, bytes, os.PathLike)):
            return
        try:
            path = os.path.abspath(os.fsdecode(file))
        except (OSError, TypeError):  # the test is about to be told so itself
            return
        if _CACHES.search(path) or is_below(path, "/dev"):
            return
        if is_below(path, self._mirror):
            self._writes = True
        elif not is_below(path, self._scratch):
            self._shared.add(path)
