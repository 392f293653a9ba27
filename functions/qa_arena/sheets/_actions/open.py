"""Opening a page by the name that the app's own links give it."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .._language.clause import Clause
from .._locating import CLICKABLE, controls_for, plain
from .._move import Action, Move, Stuck, phrase
from .._target import Target

if TYPE_CHECKING:
    from .._browser.stage import Stage

from .go import GO_TO, TO_GO
from .sign_in import SIGN_IN_PAGE

_PAGE = re.compile(r"(?<=.) ?(?:page|screen|view|페이지|화면)$", re.IGNORECASE)
_A_THING = re.compile(r"^(?:user|group|product|item|order|record|entry) (?=.)", re.IGNORECASE)
_UNKNOWN = Phrase(
    'No link here is called "{name}". Give its address under `pages` in the vocabulary.',
    '"{name}" 링크가 없습니다. 어휘 파일의 `pages`에 주소를 적으세요.',
)


class Open(Action):
    do: Literal["open"] = "open"
    name: str

    is_a_cause = False
    examples = {
        "Go to the Orders page": 'Open "Orders"',
        'Navigate to "Settings"': 'Open "Settings"',
        "장바구니 화면으로 이동한다": 'Open "장바구니"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        found = clause.fits(
            GO_TO + r"(?: the)? (?:user|group|product|item|order|record|entry) (?P<name>{quote})",
            GO_TO + " {name}(?: (?:{page}|tab|menu|section))?",
            "{name}(?: ?(?:{page}|메뉴|탭))?" + TO_GO,
        )
        return [cls(name=_PAGE.sub("", found["name"].value))] if found else None

    def said(self) -> Phrase:
        return phrase('Open "{name}"', '"{name}" 열기', name=self.name)

    def as_code(self) -> str:
        if self.is_the_sign_in_page:
            return "app.go_to_sign_in()"
        return f"app.control({self.name!r}).first.click()"

    @property
    def is_the_sign_in_page(self) -> bool:
        return bool(re.fullmatch(SIGN_IN_PAGE, self.name, re.IGNORECASE))

    async def perform(self, stage: "Stage") -> None:
        if self.is_the_sign_in_page:
            await stage.go_to_sign_in()
            return
        link = Target(
            label=_A_THING.sub("", self.name), role="link", is_quoted=False, whole=self.name
        )
        screen = await stage.until(lambda screen: controls_for(screen, link, ("link", "tab")))
        # Some apps make a link of each page's name but the current one's.
        is_here = any(
            plain(one.text) == plain(self.name) and one.tag == "h1" for one in screen.lines
        )
        if is_here and not controls_for(screen, link, ("link", "tab")):
            return
        try:
            control = await stage.find(link, ("link", "tab", "button", "other"))
        except Stuck as stuck:
            is_missing = not controls_for(stage.screen, link, CLICKABLE)
            raise Stuck(_UNKNOWN.fill(name=self.name)) if is_missing else stuck from None
        await stage.act(control, lambda element: element.click())
        await stage.verify_route(control.effect if control.role == "link" else "")
