import json as _json
from collections.abc import Callable
from typing import Any, NamedTuple

_METHODS = {"/api/status": "GET", "/api/audio": "POST"}
_MOST_BYTES = 1024


class Response(NamedTuple):
    status_code: int
    json: dict[str, Any]


def _refusal(status_code: int, why: str) -> Response:
    return Response(status_code, {"error": why})


class Board:
    """A prop that plays sounds, as its HTTP API shows it."""

    def __init__(self, token: str, now: Callable[[], int]) -> None:
        self._token = token
        self._now = now
        self._counted: list[int] = []
        self._src = ""
        self._vol = 70

    def http(
        self, method: str, path: str, headers: dict[str, str] | None = None, body: str = ""
    ) -> Response:
        if not self._has_room():
            return _refusal(429, "too many requests")
        given = {name.lower(): value for name, value in (headers or {}).items()}
        if given.get("authorization") != f"Bearer {self._token}":
            return _refusal(401, "a valid bearer token is needed")
        if path not in _METHODS:
            return _refusal(404, "there is no such route")
        if method != _METHODS[path]:
            return _refusal(405, "that is not its method")
        if len(body.encode()) > _MOST_BYTES:
            return _refusal(413, "the body is too large")
        return self._play(body) if method == "POST" else self._status()

    def _has_room(self) -> bool:
        self._counted = [at for at in self._counted if self._now() - at < 1000]
        if len(self._counted) >= 10:
            return False
        self._counted.append(self._now())
        return True

    def _status(self) -> Response:
        return Response(200, {"src": self._src, "vol": self._vol})

    def _play(self, body: str) -> Response:
        try:
            fields = _json.loads(body)
        except (ValueError, RecursionError):
            return _refusal(400, "the body is not JSON")
        if not isinstance(fields, dict):
            return _refusal(400, "the body is not an object")
        src, vol = fields.get("src"), fields.get("vol", self._vol)
        if not isinstance(src, str) or not src.startswith("/audio/") or ".." in src.split("/"):
            return _refusal(400, "src is not under /audio/")
        if type(vol) is not int or not 0 <= vol <= 100:
            return _refusal(400, "vol is not from 0 to 100")
        self._src, self._vol = src, vol
        return self._status()
