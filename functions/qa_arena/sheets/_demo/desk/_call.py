"""One call of the API, and the forms of its answer."""

import json
from dataclasses import asdict, dataclass

from .._http import Request, Response, Routes
from ._office import Member, Office


@dataclass(frozen=True)
class Call:
    request: Request
    office: Office
    member: Member

    def has_bug(self, name: str) -> bool:
        return name in self.office.bugs


DeskRoutes = Routes[Call]


def reply(status: int = 200, /, **values: object) -> Response:
    body = json.dumps(values, default=asdict, ensure_ascii=False)
    return Response(body, status, "application/json")


def refuse(status: int, message: str) -> Response:
    return reply(status, error=message)


def forbidden() -> Response:
    return refuse(403, "접근 권한이 없습니다")


def not_found() -> Response:
    return refuse(404, "항목을 찾을 수 없습니다")


def signed_out() -> Response:
    return refuse(401, "로그인이 필요합니다")
