"""Waiting, looking and scrolling, none of which changes anything."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .._language.clause import Clause
from .._language.limits import LONGEST_WAIT
from .._move import Action, Move, phrase

if TYPE_CHECKING:
    from .._browser.stage import Stage

_SECONDS_BY_INITIAL = {"s": 1, "m": 60, "h": 3600, "d": 86_400}
_SECONDS_BY_INITIAL |= {"초": 1, "분": 60, "시": 3600, "일": 86_400}


class Wait(Action):
    do: Literal["wait"] = "wait"
    seconds: int = 0  # only where the case itself asks for some

    is_a_cause = False
    examples = {
        "Wait for the page to load": "Wait until the page has settled",
        "Scroll down to the bottom": "Wait until the page has settled",
        "Observe the result": "Wait until the page has settled",
        "3초 대기": "Wait 3 s",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        if (seconds := _seconds_in(clause)) is not None:
            return [cls(seconds=seconds)] if seconds <= LONGEST_WAIT else None
        # What is to be seen is for the expected result to say.
        noun = r"(?:(?!is |are |has |no |not )[a-z-]+ ?){1,3}"
        if clause.fits(
            rf"waits?(?: (?:for|until) {noun}(?:to (?:finish )?load(?:ing)?|"
            r"loads|is loaded|has loaded))?",
            r"waits? (?:for|until) the (?:spinner|loading|page|"
            r"results?|list)(?: to (?:go|finish|disappear))?",
            r"scrolls?(?: down| up)?(?: to the (?:bottom|top|end)(?: of the page)?)?",
            r"(?:observe|look at|read|inspect|view|check|verify|review)s? "
            r"the (?:page|screen|results?|list|table|message)",
            r"(?:opens?|launch(?:es)?) (?:the |a )?browser",
            r"(?:[가-힣]+ ){0,2}(?:로딩|로드)[가-힣 ]{0,12}(?:대기{한다}|기다린다)",
            r"(?:아래로 |맨 아래로 )?스크롤{한다}|브라우저{을}(?:실행{한다}|연다)",
            r"(?:화면|결과|목록|메시지|문구|페이지){을}확인{한다}",
        ):
            return [cls()]
        return None

    @staticmethod
    def is_too_long(clause: Clause) -> bool:
        return (_seconds_in(clause) or 0) > LONGEST_WAIT

    def said(self) -> Phrase:
        if self.seconds:
            return phrase("Wait {seconds} s", "{seconds}초 대기", seconds=self.seconds)
        return Phrase("Wait until the page has settled", "페이지가 안정될 때까지 대기")

    def as_code(self) -> str:
        if self.seconds:
            return f"app.page.wait_for_timeout({1000 * self.seconds})"
        return "app.settle()"

    async def perform(self, stage: "Stage") -> None:
        await stage.look()
        if self.seconds:
            await stage.page.wait_for_timeout(1000 * self.seconds)
            stage.note_a_change()
        await stage.look(fully=True)


def _seconds_in(clause: Clause) -> int | None:
    found = clause.fits(
        r"waits?(?: for| about)? {number} ?(?P<unit>s|(?:sec|second|min|minute|hour|day)s?)",
        r"{number} ?(?P<unit>초|분|시간|일)(?:간| 동안)? (?:대기{한다}|기다린다)",
    )
    if not found:
        return None
    return int(found["number"]) * _SECONDS_BY_INITIAL[found["unit"].casefold()[0]]
