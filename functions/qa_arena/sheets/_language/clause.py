"""One clause, and the patterns that rules match it with.

A pattern is a regular expression in which `{name}` is a stock phrase or a slot. A slot that
cannot be read makes the pattern fail, so that no word of a clause is ever passed over.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from .._target import Scope, Target
from .data import TestData, key_of
from .quotes import QUOTE, Quotes
from .slots import Text, name_in, read_scope, read_target, without_article

_STILL = r"(?: (?:still|now|also|then|again))?"
_ENDING = r"[가-힣]{0,6}(?: (?:한다|함|합니다|하며|하고|있[가-힣]{1,3}))?"
_STOCK = {
    "is": rf"(?:is|are|gets?|becomes?|remains?|stays?|has been|was|"
    rf"(?:should|must|will){_STILL} (?:be|get|become|remain|stay)){_STILL}",
    "isnt": rf"(?:(?:is|are|was){_STILL} not|isn't|aren't|is never|"
    r"(?:should|must|will) (?:not|never) be|shouldn't be|won't be)",
    "does": r"(?:(?:should|must|will) )?(?:(?:still|now|also) )?",
    "doesnt": r"(?:(?:does|do|should|must|will) not|doesn't|don't|shouldn't|won't|never)",
    "shown": r"(?:shown|displayed|visible|present|listed|seen|there)",
    "shows": r"(?:shows?|displays?|contains?|includes?|lists?|says?|reads?|has|have)",
    "page": r"(?:page|screen|view|페이지|화면)",
    "quote": QUOTE,
    "을": r"(?: ?[을를] ?| |(?<=⟧)|(?<=버튼))",
    "이": r"(?: ?[이가은는도] | |(?<=⟧)[이가은는도]?)",
    "가": r"(?: ?[이가은는도] |(?<=⟧) )",  # between two slots, where a space alone tells nothing
    "에": r" ?(?:에서|에는|에도|에) ?",
    "로": r" ?(?:으로|로) ?",
    "한다": r"(?: ?(?:한다|합니다|하기|함|하세요|하고|하여|하면|해|한|해 ?본다|시도(?:한다)?))?",
    "된다": r"(?: ?(?:된다|됩니다|됨|되고|되며|"
    r"되어야 ?(?:한다|함|합니다)|되어(?: 있[다음고으며]+)?|"
    r"한다|합니다|함|하고|하며|해야 ?(?:한다|함|합니다)|되는지|된|되는|되어 있는지))?",
    "않는다": rf"(?: ?[되하])?지 ?(?:않|말){_ENDING}",
    "이다": (
        r"(?: ?(?:이다|(?<=[⟧\d개])다|입니다|임|이고|이며|"
        r"이어야 ?(?:한다|함|합니다)|여야 ?(?:한다|함)|인지))"
    ),
    "있다": r"(?:있(?:다|음|고|으며|습니다|는지|어야 ?(?:한다|함|합니다)))",
    "없다": r"(?:없(?:다|음|고|으며|습니다|는지|어야 ?(?:한다|함|합니다)))",
}
_STOCK["보인다"] = (
    rf"(?:(?:표시|노출|출력|조회|표출){_STOCK['된다']}|"
    r"보(?:인다|임|입니다|이고|이며|이는지|여야 ?(?:한다|함))|"
    r"나타(?:난다|남|납니다|나고|나며|나야 ?(?:한다|함))|뜬다|뜸|뜨고|뜨며|뜹니다|나온다|나오고|"
    rf"(?:남아 )?{_STOCK['있다']})"
)
_STOCK["안보인다"] = (
    rf"(?:(?:표시|노출|출력|조회|표출|보이|나타나|뜨|나오){_STOCK['않는다']}|미(?:노출|표시){_STOCK['된다']}|"
    rf"안 ?보(?:인다|임)|{_STOCK['없다']})"
)
_STAYS = re.compile(
    r"\b(?:still|remains?|stays?|keeps?|kept|unchanged)\b|유지|그대로|여전히|계속|남아|머[무문]"
)
# Only after a particle or before a quote: "바로 구매" is a label.
_ASIDES = re.compile(
    r"(?:(?<=[⟧을를이가은는도에로] )|^(?=\S+ ⟦))(?:여전히|그대로|계속|정상적으로|바로) "
)
_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
_SLOTS = {
    "number": rf"\d{{1,6}}|{'|'.join(_NUMBERS)}",
    "address": rf"{QUOTE}|(?:https?://|/)[^\s⟦]*?",
}
_ANY_WORDS = rf"(?:{QUOTE}|[^⟦⟧]){{1,90}}"
_HOLE = re.compile(r"\{([^\W\d_]+)(\d?)\}")


@cache
def _compiled(pattern: str, *, is_greedy: bool) -> re.Pattern[str]:
    any_words = _ANY_WORDS + ("" if is_greedy else "?")

    def fill(hole: re.Match[str]) -> str:
        return _STOCK.get(hole[1]) or f"(?P<{hole[1]}{hole[2]}>{_SLOTS.get(hole[1], any_words)})"

    return re.compile(_HOLE.sub(fill, pattern), re.IGNORECASE)


@dataclass(frozen=True)
class Setting:
    """What the words of one case may refer to."""

    data: TestData = field(default_factory=TestData)
    pages: Mapping[str, str] = field(default_factory=dict)  # by `page_key`
    labels: Mapping[str, str] = field(default_factory=dict)  # by `key_of`
    quotes: Quotes = field(default_factory=Quotes)

    def text(self, words: str) -> Text | None:
        """Named data counts as quoted."""
        named = self.data.named(words)
        if re.fullmatch(r"<[\w ]+>|\$?\{+[\w ]+\}+", self.quotes.inside(words) or words):
            named = self.data.look_up(self.quotes.inside(words) or words)
        return Text(named, True) if isinstance(named, str) else name_in(words, self.quotes)

    def target(self, words: str) -> Target | None:
        if (label := self.labels.get(key_of(words)) or self.data.named(words)) is not None:
            return Target(label=label) if isinstance(label, str) else None
        if (target := read_target(words, self.quotes)) is None:
            return None
        if label := self.labels.get(key_of(target.label)):
            target = target.model_copy(update={"label": label, "is_quoted": True, "whole": ""})
        return target.model_copy(update={"within": self._named(target.within)})

    def scope(self, words: str) -> Scope | None:
        if isinstance(named := self.data.named(words), str):
            return Scope(name=named)
        return self._named(read_scope(words, self.quotes))

    def _named(self, scope: Scope | None) -> Scope | None:
        if scope and scope.name and isinstance(named := self.data.named(scope.name), str):
            return scope.model_copy(update={"name": named})
        return scope

    def address(self, words: str) -> str | None:
        address = (self.quotes.inside(words) or words).strip()
        return address if re.fullmatch(r"(?:https?://|/)[^\s⟦]*", address) else None

    def name(self, words: str) -> Text | None:
        return name_in(without_article(words), self.quotes)

    def number(self, words: str) -> int:
        return int(words) if words.isdigit() else _NUMBERS.index(words.lower())


def page_key(name: str) -> str:
    return key_of(re.sub(rf"(?<=.) ?{_STOCK['page']}$", "", name.strip(), flags=re.IGNORECASE))


@dataclass(frozen=True)
class Found:
    """A clause that fits a pattern. Its slots have been read."""

    slots: dict[str, Any]
    stays: bool

    def __getitem__(self, slot: str) -> Any:
        return self.slots[slot]

    def get(self, slot: str) -> Any:
        return self.slots.get(slot)


@dataclass(frozen=True)
class Clause:
    words: str  # with its quotes hidden
    setting: Setting

    def fits(self, *patterns: str) -> Found | None:
        return next(self.each_fit(*patterns), None)

    def each_fit(self, *patterns: str) -> Iterator[Found]:
        for found in _matches(_ASIDES.sub("", self.words), patterns):
            given = {slot: said for slot, said in found.groupdict().items() if said is not None}
            slots = {slot: self._reader(slot)(said.strip()) for slot, said in given.items()}
            if all(value is not None for value in slots.values()):
                phrasing = self.words
                for said in given.values():  # "Keep me signed in" is a label
                    phrasing = phrasing.replace(said, "", 1) if said else phrasing
                yield Found(slots, stays=bool(_STAYS.search(phrasing.lower())))

    def _reader(self, slot: str) -> Callable[[str], object]:
        kind = slot.rstrip("0123456789")
        is_read = kind in ("text", "target", "scope", "address", "name", "number")
        reader: Callable[[str], object] = getattr(self.setting, kind) if is_read else str
        return reader


def _matches(words: str, patterns: Sequence[str]) -> Iterator[re.Match[str]]:
    """In "the list shows", either word may be the verb. So slots take the least, then the most."""
    for pattern in patterns:
        if least := _compiled(pattern, is_greedy=False).fullmatch(words):
            yield least
            most = _compiled(pattern, is_greedy=True).fullmatch(words)
            # Only where a slot's end has moved on, and not where it has swallowed an optional one.
            if most and most.groups() != least.groups() and _filled(most) >= _filled(least):
                yield most


def _filled(found: re.Match[str]) -> int:
    return sum(group is not None for group in found.groups())


def listed(words: str) -> list[str]:
    """The members of `a, b and c`."""
    between = r",? and |, ?| ?/ ?(?=⟦)|(?<=⟧)[와과] ?| 및 |(?<=[가-힣]{2})[와과] "
    return [one.strip() for one in re.split(between, words)]
