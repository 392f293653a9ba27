"""That somebody is signed in, or nobody is, as far as a page tells."""

import re
from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._actions.click import SIGN_OUT
from .._actions.sign_in import SIGN_IN, sign_in_fields
from .._language.clause import Clause
from .._locating import plain
from .._move import MET, Check, Finding, Move, Scene, unmet, unsure

_SIGNED_IN = Phrase("The user is signed in", "로그인된 상태")
_SIGNED_OUT = Phrase("The user is signed out", "로그아웃된 상태")
_OFFERS = {
    True: Phrase("The page offers to sign out.", "페이지에 로그아웃 버튼이 있습니다."),
    False: Phrase("The page offers to sign in.", "페이지가 로그인을 요구합니다."),
}
_UNCLEAR = Phrase(
    "Nothing on the page says whether anybody is signed in.",
    "로그인 여부를 알 수 있는 요소가 페이지에 없습니다.",
)


class Session(Check):
    do: Literal["session"] = "session"
    is_signed_in: bool

    examples = {
        "User is logged in successfully": "The user is signed in",
        "The user is not signed in": "The user is signed out",
        "로그아웃된다": "The user is signed out",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        user, verb, well = "(?:the )?user", "(?:logged|signed)", "(?: successfully)?"
        if found := clause.fits(
            f"{user} {{is}}{well} {verb} in{well}",
            r"log ?in (?:succeeds|{is} successful)",
            r"로그인(?:된다|됨|되고|(?:에 | )성공{된다})",
        ):
            return [cls(is_signed_in=True, stays=found.stays)]
        if found := clause.fits(
            f"{user} {{is}}{well} {verb} out{well}", "로그아웃(?:된다|됨|되고)"
        ):
            return [cls(is_signed_in=False, stays=found.stays)]
        if clause.fits(f"{user} {{isnt}} {verb} in", r"log ?in fails", r"로그인{않는다}"):
            return [cls(is_signed_in=False, stays=True)]
        return None

    def said(self) -> Phrase:
        return _SIGNED_IN if self.is_signed_in else _SIGNED_OUT

    def as_code(self) -> str:
        offer = SIGN_OUT if self.is_signed_in else SIGN_IN
        return f"expect(app.offering({offer!r}).first).to_be_visible()"

    def look_at(self, scene: Scene) -> Finding:
        names = [plain(name) for control in scene.now.controls for name in control.names]
        has_a_way_out = any(re.fullmatch(SIGN_OUT, name) for name in names)
        has_a_way_in = any(re.fullmatch(f"(?:{SIGN_IN})(?: again)?", name) for name in names)
        if has_a_way_out == (has_a_way_in or bool(sign_in_fields(scene.now))):
            return unsure(_UNCLEAR)
        return MET if has_a_way_out == self.is_signed_in else unmet(_OFFERS[has_a_way_out])
