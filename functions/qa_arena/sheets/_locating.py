"""Which control or part of a screen a plan means. Plain rules over values."""

import re
from collections.abc import Callable, Collection, Iterable
from difflib import SequenceMatcher

from ._language.data import key_of
from ._screen import Control, Line, Screen
from ._target import Scope, Target
from ._text import PARTICLE, Sight, sight, squashed

CLICKABLE = ("button", "link", "tab", "checkbox", "radio", "option", "other")
ANY_ROLE = (*CLICKABLE, "field", "select", "file", "image")

_DECORATION = re.compile(r"^[^\w$#(]+|[^\w)%]+$|\s*\((?:required|optional|필수|선택)\)\W*$")
_COUNT = re.compile(r"\s*\(\d+\)$")
_SAME_THING = (
    {"signin", "login", "로그인"},
    {"signout", "logout", "로그아웃"},
    {"signup", "register", "회원가입"},
)
_NEAR_ENOUGH = 0.85
_FRAMING = {"nav", "header", "footer", "aside", "message"}


def plain(label: str) -> str:
    """Without the colon, star or arrow that a page puts beside a label."""
    return (_DECORATION.sub("", label.casefold()) or label).strip()


def controls_for(screen: Screen, target: Target, roles: Collection[str]) -> list[Control]:
    """More than one means that the target is ambiguous."""
    able = [control for control in screen.controls if control.role in roles]
    if target.whole and (found := _named(able, target.whole, is_quoted=False)):
        return _narrowed(screen, found, Target(label=target.whole))
    if target.label:
        return _narrowed(screen, _placed(screen, able, target, _named), target)
    return _narrowed(screen, _placed(screen, able, target, _of_role(target.role)), target)


def nearly(screen: Screen, target: Target, roles: Collection[str]) -> list[Control]:
    """Those whose label may have drifted from the target's."""
    able = [control for control in screen.controls if control.role in roles]
    return _narrowed(screen, _placed(screen, able, target, _nearly_named), target)


def lines_called(screen: Screen, target: Target) -> list[Control]:
    """Plain text, which a script may have made clickable."""
    lines = [one for one in screen.lines if "heading" not in one.kinds and one.tag != "label"]
    able = [Control("text", (line.text,), line.box) for line in lines]
    return _narrowed(screen, _placed(screen, able, target, _named), target)


_Choose = Callable[[list[Control], str, bool], list[Control]]


def _of_role(role: str) -> _Choose:
    return lambda controls, *_: [control for control in controls if control.role == role]


def _placed(screen: Screen, able: list[Control], target: Target, choose: _Choose) -> list[Control]:
    found = choose(able, target.label, target.is_quoted)
    if target.within is None:
        return found
    if target.within.name and target.within.area in ("", "row") and target.within.nth is None:
        anchors = _anchors(screen, target.within.name)
        return [*dict.fromkeys(one for box in anchors for one in _beside(screen, box, found))]
    boxes = {*boxes_for(screen, target.within)}
    inside = [control for control in able if not boxes.isdisjoint(screen.around(control.box))]
    return choose(inside, target.label, target.is_quoted)


def _named(controls: list[Control], label: str, is_quoted: bool) -> list[Control]:
    wanted = plain(label)
    # A particle may have been cut from a Korean label that ends like one.
    with_particle = re.compile(re.escape(wanted) + PARTICLE)
    tests: list[Callable[[Control], bool]] = [
        lambda one: wanted in map(plain, one.names),
        lambda one: any(wanted == plain(_COUNT.sub("", name)) for name in one.names + one.hints),
    ]
    if not is_quoted and squashed(label):
        tests.append(lambda one: squashed(label) in map(squashed, one.names + one.hints))
        tests.append(lambda one: any(with_particle.fullmatch(plain(name)) for name in one.names))
    if not is_quoted and (key := key_of(label)) in ("username", "password"):
        tests.append(lambda one: one.role == "field" and key in map(key_of, one.names + one.hints))
    if not is_quoted and (
        same := next((one for one in _SAME_THING if squashed(label) in one), None)
    ):
        tests.append(lambda one: not same.isdisjoint(map(squashed, one.names)))
    if wanted in ("search", "검색", "검색어"):
        tests.append(lambda one: one.role == "field" and _is_for_searching(one))
    return next(filter(None, ([*filter(test, controls)] for test in tests)), [])


def _is_for_searching(field: Control) -> bool:
    words = " ".join(field.names + field.hints).casefold()
    return field.type == "search" or "search" in words or "검색" in words


def _nearly_named(controls: list[Control], label: str, _is_quoted: bool) -> list[Control]:
    return [one for one in controls if any(is_near(label, name) for name in one.names)]


def is_near(label: str, name: str) -> bool:
    ours, theirs = squashed(label), squashed(name)
    if not (ours and theirs) or len(theirs) > len(ours) + 30:
        return False
    if ours == theirs or any({ours, theirs} <= same for same in _SAME_THING):
        return True
    if re.findall(r"\d+", label) != re.findall(r"\d+", name) and re.search(r"\d", label):
        return False
    if max(sight(label, name, any_case=True), sight(name, label, any_case=True)) > Sight.ALIKE:
        return True
    is_opposite = ours.endswith(theirs) or theirs.endswith(ours)  # Unsubscribe, Deactivate
    return not is_opposite and SequenceMatcher(None, ours, theirs).ratio() >= _NEAR_ENOUGH


def _narrowed(screen: Screen, found: list[Control], target: Target) -> list[Control]:
    preferences: list[Callable[[Control], bool]] = [
        lambda one: "blocked" not in one.states,
        lambda one: one.role == target.role,
        lambda one: one.role not in ("other", "image"),  # which may only wrap the real one
    ]
    for is_preferred in preferences:
        found = [*filter(is_preferred, found)] or found
    if target.nth is not None:
        return found[target.nth :][:1]
    if len({_effect(screen, one) for one in found}) == 1:
        return found[:1]
    return found


def _effect(screen: Screen, control: Control) -> object:
    if not control.effect:
        return control.box
    is_a_link = control.role == "link"
    return control.effect, None if is_a_link else screen.nearest(control.box, "form", "row", "item")


def _anchors(screen: Screen, name: str) -> list[int]:
    """The boxes of the lines that are that text, or else of those that have it."""
    lines = [line for line in screen.lines if "message" not in line.kinds]
    whole = [line.box for line in lines if plain(line.text) == plain(name)]
    whole += [
        n for n, box in enumerate(screen.boxes) if box.name and plain(box.name) == plain(name)
    ]
    return whole or [one.box for one in lines if _has(one.text, name)]


def _has(text: str, name: str) -> bool:
    return sight(name, text, any_case=True) is Sight.PROVEN


def _beside(screen: Screen, anchor: int, controls: list[Control]) -> list[Control]:
    """Those nearest to the anchor, but never a neighbouring row's or card's."""
    if screen.nearest(anchor, "heading") is None:
        rows = {None, *screen.around(anchor)}
        controls = [one for one in controls if screen.nearest(one.box, "row", "item") in rows]
    for box in screen.around(anchor):
        if inside := [one for one in controls if box in screen.around(one.box)]:
            return inside
        if _is_one_of_many(screen, box):
            break
    return []


def _is_one_of_many(screen: Screen, number: int) -> bool:
    box = screen.boxes[number]
    if box.kind in ("row", "item", "dialog", "nav"):
        return True
    if box.kind in ("cell", "head") or len(screen.lines_in(number)) < 2:
        return False
    return any(
        n != number and screen.boxes[n].shape == box.shape for n in screen.children(box.parent)
    )


def boxes_for(screen: Screen, scope: Scope) -> list[int]:
    if scope.is_described:
        alike = listings(screen) if scope.area == "list" else screen.of_kind(scope.area)
        if scope.area != "nav" and len(alike) == 1 and _is_another(screen, scope):
            return []
        if len(alike) <= 1 or scope.area == "nav":
            scope = scope.model_copy(update={"name": ""})
    if scope.area in ("list", "row") and not scope.name:
        found = [row for rows in listings(screen) for row in rows]
    elif scope.area == "frame":
        found = screen.children(-1)[1:]
    elif scope.area in ("", "row"):
        found = [*dict.fromkeys(_part_around(screen, box) for box in _titled(screen, scope))]
    elif scope.area == "list":
        parts = {_part_around(screen, box) for box in _titled(screen, scope)}
        rows = (row for rows in listings(screen) for row in rows)
        found = [row for row in rows if not parts.isdisjoint(screen.around(row))]
    else:
        found = screen.of_kind(scope.area, *(["aside"] if scope.area == "nav" else []))
        found = [n for n in found if not scope.name or _is_called(screen, n, scope.name)]
    return found if scope.nth is None else found[scope.nth :][:1]


def _is_another(screen: Screen, scope: Scope) -> bool:
    """The page's only list or dialog, whose heading says that it is not the one described."""
    headings = [line for line in screen.lines if "heading" in line.kinds]
    if scope.area != "list":
        [box] = screen.of_kind(scope.area)
        has_a_name = screen.boxes[box].name or {*headings} & {*screen.lines_in(box)}
        return bool(has_a_name) and not _is_called(screen, box, scope.name)
    own = [line for line in headings if line.box < listings(screen)[0][0]][-1:]
    named = [line for line in headings if _has(line.text, scope.name) and line.tag != "h1"]
    return bool(named) and {*own}.isdisjoint(named)


def _is_called(screen: Screen, box: int, name: str) -> bool:
    return _has(f"{screen.boxes[box].name} {screen.text_in(box)}", name)


def _titled(screen: Screen, scope: Scope) -> list[int]:
    anchors = [box for box in _anchors(screen, scope.name) if not screen.nearest(box, *_FRAMING)]
    if scope.area == "row":
        return anchors
    lines = [line for line in screen.lines if _has(line.text, scope.name)]
    # "Add to cart" is not the cart.
    asides = {one.box for one in lines if one.is_label and plain(one.text) != plain(scope.name)}
    headings = [line.box for line in lines if "heading" in line.kinds]
    return [box for box in anchors if box not in asides] or headings


def _part_around(screen: Screen, anchor: int) -> int:
    if (row := screen.nearest(anchor, "row", "item")) is not None:
        return row
    has_more = (box for box in screen.around(anchor) if len(screen.lines_in(box)) > 1)
    return next(has_more, anchor)


def listings(screen: Screen) -> list[list[int]]:
    """The rows of each table of data, or else the items of each list."""
    for kind, holder in (("row", "table"), ("item", "list")):
        groups: dict[int, list[int]] = {}
        for row in screen.of_kind(kind):
            if screen.nearest(row, *_FRAMING) is None and _holds_data(screen, row):
                group = screen.nearest(row, holder)
                groups.setdefault(screen.boxes[row].parent if group is None else group, []).append(
                    row
                )
        if groups or any(screen.nearest(n, *_FRAMING) is None for n in screen.of_kind("table")):
            return [*groups.values()]
    return []


def _holds_data(screen: Screen, row: int) -> bool:
    """Not the header, a total, or one wide cell that says that there is nothing."""
    if screen.boxes[row].kind == "item":
        return True
    cells = [screen.boxes[cell] for cell in screen.children(row)]
    is_apart = screen.boxes[screen.boxes[row].parent].shape.startswith(("thead.", "tfoot."))
    first_line = screen.lines_in(screen.nearest(row, "table") or row)[0]
    columns = len(screen.children(screen.nearest(first_line.box, "row") or row))
    is_a_notice = len(cells) == 1 and max(cells[0].span, columns) > 1
    return any(cell.kind == "cell" for cell in cells) and not (is_apart or is_a_notice)


def lines_in(screen: Screen, boxes: Iterable[int]) -> list[Line]:
    return [*dict.fromkeys(line for box in boxes for line in screen.lines_in(box))]


def content_of(screen: Screen) -> list[Line]:
    """Without the menus and notices around it."""
    return [line for line in screen.lines if _FRAMING.isdisjoint(line.kinds)]
