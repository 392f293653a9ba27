"""Plugs a simulated device in, and says how to reach it."""

import contextlib
import secrets
import shutil
import socket
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from qa_arena.judge import BadInput

from .._config import DeviceConfig
from .._errors import BenchFault
from .chip import Chip
from .faults import known
from .storage import HEAP_BYTES, ORIGIN, Storage, sample_image

_PROFILES = ("reference", "at")
_BOOT_SECONDS = 30


@dataclass(frozen=True)
class Simulation:
    config: DeviceConfig
    image: Path  # one that it can be flashed with
    kill: Callable[[], None]  # as if it were unplugged: the pty and the port vanish


@contextlib.contextmanager
def simulated(
    faults: Iterable[str] = (),
    profile: str = "reference",
    micropython: Path | str | None = None,
    largest_image: int = 0,
) -> Iterator[Simulation]:
    """It has booted when the block begins. Its flash has 256 KB, or room for `largest_image`."""
    chosen, token = known(faults), secrets.token_hex(16)
    if profile not in _PROFILES:
        raise BadInput(f"The simulator speaks {' and '.join(_PROFILES)}, and not {profile}.")
    has_api = profile == "reference"
    if not has_api and (chosen or micropython):
        raise BadInput("Faults and MicroPython are for the reference firmware alone.")
    interpreter = _interpreter(micropython)
    with tempfile.TemporaryDirectory(prefix="qa-bench-") as name, contextlib.ExitStack() as power:
        image = Path(name, "image.bin")
        image.write_bytes(sample_image(token, chosen))
        port = power.enter_context(_reserved_port())
        chip = Chip(interpreter, Storage(Path(name), profile, token, chosen, largest_image), port)
        power.callback(chip.unplug)
        # By a link, since the pty's own name may next be given to somebody's terminal.
        (serial_port := Path(name, "tty")).symlink_to(chip.serial_port)
        power.callback(serial_port.unlink)
        if not chip.has_booted.wait(_BOOT_SECONDS) or chip.failure:
            raise BenchFault(f"The simulator did not boot: {chip.failure or 'it said nothing'}")
        config = DeviceConfig.of(
            serial=str(serial_port),
            url=f"http://127.0.0.1:{port}" if has_api else None,
            token=token if has_api else None,
            profile=profile,
            tags=["simulated"],
            allow=["console", "http", "reset", "flash"],
            reset="command",
            esptool=["--chip", "esp32s3", "--before", "no-reset", "--after", "no-reset-stub"],
            variables={"allowed_origin": ORIGIN, "watchdog_seconds": "5"} if has_api else None,
        )
        yield Simulation(config, image, power.close)


def _interpreter(micropython: Path | str | None) -> list[str]:
    if micropython is None:
        # No site-packages, no variables and no buffering.
        return [sys.executable, "-S", "-E", "-B", "-u"]
    if not (program := shutil.which(micropython)):
        raise BadInput(f"{micropython} is no program. conda-forge has `micropython`.")
    return [str(Path(program).absolute()), "-X", f"heapsize={HEAP_BYTES}"]


@contextlib.contextmanager
def _reserved_port() -> Iterator[int]:
    """Bound but not listening: the firmware can take it after each reset, and nobody else will."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]
