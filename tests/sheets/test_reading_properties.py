"""What holds for any sheet."""

import contextlib
import random
import re
import time

import pytest

from qa_arena.sheets._reading import Unreadable
from qa_arena.sheets._workbook import with_verdicts

from .workbooks import HEADER, ROWS, as_ods, as_text, as_xlsx, members_of, read, zipped


def laid_out(chance):
    """Rows, and the steps and results of the cases that they hold."""
    rows, cases, is_by_step = [], [], chance.random() < 0.5
    mark, repeated = chance.choice(["{}. ", "{}) ", "- ", ""]), chance.randrange(3)
    for n in range(chance.randint(1, 5)):
        name = [f"TC-{n}", f"Case {n}"]
        steps = [f'Click "b{n}, {k}."' for k in range(chance.randint(1, 4))]
        results = {k: f'"r{n}; {k}" 표시' for k in range(1, len(steps)) if chance.random() < 0.5}
        results[len(steps)] = f"{n}.5 is shown"
        marked = [mark.format(k) + step for k, step in enumerate(steps, 1)]
        rows += chance.choice([[], [[]], [[f"Part {n}"]], [[], HEADER]])
        if is_by_step:
            later = name[:repeated] + [""] * (2 - repeated)
            rows += [
                [*(later if k else name), s, results.get(k + 1, "")] for k, s in enumerate(marked)
            ]
        else:
            rows.append([*name, "\n".join(marked), "\n".join(results.values())])
        after = [*results] if is_by_step and len(results) > 1 else []
        cases.append((name[0], steps, [*results.values()], after))
    return [HEADER, *rows], cases


def test_cases_come_back_as_they_were_written():
    for seed in range(300):
        chance = random.Random(seed)
        rows, cases = laid_out(chance)
        content = as_ods(rows) if seed % 3 == 0 else as_text(rows, chance.choice(",;\t"))
        found = [(c.id, c.steps, c.expected, c.expected_after) for c in read(content).cases]
        assert found == cases, seed


def messy(chance):
    """Each text is a word that is nowhere else, and any cell may be empty or merged."""
    names = ["ID", "No", "Title", "Module", "Precondition", "Step No", "Data", ""]
    header = [*chance.sample(names, chance.randint(0, 5)), "Steps", "Expected"]
    if chance.random() < 0.3:
        chance.shuffle(header)
    words = (f"w{n}x" for n in range(1000))

    def cell(name):
        if name in ("ID", "No", "Step No", "Title"):
            return chance.choice(["1", "2", "3"])
        return chance.choice(["{}", "1. {}\n2. {}", "2. {}"]).format(next(words), next(words))

    fullness = chance.uniform(0.3, 0.9)
    rows = [[cell(name) if chance.random() < fullness else "" for name in header] for _ in range(7)]
    merges = []
    for column in range(len(header)):
        if chance.random() < 0.3:
            top = chance.randrange(6)
            rows[top + 1][column], letter = "", "ABCDEFG"[column]
            merges.append(f"{letter}{top + 2}:{letter}{top + 3}")
    return [header, *rows], merges


def test_no_step_result_precondition_or_data_is_lost_without_being_listed():
    for seed in range(500):
        rows, merges = messy(random.Random(seed))
        try:
            sheet = read(as_ods(rows, merges))
        except Unreadable:
            continue
        kept = str([(c.preconditions, c.steps, c.expected, c.data) for c in sheet.cases])
        listed = {one.row for one in sheet.dropped if one.reason != "beside_table"}
        for number, row in enumerate(rows[1:], 2):
            for name, cell in zip(rows[0], row, strict=True):
                is_vital = name in ("Steps", "Expected")
                if is_vital or (name in ("Precondition", "Data") and number not in listed):
                    assert all(word in kept for word in re.findall(r"w\d+x", cell)), (seed, cell)
        assert len({case.id for case in sheet.cases}) == len(sheet.cases)


def test_a_copy_with_verdicts_has_the_same_cases():
    for seed in range(300):
        rows, merges = messy(random.Random(seed))
        content = as_text(rows).encode() if seed % 15 else as_ods(rows, merges)
        try:
            sheet = read(content)
        except Unreadable:
            continue
        verdicts = {case.id: ("fail", "=1+1 is shown") for case in sheet.cases}
        assert read(with_verdicts(content, "a", sheet, verdicts)[0]).cases == sheet.cases, seed


def test_a_damaged_file_is_read_or_refused():
    chance, books = (
        random.Random(0),
        [members_of(as_xlsx(ROWS, ["A2:A3"])), members_of(as_ods(ROWS))],
    )

    def damaged(content):
        at = chance.randrange(len(content))
        piece = chance.choice([b"", b"9", b"-", b'"', b"\n", b",", b"\xff", b"A"])
        return content[:at] + piece + content[at + chance.randint(0, 2) :]

    for _ in range(200):
        book = chance.choice(books)
        name = chance.choice([one for one in book if "theme" not in one and "docProps" not in one])
        small = {one: text for one, text in book.items() if "theme" not in one}
        inside = zipped(small | {name: damaged(book[name])})
        for content in inside, damaged(inside), damaged(as_text(ROWS).encode()):
            with contextlib.suppress(Unreadable):
                read(content)


@pytest.mark.parametrize(
    "piece", [" ", '"', " '", "“", "<p ", "<br>", "1. ", "[", "-", "\n", "a,\n", "|-"]
)
def test_no_text_takes_more_than_linear_time(piece):
    text = f"1. a{piece * (32_000 // len(piece))}b"
    start = time.process_time()
    for content in [HEADER, ["1", text[4:], text, text]], text:
        with contextlib.suppress(Unreadable):
            read(content)
    assert time.process_time() - start < 2
