"""Pressing a key."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause
from .._locating import CLICKABLE
from .._move import Action, Move, phrase
from .._target import Target

if TYPE_CHECKING:
    from .._browser.stage import Stage

_KEYS = {
    "Enter": "enter|return|엔터",
    "Escape": "esc|escape",
    "Tab": "tab",
    "Space": "space(?: ?bar)?|스페이스",
    "Backspace": "backspace|백스페이스",
    "ArrowDown": "arrow down|down arrow",
    "ArrowUp": "arrow up|up arrow",
}


class Press(Action):
    do: Literal["press"] = "press"
    key: Literal["Enter", "Escape", "Tab", "Space", "Backspace", "ArrowDown", "ArrowUp"]
    target: Target | None = None

    examples = {
        "Press Enter": "Press Enter",
        'Hit the "Esc" key': "Press Escape",
        'Press Enter in "Search"': 'Press Enter in "Search"',
        "엔터 키를 누른다": "Press Enter",
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        for found in clause.each_fit(
            r"(?P<name>엔터)",
            r"(?:press|hit)(?:e?s)? {name}(?: key)?(?: (?:in|on) {target})?",
            r"(?:{target}{에})?{name}(?: ?키)?{을}(?:누른다|"
            r"누르기|누름|누르고|누르면|입력{한다}|친다)",
        ):
            for key, names in _KEYS.items():
                if re.fullmatch(names, found["name"].value, re.IGNORECASE):
                    is_typed = found["name"].is_quoted and "입력" in clause.words
                    fields = {"key": key, "target": found.get("target")}
                    return None if is_typed else [cls.model_validate(fields)]
        return None

    def said(self) -> Phrase:
        if self.target is None:
            return phrase("Press {key}", "{key} 키 누르기", key=self.key)
        values = {"key": self.key, "target": self.target.said()}
        return phrase("Press {key} in {target}", "{target}에서 {key} 키 누르기", **values)

    def as_code(self) -> str:
        where = _code.control(self.target) if self.target else "app.page.keyboard"
        return f"{where}.press({self.key!r})"

    async def perform(self, stage: "Stage") -> None:
        if self.target:
            control = await stage.find(self.target, ("field", "select", *CLICKABLE))
            await stage.act(control, lambda element: element.press(self.key))
            return
        focused = [one for one in (await stage.look()).controls if "focused" in one.states]
        if focused:  # which waits for the page that it may lead to
            await stage.act(focused[-1], lambda element: element.press(self.key))
        else:
            stage.begin_a_cause()
            stage.note_a_change()
            await stage.page.keyboard.press(self.key)
