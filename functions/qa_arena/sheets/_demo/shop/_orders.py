"""Past orders, and cancelling one."""

from .._http import Response, redirect
from ._html import dollars, joined, options, render
from ._visit import ShopRoutes, Visit

routes = ShopRoutes()

_STATUSES = ["All", "Processing", "Shipped", "Delivered", "Cancelled"]


@routes.on("GET /orders")
def orders(visit: Visit) -> Response:
    status = visit.request.text("status") or "All"
    if status != "All" and visit.has_bug("blank_order_filter"):
        return Response()
    rows = joined(
        render("order_row", number=number, items=o.items, total=dollars(o.total), status=o.status)
        for number, o in visit.store.orders.items()
        if status in ("All", o.status)
    )
    content = render("orders", statuses=options(_STATUSES, status), rows=rows)
    return visit.page("Order history", content)


@routes.on(r"GET /orders/(\d+)")
def details(visit: Visit, number: str) -> Response:
    order = visit.store.orders.get(number)
    if not order:
        return visit.not_found()
    content = render(
        "order",
        number=number,
        items=order.items,
        delivery=order.delivery,
        total=dollars(order.total),
        status=order.status,
        disabled="" if order.status == "Processing" else "disabled",
    )
    return visit.page(f"Order {number}", content)


@routes.on(r"POST /orders/(\d+)/cancel")
def cancel(visit: Visit, number: str) -> Response:
    order = visit.store.orders.get(number)
    if order and order.status == "Processing" and not visit.has_bug("dead_cancel"):
        order.status = "Cancelled"
    return redirect(f"/orders/{number}")
