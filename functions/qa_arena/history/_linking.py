"""Which tests stand for a planned one: by its id in their name, by a marker, or by its name."""

import bisect
import fnmatch
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from ._matrix import PlannedTest

_WORDS = re.compile(r"[^\W\d_]+|\d+")
_NOT_A_WORD = re.compile(r"[\W_]+")
_PARAMETERS = re.compile(r"(?: \(\d+\)|\(\)| ?\[.*\])+$")


def plain(text: str) -> str:
    """`INT-05`, `int_05` and `Int05` are one id, and `Local dev` and `local-dev` one place."""
    return _NOT_A_WORD.sub("", text).casefold() or text


def linked(
    planned: Sequence[PlannedTest], names: Sequence[str], markers: Mapping[str, Sequence[str]]
) -> dict[str, list[str]]:
    """The tests' names for each planned id. `markers` has the ids that tests say they cover."""
    if not planned:
        return {}
    ids = {plain(row.id): row.id for row in planned}
    marked = ((ids.get(plain(id)), name) for name, said in markers.items() for id in said)
    pairs = [*_by_id(ids, names), *marked, *_by_title(planned, names), *_by_match(planned, names)]
    links: dict[str, list[str]] = {row.id: [] for row in planned}
    for id, name in dict.fromkeys(pairs):
        if id:
            links[id].append(name)
    return links


class _Lines:
    """All names as one text, since one search of it is far quicker than one of each."""

    def __init__(self, names: Sequence[str]) -> None:
        folded = [name.casefold() for name in names]
        self.text, self._names = "\n".join(folded), names
        self._ends = [*accumulate(len(name) + 1 for name in folded)]

    def name_at(self, offset: int) -> str:
        return self._names[bisect.bisect_right(self._ends, offset)]

    def names_with(self, part: str) -> Iterator[str]:
        offset = self.text.find(part)
        while offset >= 0 and self._names:
            yield self.name_at(offset)
            offset = self.text.find(part, self._ends[bisect.bisect_right(self._ends, offset)])


def _by_id(ids: Mapping[str, str], names: Sequence[str]) -> Iterator[tuple[str | None, str]]:
    """An id needs letters and digits for this, or it would be found in ordinary names."""
    words = (_WORDS.findall(id.casefold()) for id in ids.values())
    shapes = {
        "[-_ .]?".join(r"\d+" if word.isdecimal() else re.escape(word) for word in parts)
        for parts in words
        if len({word.isdecimal() for word in parts}) == 2
    }
    if shapes:
        lines, longest_first = _Lines(names), sorted(shapes, key=len, reverse=True)
        expression = rf"(?:(?<![^\W_])|(?<=test))(?:{'|'.join(longest_first)})(?!\d)"
        for found in re.finditer(expression, lines.text):
            yield ids.get(plain(found[0])), lines.name_at(found.start())


def _by_title(planned: Sequence[PlannedTest], names: Sequence[str]) -> Iterator[tuple[str, str]]:
    titles = defaultdict[str, list[str]](list)
    for row in planned:
        if row.title and not row.match:
            titles[plain(row.title).removeprefix("test")].append(row.id)
    for name in names if titles else ():
        ids = titles.get(plain(_own_name(name)).removeprefix("test"), ())
        if len(ids) == 1:  # a title that two rows share says nothing of which is meant
            yield ids[0], name


def _by_match(planned: Sequence[PlannedTest], names: Sequence[str]) -> Iterator[tuple[str, str]]:
    rows = [row for row in planned if row.match]
    lines = _Lines(names if rows else [])
    for row in rows:
        pattern = as_reported(row.match)
        literal = pattern.replace("[", "[[]").replace("?", "[?]")
        matches = re.compile(fnmatch.translate(literal)).match
        for name in lines.names_with(max(pattern.split("*"), key=len).casefold()):
            whole = (name, _PARAMETERS.sub("", name))
            if any(matches(form) or matches(form.partition("::")[2]) for form in whole):
                yield row.id, name


def _own_name(name: str) -> str:
    """Vitest puts a test's groups before it."""
    own = name.partition("::")[2] or name
    return (_PARAMETERS.sub("", own) if own[-1] in ")]" else own).rpartition(" > ")[2]


def as_reported(match: str) -> str:
    """pytest reports `tests/test_a.py::Case::test_b` as `tests.test_a.Case::test_b`."""
    file, is_pytest, rest = match.partition(".py::")
    if not is_pytest:
        return match
    name, bracket, parameters = rest.partition("[")
    *classes, function = name.split("::")
    return f"{'.'.join([*file.split('/'), *classes])}::{function}{bracket}{parameters}"
