"""Fetches the workbook behind a Google Sheets link."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from ...language import Phrase
from .._fetching import NotFetched, fetch
from .faults import Unreadable
from .limits import check_bytes

if TYPE_CHECKING:
    import httpx

_LINK = re.compile(
    r"(?:https?://)?docs\.google\.com(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?"
    r"/d/(?P<published>e/)?(?P<key>[\w-]+)(?![^/?#])",
    re.ASCII,
)
_GID = re.compile(r"[?#&]gid=([0-9]+)")
_SIGN_IN_HOST = "accounts.google.com"
_SECONDS = 120

_NOT_A_SHEET = Phrase(
    "A link is like https://docs.google.com/spreadsheets/d/ID/edit. Download any other file first.",
    "링크는 https://docs.google.com/spreadsheets/d/ID/edit 형식입니다. 다른 파일은 내려받으세요.",
)
_PRIVATE = Phrase(
    'This Google sheet is private. Share it with "Anyone with the link", or download it as XLSX.',
    '비공개 Google 시트입니다. "링크가 있는 모든 사용자"에게 공유하거나 XLSX로 내려받으세요.',
)
ONE_TAB = Phrase(
    "The link names one tab, and only that was read. For all, leave out its gid.",
    "링크가 가리키는 탭 하나만 읽었습니다. 모두 읽으려면 링크에서 gid를 빼세요.",
)
_MISSING = Phrase(
    "Google has no such sheet or tab. Copy the link again.",
    "Google에 해당 시트나 탭이 없습니다. 링크를 다시 복사하세요.",
)
_ELSEWHERE = Phrase(
    "The link leads on to {host}, which is not where Google keeps sheets.",
    "링크가 Google 시트의 주소가 아닌 {host}(으)로 이어집니다.",
)
_FAILED = Phrase(
    "Google did not send the sheet ({why}). Try again, or download it as XLSX.",
    "Google에서 시트를 받지 못했습니다({why}). 다시 시도하거나 XLSX로 내려받으세요.",
)


class Download(NamedTuple):
    name: str
    content: bytes
    is_one_tab: bool


def is_link(text: str) -> bool:
    return text.lower().startswith(("http://", "https://", "docs.google.com/"))


def download(
    link: str,
    check: Callable[[str], None] = lambda url: None,
    transport: "httpx.BaseTransport | None" = None,
) -> Download:
    """`check` may refuse each address before it is called, as a shared server has to."""
    found, gids = _LINK.match(link.strip()), _GID.findall(link)
    if not found:
        raise Unreadable(_NOT_A_SHEET)
    key, is_published = found["key"], bool(found["published"])
    path = f"e/{key}/pub?output=xlsx" if is_published else f"{key}/export?format=xlsx"
    if gids:  # the last is the fragment's, which follows the tab that is open
        path += f"&gid={gids[-1]}" + ("&single=true" if is_published else "")

    def check_address(url: str) -> None:
        _check_host(url)
        check(url)

    try:
        content, content_type = fetch(
            f"https://docs.google.com/spreadsheets/d/{path}",
            check_address=check_address,
            check_size=check_bytes,
            seconds=_SECONDS,
            transport=transport,
        )
    except NotFetched as failure:
        raise Unreadable(_explained(failure.why)) from None
    if content_type.startswith("text/html"):
        raise Unreadable(_PRIVATE)
    # The whole key would let any reader of a report open the sheet.
    return Download("-".join(["google", key[-8:], *gids[-1:]]) + ".xlsx", content, bool(gids))


def _check_host(url: str) -> None:
    scheme, host, *_ = urlsplit(url)
    if host == _SIGN_IN_HOST:
        raise Unreadable(_PRIVATE)
    is_googles = host == "docs.google.com" or re.fullmatch(r"[\w.-]+\.googleusercontent\.com", host)
    if scheme != "https" or not is_googles:
        raise Unreadable(_ELSEWHERE.fill(host=f"{scheme}://{host}"[:100]))


def _explained(why: int | str) -> Phrase:
    if why in (401, 403):
        return _PRIVATE
    return _MISSING if why in (400, 404, 410) else _FAILED.fill(why=why)
