"""The ESP32-S3's serial loader, as far as esptool needs it to write and read flash.

The stub that esptool uploads is not run: from then on, the loader answers as the stub would.
"""

import functools
import hashlib
import operator
import struct
import zlib
from enum import IntEnum

SYNC = b"\xc0\x00\x08\x24\x00"

_END = b"\xc0"
_SECTOR = 4096
_CHIP_ID = 9
_SPI_COMMAND, _SPI_OPCODE, _SPI_DATA = 0x60002000, 0x60002020, 0x60002058
_MAC = 0x60007044
_READ_FLASH_ID = 0x9F
_BAD_MESSAGE, _BAD_CHECKSUM = 0x05, 0x07


class _Op(IntEnum):
    FLASH_BEGIN = 0x02
    FLASH_DATA = 0x03
    FLASH_END = 0x04
    MEMORY_BEGIN = 0x05
    MEMORY_END = 0x06
    MEMORY_DATA = 0x07
    SYNC = 0x08
    WRITE_REGISTER = 0x09
    READ_REGISTER = 0x0A
    SPI_PARAMETERS = 0x0B
    SPI_ATTACH = 0x0D
    READ_FLASH_SLOWLY = 0x0E
    CHANGE_BAUD = 0x0F
    DEFLATED_BEGIN = 0x10
    DEFLATED_DATA = 0x11
    DEFLATED_END = 0x12
    MD5 = 0x13
    SECURITY_INFO = 0x14
    READ_FLASH = 0xD2


class Loader:
    def __init__(self, flash: bytearray) -> None:
        self.written = range(0)
        self._flash, self._unfinished, self._is_stub = flash, b"", False
        self._registers = {_MAC: 0x00000001, _MAC + 4: 0x0200}
        self._position, self._inflater = 0, zlib.decompressobj()

    def take(self, received: bytes) -> bytes:
        """SLIP in, SLIP out."""
        *frames, self._unfinished = (self._unfinished + received).split(_END)
        requests = [f.replace(b"\xdb\xdc", _END).replace(b"\xdb\xdd", b"\xdb") for f in frames]
        # The shorter ones acknowledge blocks that were read.
        packets = [packet for one in requests if len(one) >= 8 for packet in self._answer(one)]
        escaped = (p.replace(b"\xdb", b"\xdb\xdd").replace(_END, b"\xdb\xdc") for p in packets)
        return b"".join(_END + packet + _END for packet in escaped)

    def _answer(self, request: bytes) -> list[bytes]:
        _, code, _, checksum = struct.unpack_from("<BBHI", request)
        try:
            return self._obey(_Op(code), request[8:], checksum)
        except (ValueError, zlib.error):
            return [self._reply(code, error=_BAD_MESSAGE)]

    def _obey(self, op: _Op, data: bytes, checksum: int) -> list[bytes]:
        first, second, third, fourth = struct.unpack_from("<4I", data.ljust(16, b"\0"))
        match op:
            case _Op.SYNC:
                return [self._reply(op, value=0x20120707)] * 8
            case _Op.SECURITY_INFO:
                return [self._reply(op, struct.pack("<12xII", _CHIP_ID, 0))]
            case _Op.READ_REGISTER:
                return [self._reply(op, value=self._registers.get(first, 0))]
            case _Op.WRITE_REGISTER:
                self._write_register(first, second)
            case _Op.MEMORY_END:
                reply, self._is_stub = self._reply(op), True
                return [reply, b"OHAI"]
            case _Op.FLASH_BEGIN | _Op.DEFLATED_BEGIN if first:
                self._erase(fourth, first)
            case _Op.FLASH_DATA | _Op.DEFLATED_DATA:
                block = data[16:]
                if functools.reduce(operator.xor, block, 0xEF) != checksum:
                    return [self._reply(op, error=_BAD_CHECKSUM)]
                self._write(block if op is _Op.FLASH_DATA else self._inflater.decompress(block))
            case _Op.MD5:
                md5 = hashlib.md5(self._read(first, second))
                if first == self.written.start:  # only here is the image's exact size told
                    self.written = self.written[:second]
                digest = md5.digest() if self._is_stub else md5.hexdigest().encode()
                return [self._reply(op, digest)]
            case _Op.READ_FLASH_SLOWLY:
                return [self._reply(op, self._read(first, second).ljust(64, b"\xff"))]
            case _Op.READ_FLASH:
                content = self._read(first, second)
                blocks = [content[at : at + third] for at in range(0, second, third)]
                return [self._reply(op), *blocks, hashlib.md5(content).digest()]
        return [self._reply(op)]

    def _reply(self, code: int, data: bytes = b"", value: int = 0, error: int = 0) -> bytes:
        data += bytes([bool(error), error]).ljust(2 if self._is_stub else 4, b"\0")
        return struct.pack("<BBHI", 1, code, len(data), value) + data

    def _write_register(self, address: int, value: int) -> None:
        if address != _SPI_COMMAND:
            self._registers[address] = value
        elif self._registers.get(_SPI_OPCODE, 0) & 0xFF == _READ_FLASH_ID:
            size = len(self._flash).bit_length() - 1
            self._registers[_SPI_DATA] = size << 16 | 0x40EF  # a chip of Winbond's

    def _read(self, start: int, size: int) -> bytes:
        if start + size > len(self._flash):
            raise ValueError("past the end of flash")
        return bytes(self._flash[start : start + size])

    def _erase(self, start: int, size: int) -> None:
        whole = len(self._read(start, -(-size // _SECTOR) * _SECTOR))
        self._flash[start : start + whole] = b"\xff" * whole
        self.written, self._position = range(start, start + size), start
        self._inflater = zlib.decompressobj()

    def _write(self, block: bytes) -> None:
        block = block[: max(self.written.stop - self._position, 0)]
        self._flash[self._position : self._position + len(block)] = block
        self._position += len(block)
