"""The chip around the firmware: its serial line, its ROM, its watchdog and its resets."""

import contextlib
import os
import select
import subprocess
import threading
import time
import tty
from collections.abc import Sequence

from .loader import SYNC, Loader
from .storage import Storage

_WATCHDOG_SECONDS = 2
_LOADER_PATIENCE_SECONDS = 5
_BOOT_LOOP_SECONDS = 0.5
_MOST_UNSENT = 1 << 16
# What a UART makes of a line that is still settling.
_NOISE = b"\x00\xfe\x9c\xff\r\n"

# The firmware's process tells the chip of itself in single letters, on a pipe of their own.
_IS_UP, _FED = "U", "F"
_POWER_ON = ("", "0x1 (POWERON)")
_RESETS = {
    "R": ("", "0xc (RTC_SW_CPU_RST)"),
    "B": ("E BOD: Brownout detector was triggered", "0xf (BROWNOUT_RST)"),
    "P": ("Guru Meditation Error: Core  0 panic'ed (LoadProhibited).", "0xc (RTC_SW_CPU_RST)"),
}
_WATCHDOG = ("E (0) task_wdt: Task watchdog got triggered.", "0xc (RTC_SW_CPU_RST)")


class _Firmware:
    """Its process, from one reset to the next."""

    def __init__(self, interpreter: Sequence[str], storage: Storage, port: int) -> None:
        self.signals, theirs = os.pipe()
        try:
            storage.prepare_boot(port, theirs)
            self._process = subprocess.Popen(
                [*interpreter, "main.py"],
                cwd=storage.folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=[theirs],
                start_new_session=True,  # Ctrl-C is for the simulator
            )
        except OSError:
            os.close(self.signals)
            raise
        finally:
            os.close(theirs)
        assert self._process.stdin
        assert self._process.stdout
        self.input, self.output = self._process.stdin.fileno(), self._process.stdout.fileno()
        for end in (self.input, self.output):
            os.set_blocking(end, False)
        self.is_up = False

    def stop(self) -> None:
        with self._process:
            self._process.kill()
        os.close(self.signals)


class Chip:
    """One thread moves the bytes. The pty outlives every reset."""

    def __init__(self, interpreter: Sequence[str], storage: Storage, port: int) -> None:
        self._interpreter, self._storage, self._port = interpreter, storage, port
        self.has_booted, self.failure = threading.Event(), ""
        self._line, far_end = os.openpty()
        tty.setraw(far_end)
        os.set_blocking(self._line, False)
        self.serial_port = os.ttyname(far_end)
        # Held open, since a pty that nobody has open gives its owner nothing but errors.
        self._far_end: int | None = far_end
        self._unplugged, self._plug = os.pipe()
        self._firmware: _Firmware | None = None
        self._loader: Loader | None = None
        self._unsent, self._last_words = bytearray(), b""
        self._deadline: float | None = None
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def unplug(self) -> None:
        os.close(self._plug)
        self._thread.join()

    def _run(self) -> None:
        try:
            self._boot(*_POWER_ON)
            while self._attend():
                pass
        except OSError as error:
            self.failure = str(error)
        finally:
            self._halt()
            for end in (self._line, self._far_end, self._unplugged):
                if end is not None:
                    os.close(end)
            self.has_booted.set()

    def _attend(self) -> bool:
        firmware, waiting = self._firmware, select.poll()
        for end in (self._unplugged, *([firmware.output, firmware.signals] if firmware else [])):
            waiting.register(end, select.POLLIN)
        waiting.register(self._line, select.POLLIN | (select.POLLOUT if self._unsent else 0))
        left = None if self._deadline is None else max(self._deadline - time.monotonic(), 0) * 1000
        ready = dict(waiting.poll(left))
        if self._unplugged in ready:
            return False
        if firmware and firmware.output in ready:
            self._pass_on_output(firmware)
        if firmware and firmware.signals in ready:
            self._heed(firmware, os.read(firmware.signals, 4096).decode() or "P")
        elif self._deadline is not None and time.monotonic() >= self._deadline:
            self._boot(*(_WATCHDOG if firmware else _POWER_ON))
        if ready.get(self._line, 0) & ~select.POLLOUT:
            self._receive()
        self._send()
        return True

    def _send(self) -> None:
        with contextlib.suppress(BlockingIOError):
            del self._unsent[: os.write(self._line, self._unsent[:_MOST_UNSENT])]
        if not self._loader and len(self._unsent) > _MOST_UNSENT:
            self._unsent.clear()  # a UART does not wait for a listener

    def _pass_on_output(self, firmware: _Firmware) -> None:
        with contextlib.suppress(BlockingIOError):
            output = os.read(firmware.output, _MOST_UNSENT)
            self._unsent += output
            self._last_words = (self._last_words + output)[-1000:]

    def _heed(self, firmware: _Firmware, signals: str) -> None:
        self._pass_on_output(firmware)
        if _IS_UP in signals:
            self._send()  # or else a first client could take a late READY for a restart
            firmware.is_up = True
            self.has_booted.set()
        if _FED in signals:
            self._deadline = time.monotonic() + _WATCHDOG_SECONDS
        if reset := _RESETS.get(signals[-1]):
            if not self.has_booted.is_set():
                raise OSError(self._last_words.decode(errors="replace").strip() or "it just ended")
            if firmware.is_up:
                self._boot(*reset)
            else:
                self._halt()
                self._deadline = time.monotonic() + _BOOT_LOOP_SECONDS

    def _receive(self) -> None:
        try:
            received = os.read(self._line, _MOST_UNSENT)
        except BlockingIOError:
            return
        except OSError:  # esptool has closed the port, which stands for its pulse on RTS
            self._boot(*_POWER_ON)
            return
        if not self._loader and SYNC in received:
            self._enter_loader()
            received = received[received.index(SYNC) :]
        if self._loader:
            self._unsent += self._loader.take(received)
            self._deadline = time.monotonic() + _LOADER_PATIENCE_SECONDS
        elif self._firmware:
            with contextlib.suppress(BlockingIOError, BrokenPipeError):  # an overrun loses bytes
                os.write(self._firmware.input, received)

    def _enter_loader(self) -> None:
        """A pty has no DTR or RTS, so esptool's first frame does what they would."""
        self._halt()
        self._unsent.clear()
        self._loader = Loader(self._storage.flash)
        assert self._far_end is not None
        os.close(self._far_end)
        self._far_end = None

    def _boot(self, last_words: str, reason: str) -> None:
        self._halt()
        if self._loader:
            if self._loader.written:
                self._storage.note_flashed(self._loader.written)
            self._loader, self._far_end = None, os.open(self.serial_port, os.O_RDWR | os.O_NOCTTY)
            self._unsent.clear()
        rom = f"ESP-ROM:esp32s3-20210327\r\nrst:{reason},boot:0x8 (SPI_FAST_FLASH_BOOT)\r\n"
        self._unsent += f"\r\n{last_words}\r\n".encode() + _NOISE + rom.encode()
        self._firmware = _Firmware(self._interpreter, self._storage, self._port)

    def _halt(self) -> None:
        if self._firmware:
            self._firmware.stop()
        self._firmware = self._deadline = None
