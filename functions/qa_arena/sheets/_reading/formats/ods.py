"""ODS. Read here, since calamine gives neither its merged cells nor their text as it is shown."""

from .. import limits
from ..grid import Book, Merge, tidy
from .archive import Archive, Walker, local

CONTENT = "content.xml"

_CELLS = ("table-cell", "covered-table-cell")
_NOT_SHOWN = ("annotation", "frame", "custom-shape", "shapes", "tracked-changes", "dde-links")
_VALUES = ("string-value", "date-value", "boolean-value", "value")


def read(archive: Archive, book: Book) -> None:
    archive.walk(CONTENT, _Cells(book))


class _Cells(Walker):
    def __init__(self, book: Book) -> None:
        super().__init__()
        self._book, self._texts = book, dict[int, str]()
        self._row, self._rows, self._column = 1, 1, 0
        self._cell: dict[str, str] = {}
        self._pieces: list[str] = []
        self._size = self._unshown = self._paragraphs = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._unshown += tag in _NOT_SHOWN
        if self._unshown:
            return
        given = {local(name): value for name, value in attributes.items()}
        if tag in _CELLS:
            self._cell, self._pieces, self._size = given, [], 0
        elif tag == "table-row":
            self._rows, self._column = _count(given, "number-rows-repeated"), 0
        elif tag == "table":
            self._book.add_tab(given.get("name", ""))
            self._row = 1
        elif tag in ("p", "h"):
            self._paragraphs += 1
            self.text("\n" if self._pieces else "")
        elif tag == "s":
            self.text(" " * min(_count(given, "c"), limits.LONGEST_CELL))
        elif tag in ("line-break", "tab"):
            self.text("\t" if tag == "tab" else "\n")

    def text(self, text: str) -> None:
        if self._paragraphs and not self._unshown and self._size <= limits.LONGEST_CELL:
            self._pieces.append(text)
            self._size += len(text)

    def end(self, tag: str) -> None:
        if self._unshown:
            self._unshown -= tag in _NOT_SHOWN
        elif tag in ("p", "h"):
            self._paragraphs -= 1
        elif tag in _CELLS:
            self._end_cell(is_covered=tag != "table-cell")
        elif tag == "table-row":
            for number in range(self._row, self._row + self._rows) if self._texts else ():
                self._book.add_row(number, self._texts)
            self._row, self._texts = self._row + self._rows, {}

    def _end_cell(self, *, is_covered: bool) -> None:
        cell, row, column = self._cell, self._row, self._column
        text = "".join(self._pieces) or next(filter(None, map(cell.get, _VALUES)), "")
        self._column += _count(cell, "number-columns-repeated")
        self._book.count(0, self._size if text.isspace() else 0)
        if tidy(text) and not is_covered:
            last = min(self._column, limits.MOST_COLUMNS + 1)
            self._texts |= dict.fromkeys([column, *range(column, last)], text)
            if column >= limits.MOST_COLUMNS:
                self._book.add_row(row, self._texts)  # which refuses it
        height, width = _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
        if height * width > 1:
            self._book.add_merge(Merge(row, column, row + height - 1, column + width - 1))


def _count(attributes: dict[str, str], name: str) -> int:
    return max(int(attributes.get(name, "1")[:10]), 1)
