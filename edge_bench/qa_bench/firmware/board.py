"""All that touches the ESP32-S3. The simulator puts a module of its own in this one's place.

It is written from MicroPython's documentation, and has not run on a board.
"""

# mypy: disable-error-code="import-not-found, attr-defined, call-arg, arg-type, no-any-return"

import asyncio
import gc
import sys
import time

import esp32
import espnow
import machine
import neopixel
import network

HTTP_ADDRESS = ("0.0.0.0", 8080)

_LED_PIN, _PLAYER_TX_PIN, _PLAYER_RX_PIN, _PLAYER_BUSY_PIN = 48, 17, 18, 16
_WATCHDOG_MS = 5000

_settings = esp32.NVS("prop")
_serial = asyncio.StreamReader(sys.stdin.buffer)
_pixels = neopixel.NeoPixel(machine.Pin(_LED_PIN), 3)
# MicroPython decodes no MP3, so a DY-SV5W module plays the files from a card of its own.
_player = machine.UART(1, 9600, tx=_PLAYER_TX_PIN, rx=_PLAYER_RX_PIN)
_player_busy = machine.Pin(_PLAYER_BUSY_PIN, machine.Pin.IN, machine.Pin.PULL_UP)
_wifi = network.WLAN(network.STA_IF)
_wifi.active(True)
_wifi.config(pm=_wifi.PM_NONE)  # a dozing radio answers late, and misses ESP-NOW
_radio = espnow.ESPNow()
_radio.active(True)
_watchdog = None
_ticks = _uptime = 0


def now_ms() -> int:
    """Since boot. MicroPython's own count wraps after twelve days."""
    global _ticks, _uptime
    previous, _ticks = _ticks, time.ticks_ms()
    _uptime += time.ticks_diff(_ticks, previous)
    return _uptime


def free_heap() -> int:
    gc.collect()
    return gc.mem_free()


def setting(name: str) -> str:
    value = bytearray(256)
    try:
        size = _settings.get_blob(name, value)
    except OSError:
        return ""
    return value[:size].decode()


async def read_serial() -> bytes:
    return await _serial.read(1)  # to ask for more would block until there is more


def write_serial(text: str) -> None:
    sys.stdout.buffer.write(text.encode())


def show_color(zone: int, red: int, green: int, blue: int) -> None:
    _pixels[zone] = (red, green, blue)
    _pixels.write()


def _tell_player(command: int, data: bytes = b"") -> None:
    frame = bytes([0xAA, command, len(data)]) + data
    _player.write(frame + bytes([sum(frame) & 0xFF]))


def play_audio(path: str, volume: int) -> None:
    _tell_player(0x13, bytes([volume * 30 // 100]))
    on_the_card = "/" + path[1:].upper().replace(".", "*").replace("/", "*/")
    _tell_player(0x08, b"\x01" + on_the_card.encode())


def control_audio(action: str) -> None:
    _tell_player({"resume": 0x02, "pause": 0x03, "stop": 0x04}[action])


def is_audio_busy() -> bool:
    return not _player_busy.value()


def wifi_address() -> str:
    return _wifi.ifconfig()[0] if _wifi.isconnected() else ""


def join_wifi() -> None:
    if setting("ssid"):
        _wifi.disconnect()
        _wifi.connect(setting("ssid"), setting("psk"))


def leave_wifi() -> None:
    _wifi.disconnect()


def mac() -> str:
    return _wifi.config("mac").hex()


def send_by_radio(peer: str, message: bytes) -> bool:
    address = bytes.fromhex(peer)
    if address not in [known[0] for known in _radio.get_peers()]:
        _radio.add_peer(address)
    return _radio.send(address, message)


def receive_by_radio() -> tuple[str, bytes]:
    address, message = _radio.recv(0)
    return (address.hex(), bytes(message)) if address else ("", b"")


def feed_watchdog() -> None:
    """The first meal starts it."""
    global _watchdog
    _watchdog = _watchdog or machine.WDT(timeout=_WATCHDOG_MS)
    _watchdog.feed()


def hang() -> None:
    time.sleep(60)


def reset() -> None:
    machine.reset()


def panic(error: Exception) -> None:
    sys.print_exception(error)
    machine.reset()


def confirm_boot() -> None:
    """Without it, the bootloader goes back to the image before an update."""
    try:
        esp32.Partition.mark_app_valid_cancel_rollback()
    except OSError:  # a build that has no rollback
        pass


class SpareSlot:
    """The app partition that is not running."""

    def __init__(self) -> None:
        self._partition = esp32.Partition(esp32.Partition.RUNNING).get_next_update()
        self.size: int = self._partition.info()[3]

    def write_block(self, number: int, block: bytes) -> None:
        self._partition.writeblocks(number, block + b"\xff" * (4096 - len(block)))

    def boot_next(self, sha256: str) -> bool:
        try:
            self._partition.set_boot()
        except OSError:
            return False
        _settings.set_blob("image", sha256)
        _settings.commit()
        return True
