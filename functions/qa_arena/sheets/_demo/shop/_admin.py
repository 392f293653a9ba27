"""The admin's page, where coupons are made and deleted."""

import re

from .._http import Response
from ._html import errors, fragment, joined, render, success
from ._store import Coupon
from ._visit import ShopRoutes, Visit

routes = ShopRoutes()

_CODE = "[A-Z0-9]{3,12}"


@routes.on("GET /admin")
def coupons(visit: Visit) -> Response:
    rows = joined(
        render("coupon_row", code=code, percent=c.percent, state="Expired" if c.expired else "Live")
        for code, c in visit.store.coupons.items()
    )
    return _refusal(visit) or visit.page("Store administration", render("admin", rows=rows))


@routes.on("POST /admin/coupons")
def create(visit: Visit) -> Response:
    if refusal := _refusal(visit):
        return refusal
    code, percent = visit.request.text("code").upper(), visit.request.number("percent")
    if not re.fullmatch(_CODE, code):
        return visit.go_to("/admin", errors("A code has 3 to 12 letters or digits"))
    if code in visit.store.coupons:
        return visit.go_to("/admin", errors("That code already exists"))
    if not percent or percent > 90:
        return visit.go_to("/admin", errors("Percent must be between 1 and 90"))
    visit.store.coupons[code] = Coupon(percent)
    return visit.go_to("/admin", success("Coupon created"))


@routes.on(f"POST /admin/coupons/({_CODE})/delete")
def delete(visit: Visit, code: str) -> Response:
    if refusal := _refusal(visit):
        return refusal
    visit.store.coupons.pop(code, None)
    return visit.go_to("/admin", success("Coupon deleted"))


def _refusal(visit: Visit) -> Response | None:
    if (visit.account and visit.account.role == "admin") or visit.has_bug("no_role_check"):
        return None
    return visit.page("Access denied", fragment("<p>This page is for admins.</p>"), status=403)
