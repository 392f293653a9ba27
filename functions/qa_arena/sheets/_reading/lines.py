"""The rows of a table as fields, with merged cells and ditto marks made plain."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from .columns import Columns, step_number
from .grid import MARGIN, Book, Merge, Row
from .items import Item, items_in
from .markup import has_breaks, is_markup, without_markup
from .remarks import Remarks
from .sheet import Field, Reason
from .tables import Table

_CONTENT: tuple[Field, ...] = ("preconditions", "steps", "expected", "data")
_DASHES = {"-", "--", "---", "–", "—"}
_NOTHING = {"n/a", "na", "none", "nil", "없음", "해당 없음", "해당없음"}
_DITTO = {"〃", "상동", "위와 동일", "위와 같음", "same as above", "ditto"}


@dataclass
class Line:
    row: Row
    cells: dict[Field, list[str]] = field(default_factory=dict)
    carried: set[Field] = field(default_factory=set)  # by a cell that is merged from above
    plain_steps: list[str] = field(default_factory=list)
    final_expected: list[str] = field(default_factory=list)
    levels: list[str] = field(default_factory=list)  # of its category, blanks included
    are_numbers_tied: bool = False  # a tool gave each result the number of its step
    is_alone: bool = False  # one cell, and that where a banner would be
    is_wide: bool = False  # and merged across the table

    def text(self, name: Field) -> str:
        return "\n".join(self.cells.get(name, ()))

    def own(self, name: Field) -> str:
        return "" if name in self.carried else self.text(name)

    @property
    def number(self) -> int | None:
        return step_number(self.own("step_number"))

    @cached_property
    def steps(self) -> list[Item]:
        return [item for cell in self.cells.get("steps", ()) for item in items_in(cell)]

    @property
    def has_content(self) -> bool:
        return bool(
            self.own("steps") or self.own("expected") or self.plain_steps or self.final_expected
        )


class Merges:
    """Follows a tab's merged cells downwards, so that no merge is looked at for every row."""

    def __init__(self, merges: list[Merge]) -> None:
        self._ahead = sorted(merges, reverse=True)
        self._open: dict[int, tuple[Merge, str]] = {}
        self.starting: dict[int, Merge] = {}

    def carried_into(self, row: Row) -> dict[int, str]:
        """Rows have to be given in order."""
        self._open = {n: one for n, one in self._open.items() if one[0].bottom >= row.number}
        carried = {n: text for n, (_, text) in self._open.items()}
        self.starting = {}
        while self._ahead and self._ahead[-1].top <= row.number:
            merge = self._ahead.pop()
            if merge.top == row.number and merge.left in row.cells:
                self._open[merge.left] = merge, row.cells[merge.left]
                self.starting[merge.left] = merge
        return carried


def lines_of(
    table: Table, columns: Columns, merges: Merges, book: Book, remarks: Remarks
) -> Iterator[Line]:
    tab, latest = table.tab.name, dict[int, str]()
    left = min(table.header.cells)
    first_content = min((n for name in _CONTENT for n in columns.of.get(name, ())), default=left)
    last_content = max(columns.of.get("steps", []) + columns.of.get("expected", []))
    for row in table.rows:
        carried = merges.carried_into(row)
        outside = {n: text for n, text in row.cells.items() if n in columns.unnamed or n == MARGIN}
        cells = {n: text for n, text in row.cells.items() if n not in outside}
        if outside:
            remarks.drop(tab, Row(row.number, outside), Reason.BESIDE_TABLE)
        if not cells:
            continue
        line, first = Line(Row(row.number, cells)), next(iter(cells))
        merge = merges.starting.get(first)
        is_single = len({*cells.values()}) == 1 and (len(cells) == 1 or len(cells) > 2)
        is_merged_across = bool(merge and merge.right >= max(last_content, first + 1))
        line.is_wide = is_single and (is_merged_across or len(cells) > 2) and first <= first_content
        line.is_wide &= first < first_content or first == left
        line.is_alone = line.is_wide or (len(cells) == 1 and first < first_content)
        texts = cells | {n: text for n, text in carried.items() if cells.get(n, text) == text}
        for name in _CONTENT if not line.is_wide else ():
            for n in columns.of.get(name, ()):
                if _word(texts.get(n, "")) in _DITTO and n in latest:
                    texts[n] = latest[n]
                    book.count(1, len(texts[n]))
                elif n in texts:
                    latest[n] = texts[n]
                word = _word(texts.get(n, ""))
                if word in _DASHES or word in _NOTHING:
                    if word in _NOTHING and name != "preconditions":
                        remarks.drop(tab, Row(row.number, {n: texts[n]}), Reason.PLACEHOLDER)
                    del texts[n]
        for n in columns.of.get("step_number", ()) if not line.is_alone else ():
            if n in cells and step_number(cells[n]) is None:
                remarks.drop(tab, Row(row.number, {n: cells[n]}), Reason.NO_NUMBER)
        book.count(len(carried), sum(map(len, carried.values())))
        _fill(line, columns, texts, set(carried))
        yield line


def _word(text: str) -> str:
    return text[:20].lower()


def _fill(line: Line, columns: Columns, texts: dict[int, str], carried: set[int]) -> None:
    def cells(numbers: list[int]) -> list[str]:
        return [*dict.fromkeys(texts[n] for n in numbers if n in texts)]

    for n in columns.named_values & texts.keys():
        texts[n] = f"{columns.names[n]}: {texts[n]}"
    written = cells(columns.of.get("steps", []) + columns.of.get("expected", []))
    for name, numbers in columns.of.items():
        if found := cells(numbers):
            is_data = name == "data"
            plain = [_data(one, written) if is_data else without_markup(one) for one in found]
            line.cells[name] = plain
            if all(n in carried for n in numbers if n in texts):
                line.carried.add(name)
    line.are_numbers_tied = columns.are_exported
    line.levels = [texts.get(n, "") for n in columns.of.get("category", ())]
    line.plain_steps = [*map(without_markup, cells(columns.plain_steps)[:1])]
    line.final_expected = [*map(without_markup, cells(columns.final_expected))]


def _data(cell: str, written: list[str]) -> str:
    """HTML in test data is there to be typed, unless the rest of its row has the same kind."""
    like = is_markup if is_markup(cell) else has_breaks
    return without_markup(cell) if "<" in cell and any(map(like, written)) else cell
