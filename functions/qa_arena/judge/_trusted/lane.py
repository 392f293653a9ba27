"""A lane runs one thing at a time, in a mirror of its own, and stops what goes on too long."""

import contextlib
import os
import signal
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import psutil

from .._engine.errors import Cancelled
from .._engine.meter import TICK_SECONDS, Meter, Usage
from .._inputs import BadInput
from .._loading.modules import identify
from .mirror import Mirror, remove
from .nursery import Gone, Message, Nursery, end_strays, signal_group
from .repository import Repository
from .runs import Limits, Run

_START_SECONDS = 300
_SECONDS_TO_TEAR_DOWN = 1.0
_LOOK_SECONDS = 3 * TICK_SECONDS  # most trials are over by then, and need no measuring
_OUTPUT_BYTES = 4000


class Lane:
    def __init__(
        self, repository: Repository, python: str, folder: Path, cancelled: threading.Event
    ) -> None:
        self._repository, self._python, self._cancelled = repository, python, cancelled
        self._folder, self._temporary = folder, folder / "t"  # short, for sockets' paths
        self._journal, self._log = folder / "journal", folder / "log"
        self.hits = folder / "hits"
        self.mirror = Mirror(repository.layout, folder / "m", folder.parent)
        self.overruled: dict[str, str] = {}
        self._nursery: Nursery | None = None
        self._trunk: int | None = None
        self._may_have_strays = False

    def start(self) -> None:
        self._temporary.mkdir(parents=True)
        self._journal.touch()
        self.mirror.build()
        try:
            if not self._start_nursery(forks_early=False):
                self._start_nursery(forks_early=True)
        except Gone:
            raise BadInput(
                f"pytest does not start with {self._python}. To use the project's own Python, "
                f"name it with --python.\n{self._output()}"
            ) from None

    def close(self) -> None:
        nursery, self._nursery = self._nursery, None
        if nursery:
            nursery.close()
            end_strays(self._temporary)

    def preload(self, modules: Sequence[str]) -> None:
        self._live.send({"preload": modules})
        self._answer()

    def from_start(self, order: Message, sources: Mapping[Path, str], limits: Limits) -> Run:
        """A run as plain pytest makes it, in a mirror that is as new."""
        self._reset()
        with self.mirror.holding(sources):
            return self._watch(order, limits)[0]

    def plant_trunk(self, limits: Limits) -> tuple[Run, bool]:
        """Also says whether trials can fork from it."""
        self._reset()
        run, message = self._watch({"trunk": True}, limits)
        return run, bool(message.get("stands"))

    @property
    def has_trunk(self) -> bool:
        return self._trunk is not None

    def advance(self, position: int, limits: Limits) -> tuple[Run, bool]:
        """Has the trunk run every test before that one."""
        run, message = self._watch({"advance": position, "goes_on": True}, limits, self._trunk)
        run.is_finished = "stands" in message
        return run, bool(message.get("stands"))

    def from_trunk(self, order: Message, sources: Mapping[Path, str], limits: Limits) -> Run | None:
        """None if the trunk cannot take on this change, or has gone."""
        with self.mirror.holding(sources), self._tidying():
            run, message = self._watch(order, limits)
        return run if "ended" in message and self.has_trunk else None

    def fell_trunk(self, limits: Limits) -> None:
        if self.has_trunk:
            self._watch({"leave": True}, limits, self._trunk)

    def suspect_strays(self) -> None:
        """Looking for them is slow, so it waits for a reason."""
        self._may_have_strays = True

    @property
    def _live(self) -> Nursery:
        if self._nursery is None:
            raise Gone
        return self._nursery

    def _start_nursery(self, *, forks_early: bool) -> bool:
        self.close()
        layout, mirror = self._repository.layout, self.mirror
        start = mirror.of(layout.start)
        self._nursery = Nursery(self._python, start, self._temporary, self._log, self._cancelled)
        self._nursery.send(
            {
                "root": str(layout.root),
                "mirror": str(mirror.root),
                "suite": os.path.relpath(mirror.of(layout.suite), start),
                "tops": self._tops(),
                "scratch": str(self._folder.parent),
                "bytecode": str(self._folder.parent / "bytecode"),
                "basetemp": str(self._temporary / "pytest"),
                "journal": str(self._journal),
                "hits": str(self.hits),
                "supervisor": os.getpid(),
                "forks_early": forks_early,
            }
        )
        answer = self._answer()
        self.overruled = answer.get("overruled", {})
        return "ready" in answer

    def _tops(self) -> list[tuple[str, str, bool]]:
        """Each name that the target may be imported by, from where, and if that is beyond doubt."""
        root = self._repository.layout.root
        modules = map(identify, self._repository.files)
        tops = {(module.name.partition(".")[0], module.root) for module in modules}
        return [
            (name, str(self.mirror.of(folder)), folder == root or folder.name in ("src", "lib"))
            for name, folder in sorted(tops)
            if name.isidentifier() and folder.is_relative_to(root)
        ]

    def _answer(self) -> Message:
        deadline = time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline:
            if message := self._live.poll():
                return message
        raise Gone

    def _reset(self) -> None:
        if self._may_have_strays:
            self._may_have_strays = False
            end_strays(self._temporary, spared=self._live.pid)
        self.mirror.restore()
        self._temporary.mkdir(exist_ok=True)
        for entry in self._temporary.iterdir():
            remove(entry)

    @contextlib.contextmanager
    def _tidying(self) -> Iterator[None]:
        """The next trial is to find the temporary files that the trunk made, and no others."""

        def listed() -> set[str]:
            folders = filter(os.path.isdir, (str(self._temporary), f"{self._temporary}/pytest"))
            return {f"{folder}/{name}" for folder in folders for name in os.listdir(folder)}

        before = listed()
        yield
        for entry in listed() - before:
            remove(Path(entry))

    def _watch(self, order: Message, limits: Limits, pid: int | None = None) -> tuple[Run, Message]:
        """Until the process that takes the order has ended, or stands still."""
        for file in (self._journal, self._log):
            os.truncate(file, 0)
        self._live.send(order)
        if pid is None:
            if "started" not in (message := self._answer()):
                self._trunk = None if "ended" in message else self._trunk
                return Run(), message
            pid = int(message["started"])
            self._trunk = pid if order.get("trunk") else self._trunk
        run, started = Run(), time.monotonic()
        try:
            message = self._follow(run, pid, limits) or self._stop(run, pid)
        except Cancelled:
            _interrupt(pid)
            raise
        if "ended" in message and message["ended"] == self._trunk:
            signal_group(pid, signal.SIGKILL)
            self._trunk = None
        run.code, run.seconds = message.get("code", 0), time.monotonic() - started
        if run.code and not run.is_finished:
            run.output = self._output()
        return run, message

    def _follow(self, run: Run, pid: int, limits: Limits) -> Message | None:
        """None if it has gone over a limit."""
        meter, used, partial = Meter([pid]), Usage(), b""
        with self._journal.open("rb", buffering=0) as journal:
            while True:
                message = self._live.poll(_LOOK_SECONDS)
                *lines, partial = (partial + journal.readall()).split(b"\n")
                run.read(lines)
                if message:
                    return message
                spent = meter.tick()
                used = Usage() if lines else used.plus(spent)
                with contextlib.suppress(psutil.Error):
                    run.peak_bytes = max(run.peak_bytes, psutil.Process(pid).memory_info().rss)
                is_too_big = run.peak_bytes > limits.memory_bytes
                if is_too_big or used.exceeds(limits.on(run.current)):
                    run.stop = "memory" if is_too_big else "hang"
                    return None

    def _stop(self, run: Run, pid: int) -> Message:
        self.suspect_strays()
        if run.stop == "hang":
            _interrupt(pid)
        signal_group(pid, signal.SIGKILL)
        while "ended" not in (message := self._answer()):
            pass
        return message

    def _output(self) -> str:
        with self._log.open("rb") as log:
            log.seek(max(0, self._log.stat().st_size - _OUTPUT_BYTES))
            text = log.read().decode(errors="replace")
        return text.replace(f"{self.mirror.root}{os.sep}", "").strip()


def _interrupt(pid: int) -> None:
    """As Ctrl-C would, so that fixtures can take down what they have set up elsewhere."""
    signal_group(pid, signal.SIGINT)
    deadline = time.monotonic() + _SECONDS_TO_TEAR_DOWN
    while psutil.pid_exists(pid) and time.monotonic() < deadline:
        time.sleep(0.005)
