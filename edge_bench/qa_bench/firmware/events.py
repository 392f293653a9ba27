"""The WebSocket that tells of each change. It only speaks: a client's messages are dropped."""

import asyncio
import binascii
import hashlib
import json
import struct

from .inputs import Refusal
from .prop import Prop
from .web import Request, Response

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .inputs import Fields

_RFC_6455_KEY = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_MOST_LISTENERS = 4
_MOST_WAITING = 32


def handshake(request: Request, prop: Prop) -> Response:
    key = request.headers.get("sec-websocket-key")
    if not key or request.headers.get("upgrade", "").lower() != "websocket":
        raise Refusal("this is a WebSocket")
    if len(prop.listeners) >= _MOST_LISTENERS:
        raise Refusal(f"there is room for {_MOST_LISTENERS} listeners", 503)
    proof = binascii.b2a_base64(hashlib.sha1((key + _RFC_6455_KEY).encode()).digest()).decode()
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
    upgrade["Sec-WebSocket-Accept"] = proof.strip()
    return Response(101, headers=upgrade)


def _frame(kind: int, payload: bytes) -> bytes:
    if len(payload) < 126:
        return struct.pack(">BB", 0x80 | kind, len(payload)) + payload
    return struct.pack(">BBH", 0x80 | kind, 126, len(payload)) + payload


class Subscription:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._waiting: list[bytes] = []
        self._has_news, self._is_over = asyncio.Event(), False

    async def serve(self, prop: Prop, greeting: bytes) -> None:
        def listener(event: "Fields") -> None:
            self._queue(_frame(_TEXT, json.dumps(event).encode()))

        prop.listeners.append(listener)
        self._queue(greeting)
        hearing = asyncio.create_task(self._hear())
        try:
            while self._waiting or not self._is_over:
                await self._has_news.wait()
                self._has_news.clear()
                while self._waiting:
                    self._writer.write(self._waiting.pop(0))
                    await self._writer.drain()
        finally:
            prop.listeners.remove(listener)
            hearing.cancel()

    def _queue(self, frame: bytes) -> None:
        """A client that does not read loses events, rather than the board its heap."""
        if len(self._waiting) < _MOST_WAITING:
            self._waiting.append(frame)
        self._has_news.set()

    async def _hear(self) -> None:
        try:
            while True:
                first, second = await self._reader.readexactly(2)
                kind, size = first & 0x0F, second & 0x7F
                if kind == _CLOSE or size > 125 or not second & 0x80:
                    break
                masked = await self._reader.readexactly(4 + size)
                if kind == _PING:
                    payload = bytes(masked[4 + i] ^ masked[i % 4] for i in range(size))
                    self._queue(_frame(_PONG, payload))
        except (OSError, EOFError):
            pass
        self._is_over = True
        self._queue(_frame(_CLOSE, struct.pack(">H", 1000)))
