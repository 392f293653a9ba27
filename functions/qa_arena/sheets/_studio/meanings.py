"""Whether the rules can read what a person says that a phrase means. No I/O here."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...backends import Refusal
from ...language import Phrase
from .._case import Case
from .._plan import Source
from .._planner import Planner
from .._text import squashed
from .._vocabulary import Vocabulary
from .editing import unread

# A request has no time for more. What it leaves out shows as unread in the plans.
_MOST_SENTENCES, _MOST_DATA = 100, 20

_SECTIONS: dict[Source, str] = {
    "precondition": "preconditions",
    "step": "steps",
    "expected": "results",
}
_QUOTED_HOLE, _HOLE = re.compile(r'"\{\w+\}"'), re.compile(r"\{\w+\}")
_CLAUSE = "xyzzy"  # of a case that exists only to have a sentence put in its place
_OF = Phrase("“{phrase}”: {why}", "“{phrase}”: {why}")


class _Meaning(NamedTuple):
    source: Source
    phrase: str
    sentence: str


def check_meanings(old: Vocabulary, new: Vocabulary, cases: Sequence[Case]) -> None:
    """Of the new sentences only, so that an old fault does not stand in the way of a change."""
    added = [*islice(_added(old, new), _MOST_SENTENCES)]
    edits = {str(at): {_CLAUSE: [_filled(one.sentence)]} for at, one in enumerate(added)}
    planner = Planner(new.model_copy(update={"cases": edits}), cases)
    for at, (source, phrase, sentence) in enumerate(added):
        field = "expected" if source == "expected" else _SECTIONS[source]
        trials = (
            Case.model_validate({"id": str(at), "data": data, field: [_CLAUSE]})
            for data in islice(_data_for(phrase, cases), _MOST_DATA)
        )
        parts = (part for case in trials for part in planner.plan(case).parts)
        if all(part.moves is None for part in parts if part.text == _CLAUSE):
            why = _OF.fill(phrase=phrase, why=unread(sentence, source))
            raise Refusal(422, why, field=f"vocabulary.{_SECTIONS[source]}")


def _added(old: Vocabulary, new: Vocabulary) -> Iterator[_Meaning]:
    """With a hole outside quotes, only a case's own words can tell what a sentence is."""
    for source, section in _SECTIONS.items():
        for phrase, sentences in getattr(new, section).items():
            before = getattr(old, section).get(phrase, ())
            for one in sentences:
                if one not in (*before, *new.manual) and not _HOLE.search(_filled(one)):
                    yield _Meaning(source, phrase, one)


def _filled(sentence: str) -> str:
    return _QUOTED_HOLE.sub('"1"', sentence)


def _data_for(phrase: str, cases: Sequence[Case]) -> Iterator[list[str]]:
    """A sentence may take its value from the test data of a case that has the phrase."""
    yield []
    pieces = [squashed(one) for one in _HOLE.split(phrase)]

    def lacks_it(case: Case) -> bool:
        text = squashed(" ".join([case.title, *case.preconditions, *case.steps, *case.expected]))
        return not all(one in text for one in pieces)

    with_data = sorted((case for case in cases if case.data), key=lacks_it)
    yield from map(list, dict.fromkeys(tuple(case.data) for case in with_data))
