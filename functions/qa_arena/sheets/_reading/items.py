"""The separate things that are written in one cell, without their numbers and bullets."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .quotes import masked

_NUMBER = re.compile(
    r"(?:(?P<named>step ?|스텝 ?|단계 ?)(?P<a>[0-9]{1,3})(?: ?[:)]|\.(?!\d)| [-–](?= )|$)"
    r"|(?P<b>[0-9]{1,2})단계(?: ?[:.)]|$)"
    r"|\((?P<c>[0-9]{1,2})\)(?![ -]?\d{3})"
    r"|(?P<circled>[①-⑳])"
    r"|(?P<d>[1-9][0-9]?|0[1-9])(?:\.?\)|[.．](?![\d.]| \d{1,2}\.(?: |$)))"
    r"|(?P<dashed>[1-9][0-9]?) ?[-–:](?! ?\d|>)"
    r"|[1-9][0-9]?-[1-9][0-9]?[.)](?= )"
    r")\s*",
    re.IGNORECASE,
)
_BULLET = re.compile(
    r"(?:[-–—*○●■□] +|-(?=[^\W\d_]{2}|[\"“'\[])|[•·∙▪◦▶►ㆍ][ \t]*(?![•·∙]))(?![\d.,]++$)(?=\S)"
)
_LETTER = re.compile(r"[a-h가나다라마바사][.)] +")
_WORD_START = re.compile(r"(?<=\s)(?=\S)|(?<=[^\d\s][.,;])(?=\d)|(?=[①-⑳])")
_UNIT = re.compile(
    r"(?:day|week|month|year|hour|minute|second|night|digit|character|factor|step|star|click|way"
    r"|page|item|column|time)\b"
)
_TAKES_A_VALUE = re.compile(
    r"(?:\b(?:to|is|are|be|of|by|than|as|at|with|and|or|equals|shows|enter|type|select|step)|[=:+×-])"
    r" +\Z",
    re.IGNORECASE,
)
_GAP = re.compile(r"(?<![\s:=])(?: {3,}+| *+\t)\s*+")
_INNER_BULLET = re.compile(r"(?<=\S) ++(?=• )")
_INNER_DASH = re.compile(r"(?<=\S) ++(?=-[A-Z가-힣]|- [A-Z][a-z]+ )")
_GOES_ON = re.compile(r"(?:and|or|but|with|in|into|on|to|from|is|are|that) ")


class Item(NamedTuple):
    text: str
    number: int | None = None
    names_its_step: bool = False  # as in "Step 2: ..."


class _Line(NamedTuple):
    text: str
    mask: str

    def part(self, start: int, end: int | None = None) -> "_Line":
        mask = self.mask[start:end]
        start, size = start + len(mask) - len(mask.lstrip()), len(mask.strip())
        return _Line(self.text[start : start + size], self.mask[start : start + size])

    def cut(self, places: list[int]) -> list["_Line"]:
        if not places and self.text == self.text.strip():
            return [self] if self.text else []
        parts = (self.part(start, end) for start, end in pairwise([0, *places, len(self.mask)]))
        return [part for part in parts if part.text]


class _Mark(NamedTuple):
    end: int
    number: int | None
    style: str


def items_in(cell: str, first: int = 1) -> list[Item]:
    """A list may count on from `first`, where the row above left off."""
    lines = _lines(cell)
    marks = _believed([_mark(line.mask) for line in lines], lines, first)
    numbered = [(n, mark.number) for n, mark in enumerate(marks) if mark and mark.number]
    following = {n: number for (n, _), (_, number) in pairwise(numbered)}
    lettered = [bool(_LETTER.match(line.mask)) for line in lines]
    has_letters = sum(lettered) > 1
    items: list[Item] = []
    waiting = None  # a number that stood on a line of its own
    for n, (line, mark) in enumerate(zip(lines, marks, strict=True)):
        if mark:
            # Among lines with a number each, one more inside a line is a value.
            is_whole = len(numbered) > 1 and following.get(n, 0) in (0, (mark.number or 0) + 1)
            found = [(mark, line.part(mark.end))] if is_whole else _run_on(line, mark)
            items += [item for one, rest in found for item in _items(rest, one)]
            waiting = None if found[-1][1].text else found[-1][0]
        elif has_letters and lettered[n]:
            items += _items(line.part(2), None)
        elif items and not waiting and _continues(items[-1], line):
            items[-1] = items[-1]._replace(text=f"{items[-1].text} {line.text}")
        else:
            items += _items(line, waiting)
            waiting = None
    return items


def values_in(cell: str) -> list[str]:
    """Test data may look like anything, so only a whole list loses its numbers or bullets."""
    lines = _lines(cell)
    marks = [_mark(line.mask) for line in lines]
    if len(lines) > 1 and [mark and mark.number for mark in marks] == [*range(1, len(lines) + 1)]:
        lines = [line.part(mark.end) for line, mark in zip(lines, marks, strict=True) if mark]
    elif len(lines) > 1 and all(line.mask[:2] in ("- ", "• ", "* ") for line in lines):
        lines = [line.part(2) for line in lines]
    return [line.text for line in lines if line.text]


def _lines(cell: str) -> list[_Line]:
    whole = _Line(cell, masked(cell))
    return whole.cut([found.start() for found in re.finditer("\n", whole.mask)])


def _mark(mask: str, at: int = 0) -> _Mark | None:
    if not (found := _NUMBER.match(mask, at)):
        return None
    style = found.lastgroup or "part"
    if style == "dashed" and not found[0][-1].isspace() and _UNIT.match(mask, found.end()):
        return None
    if style == "circled":
        return _Mark(found.end(), ord(found[style]) - ord("①") + 1, style)
    return _Mark(found.end(), None if style == "part" else int(found[style]), style)


def _believed(marks: list[_Mark | None], lines: list[_Line], first: int) -> list[_Mark | None]:
    """`3-way` and a bare `5.` are numbering only among other numbers."""
    numbers = {mark.number for mark in marks if mark and mark.number}
    has_text = any(m and m.end < len(line.text) for m, line in zip(marks, lines, strict=True))

    def is_numbering(mark: _Mark, line: _Line) -> bool:
        number, rest = mark.number or 0, line.text[mark.end :]
        has_neighbour = bool({number - 1, number + 1} & numbers)
        if not rest:
            return len(lines) > 1 and (has_neighbour or (line is lines[0] and not has_text))
        if mark.style != "dashed" or has_neighbour:
            return True
        is_set_off = line.text[mark.end - 1] == " " or not rest[0].islower()
        return number in (1, first) and (is_set_off or len(_run_on(line, mark)) > 1)

    return [
        m if m and is_numbering(m, line) else None for m, line in zip(marks, lines, strict=True)
    ]


def _run_on(line: _Line, mark: _Mark) -> list[tuple[_Mark, _Line]]:
    """The items of a line such as `1. Open the page 2. Click Save`."""
    found = []
    for word in _WORD_START.finditer(line.mask, mark.end + 1) if mark.number else ():
        at = word.start()
        one = _mark(line.mask, at)
        if not one or one.style != mark.style or one.number != (mark.number or 0) + 1:
            continue
        before, after = line.mask[max(at - 12, 0) : at], _mark(line.mask, one.end)
        is_value = _TAKES_A_VALUE.search(before) or re.search(r"\d{4}\. \Z", before)
        if one.end < len(line.mask) and not is_value and not (after and after[1:] == one[1:]):
            found.append((mark, line.part(mark.end, at)))
            mark = one
    return [*found, (mark, line.part(mark.end))]


def _items(line: _Line, mark: _Mark | None) -> Iterator[Item]:
    number, names_its_step = (mark.number, mark.style in ("a", "b")) if mark else (None, False)
    inner = _INNER_DASH if line.mask.startswith("-") else _INNER_BULLET
    for bulleted in line.cut([found.start() for found in inner.finditer(line.mask)]):
        for part in _spaced_apart(bulleted):
            bullet = _BULLET.match(part.mask)
            yield Item(part.text[bullet.end() if bullet else 0 :], number, names_its_step)


def _spaced_apart(line: _Line) -> list[_Line]:
    """Some push each step onto a new line with spaces. One word is no step, but a value."""
    parts = line.cut([found.start() for found in _GAP.finditer(line.mask)])
    return parts if all(" " in part.mask for part in parts) else [line]


def _continues(item: Item, line: _Line) -> bool:
    """Whether the line is the rest of a sentence, which alone would say less than it does."""
    if _BULLET.match(line.mask) or len(item.text) > 1000:
        return False
    return item.text.endswith((":", ",")) or bool(_GOES_ON.match(line.mask))
