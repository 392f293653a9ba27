"""Choosing from a list, or among radio buttons."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause
from .._locating import CLICKABLE, controls_for, plain
from .._move import Action, Move, Stuck, phrase
from .._target import Target
from .._text import tidy
from .click import Click
from .tick import set_ticked

if TYPE_CHECKING:
    from .._browser.stage import Stage

from .._language.data import bare, is_literal
from .._screen import Control
from .._target import Scope

_CHOOSE = r"(?:selects?|chooses?|picks?)"
_NO_OPTION = Phrase('"{name}" has no option "{option}".', '"{name}"에 "{option}" 옵션이 없습니다.')


class Select(Action):
    do: Literal["select"] = "select"
    option: str
    target: Target | None = None

    is_an_entry = True
    examples = {
        'Select "Seoul" from "City"': 'Select "Seoul" from "City"',
        "Choose Express in the Delivery dropdown": 'Select "Express" from "Delivery"',
        'Select the "Card" radio button': 'Select "Card"',
        'Sort by "Price"': 'Select "Price" from "Sort by"',
        '"도시"에서 "서울" 선택': 'Select "서울" from "도시"',
        "종류를 연차로 선택한다": 'Select "연차" from "종류"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        setting = clause.setting
        for fit in clause.each_fit(
            _CHOOSE + r" (?:the )?(?:option )?{text}(?: option)? (?:from|in|as|for|under) {target}",
            r"(?:in|from|for) {target},? " + _CHOOSE + " {text}",
            _CHOOSE + r" {target}:? (?P<text>{quote})",
            r"{target}(?:에서|에|[을를은는]) {text}(?:{로}|{을})선택{한다}",
            r"{target}(?:{에}|{로}| ?: ?| )(?P<text>{quote}){을}선택{한다}",
        ):
            text, target = fit["text"], fit["target"]
            option = text.value if text.is_quoted else setting.data.take(text.value)
            if option is None:
                option = text.value if is_literal(text.value) else setting.data.take(target.label)
            if option is not None:
                return [cls(option=option, target=target)]
        if found := clause.fits(r"sorts?(?: the)?(?: \w+)? by {text}"):
            sort = Target(label="Sort by", role="select", is_quoted=False, whole="Sort")
            return [cls(option=found["text"].value, target=sort)]
        if found := clause.fits(_CHOOSE + " {target}", "{target}{을}선택{한다}"):
            target = found["target"]
            if (option := setting.data.take(target.label)) is not None:
                field = target.model_copy(update={"label": bare(target.label)})
                return [cls(option=option, target=field)]
            if target.role in ("button", "link", "tab"):
                return [Click(target=target)]
            is_plain = target.label and not target.within and target.nth is None
            return [cls(option=target.label)] if is_plain else None
        return None

    def said(self) -> Phrase:
        if self.target is None:
            return phrase('Select "{option}"', '"{option}" 선택', option=self.option)
        values = {"option": self.option, "target": self.target.said()}
        return phrase('Select "{option}" from {target}', '{target}에서 "{option}" 선택', **values)

    def as_code(self) -> str:
        field = _code.control(self.target) if self.target else None
        return f"app.select({self.option!r}, {field})"

    async def perform(self, stage: "Stage") -> None:
        choice = Target(label=self.option, role="radio")

        def lists() -> list[Control]:
            if self.target:
                return controls_for(stage.screen, self.target, ("select",))
            return [one for one in stage.screen.controls if _position(one, self.option) is not None]

        await stage.until(lambda screen: lists() or controls_for(screen, choice, CLICKABLE))
        if self.target and (lists() or not controls_for(stage.screen, choice, CLICKABLE)):
            await choose(
                stage, await stage.find(self.target, ("select", "button", "other")), self.option
            )
        elif len(lists()) == 1 and not controls_for(stage.screen, choice, ("radio", "checkbox")):
            await choose(stage, lists()[0], self.option)
        else:
            await self._click(stage, choice)

    async def _click(self, stage: "Stage", choice: Target) -> None:
        if self.target:  # which names its group
            choice = choice.model_copy(update={"within": Scope(name=self.target.label)})
        control = await stage.find(choice, CLICKABLE)
        if control.role in ("radio", "checkbox"):
            await set_ticked(stage, control, True)
        else:
            await stage.act(control, lambda element: element.click())


def _position(control: Control, option: str) -> int | None:
    options = [plain(one) for one in control.options]
    return options.index(plain(option)) if plain(option) in options else None


async def choose(stage: "Stage", control: Control, option: str) -> None:
    if control.type != "select":  # one that the page draws itself
        await stage.act(control, lambda element: element.click())
        choice = await stage.find(Target(label=option), ("option", "link", "other", "text"))
        await stage.act(choice, lambda element: element.click())
        return
    if (position := _position(control, option)) is None:
        raise Stuck(_NO_OPTION.fill(name=control.name, option=option))
    await stage.act(control, lambda element: element.select_option(index=position))
    await stage.make_sure(control, lambda now: control.options[position] in map(tidy, now.values))
