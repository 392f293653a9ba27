"""Requests, responses and routes: as much of a web framework as the two apps need."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Generic, TypeVar
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_ASSET_TYPES = {".css": "text/css", ".js": "text/javascript"}

Context = TypeVar("Context")


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    fields: dict[str, str]
    cookies: dict[str, str]
    token: str

    def text(self, name: str) -> str:
        """A field of the query or the form, without the spaces around it."""
        return self.fields.get(name, "").strip()

    def number(self, name: str) -> int | None:
        text = self.text(name)
        return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


@dataclass
class Response:
    body: str = ""
    status: int = 200
    content_type: str = "text/html"
    headers: list[tuple[str, str]] = field(default_factory=list)

    def with_cookie(self, name: str, value: str) -> "Response":
        self.headers.append(("Set-Cookie", f"{name}={value}; Path=/; HttpOnly; SameSite=Lax"))
        return self


class Routes(Generic[Context]):
    """Views by method and path. The groups of a path's pattern are passed after the context."""

    def __init__(self) -> None:
        self._views: list[tuple[str, Callable[..., Response]]] = []

    def on(self, pattern: str) -> Callable[[Callable[..., Response]], Callable[..., Response]]:
        def register(view: Callable[..., Response]) -> Callable[..., Response]:
            self._views.append((pattern, view))
            return view

        return register

    def answer(self, request: Request, context: Context) -> Response | None:
        for pattern, view in self._views:
            if match := re.fullmatch(pattern, f"{request.method} {request.path}"):
                return view(context, *match.groups())
        return None


def redirect(location: str) -> Response:
    return Response(status=303, headers=[("Location", location)])


def application(answer: Callable[[Request], Response], static: Path) -> WSGIApplication:
    """An app that serves the scripts and styles in `static`, and leaves the rest to `answer`."""
    assets = {
        f"/static/{file.relative_to(static).as_posix()}": Response(
            file.read_text(encoding="utf-8"), content_type=_ASSET_TYPES[file.suffix]
        )
        for file in static.rglob("*")
        if file.suffix in _ASSET_TYPES
    }

    def app(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        request = _read(environ)
        response = assets.get(request.path) or answer(request)
        start_response(
            f"{response.status} {HTTPStatus(response.status).phrase}",
            [
                ("Content-Type", f"{response.content_type}; charset=utf-8"),
                ("Cache-Control", "max-age=60" if request.path in assets else "no-store"),
                *response.headers,
            ],
        )
        return [response.body.encode()]

    return app


def _read(environ: WSGIEnvironment) -> Request:
    form = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH") or 0))
    fields = parse_qsl(environ.get("QUERY_STRING", "")) + parse_qsl(form.decode(errors="replace"))
    return Request(
        method=environ["REQUEST_METHOD"],
        path=environ["PATH_INFO"],
        fields=dict(fields),
        cookies=dict(re.findall(r"([^=;\s]+)=([^;]*)", environ.get("HTTP_COOKIE", ""))),
        token=environ.get("HTTP_AUTHORIZATION", "").removeprefix("Bearer "),
    )
