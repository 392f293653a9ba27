"""Whether a page's words prove that some text was shown. Plain rules over strings."""

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache

_TYPOGRAPHY = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "…": "..."}
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\xad", "")
)
_NUMBER = re.compile(r"(?:(?<!\w)-)?\d+(?:[.,:]\d+)*")
_PIECES = re.compile(rf"{_NUMBER.pattern}|[^\W_]")
_MONEY = "$¢£¥₩￦€₹₽₫₱฿"
_SIGN = re.compile(rf"!=|[-(](?=[{_MONEY}])|(?<=\w)-(?!\S)|[{_MONEY}<>=+%≠≤≥±−✓✔✅☑✗✘❌☐○×▲▼↑↓]")
PARTICLE = "(?:님|씨)?(?:이|가|은|는|을|를|의|에|에서|에게|와|과|로|으로|도|입니다)?"
_ENDS_IN_A_PARTICLE = re.compile(rf"{PARTICLE}(?![^\W_])")
_JOINED_BEFORE = re.compile(r"[^\W_][-_@.']$")
_JOINED_AFTER = re.compile(r"[-_@][^\W_]|\.[a-z0-9]")
_NUMBER_BEFORE = re.compile(r"(?:\d[,:/]|[-−.]|[-−][$€£₩¥])$")
_NUMBER_AFTER = re.compile(r"[,:/]\d|[만천백억]")
_DENIED_BEFORE = re.compile(
    r"(?:\b(?:not|no|never|cannot|unable to|failed to|안|못)|"
    r"n't)(?: (?:be|been|yet|longer|all|fully|being))* $",
    re.IGNORECASE,
)
_DENIED_AFTER = re.compile(
    rf"{PARTICLE} ?(?:failed\b|unsuccessful|실패|안 ?[됨되돼]|불가|없|아[님닙니]|\w*지 (?:않|못))",
    re.IGNORECASE,
)


class Sight(IntEnum):
    """From least to most."""

    ABSENT = 0
    ALIKE = 1  # but for spaces or punctuation
    DOUBTFUL = 2  # in another letter case, denied, or the stem of a Korean word
    PROVEN = 3


def tidy(text: str) -> str:
    """What nobody can tell apart on a screen is the same."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).split())


def squashed(text: str) -> str:
    return "".join(_PIECES.findall(text)).casefold()


def signs_in(text: str) -> list[str]:
    """What `squashed` leaves out, though it changes the meaning: of money, amounts and ticks."""
    return _SIGN.findall(text)


def amounts_in(*texts: str) -> set[str]:
    return {one for text in texts for one in (*signs_in(text), *_NUMBER.findall(text))}


def sight(wanted: str, said: str, *, any_case: bool = False, is_lenient: bool = False) -> Sight:
    """Both are tidy."""
    best = Sight.ABSENT
    for pattern, is_loose in zip(_patterns(wanted), (False, True), strict=True):
        start = 0
        while pattern and best < Sight.PROVEN and (found := pattern.search(said, start)):
            start, seen = found.start() + 1, _in_context(found)
            if is_loose and not is_lenient:
                seen = min(seen, Sight.ALIKE)
            elif not (any_case or is_lenient or found[0] == wanted):
                seen = min(seen, Sight.DOUBTFUL)
            best = max(best, seen)
    return best


@lru_cache(maxsize=512)
def _patterns(wanted: str) -> tuple[re.Pattern[str] | None, re.Pattern[str] | None]:
    loose, previous = "", ""
    for piece in _PIECES.findall(wanted):
        are_two_numbers = previous[-1:].isdigit() and piece[0].isdigit()
        gap = r"[\W_]{0,4}\s[\W_]{0,4}" if are_two_numbers else r"(?:(?!-\d)[\W_]){0,8}"
        loose, previous = loose + (gap if previous else "") + re.escape(piece), piece
    exact = re.compile(re.escape(wanted), re.IGNORECASE) if wanted else None
    return exact, re.compile(loose, re.IGNORECASE) if loose else None


def _in_context(found: re.Match[str]) -> Sight:
    text = found[0]
    before = found.string[max(found.start() - 30, 0) : found.start()]
    after = found.string[found.end() : found.end() + 30]
    if _goes_on_before(text[0], before) or _goes_on_after(text[-1], after):
        return Sight.ABSENT
    is_a_stem = _is_hangul(text[-1]) and not _ENDS_IN_A_PARTICLE.match(after)
    if is_a_stem or _DENIED_BEFORE.search(before) or _DENIED_AFTER.match(after):
        return Sight.DOUBTFUL
    return Sight.PROVEN


def _goes_on_before(first: str, before: str) -> bool:
    if first in "$€£₩¥":
        return before.endswith(("-", "−"))
    if not (first.isalnum() and before):
        return False
    if first.isdigit() and _NUMBER_BEFORE.search(before):
        return True
    is_a_unit = first.isdigit() and _is_hangul(before[-1])
    return (before[-1].isalnum() and not is_a_unit) or bool(_JOINED_BEFORE.search(before))


def _goes_on_after(last: str, after: str) -> bool:
    if not (last.isalnum() and after):
        return False
    if last.isdigit() and _NUMBER_AFTER.match(after):
        return True
    # Korean puts its particles and units straight after a word.
    return (after[0].isalnum() and not _is_hangul(after[0])) or bool(_JOINED_AFTER.match(after))


def _is_hangul(character: str) -> bool:
    return "가" <= character <= "힣"
