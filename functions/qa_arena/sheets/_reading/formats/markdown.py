"""Tables in Markdown. A renderer would drop surplus cells, and take test data for emphasis."""

import re

from ....language import Phrase
from .. import limits
from ..faults import Unreadable
from ..grid import MARGIN, Book, Merge

_RULE = re.compile(r"^(?=[^\n-]*+-)(?=[^\n|]*+\|)[ \t|:-]++$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
_HEADING = re.compile(r"#{1,6} +(.*)")
_BOLD = re.compile(r"""("[^"]*")|(?<![\w*])\*\*(\w[^*]*)\*\*(?!\*)""")
_BROKEN = Phrase(
    "Row {row} of the table runs over into the next line. Write <br> for a new line in a cell.",
    "표의 {row}행이 다음 줄로 넘어갑니다. 셀 안의 줄바꿈은 <br>로 쓰세요.",
)


def has_table(text: str) -> bool:
    """A table inside a cell of a CSV file has an open quotation mark before it."""
    found = _RULE.search(text)
    if not found or text.count('"', 0, found.start()) % 2:
        return False
    return "|" in text[: found.start()].removesuffix("\n").rpartition("\n")[2]


def read(text: str, book: Book) -> None:
    limits.check_limit(text.count("\n"), limits.MOST_ROWS, limits.ROWS)
    limits.check_limit(text.count("|"), limits.MOST_CELLS, limits.CELLS)
    tab, lines = book.add_tab(""), [line.strip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        is_under_a_row = number - 1 in tab.widths
        if is_rule(line) and is_under_a_row and number - 2 not in tab.widths:
            continue
        if heading := _HEADING.fullmatch(line) if "|" not in line else None:
            book.add_row(number, {0: _plain(heading[1])})
            book.add_merge(Merge(number, 0, number, limits.MOST_COLUMNS))
            continue
        if line and is_under_a_row and _is_cut(lines[number - 2], line):
            raise Unreadable(_BROKEN.fill(row=number - 1))
        if _BAR.search(line):
            cells = cells_of(line)
            tab.widths[number] = len(cells)
            book.add_row(number, {column: _plain(cell) for column, cell in enumerate(cells)})
        elif not line.startswith("```"):
            book.add_row(number, {MARGIN: _plain(line)})


def is_rule(line: str) -> bool:
    return bool(_RULE.match(line))


def cells_of(line: str) -> list[str]:
    cells = _BAR.split(line.strip().removeprefix("|"))
    return cells if cells[-1] else cells[:-1]


def _is_cut(row: str, following: str) -> bool:
    return row.startswith("|") and not row.endswith("|") and not following.startswith("|")


def _plain(cell: str) -> str:
    return _BOLD.sub(lambda found: found[1] or found[2], cell.replace("\\|", "|"))
