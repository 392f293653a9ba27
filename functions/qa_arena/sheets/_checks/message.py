"""That the page complains or confirms, in words that the case does not give."""

from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._language.clause import Clause
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet, unsure
from .._proof.tone import shows_no_error

_Tone = Literal["error", "success"]
_TONES: dict[_Tone, tuple[Phrase, str]] = {
    "error": (
        Phrase("An error message", "오류 메시지"),
        r"(?:validation )?(?:error(?: message)?|validation message)"
        r"s?|(?:오류|에러)(?: ?(?:메시지|문구))?",
    ),
    "success": (
        Phrase("A success message", "성공 메시지"),
        r"success (?:message|toast|notification)|성공 ?(?:메시지|문구|토스트)",
    ),
}
_UNMARKED = Phrase(
    "Nothing on the page is marked as such a message. Put its words in quotes.",
    "페이지에 그런 메시지로 표시된 것이 없습니다. 문구를 따옴표로 적으세요.",
)
_SHOWN = Phrase('The page shows "{said}".', '페이지에 "{said}"이(가) 표시됩니다.')


class Message(Check):
    do: Literal["message"] = "message"
    tone: _Tone
    is_shown: bool = True

    examples = {
        "An error message is displayed": "An error message is shown",
        "No error is shown": "An error message is not shown",
        "성공 메시지가 표시된다": "A success message is shown",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        shown = r" (?:{is} {shown}|{does}appears?)"
        for tone, (_, names) in _TONES.items():
            if found := clause.fits(
                f"an? (?:{names}){shown}",
                f"(?=.*(?:message|메시지|문구))(?:{names})(?:{shown}|{{이}}{{보인다}})",
            ):
                return [cls(tone=tone, stays=found.stays)]
            if clause.fits(f"no (?:{names})(?:{shown})?", f"(?:{names}){{이}}{{안보인다}}"):
                return [cls(tone=tone, is_shown=False)]
        return None

    def said(self) -> Phrase:
        forms = (
            ("{it} is shown", "{it} 표시")
            if self.is_shown
            else ("{it} is not shown", "{it} 미표시")
        )
        return phrase(*forms, it=_TONES[self.tone][0])

    def as_code(self) -> None:
        return None

    @property
    def is_an_absence(self) -> bool:
        return not self.is_shown

    def look_at(self, scene: Scene) -> Finding:
        lines = [one for one in [*scene.now.lines, *scene.fleeting] if not one.is_label]
        marked = [one for one in lines if one.tone == self.tone]
        if self.is_shown:
            return MET if any(not one.is_replaced for one in marked) else unsure(_UNMARKED)
        if marked:
            return unmet(_SHOWN, said=marked[0].text[:150])
        return MET if self.tone == "error" and shows_no_error(scene) else unsure(_UNMARKED)
