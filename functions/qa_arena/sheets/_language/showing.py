"""The many ways to say that some text is shown, or is not."""

import re
from typing import Literal, NamedTuple

from .clause import Setting

Kind = Literal["", "heading", "message"]
Sense = Literal["shown", "absent", "gone"]

_TONE = r"(?:(?:an?|the|success|error|warning|validation|confirmation|inline|toast|page|main) )*"
_SAYING = (
    "saying|reading|mentioning|containing|stating|that (?:says|reads)|with(?: the text| text)?"
)
_KINDS: dict[Kind, str] = {
    "heading": "heading|header|headline|title|제목|타이틀",
    "message": "messages?|toast|notification|notice|alert|"
    "error|warning|banner|confirmation|greeting|"
    "(?:(?:오류|에러|경고|안내|성공|완료|토스트|알림) ?)?"
    "(?:메시지|메세지)|토스트|알림창?|얼럿|오류|에러|경고",
    "": (
        "text|label|words?|caption|badge|hint|"
        "(?:(?:오류|에러|경고|안내) ?)?문구|텍스트|글자|배지|안내"
    ),
}
# Without quotes, these name what a page should hold. Their label alone would prove nothing.
_DESCRIBES = re.compile(
    r"^(?:an?|the|all|only|no|its|their)\s|\b(?:list|details|information|info|data|number|name|date|"
    r"time|price|total|amount|count|results?|table|form|image|summary|content|correct|correctly)$|"
    r"(?:목록|정보|내역|내용|번호|이름|날짜|금액|합계|건수|결과|데이터|이미지|폼|만|로)[이가은는도]?$|\bare\b",
    re.IGNORECASE,
)
_A_MESSAGE = re.compile(
    r"(?:(?:an?|the) )?(?:([^⟦]+?)(?:이?라는)? (?:message|"
    r"text|메시지|문구)|(?:message|text):? ([^⟦]+))",
    re.IGNORECASE,
)
_A_THING = re.compile(
    r"^(?:the |an? )?(?:(?:product|item|user|group|"
    r"order|entry|row|price|name|value|number) )?(?=⟦|#?\d+$)|"
    r"(?<=⟧) (?:항목|행|상품|건|내용|문서|금액|가격)$",
    re.IGNORECASE,
)
_IN = (
    r"(?: (?:on the (?:page|screen)|to the user|anywhere)|"
    r" (?:in|on|inside|within|under|from) {scope})?"
)
_PLACE = r"(?:(?:화면|페이지){에}|{scope}(?:에서|에는|에) )?"
_APPEARS = r"(?:appears?|shows? up|pops? up|displays?|shows?|exists?)"
_SUBJECT = r"(?:the )?(?:(?:\w+ )?(?:page|screen)|form|system|app|application|site|it)"
_SEES = r"(?:(?:the )?user |i )?"
FORMS: dict[Sense, tuple[str, ...]] = {
    "gone": (
        r"{words} {does}(?:disappears?|goes away|vanish(?:es)?|no longer " + _APPEARS + ")" + _IN,
        r"{words} {is} (?:gone|removed|no longer(?: {shown})?)" + _IN,
        rf"(?:{_SUBJECT} |{{scope}} )?no longer {{shows}} {{words}}",
        _PLACE
        + r"{words}(?:{가}{scope2}에서 |{이})(?:사라(?:진다|짐|집니다|지고|지며|져야 ?(?:한다|함))|"
        r"없어(?:진다|짐|지고)|더 ?이상 {안보인다})",
        r"{scope}에서 {words}{이}(?:삭제|제거){된다}",
    ),
    "absent": (
        r"{words} (?:{isnt} {shown}|{doesnt} " + _APPEARS + "|{is} (?:hidden|absent))" + _IN,
        r"{words} {isnt} (?:in|on) {scope}",
        r"not (?P<words>{quote})",
        r"(?:there is )?no {words}(?: (?:{is} {shown}|" + _APPEARS + "))?" + _IN,
        rf"(?:{_SUBJECT}|{{scope}}) {{doesnt}} {{shows}} {{words}}",
        _SEES + r"(?:{doesnt}|cannot|can't) see {words}" + _IN,
        r"{words}{가}(?:화면|페이지|{scope})(?:에서|에는|에) {안보인다}",
        _PLACE + r"{words}{이}{안보인다}",
    ),
    "shown": (
        r"{words} (?:{is} {shown}|{does}appears?) "
        r"(?P<side>below|under|beneath|above|next to|beside|near) {target}",
        r"{target} (?P<side>아래|하단|위|옆)에 {words}{이}{보인다}",
        r"{words} (?:{is} {shown}|{does}" + _APPEARS + "|remains|stays|is unchanged)" + _IN,
        r"{words} {is} (?:in|added to) {scope}",
        r"(?:" + _SUBJECT + " )?{does}{shows} {words}" + _IN,
        _SEES + r"{does}(?:can )?sees? {words}" + _IN,
        r"(?P<words>"
        + _TONE
        + (
            r"\w+) (?:{does}(?:says|reads)(?: the \w+)?|{is}"
            r"(?: {shown}:?(?: saying)?|(?P<equals>:?))) (?P<more>{quote})"
        ),
        r"{scope} {does}{shows} {words}",
        r"{words}{가}(?:화면|페이지|{scope})(?:에서|에) (?:{보인다}|추가{된다})",
        _PLACE + r"{words}(?:{이}|{을}){보인다}",
    ),
}


class Named(NamedTuple):
    text: str
    is_quoted: bool
    kind: Kind
    tone: str = ""


def text_in(words: str, setting: Setting) -> Named | None:
    for kind, names in _KINDS.items():
        for form in (
            rf"{_TONE}(?:{names})(?: (?:{_SAYING}))?:? ?(⟦\d+⟧)",
            rf"(?:(?:an?|the) )?(⟦\d+⟧)(?:이?라는)? ?{_TONE}(?:{names})",
        ):
            if (found := re.fullmatch(form, words, re.IGNORECASE)) and (
                text := setting.text(found[1])
            ):
                is_an_error = re.search("error|오류|에러", words, re.IGNORECASE)
                is_a_success = re.search("success|성공", words, re.IGNORECASE)
                return Named(
                    *text, kind, "error" if is_an_error else "success" if is_a_success else ""
                )
    if (found := _A_MESSAGE.fullmatch(words)) and (text := setting.text(found[1] or found[2])):
        return Named(*text, "message")
    text = setting.text(_A_THING.sub("", words))
    if text is None or (not text.is_quoted and _DESCRIBES.search(text.value)):
        return None
    return Named(*text, "")
