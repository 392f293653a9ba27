"""The cart: quantities, a coupon and the totals."""

from .._http import Response
from ._catalog import SLUG
from ._html import dollars, errors, fragment, joined, render, success
from ._store import PRODUCTS, Product
from ._visit import ShopRoutes, Visit

routes = ShopRoutes()


def totals(visit: Visit) -> tuple[int, int]:
    """The discount, and what is left to pay."""
    one_each = visit.has_bug("wrong_total")
    due = sum(p.price * (1 if one_each else n) for p, n in visit.basket.quantities.items())
    discount = due * visit.basket.percent_off // 100
    return discount, due - discount


@routes.on("GET /cart")
def cart(visit: Visit) -> Response:
    if not visit.basket.quantities:
        return visit.page("Shopping cart", fragment("<p>Your cart is empty</p>"))
    discount, total = totals(visit)
    rows = joined(
        render(
            "cart_row",
            slug=product.slug,
            name=product.name,
            price=dollars(product.price),
            quantity=quantity,
            amount=dollars(product.price * quantity),
        )
        for product, quantity in visit.basket.quantities.items()
    )
    content = render(
        "cart",
        rows=rows,
        discount=dollars(discount),
        total=dollars(total),
        regardless="data-regardless" * visit.has_bug("confirm_ignored"),
    )
    return visit.page("Shopping cart", content)


@routes.on(f"POST /cart/{SLUG}/add")
def add(visit: Visit, slug: str) -> Response:
    product, more = PRODUCTS[slug], visit.request.number("quantity")
    quantity = visit.basket.quantities.get(product, 0) + more if more else 0
    if refusal := _refusal(product, quantity):
        return visit.go_to(f"/products/{slug}", errors(refusal))
    visit.basket.quantities[product] = quantity
    return visit.go_to("/products", success(f"{product.name} added to your cart"))


@routes.on(f"POST /cart/{SLUG}/update")
def update(visit: Visit, slug: str) -> Response:
    product, quantity = PRODUCTS[slug], visit.request.number("quantity") or 0
    if refusal := _refusal(product, quantity):
        return visit.go_to("/cart", errors(refusal))
    visit.basket.quantities[product] = quantity
    return visit.go_to("/cart", success("Cart updated"))


@routes.on(f"POST /cart/{SLUG}/remove")
def remove(visit: Visit, slug: str) -> Response:
    visit.basket.quantities.pop(PRODUCTS[slug], None)
    return visit.go_to("/cart", success("Item removed"))


@routes.on("POST /cart/empty")
def empty(visit: Visit) -> Response:
    visit.basket.quantities.clear()
    return visit.go_to("/cart", success("All items removed"))


@routes.on("POST /cart/coupon")
def apply_coupon(visit: Visit) -> Response:
    coupon = visit.store.coupons.get(visit.request.text("code").upper())
    if not coupon:
        return visit.go_to("/cart", errors("Unknown coupon code"))
    if coupon.expired and not visit.has_bug("expired_coupon_accepted"):
        return visit.go_to("/cart", errors("This coupon has expired"))
    visit.basket.percent_off = coupon.percent
    return visit.go_to("/cart", success("Coupon applied"))


def _refusal(product: Product, quantity: int) -> str:
    if quantity < 1:
        return "Quantity must be at least 1"
    return f"Only {product.stock} available" if quantity > product.stock else ""
