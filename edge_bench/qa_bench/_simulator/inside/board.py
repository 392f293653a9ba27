"""Stands in for the firmware's `board.py`, on CPython and on MicroPython's Unix port."""

# mypy: disable-error-code="attr-defined, call-arg, arg-type, no-any-return"

import asyncio
import gc
import json
import os
import select
import socket
import sys
import time

with open("settings.json") as _file:
    _settings = json.load(_file)

HTTP_ADDRESS = ("127.0.0.1", _settings["port"])

_IS_MICROPYTHON = sys.implementation.name == "micropython"
_TRACK_MS = 400

_to_chip = open(_settings["signals"], "wb", 0)  # noqa: SIM115 - for as long as the process
_serial: asyncio.StreamReader | None = None
_is_on_wifi, _track_ends, _fed_at = True, 0, -1000
# The air is UDP on the loopback, and an address there is a port's number.
_radio = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
_radio.setblocking(False)
try:
    _radio.bind(socket.getaddrinfo(*HTTP_ADDRESS)[0][-1])
except OSError:  # another program has that number, and this board stays deaf
    pass

if _IS_MICROPYTHON:
    _clock = time.ticks_ms
    _stdin = select.poll()
    _stdin.register(sys.stdin.buffer, select.POLLIN)
else:
    import traceback
    import tracemalloc

    def _clock() -> int:
        return time.monotonic_ns() // 1_000_000

    gc.freeze()

_booted_at = _clock()


def _signal(letter: str) -> None:
    _to_chip.write(letter.encode())


def _stop(letter: str) -> None:
    _signal(letter)
    time.sleep(5)  # the chip ends this process long before
    sys.exit()


def now_ms() -> int:
    return _clock() - _booted_at


def free_heap() -> int:
    """On CPython, the heap's size less what the firmware has taken since it started, and kept."""
    gc.collect()
    if _IS_MICROPYTHON:
        return gc.mem_free()
    sites = tracemalloc.take_snapshot().statistics("filename")
    kept = sum(site.size for site in sites if _is_the_firmwares(site.traceback[0].filename))
    return max(_settings["heap"] - kept, 0)


def _is_the_firmwares(file: str) -> bool:
    """CPython's caches and asyncio's cancelled timers grow for a while, much like a leak."""
    return os.path.basename(os.path.dirname(file)) in ("firmware", "json")


def setting(name: str) -> str:
    return _settings.get(name, "")


async def read_serial() -> bytes:
    typed = await (_read_on_micropython() if _IS_MICROPYTHON else _read_on_cpython())
    if not typed:  # the simulator is gone
        sys.exit()
    return typed


async def _read_on_micropython() -> bytes:
    typed = more = await asyncio.StreamReader(sys.stdin.buffer).read(1)
    while more and _stdin.poll(0):
        more = sys.stdin.buffer.read(1)
        typed += more
    return typed


async def _read_on_cpython() -> bytes:
    global _serial
    if _serial is None:
        reader = _serial = asyncio.StreamReader()
        loop = asyncio.get_running_loop()
        await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(reader), sys.stdin)
    return await _serial.read(1024)


def write_serial(text: str) -> None:
    sys.stdout.buffer.write(text.encode())


def show_color(zone: int, red: int, green: int, blue: int) -> None:
    """There is no light to see."""


def play_audio(path: str, volume: int) -> None:
    control_audio("resume")


def control_audio(action: str) -> None:
    global _track_ends
    _track_ends = now_ms() + _TRACK_MS if action == "resume" else 0


def is_audio_busy() -> bool:
    return now_ms() < _track_ends


def wifi_address() -> str:
    return HTTP_ADDRESS[0] if _is_on_wifi else ""


def join_wifi() -> None:
    global _is_on_wifi
    _is_on_wifi = True


def leave_wifi() -> None:
    """The firmware is told so, but the port stays open."""
    global _is_on_wifi
    _is_on_wifi = False


def mac() -> str:
    return f"02000000{HTTP_ADDRESS[1]:04x}"


def send_by_radio(peer: str, message: bytes) -> bool:
    try:
        address = socket.getaddrinfo(HTTP_ADDRESS[0], int(peer[8:], 16))[0][-1]
        return peer[:8] == mac()[:8] and bool(_radio.sendto(mac().encode() + message, address))
    except OSError:
        return False


def receive_by_radio() -> tuple[str, bytes]:
    try:
        packet = _radio.recv(262)
        return packet[:12].decode(), packet[12:]
    except (OSError, ValueError):
        return "", b""


def feed_watchdog() -> None:
    global _fed_at
    if now_ms() - _fed_at > 200:
        _fed_at = now_ms()
        _signal("F")


def hang() -> None:
    time.sleep(8)  # long past the watchdog, if it runs


def reset() -> None:
    _stop("R")


def brown_out() -> None:
    """For a fault to call."""
    _stop("B")


def panic(error: Exception) -> None:
    if _IS_MICROPYTHON:
        sys.print_exception(error)
    else:
        traceback.print_exception(error)
    _stop("P")


def confirm_boot() -> None:
    if not _IS_MICROPYTHON:
        tracemalloc.start()
    _signal("U")


class SpareSlot:
    def __init__(self) -> None:
        self.size: int = _settings["largest_image"]

    def write_block(self, number: int, block: bytes) -> None:
        with open("spare.bin", "ab" if number else "wb") as file:
            file.write(block)

    def boot_next(self, sha256: str) -> bool:
        os.rename("spare.bin", "update.bin")
        return True
