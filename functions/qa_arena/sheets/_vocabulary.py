"""What a sheet's own phrases mean on its app."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from ..backends import digest
from ._language.clause import Setting, page_key
from ._language.data import TestData, key_of
from ._language.quotes import QUOTE, Quotes, quoted
from ._language.sentences import as_a_statement, as_an_order
from ._text import signs_in, squashed, tidy
from ._yaml import read_yaml, validated

# What the built-in rules make of a sentence is part of what a model's plan was checked against.
RULES_VERSION = 1
LONGEST_BRIEF = 8000

_MOST_HOLES = 4  # more would be slow to match
_HOLE = re.compile(r"\{(\w+)\}")


def _as_lines(value: Any) -> Any:
    lines = value.splitlines() if isinstance(value, str) else value
    return [line for line in lines if line != ""] if isinstance(lines, list) else lines


def _with_few_holes(phrase: str) -> str:
    if len(_HOLE.findall(phrase)) > _MOST_HOLES:
        raise ValueError(f"a phrase has {_MOST_HOLES} holes at most")
    return phrase


_Clause = Annotated[str, Field(max_length=300)]
_Phrase = Annotated[_Clause, AfterValidator(_with_few_holes)]
_Sentences = Annotated[list[str], BeforeValidator(_as_lines), Field(max_length=100)]
_Phrases = Annotated[dict[_Phrase, _Sentences], Field(max_length=2000)]
_Edits = Annotated[dict[_Clause, _Sentences], Field(max_length=2000)]
_Address = Annotated[str, Field(pattern=r"^(https?://|/)\S*$")]


class Wording(BaseModel):
    """What holds for all of a sheet's cases."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    pages: dict[str, _Address] = {}
    labels: dict[str, str] = {}
    data: dict[str, str | dict[str, str]] = {}
    preconditions: _Phrases = {}
    steps: _Phrases = {}
    results: _Phrases = {}
    # Phrases that need a person.
    manual: Annotated[list[_Phrase], BeforeValidator(_as_lines), Field(max_length=100)] = []
    masks: _Sentences = []
    noise: _Sentences = []  # errors of the page's that say nothing of its health
    brief: Annotated[str, Field(max_length=LONGEST_BRIEF)] = ""  # what a model is told of the app
    lenient: bool = False
    independent: bool = False

    @model_validator(mode="before")
    @classmethod
    def _without_empty_sections(cls, given: Any) -> Any:
        return {k: v for k, v in given.items() if v != ""} if isinstance(given, dict) else given


class Vocabulary(Wording):
    cases: Annotated[dict[str, _Edits], Field(max_length=2000)] = {}  # by id: clauses of that one

    @classmethod
    def read(cls, name: str, content: bytes) -> "Vocabulary":
        return validated(cls, name, read_yaml(name, content, has_sentences=True))

    @cached_property
    def version(self) -> str:
        meanings = self.model_dump_json(exclude={"masks", "noise", "independent", "cases"})
        return digest(f"{RULES_VERSION} {meanings}")[:12]

    @cached_property
    def sign_in_page(self) -> str | None:
        keys = ("signin", "login", "로그인")
        return next((self._pages[key] for key in keys if key in self._pages), None)

    @cached_property
    def _pages(self) -> dict[str, str]:
        return {page_key(name): address for name, address in self.pages.items()}

    def setting_for(self, data: list[str], secrets: Mapping[str, str] | None = None) -> Setting:
        labels = {key_of(name): label for name, label in self.labels.items()}
        return Setting(TestData(data, {**self.data, **(secrets or {})}), self._pages, labels)

    @cached_property
    def _phrasebooks(self) -> dict[str, "_Phrasebook"]:
        # A precondition may be taken for granted. A step or a result with no meaning is unread.
        steps = {phrase: lines for phrase, lines in self.steps.items() if lines}
        results = {phrase: lines for phrase, lines in self.results.items() if lines}
        return {
            "precondition": _Phrasebook(steps | self.preconditions),
            "step": _Phrasebook({k: v for k, v in self.preconditions.items() if v} | steps),
            "expected": _Phrasebook(results),
            "manual": _Phrasebook({phrase: [] for phrase in self.manual}),
        }

    def meaning_of(self, source: str, words: str, quotes: Quotes) -> list[str] | None:
        return self._phrasebooks[source].look_up(words, quotes)

    def has(self, source: str, words: str, quotes: Quotes) -> bool:
        """This phrase, or one that differs from it only in a sign."""
        book = self._phrasebooks[source]
        return book.resembles(words, quotes) or book.look_up(words, quotes) is not None


class _Phrasebook:
    def __init__(self, phrases: Mapping[str, list[str]]) -> None:
        self._plain = {_key(k): lines for k, lines in phrases.items() if not _HOLE.search(k)}
        self._bare = {bare(k) for k in phrases if not _HOLE.search(k)}
        self._with_holes = [(_pattern(k), lines) for k, lines in phrases.items() if _HOLE.search(k)]

    def resembles(self, words: str, quotes: Quotes) -> bool:
        return bool(self._bare) and any(
            bare(quotes.shown(one)) in self._bare for one in _forms(words)
        )

    def look_up(self, words: str, quotes: Quotes) -> list[str] | None:
        for form in _forms(words):
            if (lines := self._plain.get(_key(quotes.shown(form)))) is not None:
                return lines
            for pattern, lines in self._with_holes:
                if found := pattern.fullmatch(form):
                    values = {k: quotes.inside(v) or v for k, v in found.groupdict().items()}
                    return [_filled(line, values) for line in lines]
        return None


def _forms(words: str) -> list[str]:
    return [*dict.fromkeys([words, as_an_order(words), as_a_statement(words)])]


def bare(phrase: str) -> str:
    return squashed(re.sub(r"(?i)\b(?:the|an?) ", "", phrase))


def _key(phrase: str) -> str:
    return bare(phrase) + "".join(signs_in(phrase))  # "total > 0" is not "total < 0"


def _pattern(phrase: str) -> re.Pattern[str]:
    pieces = re.split(r"""["']?\{(\w+)\}["']?""", tidy(phrase).rstrip("."))
    pattern, seen = "", set[str]()
    for at, piece in enumerate(pieces[: 2 * _MOST_HOLES + 1]):
        if at % 2 == 0:
            pattern += re.sub("[을를]|[이가](?=\\\\ )", "[을를이가]", re.escape(piece))
        elif piece.isidentifier() and piece not in seen:
            pattern += rf"(?P<{piece}>{QUOTE}|(?:(?! and | not | then )[^⟦,;]){{1,40}}?)"
            seen.add(piece)
        else:
            pattern += "(?!)"
    return re.compile(pattern + "(?!)" * (len(pieces) > 2 * _MOST_HOLES + 1), re.IGNORECASE)


def _filled(line: str, values: Mapping[str, str]) -> str:
    def whole(hole: re.Match[str]) -> str:
        return quoted(values[hole[1]]) if hole[1] in values else hole[0]

    line = re.sub(r'"\{(\w+)\}"', whole, line)
    return _HOLE.sub(lambda hole: values.get(hole[1], hole[0]), line)
