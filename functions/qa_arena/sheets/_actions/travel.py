"""Back, forward and reload."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .._language.clause import Clause
from .._move import Action, Move

if TYPE_CHECKING:
    from .._browser.stage import Stage

_WAYS: dict[Literal["back", "forward", "reload"], tuple[Phrase, tuple[str, ...]]] = {
    "back": (
        Phrase("Go back", "뒤로 가기"),
        (
            r"(?:go(?:es)?|navigates?) back(?: to the previous page| in the browser)?",
            r"(?:click|press|use)(?:e?s)? (?:the )?browser(?:'s)? back(?: button)?",
            r"(?:브라우저의? )?뒤로 ?(?:가기(?:{을}클릭)?{한다}|"
            r"간다)|이전 {page}{로}(?:이동{한다}|돌아간다)",
        ),
    ),
    "forward": (
        Phrase("Go forward", "앞으로 가기"),
        (r"(?:go(?:es)?|navigates?) forward", r"(?:브라우저의? )?앞으로 ?가기{한다}"),
    ),
    "reload": (
        Phrase("Reload the page", "새로 고침"),
        (
            r"(?:reloads?|refresh(?:es)?)(?: (?:the )?(?:{page}|browser))?|press f5",
            r"(?:(?:{page}|브라우저){을})?새로 ?고침{한다}",
        ),
    ),
}


class Travel(Action):
    do: Literal["travel"] = "travel"
    way: Literal["back", "forward", "reload"]

    is_a_cause = False
    examples = {
        "Press the browser's back button": "Go back",
        "Refresh the page": "Reload the page",
        "페이지를 새로고침한다": "Reload the page",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        return [cls(way=way) for way, (_, forms) in _WAYS.items() if clause.fits(*forms)] or None

    def said(self) -> Phrase:
        return _WAYS[self.way][0]

    def as_code(self) -> str:
        return "app.page.reload()" if self.way == "reload" else f"app.page.go_{self.way}()"

    async def perform(self, stage: "Stage") -> None:
        await stage.look()
        stage.begin_to_leave()
        page = stage.page
        await {"back": page.go_back, "forward": page.go_forward, "reload": page.reload}[self.way](
            wait_until="domcontentloaded"
        )
