"""CSV, TSV, and cells pasted from a spreadsheet."""

import contextlib
import re
from collections.abc import Iterator
from itertools import islice

from ....backends import likely_separator, text_cell
from ....language import Phrase
from .. import limits
from ..faults import Unreadable
from ..grid import Book
from ..headers import VERDICT_HEADER, fields_named

_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_SAMPLE_ROWS, _SAMPLE_SIZE = 100, 100_000
_UNCLOSED = Phrase(
    "A quotation mark that opens a cell in row {row} is never closed. Is the file cut short?",
    "{row}행에서 셀을 여는 따옴표가 닫히지 않았습니다. 파일이 잘렸는지 확인하세요.",
)


def read(text: str, book: Book) -> None:
    tab = book.add_tab("")
    for number, cells in enumerate(records(*separated(text)), 1):
        if any(cells):
            tab.widths[number] = len(cells)
            book.add_row(number, {column: cell for column, cell in enumerate(cells) if cell})


def separated(text: str) -> tuple[str, str]:
    """The text without any `sep=` line, and the separator that finds most headers in it."""
    if declared := _DECLARED.match(text):
        return text[declared.end() :], declared[1]
    sample = text[:_SAMPLE_SIZE]
    return text, max([likely_separator(sample), *"\t,;|"], key=lambda s: _headers_found(sample, s))


def records(text: str, separator: str) -> Iterator[list[str]]:
    end = text.find("\n", len(text.rstrip(f"{separator}\n ")))  # Excel may add a million blank rows
    text = text if end < 0 else text[:end]
    limits.check_limit(text.count(separator), limits.MOST_CELLS, limits.CELLS)
    is_our_copy = VERDICT_HEADER in text
    for number, cells in enumerate(_split(text, separator), 1):
        limits.check_limit(number, limits.MOST_ROWS, limits.ROWS)
        yield [*map(_unguarded, cells)] if is_our_copy else cells


def guarded(cell: str) -> str:
    """No spreadsheet takes it for a formula, and `records` gives it back as it was."""
    return f"'{cell}" if _is_like_a_formula(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _is_like_a_formula(cell) else cell


def _is_like_a_formula(cell: str) -> bool:
    bare = cell.lstrip("'")
    return text_cell(bare) != bare


def _split(text: str, separator: str) -> Iterator[list[str]]:
    """Pasted cells such as `"Welcome" is shown` have bare quotes, which `csv` would remove."""
    between, pad = re.escape(separator), "" if separator == " " else " *+"
    cell = re.compile(
        rf'(?:{pad}"((?:[^"]++|"")*+)"{pad}(?![^{between}\n])|([^{between}\n]*+))({between}?)'
    )
    at, number = 0, 0
    while at < len(text):
        cells, has_more, number = [], True, number + 1
        while has_more and (found := cell.match(text, at)):
            quoted, bare, has_more, at = found[1], found[2], bool(found[3]), found.end()
            if quoted is None and separator != "\t" and bare[:1] == '"' and bare.count('"') % 2:
                raise Unreadable(_UNCLOSED.fill(row=number))
            cells.append(bare if quoted is None else quoted.replace('""', '"'))
        at += 1
        yield cells


def _headers_found(sample: str, separator: str) -> int:
    most = 0
    with contextlib.suppress(Unreadable):
        for cells in islice(_split(sample, separator), _SAMPLE_ROWS):
            most = max(most, len(fields_named(cells)))
    return most if most > 1 else 0
