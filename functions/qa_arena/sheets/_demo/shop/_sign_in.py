"""Signing in and out."""

import secrets

from .._http import Response, redirect
from ._html import errors, render, success
from ._store import ACCOUNTS
from ._visit import ShopRoutes, Visit

routes = ShopRoutes()


@routes.on("GET /login")
def form(visit: Visit, notice: str = "") -> Response:
    return visit.page("Sign in", render("login", username=visit.request.text("username")), notice)


@routes.on("POST /login")
def sign_in(visit: Visit) -> Response:
    username, password = visit.request.text("username"), visit.request.fields.get("password")
    if not username:
        return form(visit, errors("Username is required"))
    if not password:
        return form(visit, errors("Password is required"))
    account = next((a for a in ACCOUNTS if (a.username, a.password) == (username, password)), None)
    if not account:
        return form(visit, errors("Invalid username or password"))
    if account.locked:
        return form(visit, errors("This account is locked"))
    session = secrets.token_hex(16)
    visit.store.sessions[session] = account
    return redirect("/products").with_cookie("session", session)


@routes.on("POST /logout")
def sign_out(visit: Visit) -> Response:
    visit.store.sessions.pop(visit.request.cookies["session"])
    return visit.go_to("/login", success("You have been signed out")).with_cookie("session", "")
