"""Sheets in each kind of file, made from rows."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

from openpyxl import Workbook
from openpyxl.utils import range_boundaries

from qa_arena.sheets._reading import Choices, read_sheet

HEADER = ["ID", "Title", "Steps", "Expected Result"]
LOGIN = ["TC-1", "Sign in", '1. Go to /login\n2. Click "Sign in"', '"Welcome" is shown']
SEARCH = ["TC-2", "검색", '1. "검색"에 "책" 입력\n2. "찾기" 클릭', '"3건" 문구가 표시된다']
ROWS = [HEADER, LOGIN, SEARCH]


def read(content, tabs=(), **columns):
    content = as_text(content) if isinstance(content, list) else content
    content = content.encode() if isinstance(content, str) else content
    return read_sheet(content, "cases", Choices(columns=columns, tabs=tabs))


def gist(sheet):
    return [(case.id, case.steps, case.expected) for case in sheet.cases]


def dropped(sheet):
    return [(one.row, one.reason) for one in sheet.dropped]


def as_text(rows, separator=","):
    text, width = io.StringIO(), max(map(len, rows))
    csv.writer(text, delimiter=separator).writerows([*r, *[""] * (width - len(r))] for r in rows)
    return text.getvalue()


def as_markdown(rows):
    rows = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    cells = ([cell.replace("|", "\\|").replace("\n", "<br>") for cell in row] for row in rows)
    return "".join(f"| {' | '.join(row)} |\n" for row in cells)


def as_xlsx(tabs, merges=(), change=lambda page: None):
    """`tabs` is the rows of one, or those of several by name. The rest is about the first."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in _named(tabs).items():
        page = book.create_sheet(name)
        for row in rows:
            page.append([None if cell == "" else cell for cell in row])
    for merge in merges:
        book.worksheets[0].merge_cells(merge)
    change(book.worksheets[0])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_ods(tabs, merges=()):
    spans, covered = {}, set()
    for left, top, right, bottom in map(range_boundaries, merges):
        spans[top, left] = (
            f' table:number-rows-spanned="{bottom - top + 1}"'
            f' table:number-columns-spanned="{right - left + 1}"'
        )
        covered |= {(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)}

    def cell(place, text):
        if place in covered and place not in spans:
            return "<table:covered-table-cell/>"
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(text).split("\n"))
        return f"<table:table-cell{spans.get(place, '')}>{lines}</table:table-cell>"

    def table(name, rows):
        cells = ([cell((r, c), t) for c, t in enumerate(row, 1)] for r, row in enumerate(rows, 1))
        body = "".join(f"<table:table-row>{''.join(row)}</table:table-row>" for row in cells)
        return f"<table:table table:name={quoteattr(name)}>{body}</table:table>"

    return ods_of("".join(table(name, rows) for name, rows in _named(tabs).items()))


def ods_of(tables):
    spaces = (
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
        f"{tables}</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def members_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(content, old, new, member="xl/worksheets/sheet1.xml"):
    members = members_of(content)
    assert old.encode() in members[member], members[member]
    return zipped(members | {member: members[member].replace(old.encode(), new.encode())})


def _named(tabs):
    return tabs if isinstance(tabs, dict) else {"Sheet1": tabs}
