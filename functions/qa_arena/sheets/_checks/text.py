"""That some text is shown, is not, or has gone."""

import re
from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause, Setting, listed
from .._language.showing import FORMS, Kind, Sense, text_in
from .._move import Check, Finding, Move, Scene, phrase
from .._proof.absence import absence
from .._proof.presence import is_old, presence
from .._proof.search import Search
from .._screen import Screen
from .._target import Beside, Scope
from .address import Address
from .page import Page

_NAMES_A_PAGE = re.compile(
    r"(?P<on>(?:on|in) )?(?P<page>(?:the )?"
    r"(?!(?:the|this|that|an?|on|in|current|same|next|new|whole|entire|web) )"
    r"\w+ (?:page|screen))(?(on),?) ",
    re.IGNORECASE,
)

_SAID: dict[Sense, Phrase] = {
    "shown": Phrase('"{text}" is shown{where}', '{where}"{text}" 표시'),
    "absent": Phrase('"{text}" is not shown{where}', '{where}"{text}" 미표시'),
    "gone": Phrase('"{text}" has gone{where}', '{where}"{text}" 사라짐'),
}


class Text(Check):
    do: Literal["text"] = "text"
    text: str
    sense: Sense = "shown"
    kind: Kind = ""
    is_quoted: bool = True
    tone: str = ""
    is_among_the_kept: bool = False  # the case expects other rows to go
    is_whole: bool = False  # all of a line, and not a part
    within: Scope | None = None
    beside: Beside | None = None

    examples = {
        '"Welcome" is shown': '"Welcome" is shown',
        "Error message 'Name is required.' should be displayed": '"Name is required." is shown',
        'The user sees "Tea" and "Milk" in the list': (
            '"Tea" is shown in the list; "Milk" is shown in the list'
        ),
        "Order placed is displayed": '"Order placed" is shown',
        'An error mentioning "name" appears below the Name field': '"name" is shown below "Name"',
        'The page heading is "Orders"': '"Orders" is shown',
        '"Error" is not shown': '"Error" is not shown',
        'The page does not contain "Admin"': '"Admin" is not shown',
        'The Orders page does not show "Tea"': 'The page is "Orders"; "Tea" is not shown',
        'The Orders page shows "Tea"': 'The page is "Orders"; "Tea" is shown',
        'On the Orders page, "Tea" is hidden': 'The page is "Orders"; "Tea" is not shown',
        '"Tea" is removed from the table': '"Tea" has gone in the list',
        '"환영합니다" 문구가 표시된다': '"환영합니다" is shown',
        '목록에 "김"이 노출되지 않아야 한다': '"김" is not shown in the list',
        "a, b가 표시된다": '"a" is shown; "b" is shown',
        "Welcome, kim is shown": '"Welcome, kim" is shown',
        '"저장됨" 토스트가 사라진다': '"저장됨" has gone',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        named = _NAMES_A_PAGE.match(clause.words)
        if named and named["on"]:
            rest = cls.read(Clause(clause.words[named.end() :], clause.setting))
            return rest and _on_the_page(named["page"], clause.setting, rest)
        for sense, forms in FORMS.items():
            for found in clause.each_fit(*forms):
                within = found.get("scope") or found.get("scope2")
                words = f"{found['words']} {found.get('more') or ''}".strip()
                is_one = re.fullmatch(r"(?:(?! and )[ -~])+", clause.words)  # Welcome, kim
                texts = [
                    text_in(one, clause.setting) for one in ([words] if is_one else listed(words))
                ]
                # `Total shows 30` is about a value.
                is_a_value = within and not within.area and not clause.words.startswith(words)
                # "No items found message" names a message, and denies none.
                may_be_a_name = re.match("no (?!longer)", clause.words, re.I) and not all(
                    one and one.is_quoted for one in texts
                )
                if may_be_a_name and not words.lower().startswith(("error", "warn")):
                    return None
                if all(texts) and not (is_a_value and sense == "shown" and len(texts) == 1):
                    fields = {"sense": sense, "within": within, "stays": found.stays}
                    fields |= {"is_whole": found.get("equals") is not None}
                    fields |= {"beside": Beside.of(found.get("side"), found.get("target"))}
                    checks = [cls.model_validate(one._asdict() | fields) for one in texts if one]
                    if named and named["page"] not in words:
                        return _on_the_page(named["page"], clause.setting, checks)
                    return checks
        return None

    @classmethod
    def alone(cls, words: str, setting: Setting) -> "Text | None":
        """An expected result that is only `"Saved"`, or `Message: "Saved"`."""
        text = text_in(words, setting)
        return cls(**text._asdict()) if text and text.is_quoted else None

    def said(self) -> Phrase:
        where = phrase(" in {it}", "{it}에 ", it=self.within.said()) if self.within else ""
        where = self.beside.said() if self.beside else where
        return _SAID[self.sense].fill(text=self.text, where=where)

    def as_code(self) -> str:
        found = f"app.text({self.text!r}{f', {_code.part(self.within)}' if self.within else ''})"
        if self.sense == "shown":
            return f"expect({found}.first).to_be_visible()"
        return f"expect({found}).to_have_count(0)"

    @property
    def is_an_absence(self) -> bool:
        return self.sense != "shown"

    def look_at(self, scene: Scene) -> Finding:
        return (absence if self.is_an_absence else presence)(Search(self, scene))

    def is_final(self, scene: Scene) -> bool:
        """A notice of something that the server has taken need not be waited out."""
        search = Search(self, scene)
        proofs = search.proofs([*(search.lines_of(scene.now) or []), *search.fleeting])
        is_a_notice = self.sense == "shown" and any("message" in one.kinds for one in proofs)
        return is_a_notice and scene.has_written and scene.trouble is None

    def was_true_before(self, scene: Scene, before: Screen) -> bool:
        return is_old(Search(self, scene), before)


def _on_the_page(name: str, setting: Setting, checks: Sequence[Move]) -> Sequence[Move] | None:
    """Another page may have the text too, and the one for signing in lacks any."""
    is_open = Clause(f"{name} is displayed", setting)
    page = Address.read(is_open) or Page.read(is_open)
    return page and [*(one.model_copy(update={"is_the_place": True}) for one in page), *checks]
