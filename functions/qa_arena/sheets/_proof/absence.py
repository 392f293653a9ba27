"""Whether some text is not shown, or has gone."""

import re

from ...language import Phrase
from .._addresses import route_of
from .._locating import content_of, listings, plain
from .._move import MET, Finding, unmet, unsure
from .._screen import Line
from .._text import Sight
from .presence import DOUBTFUL, NO_QUOTES, NO_SUCH_PART
from .search import Search, short
from .tone import shows_no_error

_SHOWN = Phrase('The page shows "{said}".', '페이지에 "{said}"이(가) 표시됩니다.')
_FLASHED = Phrase('"{said}" was shown for a moment.', '"{said}"이(가) 잠시 표시됐습니다.')
_NEVER_THERE = Phrase('"{text}" was never there to go.', '"{text}"은(는) 처음부터 없었습니다.')


def absence(search: Search) -> Finding:
    check, scene, within = search.check, search.scene, search.check.within
    witnesses = [one for one in scene.earlier if search.best(one.lines)[0] is Sight.PROVEN]
    was_there = bool(witnesses) or search.best(scene.long_gone)[0] is Sight.PROVEN
    lines = search.lines_of(scene.now)
    if within and within.area == "list" and not listings(scene.now):
        routes = {route_of(one.url) for one in witnesses}
        has_left_it = routes and route_of(scene.now.url) not in routes
        lines = None if has_left_it and not scene.now.of_kind("table") else content_of(scene.now)
        lines = lines and [line for line in lines if line.tag != "h1"]
    if lines is None:
        assert within
        return unsure(NO_SUCH_PART, scope=within.said())
    seen, line = search.best(lines)
    is_excused = (line and line.is_covered) or (was_there and _only_tell_of_it(search, lines))
    if seen is Sight.PROVEN and not is_excused:
        return unmet(_SHOWN, said=short(line))
    if said := short(line) if seen else _trace_of(search, lines):
        return unsure(DOUBTFUL, said=said)
    came, flash = search.best(search.fleeting)
    if check.sense == "gone":
        return MET if was_there or came is Sight.PROVEN else unsure(_NEVER_THERE, text=check.text)
    if came and (not was_there or check.kind == "message"):
        is_a_notice = came is Sight.PROVEN and flash and "message" in flash.kinds
        return (unmet if is_a_notice and not was_there else unsure)(_FLASHED, said=short(flash))
    means_any_error = re.fullmatch("errors?|오류|에러", check.text, re.IGNORECASE)
    if check.is_quoted or was_there or (means_any_error and shows_no_error(scene)):
        return MET
    return unsure(NO_QUOTES, text=check.text)


def _only_tell_of_it(search: Search, lines: list[Line]) -> bool:
    """`"Tea" was deleted` is how a page may say that it has gone."""
    check = search.check
    return check.kind != "message" and all(
        "message" in line.kinds and plain(line.text) != plain(check.text)
        for line in lines
        if search.sight(line)
    )


def _trace_of(search: Search, lines: list[Line]) -> str:
    """What proves no presence may still be enough to doubt an absence."""
    check, scene = search.check, search.scene
    wanted = check.text.casefold()
    notices = (line for line in [*lines, *search.fleeting] if "message" in line.kinds or line.tone)
    traces = [
        one.text for one in notices if wanted in one.text.casefold() and not search.sight(one)
    ]
    for control in scene.now.controls if check.within is None and check.kind == "" else ():
        shown = [] if "masked" in control.states else control.values
        words = [*control.names, *(value for value in shown if value not in scene.typed)]
        traces += [one for one in words if plain(one) == plain(wanted)]
    return traces[0][:150] if traces else ""
