"""The link on a laptop. Nothing is started until the first bench is enrolled."""

import contextlib
import logging
import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from ..bench_messages import topic
from ..language import Phrase
from ._folder import as_storage_error
from ._link import Admission, Link
from ._local import SECRETS
from ._refusal import Refusal
from ._settings import Settings

if TYPE_CHECKING:
    from paho.mqtt.client import Client, MQTTMessage

    from ._authority import Authority
    from ._mosquitto import Mosquitto

_PREFIX = "qa-arena"
_CONNECT_SECONDS = 10
_HANDLERS, _MOST_WAITING = 4, 1000

_NO_MOSQUITTO = Phrase(
    "Benches need Mosquitto on the server: apt install mosquitto, or brew install mosquitto.",
    "서버에 Mosquitto가 필요합니다: apt install mosquitto 또는 brew install mosquitto.",
)
_NO_BROKER = Phrase(
    "The server cannot reach its broker on port {port}. See QA_ARENA_BROKER. {complaint}",
    "서버가 {port}번 포트의 브로커에 닿지 못합니다. QA_ARENA_BROKER를 확인하세요. {complaint}",
)

_log = logging.getLogger(__name__)


class BrokerLink(Link):
    def __init__(self, settings: Settings) -> None:
        host, _, port = settings.broker.rpartition(":")
        self._host, self._port, self._is_ours = host.strip("[]"), int(port), settings.start_broker
        self._folder = settings.data.expanduser().absolute() / SECRETS / "broker"
        self._receive: Callable[[str, bytes], None] = lambda client, message: None
        self._lock, self._is_subscribed = threading.Lock(), threading.Event()
        self._handlers, self._room = (
            ThreadPoolExecutor(_HANDLERS),
            threading.Semaphore(_MOST_WAITING),
        )
        self._authority: Authority | None = None
        self._mosquitto: Mosquitto | None = None
        self._client: Client | None = None

    def listen(self, receive: Callable[[str, bytes], None]) -> None:
        self._receive = receive
        if self._folder.exists() or not self._is_ours:
            try:
                self._start()
            except Refusal as refusal:
                _log.error("%s", refusal)

    def close(self) -> None:
        if self._client:
            self._client.disconnect()
        if self._mosquitto:
            self._mosquitto.close()
        self._handlers.shutdown(cancel_futures=True)

    def admit(self, bench: str, signing_request: str) -> Admission:
        authority = self._start()
        certificate = authority.issue(bench, signing_request)
        if not self._is_subscribed.wait(_CONNECT_SECONDS):
            complaint = self._mosquitto.complaint if self._mosquitto else ""
            raise Refusal(409, _NO_BROKER.fill(port=self._port, complaint=complaint))
        trusted = authority.certificate.read_text()
        return Admission(bench, _PREFIX, self._host, self._port, certificate, trusted)

    def expel(self, bench: str) -> None:
        from ._authority import Authority

        with self._lock, as_storage_error():
            if Authority(self._folder).revoke(bench) and self._mosquitto:
                self._mosquitto.restart()

    def send(self, bench: str, message: bytes) -> None:
        # While it is cut off, paho would keep messages, and send them when they are stale.
        if self._client and self._client.is_connected():
            self._client.publish(topic(_PREFIX, bench, "down"), message, qos=1)

    def _start(self) -> "Authority":
        from . import _mosquitto  # with cryptography, which most servers never need
        from ._authority import Authority

        with self._lock, as_storage_error():
            if self._authority is None:
                program = _mosquitto.find_mosquitto()
                if self._is_ours and not program:
                    raise Refusal(409, _NO_MOSQUITTO)
                authority = Authority(self._folder)
                _mosquitto.configure(authority, _PREFIX, self._host, self._port)
                if self._is_ours and program:
                    self._mosquitto = _mosquitto.Mosquitto(program, self._folder)
                self._authority, self._client = authority, self._connect(authority)
            return self._authority

    def _connect(self, authority: "Authority") -> "Client":
        from paho.mqtt.client import Client
        from paho.mqtt.enums import CallbackAPIVersion

        from ._authority import SERVICE

        client = Client(CallbackAPIVersion.VERSION2, SERVICE)

        def subscribe(*_: object) -> None:
            client.subscribe(topic(_PREFIX, "+", "up"), qos=1)

        certificate, key = authority.issue_own(SERVICE)
        client.tls_set(str(authority.certificate), str(certificate), str(key))
        client.reconnect_delay_set(0.05, 2)  # type: ignore[arg-type]  # it sleeps for that long
        client.on_socket_open = _send_at_once
        client.on_connect = subscribe
        client.on_subscribe = lambda *_: self._is_subscribed.set()
        client.on_disconnect = lambda *_: self._is_subscribed.clear()
        client.on_message = lambda _, __, message: self._hand_over(message)
        client.connect_async("127.0.0.1" if self._is_ours else self._host, self._port, keepalive=30)
        client.loop_start()
        return client

    def _hand_over(self, message: "MQTTMessage") -> None:
        """A flood is dropped. Benches repeat what is not answered."""
        if self._room.acquire(blocking=False):
            with contextlib.suppress(RuntimeError):  # the server is stopping
                client = message.topic.split("/")[1]
                self._handlers.submit(self._handle, client, bytes(message.payload))

    def _handle(self, client: str, message: bytes) -> None:
        try:
            self._receive(client, message)
        except Exception:
            _log.exception("A bench's message was not dealt with")
        finally:
            self._room.release()


def _send_at_once(client: "Client", _: object, connection: Any) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
