"""Who may call the API, how often, and from which web pages."""

import binascii
import hashlib

from .inputs import Refusal
from .web import Request

_REQUESTS_PER_SECOND = 10
# A little over a second's worth, since a network bunches up requests that were sent evenly.
_BURST = 12


class Guard:
    """The board keeps only the token's SHA-256, so a dump of its flash does not give it away."""

    def __init__(self, token_digest: str, origins: list[str]) -> None:
        self._token_digest, self._origins = token_digest, origins
        self._allowance, self._counted_at = float(_BURST), 0

    def count(self, now_ms: int) -> None:
        earned = (now_ms - self._counted_at) * _REQUESTS_PER_SECOND / 1000
        self._allowance, self._counted_at = min(self._allowance + earned, _BURST), now_ms
        if self._allowance < 1:
            raise Refusal(f"over {_REQUESTS_PER_SECOND} requests a second", 429)
        self._allowance -= 1

    def cors_headers(self, request: Request) -> dict[str, str]:
        origin = request.headers.get("origin")
        if origin is None:
            return {}
        if origin not in self._origins:
            raise Refusal("this origin is not allowed", 403)
        return {
            "Access-Control-Allow-Origin": origin,
            "Access-Control-Allow-Methods": "GET, POST",
            "Access-Control-Allow-Headers": "Authorization, Content-Type, X-Sha256",
            "Vary": "Origin",
        }

    def authenticate(self, request: Request) -> None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        # How long it takes to compare two digests tells nothing of the token.
        digest = binascii.hexlify(hashlib.sha256(token.encode()).digest()).decode()
        if not (scheme.lower() == "bearer" and token and digest == self._token_digest):
            raise Refusal("a valid bearer token is needed", 401)
