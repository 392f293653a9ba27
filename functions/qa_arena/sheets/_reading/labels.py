"""Labelled values, as in a title block: `Test Case ID | TC-1`, or `Precondition: signed in`."""

import re
from typing import NamedTuple

from .grid import Row
from .headers import Grade, Kind, known_name

_LABEL = re.compile(r"([^:：\n]{1,40})[:：]\s*(.*)", re.DOTALL)
_LISTS = ("preconditions", "data", "steps", "expected")


class Label(NamedTuple):
    kind: Kind
    value: str  # what follows it in the same cell


class Labelled(NamedTuple):
    kind: Kind
    row: int
    column: int
    text: str


def label_in(cell: str) -> Label | None:
    found = _LABEL.fullmatch(cell)
    name, value = (found[1], found[2]) if found else (cell, "")
    meaning = known_name(name)
    if not meaning or meaning.grade is not Grade.PLAIN or meaning.kind == "value":
        return None
    return Label(meaning.kind, value)


def labelled_in(rows: list[Row]) -> list[Labelled]:
    """A value is to the right of its label, or under it. A list goes on downwards."""
    found: list[Labelled] = []
    above: dict[int, Kind] = {}  # the lists that go on, by their columns
    for row in rows:
        labels = _labels(row, above)
        if labels and min(labels) == next(iter(row.cells)):
            above = {}
        waiting: Kind | None = None
        for column, cell in row.cells.items():
            kind, text = waiting or above.get(column), cell
            if label := labels.get(column):
                kind, text = label
            if kind and text:
                found.append(Labelled(kind, row.number, column, text))
            if kind in _LISTS:
                above[column] = kind
            waiting = None if text else kind
    return found


def _labels(row: Row, above: dict[int, Kind]) -> dict[int, Label]:
    labels: dict[int, Label] = {}
    wants_value = False
    for column, cell in row.cells.items():
        label = label_in(cell)
        # `ID: kim` beside or under "Test Data" is its value.
        is_listed = column in above and label and label.kind in ("id", "title", "role", "other")
        if label and not (label.value and (wants_value or (is_listed and _is_bare(cell)))):
            labels[column] = label
        wants_value = column in labels and not labels[column].value
    return labels


def _is_bare(cell: str) -> bool:
    return not re.match(r"test|tc|case|테스트", cell, re.IGNORECASE)
