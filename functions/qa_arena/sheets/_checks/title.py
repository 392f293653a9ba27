"""The title of the browser's tab."""

import re
from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._language.clause import Clause
from .._locating import (
    plain,
)
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet, unsure
from .._text import Sight, sight

_OTHER = Phrase('The title is "{title}".', '제목은 "{title}"입니다.')


class Title(Check):
    do: Literal["title"] = "title"
    text: str
    is_whole: bool = True

    examples = {
        'The page title is "Orders"': 'The title is "Orders"',
        '탭 제목에 "주문"이 포함된다': 'The title contains "주문"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        title, korean = (
            r"(?:the )?(?:page|tab|browser|window)(?: tab)? title",
            r"(?:페이지|탭|브라우저) 제목",
        )
        if found := clause.fits(title + " (?:{is}|reads|says) {text}", korean + "{이}{text}{이다}"):
            return [cls(text=found["text"].value, stays=found.stays)]
        found = clause.fits(title + " {does}{shows} {text}", korean + "{에}{text}{이}포함{된다}")
        return [cls(text=found["text"].value, is_whole=False, stays=found.stays)] if found else None

    def said(self) -> Phrase:
        if self.is_whole:
            return phrase('The title is "{text}"', '제목이 "{text}"', text=self.text)
        return phrase('The title contains "{text}"', '제목에 "{text}" 포함', text=self.text)

    def as_code(self) -> str:
        return f"expect(app.page).to_have_title(app.having({self.text!r}))"

    def look_at(self, scene: Scene) -> Finding:
        title = scene.now.title
        # People say "page title" of its main heading too, and leave out the site's name.
        names = [title, *re.split(r" [|·–—-] ", title)[:1]]
        names += [one.text for one in scene.now.lines if one.tag == "h1"]
        seen = max(sight(self.text, name, is_lenient=scene.is_lenient) for name in names)
        if seen is Sight.PROVEN and (not self.is_whole or plain(self.text) in map(plain, names)):
            return MET
        return (unsure if seen > Sight.ALIKE else unmet)(_OTHER, title=title)
