"""Ticking and unticking a checkbox."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause
from .._move import Action, Move, phrase
from .._target import Target

if TYPE_CHECKING:
    from .._browser.stage import Stage

from .._screen import Control


class Tick(Action):
    do: Literal["tick"] = "tick"
    target: Target
    is_on: bool = True

    is_an_entry = True
    examples = {
        'Check "Remember me"': 'Tick "Remember me"',
        "Untick the Active checkbox": 'Untick "Active"',
        'Select the checkbox for "kim"': 'Tick "checkbox" in the "kim" part',
        'Leave "Terms" unchecked': 'Untick "Terms"',
        '"약관 동의"에 체크한다': 'Tick "약관 동의"',
        "알림 체크 해제": 'Untick "알림"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        if found := clause.fits(
            r"(?:unchecks?|unticks?|deselects?|unselects?|(?:turns?|switch(?:es)?) off) {target}",
            r"(?:leaves?|keeps?) {target} (?:unchecked|unticked)",
            r"(?:do not|don't) (?:check|tick) {target}",
            r"{target}(?:의 |{을}|{에})(?:(?:체크|선택){을}해제{한다}|체크{않는다})",
        ):
            return [cls(target=found["target"], is_on=False)]
        found = clause.fits(
            r"(?:ticks?|(?:turns?|switch(?:es)?) on) {target}", r"{target}(?:{을}|{에})체크{한다}"
        )
        # "Check the total" is an order to look.
        if not found and (found := clause.fits(r"(?P<verb>checks?|selects?) {target}")):
            is_a_label = found["target"].is_quoted or re.match(r"\w+ [A-Z]", clause.words)
            is_ticked = is_a_label and found["verb"].lower().startswith("check")
            is_a_box = found["target"].role == "checkbox" or clause.words.endswith(" box")
            found = found if is_a_box or is_ticked else None
        return [cls(target=found["target"])] if found else None

    def said(self) -> Phrase:
        if self.is_on:
            return phrase("Tick {target}", "{target} 체크", target=self.target.said())
        return phrase("Untick {target}", "{target} 체크 해제", target=self.target.said())

    def as_code(self) -> str:
        return f"{_code.control(self.target)}.set_checked({self.is_on})"

    async def perform(self, stage: "Stage") -> None:
        await set_ticked(stage, await stage.find(self.target, ("checkbox", "radio")), self.is_on)


async def set_ticked(stage: "Stage", control: Control, is_on: bool) -> None:
    if ("checked" in control.states) != is_on:
        await stage.act(control, lambda element: element.click())
        await stage.make_sure(control, lambda now: ("checked" in now.states) == is_on)
