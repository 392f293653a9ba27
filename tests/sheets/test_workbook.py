"""Verdicts written into a copy of the sheet."""

import csv
import io
from pathlib import Path

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font
from python_calamine import CalamineWorkbook

from qa_arena.sheets._workbook import with_verdicts

from .workbooks import (
    HEADER,
    LOGIN,
    ROWS,
    SEARCH,
    as_markdown,
    as_ods,
    as_text,
    as_xlsx,
    edited,
    members_of,
    read,
)

RECORDED = [
    [*HEADER, "Data", "Status"],
    [*LOGIN, "'=1", "Pass"],
    ["", "", "- Wait", "", "@kim", ""],
    [*SEARCH, "-5", "Fail"],
]
FORMULA = '=HYPERLINK("x") | <b>\x1b_x0041_'
VERDICTS = {"TC-1": ("fail", FORMULA), "TC-2": ("pass", ""), "1": ("pass", "")}
ADDED = ["QA Arena verdict", "QA Arena reason"]
FILES = {
    "xlsx": (as_xlsx({"A": RECORDED, "Notes": [["hello"]]}, ["A2:A3"]), ".xlsx"),
    "ods": (as_ods([*RECORDED, ["TC-3", "Sum", "=1+1", "2"]], ["A2:A3"]), ".xlsx"),
    "xls": (Path(__file__).with_name("files").joinpath("cart.xls").read_bytes(), ".xlsx"),
    "csv": (as_text(RECORDED).encode("cp949"), ".csv"),
    "declared": (("sep=;\n" + as_text(RECORDED, ";")).encode(), ".csv"),
    "tsv": (as_text(RECORDED, "\t").encode("utf-16"), ".tsv"),
    "markdown": (f"# Plan\n\n{as_markdown(RECORDED)}".encode(), ".md"),
    "downwards": (b"ID,TC-1\nSteps,Pay\nExpected,Paid\n", ".csv"),
}


def copy_of(content, verdicts=VERDICTS):
    return with_verdicts(content, "cases", read(content), verdicts)[0]


def rows_in(workbook):
    return CalamineWorkbook.from_filelike(io.BytesIO(workbook)).get_sheet_by_index(0).to_python()


@pytest.mark.parametrize("kind", FILES)
def test_the_copy_reads_as_the_original(kind):
    content, suffix = FILES[kind]
    sheet = read(content)
    copy, given = with_verdicts(content, "cases", sheet, VERDICTS)
    assert given == suffix
    for again in read(copy), read(copy_of(copy)):
        assert (again.cases, again.mapping) == (sheet.cases, sheet.mapping)


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_verdicts_stand_beside_first_rows_and_are_text(kind):
    copy = copy_of(FILES[kind][0])
    assert [row[6:] for row in rows_in(copy)[:4]] == [
        ADDED,
        ["fail", FORMULA],
        ["", ""],
        ["pass", ""],
    ]
    for read_only in (False, True):
        page = load_workbook(io.BytesIO(copy), read_only=read_only).worksheets[0]
        assert page.max_column == 8
        assert "f" not in {cell.data_type for row in page.iter_rows() for cell in row}


def test_nothing_in_a_csv_copy_is_a_formula():
    rows = [*csv.reader(io.StringIO(copy_of(FILES["csv"][0]).decode("utf-8-sig")))]
    assert [row[6] for row in rows] == [ADDED[0], "fail", "", "pass"]
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_xlsx_keeps_its_formatting_and_the_values_of_its_formulas():
    def change(page):
        page["D1"].font = page["E2"].font = page["H2"].font = Font(bold=True)
        page.column_dimensions["C"].width, page["A2"] = 55, "=ROW()-1"

    content = edited(as_xlsx(ROWS, change=change), "<v />", "<v>1</v>")
    copy = copy_of(content)
    page = load_workbook(io.BytesIO(copy)).active
    assert (page["E1"].font.bold, page["H2"].font.bold) == (True, True)
    assert (page["A2"].value, page["E2"].value) == ("=ROW()-1", "pass")
    assert (page.column_dimensions["C"].width, page.column_dimensions["F"].width) == (55, 60)
    assert read(copy).cases[0].id == "1"
    before, after = members_of(content), members_of(copy)
    assert [name for name in before if before[name] != after[name]] == ["xl/worksheets/sheet1.xml"]


def test_a_second_run_leaves_no_verdict_of_the_first():
    copy = copy_of(copy_of(as_xlsx(ROWS)), {"TC-1": ("error", "")})
    assert [row[4:] for row in rows_in(copy)] == [ADDED, ["error", ""], ["", ""]]


def test_a_duplicate_gets_no_verdict():
    copy = copy_of(as_xlsx([HEADER, SEARCH, ["TC-9", *SEARCH[1:]]]))
    assert rows_in(copy)[2][4:] == ["", "Repeats TC-2"]
