"""Reads a request from a connection, lets it past the guard, and answers. One each."""

import asyncio

from . import board, events, inputs
from .api import ROUTES
from .guard import Guard
from .inputs import Refusal
from .prop import Prop
from .update import Update
from .web import Request, Response, refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_EVENTS, _UPDATE = "/api/events", "/api/ota"
_METHODS = {path: route[0] for path, route in ROUTES.items()}
_METHODS.update({_EVENTS: "GET", _UPDATE: "POST"})

_LARGEST_HEAD = 4096
_LARGEST_BODY = 1 << 20
_CHUNK = 8192
_PATIENCE_SECONDS = 10


class _Incoming:
    """MicroPython's `readline` has no limit, so a client could fill the heap with one line."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader, self._early, self.unread = reader, b"", 0

    async def request(self) -> Request:
        while b"\r\n\r\n" not in self._early[:_LARGEST_HEAD]:
            if len(self._early) >= _LARGEST_HEAD:
                raise Refusal(f"the headers have {_LARGEST_HEAD} bytes at most", 431)
            self._early += await self._read()
        head, self._early = self._early.split(b"\r\n\r\n", 1)
        request = Request(head)
        self.unread = request.length
        return request

    async def pour_body(self, take: "Callable[[bytes], object]") -> None:
        while self.unread:
            chunk, self._early = (self._early or await self._read())[: self.unread], b""
            self.unread -= len(chunk)
            take(chunk)

    async def _read(self) -> bytes:
        chunk = await asyncio.wait_for(self._reader.read(_CHUNK), _PATIENCE_SECONDS)
        if not chunk:
            raise EOFError
        return chunk


class Server:
    def __init__(self, prop: Prop, guard: Guard) -> None:
        self._prop, self._guard, self._is_updating = prop, guard, False

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        incoming = _Incoming(reader)
        try:
            response = await self._respond(incoming)
            if response.status == 101:
                await events.Subscription(reader, writer).serve(self._prop, response.encoded())
            else:
                writer.write(response.encoded())
                await writer.drain()
                # To close with a refused body unread would reset the connection, answer and all.
                await asyncio.wait_for(incoming.pour_body(len), _PATIENCE_SECONDS)
        except (OSError, EOFError, asyncio.TimeoutError):
            pass
        except Exception as error:
            board.panic(error)
        try:
            writer.close()
            await writer.wait_closed()
        except OSError:
            pass

    async def _respond(self, incoming: _Incoming) -> Response:
        cors: dict[str, str] = {}
        try:
            request = await incoming.request()
            self._guard.count(board.now_ms())
            cors = self._guard.cors_headers(request)
            response = await self._route(request, incoming)
        except Refusal as refusal:
            response = refused(refusal)
        except MemoryError:
            response = refused(Refusal("the body does not fit in memory", 413))
        response.headers.update(cors)
        return response

    async def _route(self, request: Request, incoming: _Incoming) -> Response:
        if request.method == "OPTIONS":  # a browser sends no token with its preflight
            return Response(204)
        self._guard.authenticate(request)
        method = _METHODS.get(request.path)
        if method is None:
            raise Refusal("there is no such route", 404)
        if request.method != method:
            return Response(405, {"error": f"use {method}"}, {"Allow": method})
        if "transfer-encoding" in request.headers:
            raise Refusal("send Content-Length", 411)
        if request.path == _EVENTS:
            return events.handshake(request, self._prop)
        if request.path == _UPDATE:
            return await self._update(request, incoming)
        if request.length > _LARGEST_BODY:
            raise Refusal("a body has 1 MB at most", 413)
        body = bytearray()
        await incoming.pour_body(body.extend)
        fields = inputs.json_object(body) if method == "POST" else {}
        return Response(200, ROUTES[request.path][1](self._prop, fields))

    async def _update(self, request: Request, incoming: _Incoming) -> Response:
        if self._is_updating:
            raise Refusal("another update is under way", 409)
        update = Update(request.length, request.headers.get("x-sha256", ""))
        self._is_updating = True
        try:
            await incoming.pour_body(update.take)
        finally:
            self._is_updating = False
        image = update.finish()
        self._prop.afterwards = board.reset
        return Response(200, {"image": image})
