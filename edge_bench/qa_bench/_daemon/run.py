"""One run: fetch its image, write it, run its suite, and deliver the result."""

import hashlib
import logging
import math
import queue
import threading
import time
from collections.abc import Callable, Mapping
from typing import Literal, TypeVar

from qa_arena import bench_messages as messages
from qa_arena.bench_messages import CHUNK_BYTES, CaseResult, Chunk, RunResult, StartRun, Stored, Up

from .._config import SuiteConfig
from .._device import Device
from .._driver import Driver
from .._errors import BenchFault, DeviceCrashed, DeviceSilent
from .._suite_run import SuiteRun, journal_in
from .spool import RunFolder

Stage = Literal["fetching", "flashing", "testing", "sending"]
Reply = TypeVar("Reply", Chunk, Stored)

_FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 30.0
_FETCH_SECONDS = 600  # for one chunk
_LAST_WORDS_SECONDS = 10

_log = logging.getLogger(__name__)


class Run:
    def __init__(
        self, folder: RunFolder, send: Callable[[Up], None], on_change: Callable[[], None]
    ) -> None:
        self._folder, self._send, self._on_change = folder, send, on_change
        self._replies = queue.SimpleQueue[Chunk | Stored | None]()
        self._suite_run: SuiteRun | None = None
        self._stage: Stage = "sending"
        self._why_stopped = ""
        self._is_on_disk = threading.Event()
        self.devices: list[str] = []
        self.is_delivered = False

    def begin(
        self, order: StartRun, drivers: Mapping[str, Driver], suites: Mapping[str, SuiteConfig]
    ) -> None:
        self.devices, self._stage = order.devices, "fetching" if order.firmware else "testing"
        self._in_a_thread(lambda: self._folder.keep(self._carried_out(order, drivers, suites)))

    def never_begin(self, why: str) -> None:
        self._in_a_thread(lambda: self._folder.keep(RunResult(fault=why)))

    def take_up_again(self) -> None:
        self._in_a_thread(self._folder.salvage)

    def stop(self, why: str) -> None:
        self._why_stopped = self._why_stopped or why
        self.hear(None)
        if self._suite_run:
            self._suite_run.stop(why)

    def wait_until_on_disk(self) -> None:
        self._is_on_disk.wait(None if self._stage == "flashing" else _LAST_WORDS_SECONDS)

    def hear(self, reply: Chunk | Stored | None) -> None:
        """None has it ask again at once."""
        self._replies.put(reply)

    def progress(self) -> messages.RunProgress:
        progress = messages.RunProgress(run=self._folder.id, stage=self._stage)
        if self._suite_run:
            journal = self._suite_run.journal
            progress.planned, progress.done = len(journal.planned), len(journal.ended)
            progress.failed = sum(case.outcome in ("failed", "error") for case in journal.ended)
            progress.current = journal.current[-200:]
        return progress

    def _in_a_thread(self, work: Callable[[], bytes]) -> None:
        def live() -> None:
            packed = work()
            self.devices = []
            self._enter("sending")
            self._is_on_disk.set()
            self._deliver(packed)

        threading.Thread(target=live, name="run", daemon=True).start()

    def _enter(self, stage: Stage) -> None:
        self._stage = stage
        self._on_change()

    def _carried_out(
        self, order: StartRun, drivers: Mapping[str, Driver], suites: Mapping[str, SuiteConfig]
    ) -> RunResult:
        if unknown := [name for name in order.devices if name not in drivers]:
            return RunResult(fault=f"The bench has no device {unknown[0]}.")
        if order.suite not in suites:
            return RunResult(fault=f"The suite {order.suite} is not installed on the bench.")
        own = [drivers[name] for name in order.devices]
        _log.info("Run %s: %s on %s", order.run, order.suite, ", ".join(order.devices))
        try:
            for driver in own:
                driver.hang_up()
            flashed = []
            if order.firmware:
                self._fetch(order.firmware)
                flashed = self._write_image(own, order.firmware, order.over_the_air)
            self._suite_run = SuiteRun(suites[order.suite], own, self._folder.path)
            for device in flashed:
                device.wait(0)  # it may have crashed while another was written
            self._go_on()
            self._enter("testing")
            return self._suite_run.carry_out()
        except (DeviceCrashed, DeviceSilent) as failure:  # the image is at fault, not the bench
            message, _, log = str(failure).partition("\n")
            message = f"With the new image, {message}"[:1000]
            case = CaseResult(
                name="(failure)", outcome="failed", message=message, log=log[-32_000:]
            )
            return RunResult(cases=[case])
        except (BenchFault, OSError) as fault:
            return journal_in(self._folder.path).result(str(fault))
        except Exception as error:
            _log.exception("Run %s broke off", order.run)
            return journal_in(self._folder.path).result(f"A fault in qa-bench: {error!r}")
        finally:
            for driver in own:
                driver.hang_up()

    def _go_on(self) -> None:
        if self._why_stopped:
            raise BenchFault(self._why_stopped)

    def _fetch(self, firmware: messages.Firmware) -> None:
        whole = hashlib.sha256()
        with self._folder.image.open("wb") as image:
            for index in range(math.ceil(firmware.size / CHUNK_BYTES)):
                chunk = self._ask(messages.Fetch(run=self._folder.id, index=index), Chunk)
                image.write(chunk.data)
                whole.update(chunk.data)
        if whole.hexdigest() != firmware.sha256:
            raise BenchFault("The image arrived damaged, and was not written.")

    def _write_image(
        self, own: list[Driver], firmware: messages.Firmware, by_air: bool
    ) -> list[Device]:
        self._enter("flashing")
        devices = [Device(driver.name, driver.perform) for driver in own]
        for driver, device in zip(own, devices, strict=True):
            self._go_on()
            driver.image = self._folder.image
            device.update() if by_air else device.flash()
        self._folder.note_flashed(firmware.sha256)
        return devices

    def _deliver(self, packed: bytes) -> None:
        sha256, count = hashlib.sha256(packed).hexdigest(), math.ceil(len(packed) / CHUNK_BYTES)
        for index in range(count):
            data = packed[index * CHUNK_BYTES :][:CHUNK_BYTES]
            part = messages.ResultPart(
                run=self._folder.id, sha256=sha256, index=index, count=count, data=data
            )
            if refusal := self._ask(part, Stored).refusal:
                _log.error("The result in %s was refused: %s", self._folder.path, refusal)
                break
        else:
            _log.info("Run %s: its result is stored", self._folder.id)
        try:
            self._folder.mark_delivered(is_refused=bool(refusal))
        finally:
            self.is_delivered = True
            self._on_change()

    def _ask(self, question: messages.Fetch | messages.ResultPart, kind: type[Reply]) -> Reply:
        """Again and again. A result is never given up."""
        pause, deadline = _FIRST_PAUSE, time.monotonic() + _FETCH_SECONDS
        while True:
            if kind is Chunk:
                self._go_on()
                if time.monotonic() > deadline:
                    raise BenchFault("The image could not be fetched.")
            self._send(question)
            try:
                while reply := self._replies.get(timeout=pause):
                    if isinstance(reply, kind) and reply.index == question.index:
                        return reply
                pause = _FIRST_PAUSE
            except queue.Empty:
                pause = min(2 * pause, _LONGEST_PAUSE)
