"""A serial port that is read all the time, and opened again when it comes back."""

import contextlib
import os
import termios
import threading
from collections.abc import Callable, Iterator

import serial

from ._config import DeviceConfig
from ._errors import BenchFault, DeviceSilent

_RETRY_SECONDS = 0.25
_PORT_ERRORS = (OSError, ValueError, termios.error)  # pyserial's own are OSErrors


class Port:
    def __init__(
        self,
        config: DeviceConfig,
        on_bytes: Callable[[bytes], None],
        on_loss: Callable[[str], None],
    ) -> None:
        self._config, self._on_bytes, self._on_loss = config, on_bytes, on_loss
        self._serial: serial.Serial | None = None
        self._closing = threading.Event()
        self._reader: threading.Thread | None = None
        self.trouble = ""

    def open(self) -> None:
        self._closing.clear()
        self._try_to_open()
        self._reader = threading.Thread(target=self._read, name="serial", daemon=True)
        self._reader.start()

    def close(self) -> None:
        self._closing.set()
        with contextlib.suppress(AttributeError, TypeError, *_PORT_ERRORS):
            self._serial.cancel_read()  # type: ignore[union-attr]  # some kinds of port cannot
        if self._reader:
            self._reader.join()

    @contextlib.contextmanager
    def lent(self) -> Iterator[None]:
        """To another program."""
        self.close()
        try:
            yield
        finally:
            self.open()

    def write(self, data: bytes) -> None:
        if (port := self._serial) is None:
            raise BenchFault(self.trouble)
        try:
            port.write(data)
        except serial.SerialTimeoutException:
            raise DeviceSilent("does not read its serial port") from None
        except (TypeError, *_PORT_ERRORS) as error:  # a TypeError, when it has just been closed
            raise BenchFault(f"The serial port was lost: {_cause(error)}.") from None

    def _try_to_open(self) -> None:
        try:
            self._serial, self.trouble = _open(self._config), ""
        except _PORT_ERRORS as error:
            self.trouble = f"The serial port cannot be opened: {_cause(error)}."

    def _read(self) -> None:
        while not self._closing.is_set():
            if (port := self._serial) is None:
                if not self._closing.wait(_RETRY_SECONDS):
                    self._try_to_open()
                continue
            try:
                data = port.read(port.in_waiting or 1)
            except _PORT_ERRORS as error:
                self.trouble = f"The serial port was lost: {_cause(error)}."
                self._let_go()
                self._on_loss(self.trouble)
            else:
                if data:
                    self._on_bytes(data)
        self._let_go()

    def _let_go(self) -> None:
        port, self._serial = self._serial, None
        if port:
            with contextlib.suppress(*_PORT_ERRORS):
                port.close()


def _open(config: DeviceConfig) -> serial.Serial:
    """An ESP32 board resets while RTS is asserted and DTR is not, so that state is never made.

    The system asserts both as it opens a port. They stay so, also after it is closed.
    """
    port: serial.Serial = serial.serial_for_url(
        config.serial, baudrate=config.baud, timeout=0.25, exclusive=True, do_not_open=True
    )
    if not config.serial.startswith("rfc2217://"):  # which refuses to open with one
        port.write_timeout = 5
    port.open()
    with contextlib.suppress(*_PORT_ERRORS):  # a socket has no such settings
        settings = termios.tcgetattr(port.fileno())
        settings[2] &= ~termios.HUPCL
        termios.tcsetattr(port.fileno(), termios.TCSANOW, settings)
    if config.release_lines:
        with contextlib.suppress(*_PORT_ERRORS):  # and a pty has no such lines
            port.rts = False
            port.dtr = False
    return port


def _cause(error: Exception) -> str:
    if "exclusively lock" in str(error):
        return "another program has it"
    if isinstance(error, OSError) and error.errno:
        return os.strerror(error.errno).lower()
    return str(error)[:120]
