"""Bytes as text, in the encodings that spreadsheets save."""

import contextlib
import re

from ....backends import marked_encoding
from ....language import Phrase
from ..faults import Unreadable

_NOT_TEXT = Phrase(
    "This is no workbook, nor text in UTF-8, UTF-16 or CP949. Save it as XLSX or as CSV UTF-8.",
    "통합 문서도, UTF-8, UTF-16, CP949 텍스트도 아닙니다. XLSX나 CSV UTF-8로 저장하세요.",
)
_WESTERN = Phrase(
    "It is not UTF-8, and was read as Windows-1252. If letters look wrong, save it as CSV UTF-8.",
    "UTF-8이 아니어서 Windows-1252로 읽었습니다. 글자가 깨지면 CSV UTF-8로 저장하세요.",
)
_SAMPLE = 100_000
_COMMON_HANGUL = re.compile(rb"[\xb0-\xc8][\xa1-\xfe]")


def decoded(content: bytes) -> tuple[str, list[Phrase]]:
    encoding = marked_encoding(content) or _unmarked_utf16(content)
    text, warnings = _as(content, encoding or "utf-8"), []
    if text is None and not encoding and not _is_damaged_utf8(content):
        text = _as(content, "cp949") if _is_korean(content) else None
        if text is None and not re.search(rb"[\x80-\xff]{4}", content):  # no word of another script
            text, warnings = _as(content, "cp1252"), [_WESTERN]
    if text is None or "\0" in text:
        raise Unreadable(_NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a"), warnings


def _as(content: bytes, encoding: str) -> str | None:
    with contextlib.suppress(UnicodeDecodeError):
        return content.decode(encoding)
    return None


def _unmarked_utf16(content: bytes) -> str | None:
    even, odd = content[:4096:2].count(0), content[1:4096:2].count(0)
    if abs(even - odd) < max(len(content[:4096]) // 50, 3):  # a stray NUL
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_damaged_utf8(content: bytes) -> bool:
    text = content.decode("utf-8", "replace")
    return 2 * text.count("\ufffd") < len(text) - len(text.encode("ascii", "ignore"))


def _is_korean(content: bytes) -> bool:
    """Western text may decode as CP949 too, but into syllables that nobody writes."""
    pairs = re.findall(rb"[\x80-\xff].", content.lstrip(bytes(range(128)))[:_SAMPLE], re.DOTALL)
    return 2 * sum(
        1 for pair in pairs if _COMMON_HANGUL.match(pair) or pair[0] in b"\xa1\xa8"
    ) > len(pairs)
