"""The API about notices and their comments."""

from .._http import Response
from ._call import Call, DeskRoutes, not_found, refuse, reply
from ._office import Notice

routes = DeskRoutes()


@routes.on("GET /api/notices")
def search(call: Call) -> Response:
    return reply(notices=[n for n in call.office.notices if call.request.text("q") in n.title])


@routes.on(r"GET /api/notices/(\d+)")
def read(call: Call, number: str) -> Response:
    notice = _find(call, number)
    return reply(notice=notice) if notice else not_found()


@routes.on(r"POST /api/notices/(\d+)/comments")
def comment(call: Call, number: str) -> Response:
    notice, text = _find(call, number), call.request.text("comment")
    if not notice:
        return not_found()
    if not text:
        return refuse(400, "댓글 내용을 입력하세요")
    if call.has_bug("comment_not_posted"):
        return reply(posted=False)
    notice.comments.append(text)
    return reply(posted=True)


def _find(call: Call, number: str) -> Notice | None:
    return next((notice for notice in call.office.notices if notice.id == number), None)
