"""What a list offers."""

from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause, listed
from .._locating import controls_for
from .._move import MET, Check, Finding, Move, Scene, phrase, unmet, unsure
from .._target import Target

_MISSING = Phrase(
    "{target} is not one list on the page.", "{target}에 해당하는 목록이 하나가 아닙니다."
)
_OFFERS = Phrase("It offers: {options}.", "선택지는 다음과 같습니다: {options}.")


class Options(Check):
    do: Literal["options"] = "options"
    target: Target
    options: list[str]

    examples = {
        'The "City" dropdown has the options "Seoul" and "Busan"': '"City" offers "Seoul", "Busan"',
        '"종류"에 "연차", "병가" 옵션이 있다': '"종류" offers "연차", "병가"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        for found in clause.each_fit(
            r"{target} {does}(?:offers?|{shows} (?:the )?options?:?) {words}",
            r"(?=.*drop-?down){target} {does}(?:lists?|contains?) {words}",
            r"{target}{에}{words} (?:옵션|선택지){이}{보인다}",
        ):
            if all(texts := [clause.setting.text(one) for one in listed(found["words"])]):
                options = [one.value for one in texts if one]
                return [cls(target=found["target"], options=options, stays=found.stays)]
        return None

    def said(self) -> Phrase:
        values = {
            "target": self.target.said(),
            "all": ", ".join(f'"{one}"' for one in self.options),
        }
        return phrase("{target} offers {all}", "{target}에 {all} 선택지", **values)

    def as_code(self) -> str:
        options = f"{_code.control(self.target)}.locator('option').all_inner_texts()"
        return f"assert set({self.options!r}) <= set(map(str.strip, {options}))"

    def look_at(self, scene: Scene) -> Finding:
        found = controls_for(scene.now, self.target, ("select",))
        if len(found) != 1 or not found[0].options:
            return unsure(_MISSING, target=self.target.said())
        if {*self.options} <= {*found[0].options}:
            return MET
        return unmet(_OFFERS, options=", ".join(found[0].options[:20]))
