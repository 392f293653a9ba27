"""How far a model's sentences are borne out by the screen, and by the case's own words."""

import re
from collections.abc import Sequence

from ._actions.go import Go
from ._addresses import resolved, route_of
from ._case import Case
from ._checks.state import State
from ._language.quotes import Quotes
from ._locating import ANY_ROLE, controls_for
from ._move import Check, Move
from ._plan import Part
from ._screen import Screen
from ._target import Target
from ._text import amounts_in, squashed, tidy

_DENIES = re.compile(
    r"\b(?:no|not|never|without|cannot|gone|removed|hidden|disappears?|vanish\w*|absent)\b|n't|않|없|사라|미노출",
    re.IGNORECASE,
)
# Words that say no more than that something is shown.
_FILLER = re.compile(
    r"an?|the|is|are|be|gets?|should|must|will|can|now|user|users|one|i|we|page|screen|app|on|to|of|with|"
    r"says?|saying|reads?|sees?|seen|show[sn]?|displays?|displayed|appears?|visible|pops?|up|comes?|"
    r"greet(?:s|ed|ing)|told|tells?|inform(?:s|ed)|message|text|words?|notice|banner|toast|top|there|"
    r"no|not|never|nowhere|anywhere|found|by|that|[이가은는을를]|이?라[는고]|사용자\w*|화면\w*|"
    r"(?:문구|메시지|안내|글자|표시|노출|확인|보|나타|뜨|나오|않|없|된|한|수|있)\w*"
)


def is_on_the_screen(move: Move, screen: Screen) -> bool:
    """A control that it names is there, and an address that it names has a link."""
    if isinstance(move, Go):
        routes = {route_of(one.effect) for one in screen.controls if one.role == "link"}
        is_the_apps = move.address[:1] in ("", "/")
        return is_the_apps and (
            not move.address
            or route_of(resolved(screen.url, move.address)) in routes
            or route_of(move.address) in routes
        )
    target = getattr(move, "target", None)
    return not (isinstance(target, Target) and target.label) or bool(
        controls_for(screen, target, ANY_ROLE)
    )


def bears_out(part: Part, moves: Sequence[Move], case: Case) -> bool:
    """Whether checks say all that a clause says, and nothing that was copied from the page."""
    checks = [move for move in moves if isinstance(move, Check)]
    if not checks:
        return True
    quotes, own = Quotes(), squashed(" ".join([part.text, *case.data]))
    hidden, said = quotes.hide(part.text), " ".join(check.said().en for check in checks)
    hidden_said = quotes.hide(said)
    checked, wanted = (
        [tidy(text).casefold() for text in quotes.all_in(one)] for one in (hidden_said, hidden)
    )
    if any(squashed(text) not in own for text in checked):
        return False
    # Within quotes no word is filler. A check gives an address or a count without them.
    wanted = [text for text in wanted if text not in hidden_said.casefold().split()]
    if [*dict.fromkeys(text for text in checked if text in wanted)] != [*dict.fromkeys(wanted)]:
        return False
    if not amounts_in(part.text) <= amounts_in(said) <= amounts_in(part.text, *case.data):
        return False
    is_a_denial = bool(_DENIES.search(hidden))
    # With no quotes, the "not" of "told order not found" may be part of what is shown.
    if is_a_denial and hidden == part.text:
        return False
    if any(check.stays for check in checks):
        return False
    denies = {
        check.is_an_absence or (isinstance(check, State) and not check.holds) for check in checks
    }
    if denies != {is_a_denial}:
        return False
    covered = {*re.findall(r"\w+", said.casefold())}
    words = re.findall(r"\w+", quotes.shown(hidden).casefold())
    return all(word in covered or _FILLER.fullmatch(word) for word in words)
