"""Answering a dialog: the browser's own, or one that the page draws."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .._language.clause import Clause
from .._locating import CLICKABLE, controls_for, plain
from .._move import Action, Move, Stuck, phrase
from .._target import Target

if TYPE_CHECKING:
    from .._browser.stage import Stage

from .._target import Scope

_DIALOG = (
    r"(?:the )?(?:(?:browser(?:'s)?|native|confirm(?:ation)?) )*"
    r"(?:dialog|alert|confirm(?:ation)?|prompt|pop-?up|modal)(?: box| window)?"
)
_KOREAN = r"(?:확인|알림|경고|컨펌|얼럿|팝업|모달) ?(?:창|팝업|대화 ?상자)?|대화 ?상자"
_YES, _NO = (
    ("OK", "Yes", "Confirm", "확인", "예"),
    ("Cancel", "No", "Close", "×", "취소", "아니요", "닫기"),
)
_NO_DIALOG = Phrase(
    "No dialog with such a button is open.", "그런 버튼이 있는 대화 상자가 없습니다."
)


class Answer(Action):
    do: Literal["answer"] = "answer"
    accepts: bool
    text: str = ""  # for a prompt

    examples = {
        "Accept the confirmation dialog": "Accept the dialog",
        "Dismiss the alert": "Dismiss the dialog",
        'Answer the prompt with "Seoul"': 'Accept the dialog with "Seoul"',
        "팝업을 닫는다": "Dismiss the dialog",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        if clause.fits(
            f"(?:accept|confirm)s? (?:in )?{_DIALOG}", f"(?:{_KOREAN}){{을}}(?:수락|승인){{한다}}"
        ):
            return [cls(accepts=True)]
        if clause.fits(
            f"(?:dismiss|cancel|close|decline|reject)(?:e?s)? (?:in )?{_DIALOG}",
            f"(?:{_KOREAN}){{을}}(?:닫는다|닫기|닫고|취소{{한다}})",
        ):
            return [cls(accepts=False)]
        found = clause.fits(
            "answer the prompt with {text}", "(?:type|enter) {text} in(?:to)? the prompt"
        )
        return [cls(accepts=True, text=found["text"].value)] if found else None

    def said(self) -> Phrase:
        if not self.accepts:
            return Phrase("Dismiss the dialog", "대화 상자 닫기")
        if self.text:
            return phrase(
                'Accept the dialog with "{text}"', '대화 상자에 "{text}" 입력', text=self.text
            )
        return Phrase("Accept the dialog", "대화 상자 수락")

    def as_code(self) -> str:
        return f"app.answer(accepts={self.accepts})"

    async def perform(self, stage: "Stage") -> None:
        screen = await stage.until(
            lambda screen: stage.watch.was_answered or screen.of_kind("dialog")
        )
        if stage.watch.take_answer():
            return
        for label in _YES if self.accepts else _NO:
            button = Target(label=label, within=Scope(area="dialog"))
            if controls_for(screen, button, CLICKABLE):
                await stage.act(await stage.find(button, CLICKABLE), lambda one: one.click())
                return
        raise Stuck(_NO_DIALOG)


def answer_in(move: Move | None) -> Answer | None:
    """A browser's dialog stops the page, so it is answered by the step that comes next."""
    if isinstance(move, Answer):
        return move
    target = getattr(move, "target", None)
    if getattr(move, "do", "") != "click" or not isinstance(target, Target):
        return None
    for accepts, labels in ((True, _YES), (False, _NO)):
        if plain(target.label) in map(plain, labels):
            return Answer(accepts=accepts)
    return None
