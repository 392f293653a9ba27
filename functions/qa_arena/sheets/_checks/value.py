"""What a field holds, or what stands beside a label."""

import re
from collections.abc import Sequence
from typing import Literal

from ...language import Phrase
from .. import _code
from .._labelled import values_beside
from .._language.clause import Clause
from .._language.data import is_literal
from .._locating import (
    boxes_for,
    controls_for,
)
from .._move import MET, Check, Finding, Move, Scene, unmet, unsure
from .._target import Scope, Target
from .._text import Sight, sight, tidy
from .text import Text

_Sense = Literal["is", "contains", "is not"]
_VALUE_OF = r"(?:the value (?:of|in) )?{target}(?: value|의 값| 값)?"
_BECOMES = (
    r"(?:{이다}|{로}(?:{보인다}|(?:변경|유지|설정|갱신|"
    r"계산|초기화){된다}|바뀐다|바뀌고)|[이가] 된다)"
)
_FORMS: dict[_Sense, tuple[str, ...]] = {
    "is not": (_VALUE_OF + r" {isnt} (?P<value>{quote}|empty|blank)",),
    "is": (
        _VALUE_OF
        + r" {does}(?:has|have|holds?|keeps?|retains?)(?: the| its)? value(?: of)? {value}",
        _VALUE_OF + r" (?:{is}(?: (?:set|reset|updated|changed) to| pre-?filled with| {shown} as)?|"
        r"{does}(?:equals?|reads?|keeps?|holds?|(?:changes?|updates?|goes|drops?) to)) {value}",
        r"{value} {is} selected in {target}",
        _VALUE_OF + "[이가은는] {value}" + _BECOMES,
        _VALUE_OF + " {value}" + _BECOMES,
        _VALUE_OF + r"(?:에는|에) {value}{이}(?:입력|선택|유지){된다}",
        _VALUE_OF + r"{이}(?P<value>비어 {있다}|비워(?:진다|짐|지고))",
    ),
    "contains": (
        _VALUE_OF + r" {does}{shows} {value}",
        _VALUE_OF + r"(?:에서|에는|에) {value}{이}{보인다}",
    ),
}
_EMPTY = re.compile(r"empty|blank|cleared|비어 .*|비워.*|빈 ?값|빈 ?칸", re.IGNORECASE)
_SAID: dict[_Sense, Phrase] = {
    "is": Phrase('{target} is "{value}"', '{target} 값이 "{value}"'),
    "contains": Phrase('{target} shows "{value}"', '{target}에 "{value}" 표시'),
    "is not": Phrase('{target} is not "{value}"', '{target} 값이 "{value}" 아님'),
}
_OTHER = Phrase('{target} is "{value}".', '{target} 값은 "{value}"입니다.')
_MISSING = Phrase("No field or value is labelled {target}.", "{target} 입력란이나 값이 없습니다.")
_SEVERAL = Phrase("{target} could mean several values.", "{target}에 해당하는 값이 여럿입니다.")
_AMOUNT = re.compile(r"(-?)[$€£₩¥]?(-?\d[\d,]*(?:\.\d+)?) ?(?:원|개|건|일|명|won|items?|days?)?")


class Value(Check):
    do: Literal["value"] = "value"
    target: Target
    value: str
    sense: _Sense = "is"
    is_exact: bool = True  # it is quoted or a number, and so no description

    examples = {
        'The "Name" field has the value "kim"': '"Name" is "kim"',
        "The Coupon field is empty": '"Coupon" is ""',
        "Total is $30.00": '"Total" is "$30.00"',
        'The status of "Tea" changes to "Sold"': '"status" in the "Tea" part is "Sold"',
        'The cart shows "Tea"': '"cart" shows "Tea"',
        '"상태"가 "승인"으로 변경된다': '"상태" is "승인"',
        "합계는 3,000원이다": '"합계" is "3,000원"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        for sense, forms in _FORMS.items():
            for found in clause.each_fit(*forms):
                words, setting = found["value"], clause.setting
                quoted = "" if _EMPTY.fullmatch(words) else setting.quotes.inside(words)
                if (text := setting.text(words)) and text.is_quoted and quoted != "":
                    quoted = text.value
                # "The order is saved" gives no value, and "Status is Paid" does.
                looks_like_one = re.match(r"[A-Z$€£₩¥\d-]|[가-힣]+$", words) and is_literal(words)
                if found["target"].label and (quoted is not None or (text and looks_like_one)):
                    fields = {
                        "value": words if quoted is None else quoted,
                        "is_exact": quoted is not None or bool(_AMOUNT.fullmatch(words)),
                        "stays": found.stays,
                    }
                    return [
                        cls.model_validate(fields | {"target": found["target"], "sense": sense})
                    ]
        return None

    def said(self) -> Phrase:
        return _SAID[self.sense].fill(target=self.target.said(), value=self.value)

    def as_code(self) -> str | None:
        if self.sense == "is not":
            return f"expect({_code.control(self.target)}).not_to_have_value({self.value!r})"
        within = _code.part(self.target.within)
        return f"app.expect_value({self.target.label!r}, {self.value!r}, {within})"

    def look_at(self, scene: Scene) -> Finding:
        screen, target = scene.now, self.target
        fields = controls_for(screen, target, ("field", "select"))
        values = [", ".join(one.values) for one in fields] or values_beside(screen, target)
        if not values:
            return self._in_a_part(scene)
        if not self.value and len(fields) == 1 and "unchosen" in fields[0].states:
            values = [""]
        findings = [self._compared(one, scene, is_a_field=bool(fields)) for one in values]
        if len({one.outcome for one in findings}) > 1 or len(fields) > 1:
            return unsure(_SEVERAL, target=target.said())
        return findings[0]

    def _in_a_part(self, scene: Scene) -> Finding:
        part = Scope(name=self.target.label)
        if self.sense != "contains" or self.target.within or not boxes_for(scene.now, part):
            return unsure(_MISSING, target=self.target.said())
        return Text(text=self.value, is_quoted=self.is_exact, within=part).look_at(scene)

    def _compared(self, value: str, scene: Scene, *, is_a_field: bool) -> Finding:
        other = _OTHER.fill(target=self.target.said(), value=value[:150])
        if self.sense == "is not":
            is_near = sight(self.value, tidy(value), any_case=True)
            return unmet(other) if value == self.value else unsure(other) if is_near else MET
        if value == self.value:
            return MET
        if not self.value:
            return unmet(other) if is_a_field else unsure(other)
        if is_a_field and tidy(value) == self.value:
            return unsure(other)  # the case may be about those very spaces
        ours, theirs = _amount(self.value), _amount(value)
        if ours is not None and theirs is not None and not is_a_field:
            # "3" may be written of "3 days", but "$3" is not "€3", nor "3.00" "3.0".
            is_bare = self.value.replace(",", "") in (
                value.replace(",", ""),
                *re.findall(r"-?[\d.]+", value.replace(",", "")),
            )
            return unmet(other) if ours != theirs else MET if is_bare else unsure(other)
        seen = sight(self.value, value, any_case=not self.is_exact, is_lenient=scene.is_lenient)
        is_all = (
            sight(value, self.value, any_case=True, is_lenient=scene.is_lenient) is Sight.PROVEN
        )
        # A field that "shows" what was typed and more is no proof that it was cut short.
        # Nor does "Partially Paid" show "Paid".
        may_have_more = self.sense == "contains" and not is_a_field and len(value.split()) > 3
        if seen is Sight.PROVEN and (is_all or may_have_more):
            return MET
        is_unclear = seen > Sight.ALIKE and not (is_a_field and self.sense == "is")
        return unsure(other) if is_unclear or not self.is_exact else unmet(other)


def _amount(text: str) -> float | None:
    found = _AMOUNT.fullmatch(text)
    return float(found[2].replace(",", "")) * (-1 if found[1] else 1) if found else None
