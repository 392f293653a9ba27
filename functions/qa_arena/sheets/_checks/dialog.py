"""That a dialog has opened, or closed."""

from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .._language.clause import Clause, Found
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet, unsure
from .._text import Sight, sight

_DIALOG = (
    r"(?:an? |the )?(?:{text} )??(?:confirm(?:ation)? )?(?:dialog|modal|pop-?up)(?: box| window)?"
)
_KOREAN = r"(?:{text} )??(?:확인 ?)?(?:모달 ?창?|팝업 ?창?|대화 ?상자|확인 ?창){이}"
_NONE = Phrase(
    "No dialog that a program can tell is open.", "프로그램이 알아볼 수 있는 대화 상자가 없습니다."
)
_OPEN = Phrase("A dialog is open.", "대화 상자가 열려 있습니다.")
_OTHER = Phrase('The dialog does not say "{name}".', '대화 상자에 "{name}" 문구가 없습니다.')


class Dialog(Check):
    do: Literal["dialog"] = "dialog"
    is_open: bool = True
    name: str = ""

    examples = {
        "A confirmation dialog appears": "A dialog is open",
        'The "Edit" modal opens': 'A dialog "Edit" is open',
        'The "Edit" modal closes': 'The dialog "Edit" has closed',
        "팝업이 닫힌다": "The dialog has closed",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        if found := clause.fits(
            _DIALOG + r" (?:{does}(?:closes?|disappears?)|{is} (?:closed|dismissed|gone))",
            _KOREAN + r"(?:닫(?:힌다|힘|히고|히며|혀야 ?(?:한다|함))|사라진다|종료{된다})",
        ):
            return [cls(is_open=False, name=_name_in(found))]
        if found := clause.fits(
            _DIALOG + r" (?:{does}(?:opens?|appears?)|{is} (?:{shown}|open|opened))",
            _KOREAN + r"(?:{보인다}|열(?:린다|림|리고|려 {있다})|유지{된다})",
        ):
            return [cls(name=_name_in(found), stays=found.stays)]
        return None

    def said(self) -> Phrase:
        name = f' "{self.name}"' if self.name else ""
        if not self.is_open:
            return phrase("The dialog{name} has closed", "대화 상자{name} 닫힘", name=name)
        return phrase("A dialog{name} is open", "대화 상자{name} 열림", name=name)

    def as_code(self) -> str:
        state = "visible" if self.is_open else "hidden"
        return f"expect(app.part('dialog', {self.name!r})).to_be_{state}()"

    @property
    def is_an_absence(self) -> bool:
        return not self.is_open

    def look_at(self, scene: Scene) -> Finding:
        texts = [scene.now.text_in(box) for box in scene.now.of_kind("dialog")]
        if not self.is_open:
            if texts:
                return unmet(_OPEN)
            return self._among(
                [one.text_in(box) for one in scene.earlier for box in one.of_kind("dialog")]
            )
        texts += [line.text for line in scene.fleeting if {"confirm", "prompt"} & {*line.kinds}]
        # An alert may as well be about something that went wrong.
        texts += [line.text for line in scene.fleeting if "alert" in line.kinds and self.name]
        return self._among(texts)

    def _among(self, texts: Sequence[str]) -> Finding:
        if not texts:
            return unsure(_NONE)
        is_named = (sight(self.name, text, any_case=True) is Sight.PROVEN for text in texts)
        return MET if not self.name or any(is_named) else unsure(_OTHER, name=self.name)


def _name_in(found: Found) -> str:
    return str(found["text"].value) if found.get("text") else ""
