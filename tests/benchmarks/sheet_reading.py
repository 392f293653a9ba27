"""Whether the time to read a sheet grows as its rows do."""

from functools import partial

from qa_arena.sheets._reading import read_sheet
from tests.sheets.workbooks import as_ods, as_text, as_xlsx

from .timing import Figure, in_turns

_HEADER = ["ID", "Title", "Precondition", "Steps", "Test Data", "Expected Result", "Status"]


def _cases(count):
    steps = '1. Go to /items/{0}\n2. Type "{0}" into "Quantity"\n3. "저장" 클릭'
    return [_HEADER] + [
        [f"TC-{n}", f"[Cart] Add {n}", "Signed in", steps.format(n), n, f'"{n}" is shown', "Pass"]
        for n in range(count)
    ]


def _merged_steps(count):
    rows = [
        [*(["", ""] if n % 4 else [f"TC-{n}", f"Add {n}"]), "", f"Click {n}", n, f"{n} shown", ""]
        for n in range(count)
    ]
    merges = [f"{column}{n + 2}:{column}{n + 5}" for n in range(0, count, 4) for column in "AB"]
    return as_ods([_HEADER, *rows], merges)


def scaling():
    forms = {
        "CSV": lambda count: as_text(_cases(count)).encode(),
        "XLSX": lambda count: as_xlsx(_cases(count)),
        "merged ODS": _merged_steps,
    }
    for name, made in forms.items():
        readings = [partial(read_sheet, made(count), name) for count in (1_000, 10_000)]
        few, many = in_turns(*readings, rounds=5)
        detail = f"{many:.2f} s and {few:.2f} s"
        yield Figure(f"reading 10,000 rows / 1,000, {name}", many / few, "x", detail, 0, 13)
