"""That some texts come in an order."""

import re
from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._language.clause import Clause, listed
from .._locating import content_of
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet, unsure
from .._target import Scope
from .._text import Sight, sight
from .text import Text

_A_LANDMARK = re.compile(r"^(?:an?|the) | (?:field|button|table|list|box)$", re.IGNORECASE)
_MISSING = Phrase('"{text}" is not shown.', '"{text}" 문구가 표시되지 않습니다.')
_OTHER = Phrase(
    '"{second}" comes before "{first}".', '"{second}"이(가) "{first}"보다 앞에 있습니다.'
)
_UNCLEAR = Phrase(
    "Their order is unclear, since one is there twice.",
    "같은 문구가 두 번 있어 순서가 분명하지 않습니다.",
)


class Order(Check):
    do: Literal["order"] = "order"
    texts: list[str]

    examples = {
        '"Tea" is listed before "Milk"': 'In order: "Tea", "Milk"',
        '"A", "B" and "C" appear in that order': 'In order: "A", "B", "C"',
        '"차"가 "우유"보다 위에 표시된다': 'In order: "차", "우유"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        comes = r"(?:{is}(?: {shown})?|{does}(?:comes?|appears?))"
        if found := clause.fits(
            r"{text} " + comes + " (?:before|above) {text2}",
            r"{text2} " + comes + " (?:after|below) {text}",
            r"{text}{가}{text2}보다 (?:먼저|위에|앞에) {보인다}",
        ):
            both = [found["text"], found["text2"]]
            if all(one.is_quoted or not _A_LANDMARK.search(one.value) for one in both):
                return [cls(texts=[one.value for one in both], stays=found.stays)]
        if found := clause.fits(
            r"{words} " + comes + " in (?:that|this) order",
            r"{words} 순(?:서로|으로|서대로) {보인다}",
        ):
            texts = [clause.setting.text(one) for one in listed(found["words"])]
            if len(texts) > 1 and all(texts):
                return [cls(texts=[one.value for one in texts if one], stays=found.stays)]
        first = r"(?:the )?(?P<end>first|last) (?:row|item|product|result|entry)(?: in the \w+)?"
        if found := clause.fits(
            first + r"(?: {shown})? (?:{is}|{does}(?P<has>{shows})) {text}",
            r"{text} " + comes + r" (?P<end>first|last)(?: in the \w+)?",
            r"{text} {is} " + first,
        ):
            row = Scope(area="row", nth=0 if found["end"].lower() == "first" else -1)
            text, is_quoted = found["text"]
            check = Text(text=text, is_quoted=is_quoted, within=row, stays=found.stays)
            return [check.model_copy(update={"is_whole": found.get("has") is None})]
        return None

    def said(self) -> Phrase:
        return phrase(
            "In order: {all}", "순서: {all}", all=", ".join(f'"{one}"' for one in self.texts)
        )

    def as_code(self) -> str:
        return f"app.expect_in_order({self.texts!r})"

    def look_at(self, scene: Scene) -> Finding:
        lines, places = content_of(scene.now), []
        for text in self.texts:
            found = [n for n, one in enumerate(lines) if sight(text, one.text) is Sight.PROVEN]
            if not found:
                return unsure(_MISSING, text=text)
            places.append(found)
        for at in range(len(places) - 1):
            if min(places[at]) > max(places[at + 1]):
                return unmet(_OTHER, first=self.texts[at], second=self.texts[at + 1])
            if max(places[at]) >= min(places[at + 1]):
                return unsure(_UNCLEAR)
        return MET
