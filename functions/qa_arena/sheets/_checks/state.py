"""That a control is there, and in some state."""

import re
from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause, Setting, listed
from .._locating import ANY_ROLE, boxes_for, controls_for, nearly, plain
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet, unsure
from .._screen import Control
from .._target import Target

_State = Literal["shown", "disabled", "checked", "focused", "readonly", "masked"]
# For each state: what it is called, how to say that it holds, and that it does not.
_STATES: dict[_State, tuple[Phrase, str, str]] = {
    "disabled": (
        Phrase("disabled", "비활성"),
        "disabled|inactive|gr[ae]yed out|비활성화?",
        "enabled|clickable|활성화?",
    ),
    "checked": (
        Phrase("checked", "체크됨"),
        "checked|ticked|selected|체크|선택",
        "unchecked|unticked|deselected|(?:체크 |선택 )?해제",
    ),
    "focused": (Phrase("focused", "포커스"), "focused|포커스", "blurred"),
    "readonly": (Phrase("read-only", "읽기 전용"), "read-? ?only|읽기 ?전용", "editable"),
    "masked": (Phrase("masked", "가려짐"), "masked|마스킹(?: 처리)?", "unmasked"),
    "shown": (Phrase("shown", "표시"), "", ""),
}
_MISSING = Phrase("{target} is not on the page.", "페이지에 {target}이(가) 없습니다.")
_NEAR = Phrase(
    '{target} is not there, but "{name}" is.', '{target}은(는) 없고 "{name}"이(가) 있습니다.'
)
_SEVERAL = Phrase("{target} could mean several controls.", "{target}에 해당하는 요소가 여럿입니다.")
_IS = Phrase("{target} is {state}", "{target} {state}")
_IS_NOT = Phrase("{target} is not {state}", "{target} {state} 아님")


class State(Check):
    do: Literal["state"] = "state"
    target: Target
    state: _State
    holds: bool = True

    examples = {
        '"Save" is disabled': '"Save" is disabled',
        "The Submit button should be enabled": '"Submit" is not disabled',
        'The "Delete" button is not shown': '"Delete" is not shown',
        '"Name" and "City" fields are displayed': '"Name" is shown; "City" is shown',
        '"저장" 버튼이 비활성화된다': '"저장" is disabled',
        "동의 체크박스가 체크되어 있다": '"동의" is checked',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        for state, holds, forms in _forms():
            for found in clause.each_fit(*forms):
                if targets := _targets(found["words"], clause.setting, state):
                    fields = {"state": state, "holds": holds, "stays": found.stays}
                    return [cls.model_validate(fields | {"target": one}) for one in targets]
        return None

    def said(self) -> Phrase:
        return self._saying(self.holds)

    def _saying(self, holds: bool) -> Phrase:
        return (_IS if holds else _IS_NOT).fill(
            target=self.target.said(), state=_STATES[self.state][0]
        )

    def as_code(self) -> str:
        control = _code.control(self.target)
        if self.state == "shown":
            return f"expect({control}.first).to_be_{'visible' if self.holds else 'hidden'}()"
        call = {"readonly": "to_be_editable()", "masked": "to_have_attribute('type', 'password')"}
        denies = self.holds == (self.state == "readonly")
        return f"expect({control}).{'not_' * denies}{call.get(self.state, f'to_be_{self.state}()')}"

    @property
    def is_an_absence(self) -> bool:
        return self.state == "shown" and not self.holds

    def look_at(self, scene: Scene) -> Finding:
        screen, target = scene.now, self.target
        found = controls_for(screen, target, ANY_ROLE)
        opposite = phrase("{it}.", "{it}.", it=self._saying(not self.holds))
        if self.state == "shown" and found:
            # A link "Search" is not the field, though a link may well be drawn as a button.
            is_of_its_kind = any(_is_a(one, target.role) for one in found)
            return (
                unsure(_NEAR, target=target.said(), name=found[0].name)
                if not is_of_its_kind
                else MET
                if self.holds
                else unmet(opposite)
            )
        if not found:
            return self._missing(scene)
        answers = {self._is_so(one) for one in found}
        if len(answers) > 1 or (len(found) > 1 and answers == {self.holds}):
            return unsure(_SEVERAL, target=target.said())
        return MET if answers == {self.holds} else unmet(opposite)

    def _is_so(self, control: Control) -> bool:
        same = {"checked": {"selected"}, "readonly": {"disabled"}}.get(self.state, set())
        return not control.states.isdisjoint({self.state, *same})

    def _missing(self, scene: Scene) -> Finding:
        screen, target = scene.now, self.target
        if self.state == "checked":
            for one in screen.controls:
                if plain(target.label) in map(plain, one.options):
                    is_chosen = plain(target.label) in map(plain, one.values)
                    return MET if is_chosen == self.holds else unmet(self._saying(not self.holds))
        near = [one.name for one in nearly(screen, target, ANY_ROLE)]
        near += [
            one.text
            for one in screen.lines
            if plain(one.text) == plain(target.label)
            and not target.within
            and "heading" not in one.kinds
        ]
        if near:
            return unsure(_NEAR, target=target.said(), name=near[0])
        has_no_part = target.within and not boxes_for(screen, target.within)
        # "The admin menu" describes one, and "the Admin link" names one.
        was_there = any(controls_for(one, target, ANY_ROLE) for one in scene.earlier)
        is_a_name = self.is_an_absence and (was_there or re.match("[A-Z]", target.label))
        if self.state != "shown" or has_no_part or not (target.is_quoted or is_a_name):
            return unsure(_MISSING, target=target.said())
        return unmet(_MISSING, target=target.said()) if self.holds else MET


def _is_a(control: Control, role: str) -> bool:
    kinds = (
        {"button", "link", "tab", "other"},
        {"field", "select", "file"},
        {"checkbox", "radio", "option"},
    )
    return role in ("", control.role) or any({role, control.role} <= kind for kind in kinds)


def _forms() -> list[tuple[_State, bool, tuple[str, ...]]]:
    shown = r"(?:{shown}|available)"
    forms: list[tuple[_State, bool, tuple[str, ...]]] = [
        (
            "shown",
            False,
            (
                rf"{{words}} (?:{{isnt}} {shown}|{{is}} (?:hidden|gone|"
                rf"no longer {shown})|{{doesnt}} appear|{{does}}disappears?)",
                rf"(?:there is )?no {{words}}(?: {{is}} {shown})?",
                r"{words}{이}(?:{안보인다}|사라진다|사라지고)",
            ),
        ),
        (
            "shown",
            True,
            (
                rf"{{words}} (?:{{is}} {shown}|{{does}}appears?)",
                r"(?:(?:the )?page {does}{shows}|there is) {words}",
                r"{words}{이}{보인다}",
            ),
        ),
    ]
    for state, (_, so, not_so) in _STATES.items():
        for holds, words, denied in ((True, so, not_so), (False, not_so, so)) if so else ():
            english = f"{{words}} (?:{{is}} (?:{words})|{{isnt}} (?:{denied}))(?: by default)?"
            ending = r"(?: ?상태)?(?:{이다}|{로}{보인다}|{로}(?:유지|변경){된다}|{된다})"
            korean = f"{{words}}(?:[이가은는도] | )(?:(?:{words}){ending}|(?:{denied}){{않는다}})"
            forms.append((state, holds, (english, korean)))
    return forms


def _targets(words: str, setting: Setting, state: _State) -> list[Target]:
    targets = [setting.target(one) for one in listed(words)]
    last = targets[-1]
    # With no word for its kind, what is shown is text.
    if last is None or not all(targets) or (state == "shown" and not (last.role and last.label)):
        return []
    return [one.model_copy(update={"role": one.role or last.role}) for one in targets if one]
