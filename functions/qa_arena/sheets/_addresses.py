"""Addresses within the app under test."""

from urllib.parse import parse_qsl, unquote, urlsplit


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}".lower()


def resolved(base_url: str, address: str) -> str:
    """With the app at /shop/, both /cart and /shop/cart are its cart."""
    if not address.startswith("/"):
        return address or base_url
    path = urlsplit(base_url).path
    folder = path if path.endswith("/") else "/"
    is_whole = f"{address.partition('?')[0]}/".startswith(folder)
    root = base_url[: base_url.index("//") + 2] + urlsplit(base_url).netloc
    if "#/" in base_url and "#" not in address:
        return f"{base_url.partition('#')[0]}#{address}"
    return root + ("" if is_whole else folder.rstrip("/")) + address


def route_of(url: str) -> str:
    """Its path, with the route after `#/` of a single-page app."""
    parts = urlsplit(url)
    inner = parts.fragment.removeprefix("!").partition("?")[0]
    return unquote(parts.path.rstrip("/") + (inner if inner.startswith("/") else "")).rstrip("/")


def is_at(url: str, wanted: str) -> bool:
    """It may have more in its query than was asked for."""
    query = {*parse_qsl(urlsplit(wanted).query)} <= {*parse_qsl(urlsplit(url).query)}
    return query and (origin_of(url), route_of(url)) == (origin_of(wanted), route_of(wanted))


def leads_on(url: str, asked: str, base_url: str) -> bool:
    """From /orders to /orders/list, or from the start page to anywhere, is no detour."""
    if route_of(asked) in ("", route_of(base_url)):
        return True
    is_on_its_host = urlsplit(url).hostname == urlsplit(asked).hostname
    return is_on_its_host and f"{route_of(url)}/".startswith(f"{route_of(asked)}/")


def shown(url: str) -> str:
    return unquote(urlsplit(url)._replace(scheme="", netloc="").geturl())[:200] or "/"
