"""HTTP's requests and responses, as values."""

import json

from .inputs import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .inputs import Fields

_REASONS = {
    101: "Switching Protocols",
    200: "OK",
    204: "No Content",
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    409: "Conflict",
    411: "Length Required",
    413: "Content Too Large",
    429: "Too Many Requests",
    431: "Request Header Fields Too Large",
    503: "Service Unavailable",
}


class Request:
    """All that comes before the body."""

    def __init__(self, head: bytes) -> None:
        self.headers: dict[str, str] = {}
        try:
            lines = head.decode().split("\r\n")
            self.method, target, _ = lines[0].split(" ")
            for line in lines[1:]:
                name, value = line.split(":", 1)
                self.headers[name.lower()] = value.strip()
            self.length = int(self.headers.get("content-length", "0"))
        except ValueError:
            raise Refusal("this is not HTTP") from None
        if self.length < 0:
            raise Refusal("Content-Length is negative")
        self.path = target.split("?")[0]


class Response:
    def __init__(
        self, status: int, fields: "Fields | None" = None, headers: dict[str, str] | None = None
    ) -> None:
        self.status, self.fields, self.headers = status, fields, headers or {}

    def encoded(self) -> bytes:
        headers, body = {"Connection": "close"}, b""
        if self.fields is not None:
            body = json.dumps(self.fields).encode()
            headers["Content-Type"] = "application/json"
            headers["X-Content-Type-Options"] = "nosniff"
            headers["Content-Length"] = str(len(body))
        headers.update(self.headers)
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"HTTP/1.1 {self.status} {_REASONS[self.status]}\r\n{lines}\r\n".encode() + body


def refused(refusal: Refusal) -> Response:
    hints = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}
    return Response(refusal.status, {"error": refusal.reason}, hints.get(refusal.status))
