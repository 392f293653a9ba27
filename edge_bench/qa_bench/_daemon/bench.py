"""The daemon: it sorts what the service sends, and keeps telling it how things stand."""

import contextlib
import logging
import sqlite3
import threading
import time
from collections import deque
from typing import NoReturn, Self

from qa_arena import __version__
from qa_arena import bench_messages as messages
from qa_arena.bench_messages import HEARTBEAT_SECONDS, MOST_DEVICES, Down, Heartbeat, Identity

from .._config import BenchConfig
from .._driver import Driver
from .clock import ServiceClock
from .commands import Commands
from .run import Run
from .spool import Spool
from .uplink import Uplink

_LOOK_SECONDS = 1.0
_TIDY_SECONDS = 600

_log = logging.getLogger(__name__)


class Bench:
    def __init__(self, config: BenchConfig, identity: Identity) -> None:
        self._config, self._clock = config, ServiceClock()
        self._drivers = {name: Driver(name, one) for name, one in config.devices.items()}
        self._uplink = Uplink(identity, config.key, self._sort, self._on_connected)
        self._runs: dict[str, Run] = {}
        self._has_news = threading.Event()
        self._number = 0
        self._unanswered = deque[tuple[int, float]](maxlen=20)  # heartbeats, and when each went
        self._stack = contextlib.ExitStack()

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            self._spool = stack.enter_context(contextlib.closing(Spool(self._config.spool)))
            for driver in self._drivers.values():
                if stack.enter_context(driver).trouble:
                    _log.warning("%s: %s", driver.name, driver.trouble)
            self._commands = Commands(
                self._drivers, self._spool, self._clock, self._is_in_a_run, self._uplink.send
            )
            stack.callback(self._commands.close)
            for folder in self._spool.owed_runs():
                self._runs[folder.id] = run = Run(folder, self._uplink.send, self._has_news.set)
                run.take_up_again()
            self._uplink.open()
            stack.callback(self._stop_runs)
            stack.callback(self._uplink.close)  # first, so that no other run begins
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def serve(self) -> NoReturn:
        last, sent_at, tidied_at = None, 0.0, 0.0
        while True:
            has_news = self._has_news.wait(_LOOK_SECONDS)
            self._has_news.clear()
            state, moment = self._state(), time.monotonic()
            # Sooner while the service is silent, since it may have just come back.
            pause = min(len(self._unanswered) or HEARTBEAT_SECONDS, HEARTBEAT_SECONDS)
            if self._uplink.is_connected and (
                has_news or state != last or moment > sent_at + pause
            ):
                last, sent_at, self._number = state, moment, self._number + 1
                self._unanswered.append((self._number, moment))
                self._uplink.send(state.model_copy(update={"number": self._number}))
            if moment > tidied_at + _TIDY_SECONDS:
                tidied_at = moment
                with contextlib.suppress(OSError, sqlite3.Error):  # commands and runs tell of it
                    self._spool.forget_the_old()

    def _state(self) -> Heartbeat:
        for id, run in self._runs.copy().items():
            if run.is_delivered:
                del self._runs[id]
        runs = self._runs.copy()
        holders = {name: id for id, run in runs.items() for name in run.devices}
        devices = [
            messages.DeviceState(
                name=name,
                profile=driver.config.profile.name,
                tags=driver.config.all_tags,
                allow=sorted({*driver.config.allow}),
                trouble=driver.trouble[:200],
                run=holders.get(name),
            )
            for name, driver in self._drivers.items()
        ]
        return Heartbeat(
            boot=self._uplink.boot,
            number=0,
            version=__version__,
            devices=devices,
            suites=[*self._config.suites],
            runs=[run.progress() for run in runs.values()][-2 * MOST_DEVICES :],
        )

    def _on_connected(self) -> None:
        self._unanswered.clear()
        self._has_news.set()
        for run in self._runs.copy().values():
            run.hear(None)

    def _sort(self, message: Down) -> None:
        match message:
            case messages.Welcome():
                if asked_at := dict(self._unanswered.copy()).get(message.number):
                    self._clock.set(message.now, asked_at)
                    self._unanswered.clear()
            case messages.Command() if self._clock.is_set:
                self._commands.take(message)
            case messages.StartRun():
                # One that cannot begin now is passed over. It comes again after a heartbeat.
                is_busy = any(map(self._is_in_a_run, message.devices))
                is_late = self._clock.is_past(message.deadline)
                if not (is_busy or is_late) and (run := self._new_run(message.run)):
                    run.begin(message, self._drivers, self._config.suites)
            case messages.StopRun():
                if run := self._runs.get(message.run):
                    run.stop("The run was stopped.")
                elif run := self._new_run(message.run):  # so its start, should it come, is a repeat
                    run.never_begin("The run was stopped.")
            case messages.Chunk() | messages.Stored():
                if run := self._runs.get(message.run):
                    run.hear(message)

    def _new_run(self, id: str) -> Run | None:
        if (folder := self._spool.begin_run(id)) is None:
            return None
        self._runs[id] = run = Run(folder, self._uplink.send, self._has_news.set)
        return run

    def _is_in_a_run(self, device: str) -> bool:
        return any(device in run.devices for run in self._runs.copy().values())

    def _stop_runs(self) -> None:
        runs = [*self._runs.copy().values()]
        for run in runs:
            run.stop("The bench was stopped during the run.")
        for run in runs:
            run.wait_until_on_disk()
