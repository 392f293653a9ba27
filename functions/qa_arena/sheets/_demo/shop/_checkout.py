"""The checkout form, which turns a cart into an order."""

import re

from .._http import Response, redirect
from ._cart import totals
from ._html import dollars, errors, options, render, success
from ._store import DELIVERY_DAYS, Order
from ._visit import ShopRoutes, Visit

routes = ShopRoutes()

_EXPRESS_FEE = 700


@routes.on("GET /checkout")
def form(visit: Visit, notice: str = "") -> Response:
    if not visit.basket.quantities:
        return redirect("/cart")
    text = visit.request.text
    express = text("delivery") == "Express"
    content = render(
        "checkout",
        name=text("name"),
        address=text("address"),
        cities=options(DELIVERY_DAYS, text("city")),
        postal_code=text("postal_code"),
        standard="" if express else "checked",
        express="checked" if express else "",
        fee=dollars(_EXPRESS_FEE),
        terms="checked" if text("terms") else "",
    )
    return visit.page("Checkout", content, notice)


@routes.on("POST /checkout")
def place_order(visit: Visit) -> Response:
    if (mistakes := _mistakes(visit)) or not visit.basket.quantities:
        return form(visit, errors(*mistakes))
    express = visit.request.text("delivery") == "Express"
    _, total = totals(visit)
    number = str(int(max(visit.store.orders)) + 1)
    visit.store.orders[number] = Order(
        items=", ".join(f"{n} × {product.name}" for product, n in visit.basket.quantities.items()),
        total=total + _EXPRESS_FEE * express,
        delivery=f"{'Express' if express else 'Standard'} delivery to {visit.request.text('city')}",
    )
    visit.basket.quantities.clear()
    visit.basket.percent_off = 0
    return visit.go_to(f"/orders/{number}", success("Thank you for your order"))


def _mistakes(visit: Visit) -> list[str]:
    text = visit.request.text
    rules = {
        "Full name is required": text("name"),
        "Address is required": text("address"),
        "Please choose a city": text("city") in DELIVERY_DAYS,
        "Postal code must be 5 digits": re.fullmatch("[0-9]{5}", text("postal_code")),
        "You must accept the terms": text("terms") or visit.has_bug("terms_not_checked"),
    }
    return [message for message, kept in rules.items() if not kept]
