"""The local site: the API as API Gateway would call it, the pages, and the trace viewer."""

import base64
from collections.abc import Collection, Iterable
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from whitenoise import WhiteNoise

from ..backends import Api, Home
from .app import build_api
from .page_headers import page_headers
from .trace_viewer import FOLDER, FRONT_PAGE, TraceViewer

PAGES = Path(__file__).with_name("pages")

NO_PAGES = (
    "The web app is not built, so only the API is served. Install Node.js 22.12 or later. Then, "
    "in a checkout, run `make web`; or else install again with `pip install --force-reinstall "
    "--no-cache-dir`, from the same place."
)


class Site:
    def __init__(self, home: Home, hosts: Collection[str] = ()) -> None:
        """With `hosts`, no other name is served: a web page could point its own at our address."""
        self._home, self._hosts = home, hosts
        self._headers = page_headers(also_framed=home.settings.trace_url)
        self._idle: list[Api] = []  # each serves one request at a time
        self._pages = WhiteNoise(
            None,
            root=PAGES if PAGES.is_dir() else None,
            max_age=0,
            allow_all_origins=False,
            immutable_file_test=r"^/assets/",
        )

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path = request["PATH_INFO"]
        is_ours = not self._hosts or _host_of(request) in self._hosts
        if is_ours and (path == "/api" or path.startswith("/api/")):
            return self._call_api(request, start)
        start = _adding(self._headers, start)
        if not is_ours:
            return _plain(start, 421, "This server has another name. Set QA_ARENA_PUBLIC_URL.")
        # Every view has an address, and the web app picks the view.
        file = self._pages.files.get(path if path.startswith("/assets/") else "/index.html")
        if file := self._pages.files.get(path, file):
            body: Iterable[bytes] = self._pages.serve(file, request, start)
            return body
        return _plain(start, 404, "No such file." if self._pages.files else NO_PAGES)

    def _call_api(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        try:
            api = self._idle.pop()
        except IndexError:
            api = build_api(self._home)
        answer = api.resolve(_event(request), None)
        self._idle.append(api)
        text = answer["body"] or ""
        body = base64.b64decode(text) if answer["isBase64Encoded"] else text.encode()
        headers = [*answer["headers"].items(), ("Content-Length", str(len(body)))]
        start(_status_line(answer["statusCode"]), headers)
        return [] if request["REQUEST_METHOD"] == "HEAD" else [body]


class TraceSite:
    """The second origin. It knows nothing of the home, so it can give nothing of it away."""

    def __init__(self, viewer: TraceViewer) -> None:
        self._front_page, self._headers = viewer.front_page.encode(), viewer.headers
        self._files = WhiteNoise(
            None, root=viewer.files, prefix=FOLDER, max_age=0, allow_all_origins=False
        )

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path, start = request["PATH_INFO"], _adding(self._headers, start)
        if path == FRONT_PAGE:
            kind = ("Content-Type", "text/html; charset=utf-8")
            start(_status_line(200), [kind, ("Cache-Control", "no-cache")])
            return [] if request["REQUEST_METHOD"] == "HEAD" else [self._front_page]
        if file := self._files.files.get(path):
            body: Iterable[bytes] = self._files.serve(file, request, start)
            return body
        return _plain(start, 404, "This address has only the trace viewer.")


def _event(request: WSGIEnvironment) -> dict[str, Any]:
    """An event of an HTTP API, payload format 2.0."""
    headers = {
        name.removeprefix("HTTP_").replace("_", "-").lower(): value
        for name, value in request.items()
        if value and (name.startswith("HTTP_") or name == "CONTENT_TYPE")
    }
    path = request["PATH_INFO"].encode("latin-1").decode(errors="replace")
    query = request.get("QUERY_STRING", "")
    method = request["REQUEST_METHOD"].replace("HEAD", "GET")
    http = {"method": method, "path": path, "sourceIp": request.get("REMOTE_ADDR", "")}
    body = request["wsgi.input"].read(int(request.get("CONTENT_LENGTH") or 0))
    return {
        "version": "2.0",
        "rawPath": path,
        "rawQueryString": query,
        "queryStringParameters": {name: ",".join(all) for name, all in parse_qs(query).items()},
        "headers": headers,
        "requestContext": {"stage": "$default", "http": http},
        "body": base64.b64encode(body).decode(),
        "isBase64Encoded": True,
    }


def _host_of(request: WSGIEnvironment) -> str | None:
    try:
        return urlsplit(f"//{request.get('HTTP_HOST', 'localhost')}").hostname
    except ValueError:
        return None


def _adding(headers: dict[str, str], start: StartResponse) -> StartResponse:
    """To a 304 too, or a browser would keep a policy that names an earlier trace viewer."""

    def start_with(status: str, own: list[tuple[str, str]], failure: Any = None, /) -> Any:
        return start(status, [*own, *headers.items()], failure)

    return start_with


def _plain(start: StartResponse, status: int, text: str) -> list[bytes]:
    start(_status_line(status), [("Content-Type", "text/plain")])
    return [f"{text}\n".encode()]


def _status_line(status: int) -> str:
    return f"{status} {HTTPStatus(status).phrase}"
