"""The parts of a sentence that name something. Each reader gives None rather than drop a word."""

import re
from typing import NamedTuple, cast

from .._target import Area, Role, Scope, Target
from .._text import tidy
from .quotes import QUOTE, Quotes

_ROLES: dict[Role, str] = {
    "button": "buttons?|btn|icon|버튼|아이콘",
    "link": "links?|menu item|menu|링크|메뉴",
    "tab": "tab|탭",
    "checkbox": "check ?box(?:es)?|toggle|switch|체크 ?박스|토글",
    "radio": "radio(?: button)?|option|라디오(?: ?버튼)?|옵션",
    "select": (
        "drop-?down(?: list| menu)?|select(?: box)?|combo ?box|드롭 ?다운|선택 ?상자|셀렉트 ?박스"
    ),
    "field": (
        "(?:text |input )?(?:fields?|box|area)|input|"
        "textbox|bar|입력 ?(?:란|창|칸|필드)|필드|란|칸|창"
    ),
    "image": "image|logo|picture|이미지",
}
_AREAS: dict[Area, str] = {
    "row": "row|line|card|item|entry|product|행|항목|카드|건",
    "list": (
        "list|table|grid|(?:search )?results?(?: list|"
        " table)?|목록|리스트|테이블|표|(?:검색 ?)?결과"
    ),
    "dialog": (
        "(?:confirm(?:ation)? )?(?:dialog|modal|pop-?up)"
        "(?: box| window)?|모달 ?창?|팝업 ?창?|대화 ?상자|확인 ?창"
    ),
    "form": "form|폼|양식",
    "nav": (
        "(?:top |main |side |left )?(?:menu|navigation|nav|"
        "sidebar)(?: ?bar)?|(?:상단 |좌측 )?메뉴|사이드바"
    ),
    "header": "header|top bar|헤더|상단",
    "footer": "footer|푸터",
    "message": "toast|notification|토스트|알림",
    "frame": "i?frame|프레임",
    "": "section|panel|area|box|영역|섹션",
}
_ORDINALS = {
    0: "first|1st|top|첫 ?번째|첫|맨 ?위",
    1: "second|2nd|두 ?번째",
    2: "third|3rd|세 ?번째",
    3: "fourth|4th|네 ?번째",
    4: "fifth|5th|다섯 ?번째",
    -1: "last|마지막",
}
_ARTICLE = re.compile(r"(?:the|an?) ", re.IGNORECASE)
_ENGLISH_SCOPE = re.compile(r" (?:in|on|at|of|for|inside|within|under|from|next to|beside) ", re.I)
_KOREAN_SCOPE = re.compile(
    r"(?:(?:(?<=[⟧행])|(?<=\S\S))의|에서|에 있는| 옆의?| 안의?| 내) |(?<=[ ⟧]행) |(?<=⟧) (?=⟦)"
)
_PAGE = re.compile(r"(?:(?:the|this|current|현재) )*(?:page|screen|화면|페이지)", re.IGNORECASE)
# It helps a person to find a control. If there are two such controls, the case is held anyway.
_A_CORNER = re.compile(
    r"(?:the )?(?:(?:top|bottom|upper|lower|left|right)[ -]?)+(?:corner|side|hand side)?|"
    r"(?:(?:우측|좌측|오른쪽|왼쪽|하단) ?)+(?:상단|필터|영역)?",
    re.IGNORECASE,
)
# With any of these, it is a description or another clause, and no label.
_NO_LABEL = re.compile(
    r"\b(?:verify|ensure|should|must|not|if|or|when|until|unless|that|which|is|are|any|each|"
    r"every|without|twice|times|random)\b|않|없이|경우|또는|임의|아무|모든|\d ?[번회]\b|[;→]|\(.* ",
    re.IGNORECASE,
)
_NO_PLACE = re.compile(r"^(?:red|green|blue|gr[ae]y|bold|italics)\b|\b(?:seconds?|minutes?)$", re.I)
_MOST_WORDS = 7


class Text(NamedTuple):
    value: str
    is_quoted: bool


def name_in(words: str, quotes: Quotes) -> Text | None:
    """Quoted text, or a few words with no quote among them."""
    if (inside := quotes.inside(words)) is not None:
        return Text(tidy(inside), True) if tidy(inside) else None
    is_a_name = not re.search(QUOTE, words) and 0 < len(words.split()) <= _MOST_WORDS
    return Text(tidy(words), False) if is_a_name and not _NO_LABEL.search(words) else None


def without_article(words: str) -> str:
    return words[found.end() :] if (found := _ARTICLE.match(words)) else words


def read_target(words: str, quotes: Quotes) -> Target | None:
    words = without_article(words.strip())
    whole = name_in(words, quotes)
    cuts = [(words[: m.start()], words[m.end() :]) for m in _ENGLISH_SCOPE.finditer(words)]
    cuts += [(words[m.end() :], words[: m.start()]) for m in _KOREAN_SCOPE.finditer(words)]
    unscoped = _unscoped(words, quotes)
    for own, place in reversed(cuts):
        if _kind(_ROLES, place)[1] == "" and _kind(_AREAS, place)[0] is None:
            continue  # the "Sign in" link
        target, scope = _unscoped(own, quotes), read_scope(place, quotes)
        if target and (_PAGE.fullmatch(place) or _A_CORNER.fullmatch(place)):
            return target
        if target and scope:
            fallback = unscoped.label if unscoped and not unscoped.is_quoted else ""
            return target.model_copy(update={"within": scope, "whole": fallback})
    if unscoped and whole and whole.value != unscoped.label:
        return unscoped.model_copy(update={"whole": whole.value})
    return unscoped


def _unscoped(words: str, quotes: Quotes) -> Target | None:
    nth, words = _ordinal(words)
    role, words = _kind(_ROLES, words)
    if not words:
        return Target(label="", role=cast(Role, role), nth=nth) if role else None
    if (name := name_in(words, quotes)) is None:
        return None
    return Target(label=name.value, role=cast(Role, role or ""), is_quoted=name.is_quoted, nth=nth)


def read_scope(words: str, quotes: Quotes) -> Scope | None:
    nth, words = _ordinal(without_article(words.strip()))
    words = re.sub(r" (?:of|in) the (?:table|list)$", "", words, flags=re.IGNORECASE)
    if found := re.fullmatch(r"(?:row|card|line) (?:of|for|with|containing) (.+)", words, re.I):
        area: str | None = "row"
        words = without_article(found[1])
    else:
        area, words = _kind(_AREAS, words)
    words = re.sub(r"(?<=⟧)(?:'s|의)$", "", words)
    name = name_in(words, quotes)
    if not words:
        return Scope(area=cast(Area, area), nth=nth) if area else None
    if (
        name is None
        or _NO_PLACE.search(words)
        or _PAGE.search(words)
        or _ENGLISH_SCOPE.search(words)
    ):
        return None
    # "The user list" says what is listed, and need not be written on the page.
    is_described = not name.is_quoted and area in ("list", "dialog", "form", "nav", "frame")
    return Scope(area=cast(Area, area or ""), name=name.value, is_described=is_described, nth=nth)


def _ordinal(words: str) -> tuple[int | None, str]:
    for nth, pattern in _ORDINALS.items():
        if found := re.fullmatch(f"(?:{pattern}) (.+)", words, re.IGNORECASE):
            return nth, found[1]
    return None, words


def _kind(kinds: dict[Role, str] | dict[Area, str], words: str) -> tuple[str | None, str]:
    """The kind that a word at the end names, or one before a quote, and the other words."""
    readings = [
        (kind, found[1].strip())
        for kind, pattern in kinds.items()
        for form in (
            rf"(.*?)(?:^| |(?<=⟧)|(?<=[가-힣]{{2}})(?=버튼|입력|[란창칸]$))(?:{pattern})",
            rf"(?:{pattern})(?: (?:labell?ed|named|called|titled))? ?({QUOTE})",
        )
        if (found := re.fullmatch(form, words, re.IGNORECASE))
    ]
    return min(readings, key=lambda reading: len(reading[1]), default=(None, words))
