"""A device's HTTP side. Nothing here can reach any address but the configured one."""

import contextlib
import functools
import socket
import threading
import time
from collections import deque
from collections.abc import Mapping
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import httpx

from qa_arena.bench_messages import Answer, Request, Response, Subscribe

from ._config import DeviceConfig
from ._errors import BenchFault, DeviceSilent
from ._lines import LONGEST_LINE
from ._output import Output

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

_MOST_BODY_BYTES = 4 << 20
_MOST_HEADERS = 40
_WINDOW_SECONDS = 1.02  # a little over, since the device has a clock of its own
# With these, a proxy in front of the device could be made to ask another host.
_OWN_HEADERS = {"host", "content-length", "transfer-encoding"}
# The bench's own network is down, which says nothing about the device.
_NO_NETWORK = ("Network is unreachable", "Network is down", "name resolution", "not known")


@functools.cache
def _transport(*, is_secure: bool) -> httpx.HTTPTransport:
    """Below httpx's client, so there are no redirects, cookies or proxies from the environment."""
    fresh = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    # Loading the authorities takes memory, and plain HTTP has nothing to verify.
    return httpx.HTTPTransport(verify=is_secure, limits=fresh)


class Web:
    def __init__(self, config: DeviceConfig, output: Output) -> None:
        self._config, self._output = config, output
        self._recent = deque[float](maxlen=config.profile.requests_per_second or 0)
        self._events: ClientConnection | None = None

    def request(self, action: Request, *, is_logged: bool = True) -> Answer:
        headers = self._headers(action.headers, action.authorize)
        self._pace(is_burst=action.times > 1)
        said = f"{action.method} {action.path}"
        if is_logged:
            self._output.add("sent", said + (f" × {action.times}" if action.times > 1 else ""))
        statuses = []
        for _ in range(action.times):
            started = time.monotonic()
            try:
                response = self._once(action, headers)
            except (httpx.TransportError, httpx.DecodingError) as error:
                raise _trouble(said, error) from None
            finally:
                self._recent.append(time.monotonic())
            statuses += response.statuses
        seconds, response.statuses = time.monotonic() - started, statuses
        if is_logged:
            body = response.body[:200].decode(errors="replace")
            self._output.add("bench", f"{statuses[-1]} {' '.join(body.split())}".rstrip())
        return Answer(response=response, seconds=seconds)

    def _once(self, action: Request, headers: dict[str, str]) -> Response:
        url, deadline = self._config.url, time.monotonic() + action.timeout
        request = httpx.Request(
            action.method,
            url,
            headers=headers,
            content=action.body.ljust(action.pad_to),
            # As it was written: a test of path checks needs its `..` to arrive.
            extensions={
                "target": action.path.encode(),
                "timeout": httpx.Timeout(action.timeout).as_dict(),
            },
        )
        transport, body = _transport(is_secure=url.startswith("https")), bytearray()
        with contextlib.closing(transport.handle_request(request)) as response:
            for piece in response.iter_bytes():
                body += piece
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("timed out")
                if len(body) > _MOST_BODY_BYTES:
                    break
        is_cut, hidden = len(body) > _MOST_BODY_BYTES, self._output.without_secret
        return Response(
            statuses=[response.status_code],
            headers={
                name[:100]: hidden(value)[:500]
                for name, value in [*response.headers.items()][:_MOST_HEADERS]
            },
            body=b"" if is_cut else hidden(body.decode("latin-1")).encode("latin-1"),
            is_cut=is_cut,
        )

    def subscribe(self, action: Subscribe) -> Answer:
        from websockets.exceptions import InvalidStatus, WebSocketException  # seldom needed
        from websockets.sync.client import connect

        headers = self._headers(action.headers, action.authorize)
        self.unsubscribe()
        self._pace(is_burst=False)
        self._output.add("sent", said := f"WebSocket {action.path}")
        address, started = urlsplit(self._config.url), time.monotonic()
        port = address.port or (443 if address.scheme == "https" else 80)
        try:
            # Given a socket, the library follows no redirect and asks no proxy.
            plain = socket.create_connection((address.hostname, port), action.timeout)
            plain.settimeout(None)
            self._events = connect(
                "ws" + self._config.url.removeprefix("http") + action.path,
                sock=plain,
                additional_headers=headers,
                open_timeout=action.timeout,
                close_timeout=0.2,
                compression=None,
                ping_interval=None,
            ).__enter__()
        except InvalidStatus as refusal:
            status = refusal.response.status_code
        except (OSError, ValueError, WebSocketException) as error:
            raise _trouble(said, error) from None
        else:
            status = 101
            threading.Thread(target=self._relay, args=[self._events], daemon=True).start()
        finally:
            self._recent.append(time.monotonic())
        return Answer(response=Response(statuses=[status]), seconds=time.monotonic() - started)

    def unsubscribe(self) -> None:
        events, self._events = self._events, None
        if events:
            events.close()

    def _relay(self, events: "ClientConnection") -> None:
        from websockets.exceptions import ConnectionClosed

        with contextlib.suppress(ConnectionClosed):
            for event in events:
                text = event if isinstance(event, str) else event.decode(errors="replace")
                if events is self._events:
                    self._output.add("event", " ".join(text[:LONGEST_LINE].splitlines()))

    def _headers(self, given: Mapping[str, str], authorize: bool) -> dict[str, str]:
        headers = {name.lower(): value for name, value in given.items()}
        if own := sorted(_OWN_HEADERS & headers.keys()):
            raise BenchFault(f"The bench alone sets the header {own[0]}.")
        if authorize and self._config.secret:
            headers.setdefault("authorization", f"Bearer {self._config.secret}")
        return headers

    def _pace(self, *, is_burst: bool) -> None:
        """So that one test never meets a 429 that another has earned."""
        if self._recent and (is_burst or len(self._recent) == self._recent.maxlen):
            free_at = self._recent[-1 if is_burst else 0] + _WINDOW_SECONDS
            time.sleep(max(free_at - time.monotonic(), 0))


def _trouble(said: str, error: Exception) -> BenchFault | DeviceSilent:
    cause = str(error)[:200] or type(error).__name__
    if any(words in cause for words in _NO_NETWORK):
        return BenchFault(f"The bench has no way to the device: {cause}.")
    return DeviceSilent(f"did not answer {said}: {cause}")
