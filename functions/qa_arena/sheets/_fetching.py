"""Downloads a file from an address that a user gave."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import httpx

_MOST_REDIRECTS, _SECONDS_OF_SILENCE = 5, 30


class Fetched(NamedTuple):
    content: bytes
    content_type: str


class NotFetched(Exception):
    def __init__(self, why: int | str) -> None:
        super().__init__(why)
        self.why = why  # the answer's status, or the name of an error


def fetch(
    url: str,
    *,
    check_address: Callable[[str], None],
    check_size: Callable[[int], None],
    seconds: float,
    transport: "httpx.BaseTransport | None" = None,
) -> Fetched:
    """The checks may refuse each address before it is called, and the size as it grows."""
    import httpx  # slow to import

    deadline = time.monotonic() + seconds
    try:
        with httpx.Client(transport=transport, timeout=_SECONDS_OF_SILENCE) as client:
            # When httpx follows a redirect, it reads that answer's body, however long it is.
            for _ in range(_MOST_REDIRECTS + 1):
                check_address(url)
                with client.stream("GET", url) as answer:
                    if answer.next_request is None:
                        return _read(answer, check_size, deadline)
                    url = str(answer.next_request.url)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise NotFetched(type(error).__name__) from None
    raise NotFetched("TooManyRedirects")


def _read(answer: "httpx.Response", check_size: Callable[[int], None], deadline: float) -> Fetched:
    if answer.status_code != 200:
        raise NotFetched(answer.status_code)
    content = bytearray()
    for chunk in answer.iter_bytes():
        content += chunk
        check_size(len(content))
        if time.monotonic() > deadline:
            raise NotFetched("Timeout")
    return Fetched(bytes(content), answer.headers.get("content-type", ""))
