"""Going to an address, or to a page that the vocabulary names."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .._language.clause import Clause, Setting, page_key
from .._move import Action, Move, phrase

if TYPE_CHECKING:
    from .._browser.stage import Stage

GO_TO = (
    r"(?:(?:go(?:es)?|navigates?|browses?|returns?|moves?)(?: back| directly)? to|opens?|visits?|"
    r"access(?:es)?|launch(?:es)?|loads?|(?:on|from)(?= .+ (?:page|screen)$))"
)
TO_GO = (
    r"(?:{로}|{에}|{을})(?:직접 )?(?:(?:이동|접속|접근|"
    r"진입|방문){한다}|간다|가기|연다|열기|열고|들어간다)"
)
HOME = (
    r"(?:admin|app|site|shop)?home(?:page)?|main|start|landing|"
    r"app(?:lication)?|(?:web ?)?site|(?:base )?url|홈|메인|첫|사이트|앱"
)


class Go(Action):
    do: Literal["go"] = "go"
    address: str  # empty for the app's own

    is_a_cause = False
    examples = {
        "Go to /login": "Go to /login",
        'Open the URL "/cart?step=2" directly': "Go to /cart?step=2",
        "Navigate to the login page (/login)": "Go to /login",
        "Open the home page": "Go to the start page",
        "/orders 로 이동": "Go to /orders",
        "로그인 페이지(/login)에 접속한다": "Go to /login",
        "메인 화면 진입": "Go to the start page",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        directly = r"(?: directly| again| in the (?:browser|address bar))?"
        if found := clause.fits(
            GO_TO + r"(?: the)?(?: (?:url|address|page|link))?:? {address}(?: page)?" + directly,
            GO_TO + r" [^⟦/]+? (?:at |\(){address}\)?",
            r"(?:enter|type)s?(?: the url)? {address} in(?:to)? the (?:address|url) bar",
            r"(?:url |주소 )?{address}(?: ?(?:{page}|주소|경로))?" + TO_GO,
            r"[^⟦/]+\({address}\)" + TO_GO,
            r"주소 ?창에 {address}{을}입력{한다}",
        ):
            return [cls(address=found["address"])]
        for found in clause.each_fit(GO_TO + " {name}" + directly, "{name}" + TO_GO):
            if (address := address_of(found["name"].value, clause.setting)) is not None:
                return [cls(address=address)]
        return None

    def said(self) -> Phrase:
        place = self.address or Phrase("the start page", "시작 페이지")
        return phrase("Go to {place}", "{place}(으)로 이동", place=place)

    def as_code(self) -> str:
        return f"app.go({self.address!r})"

    async def perform(self, stage: "Stage") -> None:
        await stage.go(self.address)


def address_of(name: str, setting: Setting) -> str | None:
    key = page_key(name)
    return setting.pages.get(key, "" if re.fullmatch(HOME, key) else None)
