"""Whether some text was shown, and by the step that should have shown it."""

from ...language import Phrase
from .._addresses import route_of
from .._locating import lines_in, listings
from .._move import MET, Finding, unmet, unsure
from .._screen import Line, Screen
from .._text import Sight
from .search import Search, short
from .tone import complaints_in, confirms

_FRAME = {"header", "footer", "nav"}

DOUBTFUL = Phrase(
    'The page says "{said}", which may or may not be what is meant.',
    '페이지의 "{said}"이(가) 의도한 문구인지 분명하지 않습니다.',
)
NO_QUOTES = Phrase(
    '"{text}" is not on the page, but it may be a description. Put exact text in quotes.',
    '"{text}"이(가) 페이지에 없지만 설명일 수도 있습니다. 정확한 문구는 따옴표로 감싸세요.',
)
NO_SUCH_PART = Phrase("The page has nothing that is {scope}.", "페이지에 {scope}이(가) 없습니다.")
_NOT_SHOWN = Phrase('The page does not show "{text}".', '페이지에 "{text}" 문구가 없습니다.')
_INSTEAD = Phrase('The page says "{said}" instead.', '페이지에는 대신 "{said}"이(가) 표시됩니다.')
_ALIKE = Phrase(
    'The page says "{said}", with other spaces or punctuation.',
    '페이지에는 띄어쓰기나 문장 부호가 다른 "{said}"이(가) 있습니다.',
)
_EARLIER = Phrase(
    '"{said}" was shown only before the last step.',
    '"{said}"은(는) 마지막 단계 전에만 표시됐습니다.',
)
_NOT_THERE = Phrase(
    'It is unclear whether "{text}" is in that place.',
    '"{text}"이(가) 그 자리에 있는지 알 수 없습니다.',
)
_BELIED = Phrase(
    "It is shown, but so is a failure: {what}", "표시되지만 실패도 함께 보입니다: {what}"
)


def presence(search: Search) -> Finding:
    check, scene = search.check, search.scene
    if (lines := search.lines_of(scene.now)) is None:
        if check.within:
            return unsure(NO_SUCH_PART, scope=check.within.said())
        return unsure(_NOT_THERE, text=check.text)
    lines = [*lines, *search.fleeting]
    if search.proofs(lines):
        failures = [*scene.refusals, *(line.text for line in complaints_in(scene))]
        return unsure(_BELIED, what=failures[0][:150]) if failures and confirms(check.text) else MET
    seen, line = search.best(lines)
    if seen > Sight.ALIKE:
        return unsure(DOUBTFUL, said=short(line))
    if check.beside and search.best(scene.now.lines)[0] is Sight.PROVEN:
        return unsure(_NOT_THERE, text=check.text)  # a style sheet may have put it there
    if not check.is_quoted:
        return unsure(NO_QUOTES, text=check.text)
    notices = [one for screen in scene.earlier for one in screen.lines if "message" in one.kinds]
    for earlier in [] if check.within else [*scene.long_gone, *notices]:
        if search.sight(earlier) is Sight.PROVEN and 2 * len(check.text) >= len(earlier.text):
            return unsure(_EARLIER, said=short(earlier))
    if seen:
        return unmet(_ALIKE, said=short(line))
    other = next(iter(complaints_in(scene)), None)
    return unmet(_INSTEAD, said=short(other)) if other else unmet(_NOT_SHOWN, text=check.text)


def is_old(search: Search, before: Screen) -> bool:
    """Not if it has come in a new place: a heading "Saved items" hides no toast "Saved"."""
    screen = search.scene.now
    then = [line for line in search.lines_of(before) or [] if search.sight(line) > Sight.ALIKE]
    now = search.proofs([*(search.lines_of(screen) or []), *search.fleeting])
    if search.check.is_among_the_kept and _has_been_filtered(before, screen, now):
        return False
    # A site's own frame may be laid out in another way on another page, and a line be redrawn.
    is_one_page, kept = route_of(before.url) == route_of(screen.url), {one.place for one in now}
    moved = {
        line.text
        for line in then
        if line.is_label or _FRAME & {*line.kinds} or (is_one_page and line.place not in kept)
    }
    places = {line.place for line in then}
    return all(line.place in places or line.text in moved for line in now)


def _has_been_filtered(before: Screen, screen: Screen, proofs: list[Line]) -> bool:
    """Then "A is listed and B is not" says that A stays."""
    then, now = ([row for rows in listings(one) for row in rows] for one in (before, screen))
    return len(now) < len(then) and not {*proofs}.isdisjoint(lines_in(screen, now))
