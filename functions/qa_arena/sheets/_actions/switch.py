"""Moving between tabs. A new one is in front as soon as it opens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .._language.clause import Clause
from .._move import Action, Move, Stuck

if TYPE_CHECKING:
    from .._browser.stage import Stage

_TAB = r"(?:tab|window|탭|창)"
_NO_OTHER = Phrase("No other tab is open.", "열려 있는 다른 탭이 없습니다.")
_SAID = {
    "new": Phrase("Switch to the new tab", "새 탭으로 전환"),
    "first": Phrase("Switch to the first tab", "처음 탭으로 전환"),
    "close": Phrase("Close the tab", "탭 닫기"),
}


class Switch(Action):
    do: Literal["switch"] = "switch"
    to: Literal["new", "first", "close"]

    is_a_cause = False
    examples = {
        "Switch to the new tab": "Switch to the new tab",
        "Return to the original window": "Switch to the first tab",
        "새 탭을 닫는다": "Close the tab",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        to, turn = (
            r"(?:switch|go|return|move)(?: back)? to the",
            "{로}(?:(?:전환|이동){한다}|돌아[가간온][다기]?)",
        )
        if clause.fits(f"{to} (?:new|newly opened|second) {_TAB}", f"새 ?{_TAB}{turn}"):
            return [cls(to="new")]
        if clause.fits(
            f"{to} (?:first|original|previous|main) {_TAB}", f"(?:원래|이전|기존|처음) {_TAB}{turn}"
        ):
            return [cls(to="first")]
        if clause.fits(
            f"close the (?:new )?{_TAB}", "(?:새 ?탭|새 ?창|탭){을}(?:닫는다|닫기|닫고)"
        ):
            return [cls(to="close")]
        return None

    def said(self) -> Phrase:
        return _SAID[self.to]

    def as_code(self) -> str:
        return f"app.switch({self.to!r})"

    async def perform(self, stage: "Stage") -> None:
        if (await stage.until(lambda screen: screen.tabs > 1)).tabs < 2:
            raise Stuck(_NO_OTHER)
        stage.note_a_change()
        if self.to == "close":
            await stage.page.close()
        else:
            stage.watch.bring_to_front(0 if self.to == "first" else -1)
