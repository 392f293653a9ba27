"""That a new tab has opened."""

from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._language.clause import Clause
from .._move import MET, Check, Finding, Move, Scene, unmet, unsure
from .page import Page

_NONE = Phrase("No new tab has opened.", "새 탭이 열리지 않았습니다.")


class NewTab(Check):
    do: Literal["new_tab"] = "new_tab"

    examples = {
        "A new tab opens": "A new tab is open",
        "The Help page opens in a new window": 'A new tab is open; The page is "Help"',
        "새 탭이 열린다": "A new tab is open",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        tab, opens = r"(?:an? )?new (?:browser )?(?:tab|window)", r"(?:{does}opens?|{is} opened)"
        if clause.fits(
            f"{tab} {opens}",
            f"(?:it )?{opens} in {tab}",
            r"새 ?[탭창](?:{이}|{로}|{에})열(?:린다|림|리고)",
        ):
            return [cls()]
        found = clause.fits(
            f"{{name}}(?: {{page}})? {opens} in {tab}",
            r"새 ?[탭창](?:{로}|{에}){name}(?: ?{page})?{이}열(?:린다|림|리고)",
            r"{name}(?: ?{page})?{이}새 ?[탭창](?:{로}|{에})열(?:린다|림|리고)",
        )
        return [cls(), Page(name=found["name"].value)] if found else None

    def said(self) -> Phrase:
        return Phrase("A new tab is open", "새 탭 열림")

    def as_code(self) -> str:
        return "app.switch('new')"

    def look_at(self, scene: Scene) -> Finding:
        if scene.now.tabs <= (scene.before.tabs if scene.before else 1):
            return unmet(_NONE)
        return unsure(scene.trouble) if scene.trouble else MET
