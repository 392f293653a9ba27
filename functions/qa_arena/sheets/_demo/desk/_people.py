"""The API about people: one's own dashboard and settings, the members and their statistics."""

from .._http import Response
from ._call import Call, DeskRoutes, forbidden, refuse, reply, signed_out
from ._office import ADMIN, DAYS_LEFT, DAYS_USED, STAFF

routes = DeskRoutes()


@routes.on("GET /api/dashboard")
def dashboard(call: Call) -> Response:
    return reply(left=DAYS_LEFT + 100 * call.has_bug("wrong_balance"), used=DAYS_USED)


@routes.on("POST /api/clock-in")
def clock_in(call: Call) -> Response:
    return reply(state="비정상 처리" if call.has_bug("abnormal_clock_in") else "정상 처리")


@routes.on("GET /api/settings")
def settings(call: Call) -> Response:
    return reply(name=call.member.display_name, alerts=call.member.email_alerts)


@routes.on("POST /api/settings")
def save_settings(call: Call) -> Response:
    if not call.request.text("name"):
        return refuse(400, "표시 이름을 입력하세요")
    if not call.has_bug("late_save_error"):
        call.member.display_name = call.request.text("name")
        call.member.email_alerts = bool(call.request.text("alerts"))
    return reply()


@routes.on("POST /api/settings/sync")
def sync_settings(call: Call) -> Response:
    return refuse(500, "설정을 반영하지 못했습니다") if call.has_bug("late_save_error") else reply()


@routes.on("GET /api/members")
def members(call: Call) -> Response:
    if call.member.role != ADMIN and not call.has_bug("no_role_check"):
        return forbidden()
    return reply(members=[{"username": m.username, "role": m.role} for m in call.office.members])


@routes.on("GET /api/statistics")
def statistics(call: Call) -> Response:
    if call.member.role == STAFF:
        return forbidden()
    if call.has_bug("statistics_bounce"):
        return signed_out()
    return reply(teams=[{"name": "개발팀", "days": 42}, {"name": "영업팀", "days": 27}])
