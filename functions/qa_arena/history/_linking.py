"""Which tests stand for a planned one: by its id in their name, by a marker, or by its name."""

import bisect
import fnmatch
import functools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from ._matrix import PlannedTest

_WORDS = re.compile(r"[^\W\d_]+|\d+")
_NOT_A_WORD = re.compile(r"[\W_]+")
_NAMESAKE = re.compile(r" \(\d{1,9}\)$")
# What comes before the first word of a test's, a class's, a file's or a group's name.
_AT_A_START = re.compile(r"(?:^|::|[./\\]|[>›] )(?:test[_ ]?)?[\[(]?$", re.IGNORECASE)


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
        self.text, self._names = "\n".join(names), names
        self._starts = [0, *accumulate(len(name) + 1 for name in names)]

    def at(self, offset: int) -> tuple[str, int]:
        """The name there, and the offset in it."""
        number = bisect.bisect_right(self._starts, offset) - 1
        return self._names[number], offset - self._starts[number]

    def names_with(self, part: str) -> Iterator[str]:
        offset = self.text.find(part)
        while offset >= 0 and self._names:
            name, inside = self.at(offset)
            yield name
            offset = self.text.find(part, offset - inside + len(name) + 1)


def _by_id(ids: Mapping[str, str], names: Sequence[str]) -> Iterator[tuple[str | None, str]]:
    """At the start of a name, or in capitals anywhere: `test_waits_sec_10` is not SEC-10."""
    words = (_WORDS.findall(id.lower()) for id in ids.values())
    shapes = {
        "[-_ .]?".join(r"\d+" if word.isdecimal() else re.escape(word) for word in parts)
        for parts in words
        if len({word.isdecimal() for word in parts}) == 2  # or it would be in ordinary names
    }
    if not shapes:
        return
    lines, any_shape = _Lines(names), "|".join(sorted(shapes, key=len, reverse=True))
    # A short number after it makes it another id, as in TC-1-2.
    expression = rf"(?:(?<![^\W_])|(?<=test))(?:{any_shape})(?!\d|[-_.]\d\d?(?![^\W_]))"
    for found in re.finditer(expression, lines.text, re.IGNORECASE):
        name, offset = lines.at(found.start())
        is_spelt_out = found[0].isupper() and not found[0].isalnum()
        if is_spelt_out or _AT_A_START.search(name, max(0, offset - 9), offset):
            yield ids.get(plain(found[0])), name


def _by_title(planned: Sequence[PlannedTest], names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """One word, such as `Create`, could be any suite's test."""
    titles = defaultdict[str, list[str]](list)
    for row in planned:
        if len(_WORDS.findall(row.title)) > 1 and not row.match:
            titles[plain(row.title).removeprefix("test")].append(row.id)
    for name in names if titles else ():
        # Vitest puts a test's groups before it.
        own = _without_parameters(name.partition("::")[2] or name).rpartition(" > ")[2]
        ids = titles.get(plain(own).removeprefix("test"), ())
        if len(ids) == 1:  # a title that two rows share says nothing of which is meant
            yield ids[0], name


def _by_match(planned: Sequence[PlannedTest], names: Sequence[str]) -> Iterator[tuple[str, str]]:
    rows = [row for row in planned if row.match]
    lines = _Lines(names if rows else [])
    times_found = functools.cache(lines.text.count)
    for row in rows:
        pattern = as_reported(row.match)
        literal = pattern.replace("[", "[[]").replace("?", "[?]")
        matches = re.compile(fnmatch.translate(literal)).match
        parts = [part for part in pattern.split("*") if part] or [""]
        for name in lines.names_with(min(parts, key=times_found) if parts[1:] else parts[0]):
            whole = (name, _without_parameters(name))
            if any(matches(form) or matches(form.partition("::")[2]) for form in whole):
                yield row.id, name


def _without_parameters(name: str) -> str:
    if not name.endswith((")", "]")):
        return name
    name = _NAMESAKE.sub("", name)
    if name.endswith("]") and (start := name.find("[", name.find("::") + 3)) > 0:
        name = name[:start].rstrip()
    return name.removesuffix("()")


def as_reported(match: str) -> str:
    """pytest reports `tests/test_a.py::Case::test_b` as `tests.test_a.Case::test_b`."""
    file, is_pytest, rest = match.partition(".py::")
    if not is_pytest:
        return match
    name, bracket, parameters = rest.partition("[")
    *classes, function = name.split("::")
    return f"{'.'.join([*file.split('/'), *classes])}::{function}{bracket}{parameters}"
