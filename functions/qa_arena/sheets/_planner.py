"""From a case's own words to a plan, by the built-in rules and the vocabulary."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple, get_args

from ..language import Phrase
from ._actions import AnyAction
from ._actions.fill import Fill
from ._actions.sign_in import SignIn
from ._actions.wait import Wait
from ._case import Case
from ._checks import AnyCheck
from ._checks.text import Text
from ._checks.value import Value
from ._language import limits
from ._language.clause import Clause, Setting
from ._language.sentences import (
    as_a_statement,
    as_an_order,
    limit_passed_by,
    read_in_clauses,
    spelt_out,
)
from ._move import Move
from ._plan import Part, Plan, Source
from ._preconditions import first_account, read_precondition
from ._secrets import NAMES_A_PASSWORD, suspects_in
from ._text import squashed
from ._triage import needs_a_person
from ._vocabulary import Vocabulary, bare

ACTIONS: tuple[type[Move], ...] = get_args(AnyAction)
CHECKS: tuple[type[Move], ...] = get_args(AnyCheck)

_STEPS = r"(?:steps? (?P<first>\d{1,3})(?: ?(?:-|–|~|to) ?(?P<last>\d{1,3}))?|(?:the |all )?steps)"
_REPEATS = (
    r"{words}[와과] (?:동일하게|같이) (?:진행|수행){한다}",
    r"(?:repeat|follow|perform|do|same(?: as)?|run|complete)"
    rf"(?: {_STEPS} (?:of|from|in|as))?(?: (?:test )?case)? {{words}}",
    r"{words}(?:의| ) ?(?:(?P<first>\d{1,3})(?: ?[-~] ?(?P<last>\d{1,3}))?번? ?)?"
    r"(?:단계|스텝|절차)?{을}"
    r"(?:반복|수행){한다}",
)
_BORROWED_VERB = re.compile(
    r"^(?:type|enter|select|choose|set|fill in|fill|click|tick)s? ", re.IGNORECASE
)
_BORROWED_KOREAN_VERB = re.compile(r" (?:입력|선택)\w*$")
_MEANING_UNREAD = Phrase(
    "No rule can read one of the sentences that this stands for. Reword that one.",
    "이 문구가 뜻하는 문장 중에 규칙이 읽을 수 없는 것이 있습니다. 그 문장을 고쳐 쓰세요.",
)
_OTHER_SIGNS = Phrase(
    "The vocabulary has this phrase with other signs. Give this one its own meaning.",
    "어휘에 기호만 다른 문구가 있습니다. 이 문구의 뜻을 따로 적으세요.",
)


class _Reading(NamedTuple):
    moves: Sequence[Move] = ()
    is_the_sheets_own: bool = False
    account: str | None = None
    is_assumed: bool = False


class Planner:
    def __init__(self, vocabulary: Vocabulary, cases: Sequence[Case] = ()) -> None:
        self.vocabulary = vocabulary
        self._cases = {squashed(case.id): case for case in cases}

    def plan(self, case: Case) -> Plan:
        reader = _Reader(self.vocabulary, self._cases, self.vocabulary.setting_for(case.data))
        reader.edits = self.vocabulary.cases.get(case.id, {})
        setup = [part for text in case.preconditions for part in reader.parts("precondition", text)]
        steps = case.steps or [case.title]  # some sheets have no other place for them
        after = case.expected_after or [len(steps)] * len(case.expected)
        parts: list[Part] = []
        for done in range(len(steps) + 1):
            parts += reader.parts("step", steps[done - 1]) if done else []
            due = [
                text
                for text, at in zip(case.expected, after, strict=True)
                if (at or len(steps)) == done
            ]
            for text in due:
                is_not_last = not case.expected_after and text is not due[-1]
                parts += reader.parts("expected", text, is_not_last=is_not_last)
        _note_what_is_kept(parts)
        moves = [move for part in setup + parts for move in part.moves or ()]
        account, is_needed = first_account(case, reader.account, moves)
        passwords = _passwords(setup + parts, reader.setting)
        return Plan(
            parts=setup + parts, account=account, needs_the_account=is_needed, passwords=passwords
        )

    def read(self, source: Source, sentence: str, secrets: Mapping[str, str]) -> list[Move] | None:
        """One sentence, wholly or not at all."""
        setting = self.vocabulary.setting_for([], secrets)
        reading = _Reader(self.vocabulary, {}, setting).whole(source, [sentence])
        return [*reading.moves] if reading else None


@dataclass
class _Reader:
    vocabulary: Vocabulary
    cases: Mapping[str, Case]
    setting: Setting
    depth: int = 0
    account: str | None = None
    sentences: list[str] = field(default_factory=list)  # so far, for the limit on them
    obstacles: dict[str, Phrase] = field(default_factory=dict)  # by the words that met them
    edits: Mapping[str, list[str]] = field(default_factory=dict)  # by clause
    explaining: frozenset[str] = frozenset()  # within its own meaning, a phrase is plain words

    def parts(self, source: Source, text: str, *, is_not_last: bool = False) -> Iterator[Part]:
        self.obstacles.clear()
        for words, as_written in self._clauses(source, text):
            part = Part(
                source=source, text=self.setting.quotes.shown(words), is_not_last=is_not_last
            )
            if (reading := self._as_edited(source, words, as_written)) is None:
                part.obstacle = self._obstacle_in(words)
                part.needs_a_person = self._is_listed("manual", words) or needs_a_person(words)
            else:
                part.moves, part.is_assumed = [*reading.moves], reading.is_assumed
                part.by = "vocabulary" if reading.is_the_sheets_own else "rules"
                part.by = part.by if reading is as_written else "edit"
                self.account = self.account if reading.account is None else reading.account
            yield part

    def whole(self, source: Source, sentences: Sequence[str]) -> _Reading | None:
        clauses = (clause for text in sentences for clause in self._clauses(source, text))
        pieces = [self._as_edited(source, *clause) for clause in clauses]
        if None in pieces:
            return None
        readings = [one for one in pieces if one is not None]
        account = next((one.account for one in readings if one.account is not None), None)
        moves = [move for one in readings for move in one.moves]
        return _Reading(moves, True, account, any(one.is_assumed for one in readings))

    def _as_edited(self, source: Source, words: str, reading: _Reading | None) -> _Reading | None:
        edit = self.edits.get(self.setting.quotes.shown(words))
        if edit is None or self._obstacle_in(words) in limits.THAT_CUT:
            return reading
        if not edit and source != "precondition":  # only that may be taken for granted
            return None
        return self._handed_to(self._inner(self.setting, {}), words, source, edit)

    def _is_listed(self, section: str, words: str) -> bool:
        quotes = self.setting.quotes
        if section != "manual" and bare(quotes.shown(words)) in self.explaining:
            return False
        return self.vocabulary.has(section, words, quotes)

    def _clauses(self, source: Source, text: str) -> list[tuple[str, _Reading | None]]:
        self.sentences.append(text)
        if limit := self._limit_passed_by_now():
            self.obstacles[start := self.setting.quotes.mark(text[:200])] = limit
            return [(start, None)]
        hidden, used = self.setting.quotes.hide(text).rstrip(".;!"), self.setting.data.used
        if self._is_listed("manual", hidden):
            return [(hidden, None)]
        if self._is_listed(source, hidden):
            return [(hidden, self._by_vocabulary(source, hidden))]
        if source == "expected" and (alone := Text.alone(as_a_statement(hidden), self.setting)):
            return [(hidden, _Reading([alone]))]
        before, hidden = len(used), spelt_out(hidden) if source == "expected" else hidden
        tried: dict[tuple[str, ...], _Reading | None] = {}

        def try_out(words: str, others: Sequence[str]) -> tuple[str, ...] | None:
            """Test data is used up only by the reading that is chosen."""
            reading = self._clause(source, words, others)
            if len(used) == before:
                tried[words, *others] = reading
            del used[before:]
            return None if reading is None else (*others,)

        def chosen(words: str, others: Sequence[str]) -> _Reading | None:
            """Reading takes most of the time, and only test data can change how it comes out."""
            known = tried.get((words, *others)) if len(used) == before else None
            return known or self._clause(source, words, others)

        clauses = [
            (words, None if others is None else chosen(words, others))
            for words, others in read_in_clauses(hidden, try_out)
        ]
        for words, reading in clauses:
            if reading is None and (limit := limit_passed_by(words)):
                self.obstacles[words] = limit
        return clauses

    def _obstacle_in(self, unread: str) -> Phrase | None:
        return next((why for words, why in self.obstacles.items() if words in unread), None)

    def _limit_passed_by_now(self) -> Phrase | None:
        if len(self.sentences[-1]) > limits.LONGEST_SENTENCE:
            return limits.SENTENCE_TOO_LONG
        is_over = (
            len(self.sentences) > limits.MOST_SENTENCES
            or sum(map(len, self.sentences)) > limits.MOST_CHARACTERS
        )
        return limits.CASE_TOO_LONG if is_over else None

    def _clause(self, source: Source, words: str, others: Sequence[str]) -> _Reading | None:
        if self._is_listed("manual", words):
            return None
        if self._is_listed(source, words):
            return self._by_vocabulary(source, words)
        if source == "expected":
            if others and re.fullmatch(r"no (?!longer).*⟧", words, re.IGNORECASE):
                return None  # its "no" is about what follows too
            reading = self._first_of(CHECKS, as_a_statement(words))
            # "Printed on one page" has the form of some text being shown.
            is_vague = reading and any(map(_is_vague, reading.moves))
            return None if is_vague and needs_a_person(words) else reading
        if source == "precondition" and (start := read_precondition(Clause(words, self.setting))):
            return _Reading(start.moves, False, start.account, start.is_assumed)
        reading = self._repeated(words) or self._first_of(ACTIONS, as_an_order(words))
        if reading is None and (as_a_statement(words) != words or self.depth):
            if self._is_listed("expected", words):
                return self._by_vocabulary("expected", words)
            reading = self._first_of(CHECKS, as_a_statement(words))
        if reading is None and source == "step":
            reading = next(
                filter(None, (self._first_of(ACTIONS, one) for one in _with_a_verb(words, others))),
                None,
            )
        if reading is None and Wait.is_too_long(Clause(as_an_order(words), self.setting)):
            self.obstacles[words] = limits.WAIT_TOO_LONG
        return reading

    def _first_of(self, kinds: Sequence[type[Move]], words: str) -> _Reading | None:
        clause, used = Clause(words, self.setting), self.setting.data.used
        before = len(used)
        for kind in kinds:
            if moves := kind.read(clause):
                return _Reading(moves)
            del used[before:]
        return None

    def _by_vocabulary(self, source: Source, words: str) -> _Reading | None:
        sentences = self.vocabulary.meaning_of(source, words, self.setting.quotes)
        if sentences is None:
            self.obstacles[words] = _OTHER_SIGNS
            return None
        inner = self._inner(self.setting, {})
        inner.explaining |= {bare(self.setting.quotes.shown(words))}
        return self._handed_to(inner, words, source, sentences)

    def _repeated(self, words: str) -> _Reading | None:
        for found in Clause(words, self.setting).each_fit(*_REPEATS):
            other = self.cases.get(squashed(self.setting.quotes.shown(found["words"])))
            if other is None:
                continue
            first = int(found.get("first") or 1)
            last = int(found.get("last") or found.get("first") or len(other.steps))
            if 1 <= first <= last <= len(other.steps):
                setting = self.vocabulary.setting_for(other.data)
                setting.data.replace(self.setting.data.pairs)  # this case's own come first
                inner = self._inner(setting, self.vocabulary.cases.get(other.id, {}))
                reading = self._handed_to(inner, words, "step", other.steps[first - 1 : last])
                return reading and reading._replace(is_the_sheets_own=False)
        return None

    def _inner(self, setting: Setting, edits: Mapping[str, list[str]]) -> "_Reader":
        depth = self.depth + 1
        return replace(self, setting=setting, depth=depth, account=None, obstacles={}, edits=edits)

    def _handed_to(
        self, inner: "_Reader", words: str, source: Source, sentences: Sequence[str]
    ) -> _Reading | None:
        """Words that stand for other sentences mean those, or nothing."""
        if inner.depth > limits.DEEPEST:
            self.obstacles[words] = limits.TOO_DEEP
            return None
        if (reading := inner.whole(source, sentences)) is None:
            self.obstacles[words] = next(iter(inner.obstacles.values()), _MEANING_UNREAD)
        return reading


def _note_what_is_kept(parts: Sequence[Part]) -> None:
    for _, together in groupby(parts, key=lambda part: part.source):
        lists = [part.moves for part in together if part.moves]
        if any(isinstance(move, Text) and move.is_an_absence for moves in lists for move in moves):
            for moves in lists:
                moves[:] = [
                    one.model_copy(update={"is_among_the_kept": True})
                    if isinstance(one, Text)
                    else one
                    for one in moves
                ]


def _is_vague(move: Move) -> bool:
    return (isinstance(move, Text) and not move.is_quoted) or (
        isinstance(move, Value) and not move.is_exact
    )


def _with_a_verb(words: str, others: Sequence[str]) -> Iterator[str]:
    """For the second half of `Type "a" into Name and "b" into City`."""
    if not re.search(r"⟦| (?:into|in|to|with|from) |에서? ", words):
        return
    for other in others:
        if verb := _BORROWED_VERB.match(as_an_order(other)):
            is_a_click = verb[0].lower().startswith(("click", "tick"))
            if re.match(r"(?:the )?⟦" if is_a_click else r"the |⟦|\S+ (?:into|in|to|⟦)", words):
                yield verb[0] + words
            return
        if verb := _BORROWED_KOREAN_VERB.search(other):
            yield words + verb[0]
            return


def _passwords(parts: Sequence[Part], setting: Setting) -> list[str]:
    found = [value for name, value in setting.data.pairs if NAMES_A_PASSWORD.search(name)]
    for part in parts:
        if part.moves is None and part.source != "expected":
            found += suspects_in(part.text)
        for move in part.moves or ():
            if isinstance(move, SignIn):
                found.append(move.password)
            elif isinstance(move, Fill) and NAMES_A_PASSWORD.search(move.target.label):
                found.append(move.value)
    return [*dict.fromkeys(filter(None, found))]
