"""A tab as the text that its user sees, whatever file it came from. Empty cells take no room."""

import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from ...language import Phrase
from . import limits
from .faults import Unreadable, place
from .limits import check_limit

MARGIN = -1  # the column of the prose around a Markdown table

_INVISIBLE = "\u200b\ufeff\u2060"
_FAR_AWAY = Phrase(
    "There is text in column {column} ({place}). A tab has {rows:,} rows and {columns} columns.",
    "{column}열({place})에 내용이 있습니다. 한 탭은 {rows:,}행, {columns}열까지 쓸 수 있습니다.",
)
_TOO_LONG = Phrase(
    "The cell in column {column} ({place}) is over the limit of {most:,} characters.",
    "{column}열({place})의 셀이 제한({most:,}자)을 넘습니다.",
)


class Row(NamedTuple):
    number: int  # from 1
    cells: dict[int, str]  # by column, from 0 and in order


class Merge(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Tab:
    name: str
    rows: list[Row] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    widths: dict[int, int] = field(default_factory=dict)  # of the rows of a text, blanks included
    is_hidden: bool = False
    struck: set[int] = field(default_factory=set)  # the rows that have text struck through


class Book:
    """Counts what goes into its tabs, so that reading stops as soon as a limit is passed."""

    def __init__(self) -> None:
        self.tabs: list[Tab] = []
        self.warnings: list[Phrase] = []
        self._rows = self._cells = self._characters = 0

    def add_tab(self, name: str, *, is_hidden: bool = False) -> Tab:
        self.tabs.append(Tab(tidy(name), is_hidden=is_hidden))
        check_limit(len(self.tabs), limits.MOST_TABS, limits.TABS)
        return self.tabs[-1]

    def add_row(self, number: int, texts: dict[int, str]) -> None:
        tab, cells = self.tabs[-1], {}
        for column, text in texts.items():
            if len(text) > limits.LONGEST_CELL:
                raise _refusal(_TOO_LONG, tab, number, column)
            if text := tidy(text):
                cells[column] = text
        if not cells:
            return
        if number > limits.MOST_ROWS or max(cells) >= limits.MOST_COLUMNS:
            raise _refusal(_FAR_AWAY, tab, number, max(cells))
        self._rows += 1
        check_limit(self._rows, limits.MOST_ROWS, limits.ROWS)
        self.count(len(cells), sum(map(len, cells.values())))
        tab.rows.append(Row(number, cells))

    def add_merge(self, merge: Merge) -> None:
        self.count(1, 0)
        self.tabs[-1].merges.append(merge)

    def count(self, cells: int, characters: int) -> None:
        """Also for text that is used again: a merged cell may stand for thousands."""
        self._cells += cells
        self._characters += characters
        check_limit(self._cells, limits.MOST_CELLS, limits.CELLS)
        check_limit(self._characters, limits.MOST_CHARACTERS, limits.CHARACTERS)


def tidy(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("\xa0", " ").strip(_INVISIBLE)
    return (text if text.isprintable() else "\n".join(text.splitlines())).strip()


def letters(column: int) -> str:
    rest, last = divmod(column, 26)
    return (letters(rest - 1) if rest > 0 else "") + chr(ord("A") + last)


def _refusal(why: Phrase, tab: Tab, row: int, column: int) -> Unreadable:
    most = {"rows": limits.MOST_ROWS, "columns": limits.MOST_COLUMNS, "most": limits.LONGEST_CELL}
    return Unreadable(why.fill(column=letters(max(column, 0)), place=place(tab.name, row), **most))
