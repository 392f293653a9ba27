"""Kinds of file, their values, and their limits."""

import datetime
import sys
import unicodedata
from pathlib import Path

import pytest
from openpyxl.styles import Font

from qa_arena.language import Language
from qa_arena.sheets._reading import Unreadable, limits, read_sheet
from qa_arena.sheets._reading.formats.shown import shown_number

from .workbooks import (
    HEADER,
    LOGIN,
    ROWS,
    SEARCH,
    as_markdown,
    as_ods,
    as_text,
    as_xlsx,
    dropped,
    edited,
    gist,
    ods_of,
    read,
    zipped,
)

FILES = Path(__file__).with_name("files")
GIST = [
    ("TC-1", ["Go to /login", 'Click "Sign in"'], ['"Welcome" is shown']),
    ("TC-2", ['"검색"에 "책" 입력', '"찾기" 클릭'], ['"3건" 문구가 표시된다']),
]


def refusal(content):
    with pytest.raises(Unreadable) as caught:
        read(content)
    return str(caught.value)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp949"])
def test_text_in_any_encoding(separator, encoding):
    assert gist(read(as_text(ROWS, separator).encode(encoding))) == GIST


@pytest.mark.parametrize("saved", [as_xlsx, as_ods, as_markdown])
def test_the_name_of_a_file_does_not_matter(saved):
    content = saved(ROWS)
    assert gist(read_sheet(getattr(content, "encode", lambda: content)(), "cases.xls")) == GIST


def test_a_declared_separator_and_decomposed_hangul():
    assert gist(read("sep=;\r\n" + unicodedata.normalize("NFD", as_text(ROWS, ";")))) == GIST


def test_western_text_is_not_taken_for_korean():
    sheet = read(as_text([HEADER, ["1", "A", "Open Kim’s page", "It’s here"]]).encode("cp1252"))
    assert sheet.cases[0].steps == ["Open Kim’s page"]
    assert "Windows-1252" in sheet.warnings[0]


def test_pasted_cells_keep_their_quotes():
    sheet = read('Steps\tExpected\n"1. Open\n2. Click ""Go"""\t"Welcome" is shown\n')
    assert gist(sheet)[0][1:] == (["Open", 'Click "Go"'], ['"Welcome" is shown'])


def test_markdown_with_headings_and_prose():
    second = as_markdown([HEADER, ["**TC-2**", "B", "Type a|b*c*", "Ok"]])
    sheet = read(
        f"# Plan\n\nBy Kim.\n\n## Account\n{as_markdown(ROWS[:2])}\n## Search\n{second}\nEnd."
    )
    assert gist(sheet) == [GIST[0], ("TC-2", ["Type a|b*c*"], ["Ok"])]
    assert [case.category for case in sheet.cases] == ["Account", "Search"]
    assert dropped(sheet)[-1] == (15, "beside_table")


def test_a_markdown_table_in_a_cell_is_only_text():
    assert len(read([[*HEADER, "Note"], [*LOGIN, "a | b\n--|--\n1 | 2"], SEARCH]).cases) == 2


def test_xls():
    sheet = read((FILES / "cart.xls").read_bytes())
    (case,) = sheet.cases
    assert (case.id, case.category, case.data) == ("1", "장바구니", ["2", "2024-03-01", "TRUE"])
    assert (len(case.steps), case.expected, case.expected_after) == (3, ['"담았습니다" 표시'], [])


def test_values_are_read_as_they_are_shown():
    values = [1.0, 0.1 + 0.2, True, datetime.date(2024, 3, 1), datetime.time(9, 5), 0.25, "#NAME?"]

    def change(page):
        page["D7"].number_format = "0%"

    rows = [[n, "Type it", "Ok", value] for n, value in enumerate(values, 1)]
    sheet = read(as_xlsx([["ID", "Steps", "Expected", "Data"], *rows], change=change))
    shown = ["1", "0.3", "TRUE", "2024-03-01", "9:05:00", "25%", "#NAME?"]
    assert [(case.id, *case.data) for case in sheet.cases] == [*zip("1234567", shown, strict=True)]
    assert sheet.warnings == ["A formula shows an error where text should be: 7."]


@pytest.mark.parametrize(
    ("number", "code", "shown"),
    [
        (1234567.5, "#,##0", "1,234,568"),
        (5, '"$"#,##0.00', "$5.00"),
        (-5, "#,##0.00;(#,##0.00)", "(5.00)"),
        (-5, "0.0", "-5.0"),
        (12000, '#,##0"원"', "12,000원"),
        (12000, '_-[$₩-412]* #,##0_-;-[$₩-412]* #,##0_-;_-* "-"_-;_-@_-', "₩12,000"),
        (7, '"TC-"000', "TC-007"),
        (1012345678, "000\\-0000\\-0000", "010-1234-5678"),
        (0.125, "0.0%", "12.5%"),
        (1.5, "0.0#", "1.5"),
        (4111111111111110, "General", "4111111111111110"),
        (45352.75, 'yyyy"년" m"월" d"일" hh:mm', "2024년 3월 1일 18:00"),
        (45352.75, "[$-409]mmm d, yy h:mm AM/PM;@", "Mar 1, 24 6:00 PM"),
        (1.5, "[h]:mm:ss", "36:00:00"),
        (0.5, "# ?/?", "0.5"),
    ],
)
def test_number_formats(number, code, shown):
    assert shown_number(number, code) == shown


def test_a_formula_without_a_value_is_not_taken_for_a_blank():
    assert "column D (tab Sheet1, row 2)" in refusal(as_xlsx([HEADER, [*LOGIN[:3], "=B2"]]))


def test_what_is_hidden_or_struck_through_is_read_and_pointed_out():
    def change(page):
        page.sheet_state, page.parent.active, page["C2"].font = "hidden", 1, Font(strike=True)

    sheet = read(as_xlsx({"Old": ROWS[:2], "New": [HEADER, SEARCH]}, change=change))
    assert gist(sheet) == GIST
    assert [one.rpartition(": ")[2] for one in sheet.warnings] == ["Old.", "tab Old, row 2."]


def test_ods_repeats_blanks_to_the_edge_and_keeps_comments_in_cells():
    def row(*texts):
        cells = "".join(f"<table:table-cell>{text}</table:table-cell>" for text in texts)
        edge = '<table:table-cell table:number-columns-repeated="16000"/>'
        return f"<table:table-row>{cells}{edge}</table:table-row>"

    comment = "<office:annotation><text:p>Ask Kim</text:p></office:annotation>"
    rows = row("<text:p>Steps</text:p>", "<text:p>Expected</text:p>")
    rows += row(f"{comment}<text:p>Pay<text:s/>now</text:p>", "<text:p>Paid</text:p>")
    rows += '<table:table-row table:number-rows-repeated="1048000"/>'
    sheet = read(ods_of(f'<table:table table:name="A">{rows}</table:table>'))
    assert gist(sheet)[0][1:] == (["Pay now"], ["Paid"])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no test cases"),
        (as_text([HEADER]), "no test cases"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "no workbook"),
        (as_text(ROWS).encode()[:-5], "no workbook"),
        (as_text([HEADER, ["1", "Вход", "Открыть", "Готово"]]).encode("cp1251"), "no workbook"),
        ("Steps,Expected\nPay,Pa\0id\n", "no workbook"),
        ("<html><table>", "web page"),
        (zipped({"a.txt": "a"}), "damaged"),
        (as_xlsx(ROWS)[:-300], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
        ("ID,Steps,Expected\n1,Open, then pay,Paid\n", "more cells than headers (row 2)"),
        ("Steps|Expected\n-|-\nType a|b|Ok\n", "more cells than headers (row 3)"),
        ("|Steps|Expected|\n|-|-|\n|Pay|Paid\nand mailed|\n", "Row 3"),
        ('ID,Steps,Expected\n1,Pay,"Paid\nand mai', "row 2 is never closed"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_what_cannot_be_read_says_why(content, words):
    assert words in refusal(content)


def test_refusals_come_in_korean_too():
    with pytest.raises(Unreadable, match=r"^a\.csv: 테스트 케이스가 없습니다"):
        read_sheet(b"", "a.csv", language=Language.KO)


def test_only_xls_needs_the_extra(monkeypatch):
    book = as_xlsx(ROWS)
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    assert gist(read(ROWS)) == gist(read(book)) == GIST
    assert "pip install 'qa-arena[sheets]'" in refusal((FILES / "cart.xls").read_bytes())


def test_a_far_away_cell_makes_no_huge_grid():
    far = as_xlsx(ROWS, change=lambda page: page.cell(1048576, 16384, "x"))
    assert "column XFD (tab Sheet1, row 1048576)" in refusal(far)
    assert "far from the others" in refusal((FILES / "far-cell.xls").read_bytes())
    cell = '<table:table-cell table:number-columns-repeated="999999999"><text:p>x</text:p>'
    row = f"<table:table-row>{cell}</table:table-cell></table:table-row>"
    assert "500 columns" in refusal(ods_of(f"<table:table>{row}</table:table>"))


def test_a_merge_over_the_whole_tab_costs_nothing():
    merge = '</sheetData><mergeCells><mergeCell ref="D1:XFD1"/><mergeCell ref="A9:XFD1048576"/>'
    assert gist(read(edited(as_xlsx(ROWS), "</sheetData>", f"{merge}</mergeCells>"))) == GIST


def test_a_zip_bomb_is_refused_by_what_it_declares():
    content = bytearray(as_xlsx(ROWS))
    size = content.index(b"PK\x01\x02") + 24
    content[size : size + 4] = (2**31).to_bytes(4, "little")
    assert "200 MB unpacked" in refusal(bytes(content))


def test_entities_are_never_expanded():
    assert "damaged" in refusal(
        edited(as_xlsx(ROWS), "<worksheet", '<!DOCTYPE w [<!ENTITY a "b">]><worksheet')
    )


@pytest.mark.parametrize(
    "name", ["BYTES", "XML_BYTES", "TABS", "ROWS", "COLUMNS", "CELLS", "CHARACTERS", "CASES"]
)
def test_each_limit_holds(name, monkeypatch):
    content = as_xlsx({"A": ROWS, "B": []})
    monkeypatch.setattr(limits, f"MOST_{name}", 1)
    assert any(words in refusal(content) for words in ("over the limit", "A tab has"))


def test_a_cell_may_be_long_but_not_endless():
    assert "over the limit of 32,767 characters" in refusal([HEADER, [*LOGIN[:3], "a" * 32_768]])
