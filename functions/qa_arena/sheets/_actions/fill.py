"""Typing into a field, and leaving one empty."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from ...language import Phrase
from .. import _code
from .._language.clause import Clause, Setting, listed
from .._move import Action, Move, Stuck, phrase
from .._target import Target

if TYPE_CHECKING:
    from .._browser.stage import Stage

from collections.abc import Mapping

from .._language.data import bare, from_an_account, is_literal, key_of
from .press import Press
from .select import choose
from .tick import set_ticked

_TYPE = r"(?:types?|enters?|inputs?|puts?|writes?|pastes?|keys? in|provides?|fills?(?: in| out)?+)"
_INPUT = r"(?:입력|기입|작성){한다}"
_ALL = (
    r"(?:(?:the|all|valid|required|given|test) )*(?:\w+ )?"
    r"(?:form|fields|details|data|values|information)"
    r"(?: (?:with|using|from) (?:the )?(?:valid |given |test )*(?:data|values|details))?"
)
_TAKES_ANY_WORD = re.compile(
    "user ?name|user ?id|아이디|password|비밀번호|search|검색", re.IGNORECASE
)
_NO_WORDS = Phrase(
    '"{name}" takes no words, so "{value}" must describe a value. Give one.',
    '"{name}"에는 글자를 넣을 수 없으므로 "{value}"은(는) 설명입니다. 값을 적으세요.',
)
_SEARCH = Target(label="search", role="field", is_quoted=False)


class Fill(Action):
    do: Literal["fill"] = "fill"
    target: Target
    value: str
    is_bare_words: bool = False  # with no quotes, so they may describe a value

    is_an_entry = True
    examples = {
        'Type "kim" into "Username"': 'Type "kim" into "Username"',
        "Enter kim@example.com in the Email field": 'Type "kim@example.com" into "Email"',
        'Fill in "City" with "Seoul"': 'Type "Seoul" into "City"',
        'Enter username "kim"': 'Type "kim" into "username"',
        "Set Quantity to 3": 'Type "3" into "Quantity"',
        "Enter a valid password": 'Type "{account.password}" into "password"',
        'Leave "Name" empty': 'Clear "Name"',
        'Search for "tea"': 'Type "tea" into "search"; Press Enter',
        '"아이디"에 "kim" 입력': 'Type "kim" into "아이디"',
        "수량 입력란에 3을 입력한다": 'Type "3" into "수량"',
        "사유를 비워 둔다": 'Clear "사유"',
    }

    @classmethod
    def read(cls, clause: Clause) -> Sequence[Move] | None:
        setting = clause.setting
        if found := clause.fits(
            r"(?:leaves?|keeps?) {words} (?:empty|blank)",
            r"(?:clears?|empt(?:y|ies)|(?:do not|don't) (?:enter|fill in|type)) {words}",
            r"{words}(?:{을}|{이})(?:비워 ?(?:둔다|두고|둠|두기)|"
            r"비운다|비우고|비움|지운다|지우고|미입력|입력{않는다})",
        ):
            targets = [setting.target(bare(one)) for one in listed(found["words"])]
            return [cls(target=one, value="") for one in targets if one] if all(targets) else None
        for found in clause.each_fit(
            r"search(?:es)?(?: \w+)? for {value}",
            r"search (?!for ){value}",
            r"{value}(?:{을}|{로})검색{한다}",
        ):
            if (value := _value(found["value"], _SEARCH, setting)) is not None:
                return [cls(target=_SEARCH, value=value), Press(key="Enter")]
        if clause.fits(
            f"(?:{_TYPE}|completes?) {_ALL}",
            r"(?:테스트 ?데이터|필수 ?(?:항목|값)|정보){을}" + _INPUT,
        ):
            return cls._each_of(dict(setting.data.pairs)) or None
        return cls._read_given(clause) or cls._read_implied(clause)

    @classmethod
    def _read_given(cls, clause: Clause) -> Sequence[Move] | None:
        for found in clause.each_fit(
            _TYPE + r" (?:the (?:text|value) )?{value} into {target}",
            _TYPE + r" (?:the (?:text|value) )?(?P<value>{quote}) (?:in|as|for|to|on) {target}",
            r"fills?(?: in| out)?+ {target} with {value}",
            r"(?:sets?|changes?|updates?|edits?) {target} to {value}",
            r"in {target},? " + _TYPE + " {value}",
            _TYPE + r" (?!in(?:to)? ){target}(?: as|:| =)? (?P<value>{quote})",
            _TYPE + r" {value} (?:in|as|for) {target}",
            _TYPE + r" {target}(?: as|:| =) {value}",
            r"{target}에 {value}(?: ?이?라고 |{을})" + _INPUT,
            r"{target}{에}(?P<value>{quote})(?: ?이?라고 |{을})" + _INPUT,
            r"(?P<value>{quote}){을}{target}에 " + _INPUT,
            r"{target}[을를] {value}{로}(?:변경|수정|설정|입력){한다}",
            r"{target}(?: ?: ?| )(?P<value>{quote}){을}" + _INPUT,
        ):
            target = _without_adjectives(found["target"])
            if (value := _value(found["value"], target, clause.setting)) is not None:
                is_bare = value == found["value"] and not _TAKES_ANY_WORD.search(target.label)
                is_bare_words = is_bare and not re.search(r"[\d@]|^[A-Z][a-z]", value)
                return [cls(target=target, value=value, is_bare_words=is_bare_words)]
        return None

    @classmethod
    def _read_implied(cls, clause: Clause) -> Sequence[Move] | None:
        """It names only fields, or only data."""
        setting = clause.setting
        if not (
            found := clause.fits(_TYPE + "(?: into| in)?+ {words}", "{words}(?:{을}|에 )" + _INPUT)
        ):
            return None
        if isinstance(named := setting.data.named(found["words"]), Mapping):
            return cls._each_of(named)
        fills, members = [], listed(found["words"])
        # "A valid username and password" are both valid.
        adjectives = members[0].removesuffix(bare(members[0]))
        several = setting.data.take_several(len(members)) if len(members) > 1 else None
        for at, words in enumerate(members):
            if (target := setting.target(bare(words))) is None:
                return None
            value = setting.data.take(words, target.label, target.whole)
            if value is None and len(members) == 1:
                value = setting.data.take_loose(target.label)
            if value is None and several:
                value = several[at]
            if value is None and not setting.data.has_loose_values:
                described = words if bare(words) != words else adjectives + words
                value = from_an_account(
                    setting.quotes.shown(described).replace('"', ""), target.label
                )
            if value is None:
                return None
            fills.append(cls(target=target, value=value))
        return fills

    @classmethod
    def _each_of(cls, values: Mapping[str, str]) -> Sequence[Move]:
        return [cls(target=Target(label=k, is_quoted=False), value=v) for k, v in values.items()]

    def said(self) -> Phrase:
        values = {"value": self.value, "target": self.target.said()}
        if not self.value:
            return phrase("Clear {target}", "{target} 비우기", **values)
        return phrase('Type "{value}" into {target}', '{target}에 "{value}" 입력', **values)

    def as_code(self) -> str:
        return f"app.fill({_code.control(self.target)}, {_code.value(self.value)})"

    async def perform(self, stage: "Stage") -> None:
        control = await stage.find(self.target, ("field", "select", "checkbox"))
        if control.role == "checkbox" and self.value.casefold() in _TICKS:
            await set_ticked(stage, control, _TICKS[self.value.casefold()])
        elif control.type == "select":
            await choose(stage, control, self.value)
        elif self.is_bare_words and control.type in ("number", "date", "time", "tel"):
            raise Stuck(_NO_WORDS.fill(name=control.name, value=self.value))
        else:
            await stage.type_into(control, self.value)


_TICKS = dict.fromkeys(["yes", "on", "true", "checked", "예", "체크"], True)
_TICKS |= dict.fromkeys(["", "no", "off", "false", "unchecked", "아니요"], False)


def _without_adjectives(target: Target) -> Target:
    if target.is_quoted or (label := bare(target.label)) in ("", target.label):
        return target
    return target.model_copy(update={"label": label, "whole": target.whole or target.label})


def _value(words: str, target: Target, setting: Setting) -> str | None:
    quoted = setting.quotes.inside(words)
    if quoted is not None:
        is_a_hole = re.fullmatch(r"<[\w ]+>|\$?\{+[\w ]+\}+", quoted)
        given = setting.data.take(quoted) if is_a_hole else None
        return quoted if given is None else given
    if (given := setting.data.take(words)) is not None:
        return given
    own = key_of(bare(words))
    if is_literal(words) and own not in (key_of(target.label), "password", "username"):
        return words
    if (given := setting.data.take(target.label)) is None:
        given = setting.data.take_loose(target.label)
    if given is None and not setting.data.has_loose_values:
        return from_an_account(words, bare(words))
    return given
