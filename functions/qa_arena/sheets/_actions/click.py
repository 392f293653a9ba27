"""Clicking and hovering."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause
from .._locating import CLICKABLE, plain
from .._move import Action, Move, Stuck
from .._target import Target

if TYPE_CHECKING:
    from .._browser.stage import Stage

from .._screen import Control

_NO_FORM = Phrase(
    "There is not exactly one button that submits this form.",
    "이 양식의 제출 버튼이 하나가 아닙니다.",
)
_How = Literal["click", "dblclick", "right", "hover"]
_KOREAN = r"(?:(?:클릭|터치|탭){한다}|누른다|누르기|누름|누르고|누르면|눌러|누릅니다)"
_FORMS: dict[_How, tuple[Phrase, str, str]] = {
    "dblclick": (
        Phrase("Double-click {target}", "{target} 더블 클릭"),
        r"double[- ]?clicks?(?: on)? {target}",
        r"{target}{을}더블 ?클릭{한다}",
    ),
    "right": (
        Phrase("Right-click {target}", "{target} 우클릭"),
        r"right[- ]?clicks?(?: on)? {target}",
        r"{target}{을}우 ?클릭{한다}",
    ),
    "hover": (
        Phrase("Hover over {target}", "{target}에 마우스 올리기"),
        r"(?:hovers?|moves? the mouse)(?: over| on)? {target}",
        r"{target}{에}마우스{을}(?:올린다|올리기|오버{한다})",
    ),
    "click": (
        Phrase("Click {target}", "{target} 클릭"),
        r"(?:click|tap|press|hit|push|follow|expand)(?:e?s)?(?: on)? {target}",
        r"{target}{을}" + _KOREAN,
    ),
}
_BUTTONS = "save|cancel|apply|confirm|continue|search|send|저장|취소|적용|등록|검색|조회"
SIGN_OUT = "sign ?-?out|log ?-?out|로그아웃"


class Click(Action):
    do: Literal["click"] = "click"
    target: Target  # with no label, the button that submits what was just filled in
    how: _How = "click"

    examples = {
        'Click "Sign in"': 'Click "Sign in"',
        "The user clicks on the Save button": 'Click "Save"',
        'Click "Delete" in the row for "kim"': 'Click "Delete" in the "kim" row',
        'In the dialog, click the second "Edit" link': 'Click "Edit" #2 in the dialog',
        "Save": 'Click "Save"',
        'Click "Log out" in the top right corner': 'Click "Log out"',
        "Submit the form": "Submit the form",
        '"로그인" 클릭': 'Click "로그인"',
        "[저장] 버튼을 누른다": 'Click "저장"',
        '"김" 행의 "삭제" 버튼 클릭': 'Click "삭제" in the "김" row',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        if clause.fits(
            r"submits?(?: (?:it|the(?: \w+)? form))?", r"(?:(?:폼|양식){을})?제출{한다}"
        ):
            return [cls(target=Target(label="", role="button"))]
        if clause.fits(rf"(?:{SIGN_OUT}|(?:signs|logs) out){{한다}}"):
            return [cls(target=Target(label="Sign out", is_quoted=False))]
        if found := clause.fits(r"(?:in|on|for) {scope},? (?:click|press)s?(?: on)? {target}"):
            target = found["target"].model_copy(update={"within": found["scope"]})
            return None if found["target"].within else [cls(target=target)]
        if found := clause.fits(
            rf"(?P<target>{_BUTTONS})(?: it| the (?:form|changes))?{{한다}}",
            r"(?:confirm|submit|save)s? (?:with|by clicking) (?P<target>{quote})",
        ):
            return [cls(target=found["target"])]
        for how, (_, *forms) in _FORMS.items():
            found = clause.fits(*forms)
            if found and not re.match(r"(?:ctrl|cmd|alt|shift) ?\+", found["target"].label, re.I):
                return [cls(target=found["target"], how=how)]
        return None

    @property
    def _submits(self) -> bool:
        return self.target == Target(label="", role="button")

    def said(self) -> Phrase:
        if self._submits:
            return Phrase("Submit the form", "양식 제출")
        return _FORMS[self.how][0].fill(target=self.target.said())

    def as_code(self) -> str:
        if self._submits:
            return "app.submit()"
        if self.how == "click":
            return f"app.click({_code.control(self.target)})"
        call = "click(button='right')" if self.how == "right" else f"{self.how}()"
        return f"{_code.control(self.target)}.{call}"

    async def perform(self, stage: "Stage") -> None:
        await stage.look()
        if self.how == "click" and stage.watch.take_answer():
            return  # it was the button of the browser's own dialog
        if self._submits:
            control = await submit_button(stage)
        else:
            control = await stage.find(
                self.target, (*CLICKABLE, "field", "select", "image", "text")
            )
        if re.fullmatch(SIGN_OUT, plain(control.name)):
            stage.note_sign_out()
        await stage.act(
            control,
            {
                "click": lambda element: element.click(),
                "dblclick": lambda element: element.dblclick(),
                "right": lambda element: element.click(button="right"),
                "hover": lambda element: element.hover(),
            }[self.how],
        )


async def submit_button(stage: "Stage") -> Control:
    buttons = [one for one in (await stage.look()).controls if one.role == "button" and one.effect]
    # Enter in a field presses the first.
    if not (found := stage.in_the_filled_form(buttons)[:1] or buttons) or len(found) > 1:
        raise Stuck(_NO_FORM)
    return found[0]
