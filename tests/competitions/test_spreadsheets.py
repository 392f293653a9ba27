"""Entries from a spreadsheet, and results into one."""

import base64
import csv
import io

import openpyxl
import pytest
from openpyxl.styles import Font

from tests.arena import refused
from tests.homes import laptop_only

from .contest import CATEGORIES, sent

pytestmark = laptop_only

HEADER = ["Title", "Team", "Category", "Email", "Founded"]
ROWS = [
    ["Reef, Inc.", "산호", "Startup", "a@example.com", "2019"],
    ["Kelp", "Green", "concept", "", ""],
]


def delimited(rows, separator=",", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def workbook(change=lambda page: None, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    change(page)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.fixture
def boss(contest_of):
    questions = [{"key": "year", "title": "Founded", "kind": "number"}]
    return contest_of(intake={"questions": questions}, categories=CATEGORIES).boss


def imported(boss, content, **more):
    return boss.post("/entry-imports", file=sent(content, "entries"), **more)


def stored(boss):
    pages = (boss.read(f"/entries/{row['id']}") for row in boss.read("/entries")["items"])
    return [(p["title"], p["team"], p["category"], p["answers"], len(p["members"])) for p in pages]


@pytest.mark.parametrize(
    "content",
    [
        delimited([HEADER, *ROWS]).encode(),
        delimited([HEADER, *ROWS], ";", "\r\n").encode("utf-8-sig"),
        delimited([HEADER, *ROWS], "\t").encode("utf-16"),
        delimited([["제목", "팀명", "부문", "이메일", "year"], *ROWS]).encode("cp949"),
        delimited(
            [["Team"], [], [f" {one.upper()}* " for one in HEADER], ROWS[0], [], HEADER, ROWS[1]]
        ).encode(),
        delimited([HEADER, *ROWS, ["Total:", "", "", "", "2019"]]).encode(),
        workbook(Notes=[["Read me"]], Entries=[HEADER, [*ROWS[0][:4], 2019], ROWS[1]]),
    ],
    ids=["plain", "bom", "utf-16", "korean", "untidy", "totals", "xlsx"],
)
def test_a_file_as_people_save_it_gives_the_same_entries(boss, content):
    assert imported(boss, content).json()["is_imported"]
    assert stored(boss) == [
        ("Reef, Inc.", "산호", "startup", {"year": "2019"}, 1),
        ("Kelp", "Green", "concept", {}, 0),
    ]


def test_a_dry_run_or_any_fault_imports_nothing_and_a_rerun_nothing_twice(boss):
    bad = [["Tide", "", "Sport", "a@", "old"], ["", "", "Startup"], ["Kelp", "Green", "Startup"]]
    report = imported(boss, delimited([[*HEADER, "Colour"], *ROWS, *bad]).encode()).json()
    assert ([one["row"] for one in report["faults"]], report["unused"]) == (
        [4, 4, 4, 5, 6],
        ["Colour"],
    )
    good = delimited([HEADER, *ROWS, ROWS[1]]).encode()
    assert len(imported(boss, good, is_dry_run=True).json()["entries"]) == 2
    assert stored(boss) == []
    assert [len(imported(boss, good).json()["skipped"]) for _ in range(2)] == [1, 3]
    assert len(stored(boss)) == 2


def test_what_is_ambiguous_or_unreadable_gets_a_message(boss):
    twice = workbook(Old=[HEADER, ROWS[0]], New=[HEADER, ROWS[1]])
    assert refused(imported(boss, twice)) == (422, "tab")
    first = imported(boss, twice, takes_first_tab=True, is_dry_run=True).json()
    assert (first["tab"], first["tabs"]) == ("Old", ["Old", "New"])
    assert [one["title"] for one in imported(boss, twice, tab="new").json()["entries"]] == ["Kelp"]
    for content in (b"Title,Project\nA,B\n", b"Name,Colour\nA,B\n", b"PK\x03\x04broken", b""):
        assert refused(imported(boss, content)) == (422, "file")


def test_merged_cells_are_carried_down_and_struck_rows_are_left_out(boss):
    def dress(page):
        page.merge_cells("A2:C2")
        page.merge_cells("C3:C4")
        page["A5"].font = Font(strike=True)

    rows = [HEADER[:3], ["Startups"], ["A", "a", "Startup"], ["B", "b"], ["C", "c", "Concept"]]
    report = imported(boss, workbook(dress, Entries=rows)).json()
    assert [(one["title"], one["category"]) for one in report["entries"]] == [
        ("A", "startup"),
        ("B", "startup"),
    ]
    assert [one["row"] for one in report["skipped"]] == [5]


def test_an_import_is_whole_across_transactions_and_refused_past_the_limit(contest_of):
    contest = contest_of()
    rows = [["Title", "Email"], *([f"E{n}", f"e{n}@example.com"] for n in range(2001))]
    assert refused(imported(contest.boss, delimited(rows).encode())) == (409, "file")
    entries = imported(contest.boss, delimited(rows[:66]).encode()).json()["entries"]
    assert [one["id"] for one in entries] == [str(n) for n in range(1, 66)]
    assert len(contest.boss.read("/people")["unjoined_teammates"]) == 65


def test_results_export_to_csv_and_xlsx_with_users_text_as_text(contest_of):
    contest = contest_of(("evaluation", {"reviews_per_entry": 1, "advance_count": 1}))
    judge = contest.judge()
    contest.open("r1")
    contest.team("산호\x01"), contest.team("=1+1")
    contest.go_on("r1")
    contest.evaluate("r2", [judge], lambda entry: entry)

    def export(**params):
        return base64.b64decode(contest.boss.read("/results/export", **params)["base64"])

    assert len(export(table="reviews").splitlines()) == 1
    contest.close("r2")
    assert [*csv.reader(export().decode("utf-8-sig").splitlines())][:2] == [
        [
            *("Entry", "Title", "Team", "Affiliation", "Category", "Place", "Last round", "Awards"),
            "Evaluation: rank",
            "Evaluation: score",
        ],
        ["2", "'=1+1", "Team =1+1", "", "General", "1", "Evaluation", "", "1", "20.0"],
    ]
    book = openpyxl.load_workbook(io.BytesIO(export(format="xlsx")))
    title, score = book["Results"]["B2"], book["Results"]["J2"]
    assert (title.value, title.data_type, score.value, book["Reviews"].max_row) == (
        "=1+1",
        "s",
        20,
        3,
    )
