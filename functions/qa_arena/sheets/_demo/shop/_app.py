"""Leads each request to its view, by way of the sign-in page if need be."""

import secrets
import threading
from pathlib import Path
from wsgiref.types import WSGIApplication

from .._http import Request, Response, application, redirect
from . import _admin, _cart, _catalog, _checkout, _customer, _orders, _sign_in
from ._store import Basket, Store
from ._visit import Visit

_ROUTES = [
    _sign_in.routes,
    _catalog.routes,
    _cart.routes,
    _checkout.routes,
    _orders.routes,
    _customer.routes,
    _admin.routes,
]
_PUBLIC = {"/login", "/help"}


def build(bugs: frozenset[str]) -> WSGIApplication:
    store = Store(bugs)
    lock = threading.Lock()

    def answer(request: Request) -> Response:
        with lock:
            account = store.sessions.get(request.cookies.get("session", ""))
            kept = store.baskets.get(request.cookies.get("basket", ""))
            visit = Visit(request, store, account, kept or Basket())
            response = _route(visit)
            # An empty basket gets no cookie, so browsers that copy a sign-in do not share a cart.
            if not kept and visit.basket != Basket():
                key = secrets.token_hex(16)
                store.baskets[key] = visit.basket
                response.with_cookie("basket", key)
            return response

    return application(answer, Path(__file__).with_name("static"))


def _route(visit: Visit) -> Response:
    if not visit.account and visit.request.path not in _PUBLIC:
        return redirect("/login")
    for routes in _ROUTES:
        if response := routes.answer(visit.request, visit):
            return response
    return visit.not_found()
