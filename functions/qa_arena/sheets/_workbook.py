"""A copy of a sheet's file, with the verdicts of a run beside its cases."""

import csv
import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple
from xml.sax.saxutils import escape

from ..backends import BYTE_ORDER_MARK, xml_cell
from ..language import Language
from ._reading import Sheet, Unreadable
from ._reading.faults import DAMAGED
from ._reading.formats import Kind, book_in, delimited, markdown, xlsx
from ._reading.formats.archive import Archive, Walker
from ._reading.formats.text import decoded
from ._reading.grid import Book, Tab, letters
from ._reading.headers import REASON_HEADER, VERDICT_HEADER
from ._reading.limits import MOST_COLUMNS, MOST_ROWS

_LONGEST_REASON = 2000
_WIDTHS = (18, 60)
_TAG = re.compile(rb"""<([\w.-]+:)?[\w.-]+(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")


class _Addition(NamedTuple):
    column: int  # of the verdict; the reason is next to it
    rows: dict[int, tuple[str, str]]


def with_verdicts(
    content: bytes, name: str, sheet: Sheet, verdicts: Mapping[str, tuple[str, str]]
) -> tuple[bytes, str]:
    """The copy, and a suffix for it such as `.xlsx`. An earlier copy's verdicts are replaced."""
    try:
        kind, book = book_in(content)
        wanted = _wanted(sheet, verdicts)
        additions = [_addition(tab, wanted.get(tab.name, {})) for tab in book.tabs]
        if kind is Kind.DELIMITED:
            return _delimited(decoded(content)[0], additions[0])
        if kind is Kind.MARKDOWN:
            return _markdown(decoded(content)[0], book.tabs[0], additions[0]), ".md"
        archive = Archive(content if kind is Kind.XLSX else _as_xlsx(book))
        return _xlsx(archive, additions), ".xlsm" if archive.has("xl/vbaProject.bin") else ".xlsx"
    except Unreadable as error:
        error.about(name, Language.EN)
        raise


def _wanted(
    sheet: Sheet, verdicts: Mapping[str, tuple[str, str]]
) -> dict[str, dict[int, tuple[str, str]]]:
    """By tab and row."""
    wanted: defaultdict[str, dict[int, tuple[str, str]]] = defaultdict(dict)
    for table in sheet.mapping:
        wanted[table.tab][table.row] = VERDICT_HEADER, REASON_HEADER
    headers = {(table.tab, table.row) for table in sheet.mapping}
    rows = [(case.tab, case.row, verdicts[case.id]) for case in sheet.cases if case.id in verdicts]
    # A duplicate was not run, and may mean another page than its twin.
    rows += [(d.tab, d.row, ("", f"Repeats {d.repeats}")) for d in sheet.dropped if d.repeats]
    for tab, row, (verdict, reason) in rows:
        reason = reason[:_LONGEST_REASON].encode(errors="replace").decode().replace("\0", "")
        is_taken = (tab, row) in headers  # as in a case that is written downwards
        wanted[tab][row + is_taken] = str(verdict), reason
    return wanted


def _addition(tab: Tab, wanted: dict[int, tuple[str, str]]) -> _Addition:
    ours = [
        (row.number, n) for row in tab.rows for n, t in row.cells.items() if t == VERDICT_HEADER
    ]
    if ours and _is_only_ours(tab, column := ours[0][1]):
        stale = (row.number for row in tab.rows if row.cells.keys() & {column, column + 1})
        return _Addition(column, dict.fromkeys(stale, ("", "")) | wanted)
    used = [max(row.cells) for row in tab.rows]
    used += [merge.right for merge in tab.merges if merge.right < MOST_COLUMNS - 2]
    return _Addition(max(used, default=0) + 1, wanted)


def _is_only_ours(tab: Tab, column: int) -> bool:
    """Nobody has since put a column of their own between the two, or text above them."""
    first = next(row for row in tab.rows if row.cells.keys() & {column, column + 1})
    return (first.cells.get(column), first.cells.get(column + 1)) == (VERDICT_HEADER, REASON_HEADER)


def _with_added(cells: list[str], column: int, added: tuple[str, str] | None) -> list[str]:
    cells = cells + [""] * (column + 2 - len(cells))
    cells[column : column + 2] = added or cells[column : column + 2]
    return cells


def _delimited(text: str, addition: _Addition) -> tuple[bytes, str]:
    body, separator = delimited.separated(text)
    # No `sep=` line is written: after one, Excel ignores the mark that says this is UTF-8.
    written = separator if separator in ",;\t" and body == text else ","
    copy = io.StringIO()
    writer = csv.writer(copy, delimiter=written)
    for number, cells in enumerate(delimited.records(body, separator), 1):
        cells = _with_added(cells, addition.column, addition.rows.get(number))
        writer.writerow(map(delimited.guarded, cells))
    return (BYTE_ORDER_MARK + copy.getvalue()).encode(), ".tsv" if written == "\t" else ".csv"


def _markdown(text: str, tab: Tab, addition: _Addition) -> bytes:
    lines = text.split("\n")
    for n, line in enumerate(lines):
        if n + 1 in tab.widths:
            texts = addition.rows.get(n + 1)
            added = texts and (_markdown_text(texts[0]), _markdown_text(texts[1]))
            cells = _with_added(markdown.cells_of(line), addition.column, added)
            lines[n] = f"|{'|'.join(cells)}|"
        elif markdown.is_rule(line):
            cells = markdown.cells_of(line)
            lines[n] = f"|{'|'.join(cells + ['---'] * (addition.column + 2 - len(cells)))}|"
    return "\n".join(lines).encode()


def _markdown_text(text: str) -> str:
    return " " + re.sub(r"[\\|<>\[\]`*_&]", r"\\\g<0>", " ".join(text.split())) + " "


def _as_xlsx(book: Book) -> bytes:
    """The text and the merged cells of a workbook whose own format we cannot write."""
    from openpyxl import Workbook  # slow to import
    from openpyxl.styles import Alignment
    from openpyxl.worksheet.cell_range import CellRange, MultiCellRange

    workbook, wrapped = Workbook(), Alignment(wrap_text=True, vertical="top")
    workbook.remove(workbook.worksheets[0])
    for tab in book.tabs:
        page = workbook.create_sheet(re.sub(r"[\\*?:/\[\]\x00-\x1f]", " ", tab.name)[:31] or None)
        for row in tab.rows:
            for column, text in row.cells.items():
                cell = page.cell(row.number, column + 1, xml_cell(text))
                cell.data_type, cell.alignment = "s", wrapped
                size = page.column_dimensions[letters(column)]
                size.width = max(size.width, min(len(text), 40))
        page.merged_cells = MultiCellRange(
            {
                CellRange(None, left + 1, top, min(right + 1, MOST_COLUMNS), min(bottom, MOST_ROWS))
                for top, left, bottom, right in tab.merges
                if top <= min(bottom, MOST_ROWS) and left <= min(right, MOST_COLUMNS - 1)
            }
        )
    copy = io.BytesIO()
    workbook.save(copy)
    return copy.getvalue()


def _xlsx(archive: Archive, additions: list[_Addition]) -> bytes:
    """Only the new cells are written. A library would lose charts, and the values of formulas."""
    parts = zip(xlsx.contents_of(archive).tabs, additions, strict=True)
    changed = {
        archive.member(part.path).filename: _patched(archive, part.path, addition)
        for part, addition in parts
        if addition.rows
    }
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as written:
        for name in dict.fromkeys(archive.zip.namelist()):
            with written.open(name, "w") as target:
                target.writelines([changed[name]] if name in changed else archive.chunks(name))
    return copy.getvalue()


def _patched(archive: Archive, path: str, addition: _Addition) -> bytes:
    patcher = _Patcher(b"".join(archive.chunks(path)), addition)
    archive.walk(path, patcher)
    pieces, at = [], 0
    for start, end, text in patcher.changes:
        pieces += [patcher.xml[at:start], text.encode()]
        at = end
    return b"".join([*pieces, patcher.xml[at:]])


class _Patcher(Walker):
    """Finds which bytes of a tab's XML to replace, and with what."""

    def __init__(self, xml: bytes, addition: _Addition) -> None:
        super().__init__()
        self.xml, self._addition = xml, addition
        self.changes: list[tuple[int, int, str]] = []
        self._prefix, self._row, self._last_sized = "", 0, -1
        self._cells: list[tuple[int, int, str]] = []  # the column, offset and style of each

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        at = self.parser.CurrentByteIndex
        if tag == "c":
            last = self._cells[-1][0] if self._cells else -1
            column = xlsx.column_of(attributes["r"]) if "r" in attributes else last + 1
            self._cells.append((column, at, attributes.get("s", "0")))
        elif tag == "row":
            self._row, self._cells = int(attributes.get("r", self._row + 1)), []
        elif tag == "worksheet":
            self._prefix = (self._tag_at(at)[1] or b"").decode()
        elif tag == "dimension":  # which some readers trust
            first, _, last_cell = attributes["ref"].partition(":")
            right = max(xlsx.column_of(last_cell or first), self._addition.column + 1)
            bottom = max(int(re.sub(r"\D", "", last_cell or first)), *self._addition.rows)
            whole = self._tag_at(at)[0].decode()
            wider = whole.replace(attributes["ref"], f"{first}:{letters(right)}{bottom}")
            self.changes.append((at, self._tag_at(at).end(), wider))
        elif tag == "col":
            self._last_sized = max(self._last_sized, int(attributes["max"]))
        elif tag == "sheetData" and self._last_sized < 0:
            self.changes.append(
                (at, at, f"<{self._prefix}cols>{self._sizes()}</{self._prefix}cols>")
            )

    def end(self, tag: str) -> None:
        at = self.parser.CurrentByteIndex
        if tag == "cols":
            if 0 < self._last_sized <= self._addition.column:
                self.changes.append((at, at, self._sizes()))
            self._last_sized = max(self._last_sized, 0)
        elif tag == "row" and self._cells and self._row in self._addition.rows:
            self._add_cells(at)

    def _tag_at(self, at: int) -> re.Match[bytes]:
        if not (found := _TAG.match(self.xml, at)):
            raise Unreadable(DAMAGED)
        return found

    def _sizes(self) -> str:
        return "".join(
            f'<{self._prefix}col min="{n}" max="{n}" width="{width}" customWidth="1"/>'
            for n, width in enumerate(_WIDTHS, self._addition.column + 1)
        )

    def _add_cells(self, row_end: int) -> None:
        column, texts, p = self._addition.column, self._addition.rows[self._row], self._prefix
        start = next((at for n, at, _ in self._cells if n >= column), row_end)
        end = next((at for n, at, _ in self._cells if n > column + 1), row_end)
        styles = [style for n, _, style in self._cells if n < column and style.isdigit()]
        style = styles[-1] if styles and texts[0] == VERDICT_HEADER else "0"
        cells = (
            f'<{p}c r="{letters(n)}{self._row}" s="{style}" t="inlineStr"><{p}is>'
            f'<{p}t xml:space="preserve">{escape(xml_cell(text))}</{p}t></{p}is></{p}c>'
            for n, text in enumerate(texts, column)
            if text
        )
        self.changes.append((start, end, "".join(cells)))
