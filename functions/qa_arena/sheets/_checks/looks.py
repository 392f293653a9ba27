"""That a page looks as it did when somebody approved it."""

from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._language.clause import Clause
from .._move import Check, Finding, Move, Scene, unsure

_NEEDS_A_BASELINE = Phrase(
    "How it looks is for a person to approve.", "화면 모양은 사람이 승인해야 합니다."
)


class Looks(Check):
    do: Literal["looks"] = "looks"

    examples = {
        "The page matches the baseline": "The page looks as approved",
        "기준 화면과 동일하다": "The page looks as approved",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        found = clause.fits(
            r"(?:the )?(?:{page}|it) {does}"
            r"(?:match(?:es)? (?:the|its) baseline|looks? as approved)",
            r"(?:화면{이})?기준 ?화면과 (?:동일하다|같다|일치한다)",
        )
        return [cls()] if found else None

    def said(self) -> Phrase:
        return Phrase("The page looks as approved", "승인된 화면과 같음")

    def as_code(self) -> None:
        return None

    def look_at(self, scene: Scene) -> Finding:
        return unsure(_NEEDS_A_BASELINE)
