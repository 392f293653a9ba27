"""Serves the one page at every path, and the API, slowly."""

import secrets
import threading
import time
import zlib
from pathlib import Path
from string import Template
from wsgiref.types import WSGIApplication

from .._http import Request, Response, application
from . import _documents, _notices, _people
from ._call import Call, not_found, refuse, reply, signed_out
from ._office import Office

_HERE = Path(__file__).parent
_ROUTES = [_people.routes, _documents.routes, _notices.routes]


def build(bugs: frozenset[str]) -> WSGIApplication:
    office = Office(bugs)
    lock = threading.Lock()
    page = Template((_HERE / "index.html").read_text("utf-8")).substitute(bugs=" ".join(bugs))

    def answer(request: Request) -> Response:
        if not request.path.startswith("/api/"):
            return Response(page)
        time.sleep(_delay(request))
        with lock:
            return _route(request, office)

    return application(answer, _HERE / "static")


def _delay(request: Request) -> float:
    """From 150 to 400 ms, and the same for the same call, so that runs can be compared."""
    return (150 + zlib.crc32(f"{request.method} {request.path}".encode()) % 251) / 1000


def _route(request: Request, office: Office) -> Response:
    if (request.method, request.path) == ("POST", "/api/login"):
        return _sign_in(request, office)
    member = office.tokens.get(request.token)
    if not member:
        return signed_out()
    for routes in _ROUTES:
        if response := routes.answer(request, Call(request, office, member)):
            return response
    return not_found()


def _sign_in(request: Request, office: Office) -> Response:
    username, password = request.text("username"), request.fields.get("password")
    if not username:
        return refuse(400, "아이디를 입력하세요")
    if not password:
        return refuse(400, "비밀번호를 입력하세요")
    for member in office.members:
        if (member.username, member.password) == (username, password):
            token = secrets.token_hex(16)
            office.tokens[token] = member
            return reply(token=token, username=member.username, role=member.role)
    return refuse(400, "아이디 또는 비밀번호가 올바르지 않습니다")
