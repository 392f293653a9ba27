"""The bench's one connection. It goes outwards, so it works from behind NAT."""

import logging
import secrets
import socket
import ssl
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode
from pydantic import ValidationError

from qa_arena.bench_messages import DOWN, MOST_BYTES, Down, Gone, Heartbeat, Identity, Up, topic
from qa_arena.judge import BadInput

# A little under IoT Core's 100 messages and 512 KB a second, past which it drops them.
_MESSAGES_A_SECOND, _BYTES_A_SECOND = 90, 480 << 10
_KEEP_ALIVE_SECONDS = 30  # the least that IoT Core takes
_ALPN_PORT, _ALPN = 443, "x-amzn-mqtt-ca"

_log = logging.getLogger(__name__)


class Uplink:
    def __init__(
        self,
        identity: Identity,
        key: Path,
        on_message: Callable[[Down], None],
        on_connected: Callable[[], None],
    ) -> None:
        """Both callbacks run in the network's thread, so they neither wait nor send."""
        self._identity, self._on_message, self._on_connected = identity, on_message, on_connected
        self._up = topic(identity.prefix, identity.bench, "up")
        self._pace, self._last_trouble = Pace(), ""
        self.boot = secrets.token_hex(16)
        self.is_connected = False
        client = self._client = Client(CallbackAPIVersion.VERSION2, identity.bench)
        client.tls_set_context(_tls(identity, key))
        client.reconnect_delay_set(0.25, 15)  # type: ignore[arg-type]  # it sleeps for that long
        client.on_pre_connect = self._before_connecting
        client.on_socket_open = _send_at_once
        client.on_connect = self._subscribe
        client.on_subscribe = self._subscribed
        client.on_connect_fail = lambda *_: self._cut_off("cannot be reached")
        client.on_disconnect = lambda *_: self._cut_off("closed the connection")
        client.on_message = self._receive

    def open(self) -> None:
        self._client.connect_async(self._identity.host, self._identity.port, _KEEP_ALIVE_SECONDS)
        self._client.loop_start()

    def close(self) -> None:
        self._client.on_disconnect = None
        self.send(Gone(boot=self.boot))  # a will is not sent after a proper leave
        self._client.disconnect()
        self._client.loop_stop()

    def send(self, message: Up) -> None:
        """While cut off it is dropped: all that matters is asked for, or sent, again."""
        content = message.model_dump_json().encode()
        if len(content) > MOST_BYTES:
            _log.error("A %s of over 128 KB was not sent", message.kind)
        elif self.is_connected:
            self._pace.wait_for_room(len(content))
            # At QoS 1 paho would send it again after reconnecting, when it is no longer true.
            is_of_the_moment = isinstance(message, Heartbeat | Gone)
            self._client.publish(self._up, content, qos=0 if is_of_the_moment else 1)

    def _before_connecting(self, client: Client, _: object) -> None:
        """With a new id, so that the last connection's will does not end this one."""
        self.boot = secrets.token_hex(16)
        client.will_set(self._up, Gone(boot=self.boot).model_dump_json(), qos=1)

    def _subscribe(
        self, client: Client, _: object, __: object, code: ReasonCode, *___: Any
    ) -> None:
        if not code.is_failure:
            client.subscribe(topic(self._identity.prefix, self._identity.bench, "down"), qos=1)

    def _subscribed(self, *_: object) -> None:
        _log.info("Connected to %s as %s", self._identity.host, self._identity.name)
        self.is_connected, self._last_trouble = True, ""
        self._on_connected()

    def _cut_off(self, trouble: str) -> None:
        hint = "" if self.is_connected else " If this goes on, the bench may have been revoked."
        self.is_connected = False
        if trouble != self._last_trouble:
            address = f"{self._identity.host}:{self._identity.port}"
            _log.warning("The broker at %s %s. Trying again.%s", address, trouble, hint)
        self._last_trouble = trouble

    def _receive(self, _: Client, __: object, message: MQTTMessage) -> None:
        try:
            self._on_message(DOWN.validate_json(message.payload))
        except ValidationError:
            _log.warning("A message was not understood. The service may be newer than qa-bench.")
        except Exception:  # paho's thread would end, and the bench would never be heard of again
            _log.exception("A message was not dealt with")


class Pace:
    """In no one second is more sent than the limits allow."""

    def __init__(self) -> None:
        self._lock, self._sent = threading.Lock(), deque[tuple[float, int]]()

    def wait_for_room(self, size: int) -> None:
        with self._lock:
            sent = self._sent
            while sent and (
                len(sent) >= _MESSAGES_A_SECOND or size + sum(n for _, n in sent) > _BYTES_A_SECOND
            ):
                if (left := sent.popleft()[0] + 1 - time.monotonic()) > 0:
                    time.sleep(left)
            sent.append((time.monotonic(), size))


def _send_at_once(client: Client, _: object, connection: Any) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def _tls(identity: Identity, key: Path) -> ssl.SSLContext:
    if not key.is_file():
        raise BadInput(f"The bench's key, {key}, is missing.")
    try:
        context = ssl.create_default_context(cadata=identity.authority or None)
        with tempfile.NamedTemporaryFile("w") as certificate:  # ssl reads one from a file alone
            certificate.write(identity.certificate)
            certificate.flush()
            context.load_cert_chain(certificate.name, key, password="")
    except (OSError, ValueError) as error:
        why = "may not be read" if isinstance(error, PermissionError) else "is not this identity's"
        raise BadInput(f"The key {key} {why}.") from None
    if identity.port == _ALPN_PORT:
        context.set_alpn_protocols([_ALPN])
    return context
