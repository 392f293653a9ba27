"""What a simulated board keeps through a reset: its flash, its image and its settings."""

import hashlib
import json
from pathlib import Path

from .faults import named_in, with_faults

HEAP_BYTES = 4 << 20  # a module with PSRAM, which a body of 1 MB needs
ORIGIN = "http://localhost:5173"

_SETTINGS_BYTES = 4096  # at the end of flash
# Small unless more is needed, since esptool takes two seconds to read a megabyte.
_SMALLEST_FLASH = 256 << 10
_FIRMWARE = Path(__file__).parents[1] / "firmware"
_INSIDE = Path(__file__).with_name("inside")
_ESP_IMAGE = b"\xe9"


class Storage:
    """An image is stored and hashed, and never run: the firmware's source runs in its place."""

    def __init__(
        self, folder: Path, profile: str, token: str, faults: frozenset[str], largest_image: int
    ) -> None:
        self.folder, self._profile, self._faults = folder, profile, faults
        self._token, self._image = token, b""
        size = max(1 << (largest_image + _SETTINGS_BYTES - 1).bit_length(), _SMALLEST_FLASH)
        self.flash, self._room = bytearray(b"\xff") * size, size - _SETTINGS_BYTES

    def note_flashed(self, place: range) -> None:
        image = bytes(self.flash[place.start : place.stop])
        # esptool pads a file to whole words. A real image needs no padding.
        is_real = image.startswith(_ESP_IMAGE)
        self._image = image if is_real else image[:-3] + image[-3:].rstrip(b"\xff")

    def prepare_boot(self, port: int, signals: int) -> None:
        """Lay out the folder from which `main.py` is run."""
        if (update := self.folder / "update.bin").exists():
            self._image = update.read_bytes()
            self.flash[: self._room] = self._image.ljust(self._room, b"\xff")
            update.unlink()
        faults = self._faults | named_in(self._image)
        digest = hashlib.sha256(self._token.encode())
        stored = self._token.encode() if "token_in_flash" in faults else digest.digest()
        self.flash[self._room :] = (b"prop\0" + stored + b"\0").ljust(_SETTINGS_BYTES, b"\xff")
        settings = {
            "port": port,
            "signals": f"/dev/fd/{signals}",
            "heap": HEAP_BYTES,
            "largest_image": self._room,
            "digest": digest.hexdigest(),
            "origins": ORIGIN,
            "image": hashlib.sha256(self._image).hexdigest() if self._image else "",
        }
        (self.folder / "settings.json").write_text(json.dumps(settings))
        (self.folder / "firmware").mkdir(exist_ok=True)
        for name, source in self._sources(faults).items():
            (self.folder / name).write_text(source)

    def _sources(self, faults: frozenset[str]) -> dict[str, str]:
        if self._profile == "at":
            return {"main.py": (_INSIDE / "modem.py").read_text()}
        sources = {
            f"firmware/{file.name}": with_faults(file.name, file.read_text(), faults)
            for file in _FIRMWARE.glob("*.py")
        }
        return sources | {
            "firmware/board.py": (_INSIDE / "board.py").read_text(),
            "main.py": "from firmware.main import run\nrun()\n",
        }


def sample_image(token: str, faults: frozenset[str]) -> bytes:
    """Something to flash and to scan: the firmware's source."""
    source = b"".join(file.read_bytes() for file in sorted(_FIRMWARE.glob("*.py")))
    return source + (f'TOKEN = "{token}"\n'.encode() if "token_in_image" in faults else b"")
