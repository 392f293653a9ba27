"""The way to benches: an MQTT broker that knows each by its certificate."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from ..language import Phrase
from ._refusal import Refusal

_BAD_REQUEST = Phrase(
    "This is not a signed request for a key of RSA (2,048 bits or more), P-256, P-384 or P-521.",
    "RSA(2,048비트 이상), P-256, P-384, P-521 키로 서명한 인증서 요청이 아닙니다.",
)


class Admission(NamedTuple):
    client: str  # its MQTT client id, which ends in the bench's id
    prefix: str
    host: str
    port: int
    certificate: str
    authority: str  # the broker's, or empty for a public one


class Link(ABC):
    """What benches send arrives by an entry point: the local server, or a Lambda function."""

    @abstractmethod
    def admit(self, bench: str, signing_request: str) -> Admission:
        """Issue a certificate that reaches this bench's two topics and no others."""

    @abstractmethod
    def expel(self, bench: str) -> None:
        """It does no harm a second time, or for a bench that was never admitted."""

    @abstractmethod
    def send(self, bench: str, message: bytes) -> None:
        """It may be lost, as when the bench is away."""


def bad_signing_request() -> Refusal:
    return Refusal(422, _BAD_REQUEST, field="csr")


def bench_of(client: str) -> str:
    return client.rpartition("-")[2]
