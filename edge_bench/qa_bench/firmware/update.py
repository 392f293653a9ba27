"""An image that comes over the air. It never fits in memory, so it goes to flash as it comes."""

import binascii
import hashlib

from . import board, inputs
from .inputs import Refusal

_BLOCK = 4096


class Update:
    def __init__(self, size: int, sha256: str) -> None:
        if not (size and inputs.is_hex(sha256, 64)):
            raise Refusal("send an image, with its SHA-256 in X-Sha256")
        self._slot = board.SpareSlot()
        if size > self._slot.size:
            raise Refusal(f"an image has {self._slot.size} bytes at most", 413)
        self._sha256, self._hash = sha256.lower(), hashlib.sha256()
        self._pending, self._blocks = b"", 0

    def take(self, chunk: bytes) -> None:
        self._hash.update(chunk)
        self._pending += chunk
        while len(self._pending) >= _BLOCK:
            self._slot.write_block(self._blocks, self._pending[:_BLOCK])
            self._pending, self._blocks = self._pending[_BLOCK:], self._blocks + 1

    def finish(self) -> str:
        if binascii.hexlify(self._hash.digest()).decode() != self._sha256:
            raise Refusal("the image does not match X-Sha256")
        if self._pending:
            self._slot.write_block(self._blocks, self._pending)
        if not self._slot.boot_next(self._sha256):
            raise Refusal("the board cannot boot this image")
        return self._sha256
