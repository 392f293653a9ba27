"""The list of products, and each product's page with its reviews and delivery frame."""

from .._http import Response, redirect
from ._html import Html, dollars, errors, fragment, joined, options, render, success
from ._store import DELIVERY_DAYS, PRODUCTS, Product
from ._visit import ShopRoutes, Visit

routes = ShopRoutes()

SLUG = f"({'|'.join(PRODUCTS)})"
_CATEGORIES = ["All", *sorted({product.category for product in PRODUCTS.values()})]
_NAME, _CHEAPEST, _DEAREST = _SORTS = ("Name", "Price: low to high", "Price: high to low")


@routes.on("GET /")
def home(visit: Visit) -> Response:
    return redirect("/products")


@routes.on("GET /products")
def products(visit: Visit) -> Response:
    query, category, sort = map(visit.request.text, ("q", "category", "sort"))
    found = [
        product
        for product in PRODUCTS.values()
        if query.lower() in product.name.lower() and category in ("", "All", product.category)
    ]
    if not found and visit.has_bug("empty_search_crashes"):
        return Response("<h1>Internal Server Error</h1>", 500)
    if sort in (_CHEAPEST, _DEAREST):
        as_text = visit.has_bug("prices_sorted_as_text")
        found.sort(key=lambda p: str(p.price) if as_text else p.price, reverse=sort == _DEAREST)
    content = render(
        "products",
        query=query,
        categories=options(_CATEGORIES, category),
        sorts=options(_SORTS, sort or _NAME),
        count=f"{len(found) or 'No'} product{'s' * (len(found) != 1)} found",
        rows=joined(map(_row, found)),
    )
    return visit.page("Products", content)


@routes.on(f"GET /products/{SLUG}")
def details(visit: Visit, slug: str, notice: str = "") -> Response:
    product = PRODUCTS[slug]
    stock = product.stock * (10 if visit.has_bug("tenfold_stock") else 1)
    reviews = joined(fragment("<li>$text</li>", text=t) for t in visit.store.reviews[product])
    content = render(
        "product",
        slug=slug,
        price=dollars(product.price),
        stock=f"In stock: {stock}" if stock else "Out of stock",
        disabled="" if stock else "disabled",
        reviews=reviews or Html("<li>No reviews yet</li>"),
        draft=visit.request.text("review"),
    )
    return visit.page(product.name, content, notice)


@routes.on(f"POST /products/{SLUG}")
def post_review(visit: Visit, slug: str) -> Response:
    review = visit.request.text("review")
    if not review:
        return details(visit, slug, errors("Write a few words first"))
    if visit.has_bug("review_not_posted"):
        return details(visit, slug)
    visit.store.reviews[PRODUCTS[slug]].append(review)
    return visit.go_to(f"/products/{slug}", success("Thanks for your review"))


@routes.on("GET /delivery")
def delivery_frame(visit: Visit) -> Response:
    city = visit.request.text("city")
    estimate = ""
    if days := DELIVERY_DAYS.get(city):
        estimate = f"Arrives in {days + 10 * visit.has_bug('wrong_estimate')} days"
    return Response(render("delivery", cities=options(DELIVERY_DAYS, city), estimate=estimate))


def _row(product: Product) -> Html:
    return render(
        "product_row",
        slug=product.slug,
        name=product.name,
        category=product.category,
        price=dollars(product.price),
        disabled="" if product.stock else "disabled",
    )
