"""A customer's own pages: the wishlist, the profile, the contact form and the help."""

from .._http import Response, redirect
from ._catalog import SLUG
from ._html import Html, errors, joined, render, success
from ._store import PRODUCTS
from ._visit import ShopRoutes, Visit

routes = ShopRoutes()


@routes.on("GET /wishlist")
def wishlist(visit: Visit) -> Response:
    items = joined(render("wish", slug=p.slug, name=p.name) for p in visit.basket.wishlist)
    return visit.page("My wishlist", items or Html("<p>Nothing here yet</p>"))


@routes.on(f"POST /wishlist/{SLUG}/add")
def wish(visit: Visit, slug: str) -> Response:
    if PRODUCTS[slug] not in visit.basket.wishlist:
        visit.basket.wishlist.append(PRODUCTS[slug])
    return visit.go_to(f"/products/{slug}", success("Added to your wishlist"))


@routes.on(f"POST /wishlist/{SLUG}/remove")
def unwish(visit: Visit, slug: str) -> Response:
    if visit.has_bug("wishlist_bounces"):
        return redirect("/login").with_cookie("session", "")
    visit.basket.wishlist = [product for product in visit.basket.wishlist if product.slug != slug]
    return redirect("/wishlist")


@routes.on("GET /profile")
def profile(visit: Visit) -> Response:
    saved = visit.basket.profile
    content = render(
        "profile",
        name=saved.get("name", "Demo Customer"),
        newsletter="checked" if saved.get("newsletter") else "",
    )
    return visit.page("My profile", content)


@routes.on("POST /profile")
def save_profile(visit: Visit) -> Response:
    if not visit.request.text("name"):
        return visit.go_to("/profile", errors("Display name is required"))
    if visit.has_bug("unsaved_profile"):
        return visit.go_to("/profile", success("Unsaved"))
    visit.basket.profile = {name: visit.request.text(name) for name in ("name", "newsletter")}
    return visit.go_to("/profile", success("Saved"))


@routes.on("GET /contact")
def contact(visit: Visit, notice: str = "") -> Response:
    draft = {name: visit.request.text(name) for name in ("subject", "message")}
    return visit.page("Contact us", render("contact", **draft), notice)


@routes.on("POST /contact")
def send_message(visit: Visit) -> Response:
    if not visit.request.text("message"):
        return contact(visit, errors("Message is required"))
    hidden = visit.has_bug("hidden_confirmation")
    return visit.go_to("/contact", success("Your message has been sent", hidden=hidden))


@routes.on("GET /help")
def help_page(visit: Visit) -> Response:
    return visit.page("Help center", render("help"))
