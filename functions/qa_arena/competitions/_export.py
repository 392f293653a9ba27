"""A competition's results as tables, and those as CSV or XLSX. Only closed rounds are in them."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence

from ..backends import BYTE_ORDER_MARK, text_cell, xml_cell
from ..language import Language, Phrase
from ._awards import awards_of
from ._event import Event
from ._records import Entry
from ._results import kept_standings, shown, winners_of
from ._rounds import config_of
from ._rounds.judged import Scored
from ._rules.scoring import score_of

Cell = str | int | float | None
Table = list[list[Cell]]

RESULTS, REVIEWS = Phrase("Results", "결과"), Phrase("Reviews", "심사")

_ENTRY = (
    Phrase("Entry", "번호"),
    Phrase("Title", "제목"),
    Phrase("Team", "팀"),
    Phrase("Affiliation", "소속"),
    Phrase("Category", "부문"),
)
_OUTCOME = (
    Phrase("Place", "최종 순위"),
    Phrase("Last round", "마지막 라운드"),
    Phrase("Awards", "특별상"),
)
_REVIEW = (
    Phrase("Round", "라운드"),
    Phrase("Judge", "심사위원"),
    Phrase("Score", "점수"),
    Phrase("Marks", "항목별 점수"),
)
_RANK, _SCORE = Phrase("{title}: rank", "{title}: 순위"), Phrase("{title}: score", "{title}: 점수")
_WITHDRAWN = Phrase("Withdrawn", "철회")
_WIDEST = 50


def results_table(event: Event, language: Language) -> Table:
    """The winners first, and then by how far each came."""
    ranked = [
        (one, {s.entry: s for s in kept_standings(event, one)})
        for one in event.rounds
        if one.result_id
    ]
    places, won = {one.entry: one.rank for one in winners_of(event)}, awards_of(event)
    header: list[Cell] = [one.say(language) for one in (*_ENTRY, *_OUTCOME)]
    header += [text.say(language, title=r.title) for r, _ in ranked for text in (_RANK, _SCORE)]
    categories, rows = [one.key for one in event.competition.categories], []
    for entry in event.entries.values():
        last = event.last_round_of(entry)
        standings = [found.get(entry.id) for _, found in ranked]
        row: list[Cell] = [
            *_entry_cells(event, entry),
            places.get(entry.id),
            _WITHDRAWN.say(language) if entry.is_withdrawn else last.title,
            "; ".join(one.title for one in won if one.winner == entry.id),
            *(
                cell
                for s in standings
                for cell in ((s.rank, shown(s.score)) if s else (None, None))
            ),
        ]
        rank = next((one.rank for one in reversed(standings) if one), 0)
        order = (
            categories.index(entry.category),
            entry.id not in places,
            -len(event.before(last)),
            rank,
        )
        rows.append((order, row))
    return [header, *(row for _, row in sorted(rows, key=lambda one: one[0]))]


def reviews_table(event: Event, language: Language) -> Table:
    return [[one.say(language) for one in (*_ENTRY, *_REVIEW)], *_review_rows(event)]


def _review_rows(event: Event) -> Iterator[list[Cell]]:
    for round in (one for one in event.rounds if one.status == "closed"):
        if isinstance(config := config_of(round), Scored):
            for entry, judge, marking in sorted(
                config.counted(event, round), key=lambda r: int(r.entry)
            ):
                yield [
                    *_entry_cells(event, event.entries[entry]),
                    round.title,
                    event.staff[judge].name,
                    shown(score_of(config.rubric, marking.marks)),
                    "; ".join(f"{one.title}: {marking.marks[one.key]}" for one in config.rubric),
                ]


def _entry_cells(event: Event, entry: Entry) -> list[Cell]:
    category = event.competition.category_title(entry.category)
    return [int(entry.id), entry.title, entry.team, entry.affiliation, category]


def as_csv(table: Sequence[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(text_cell, row) for row in table)
    return (BYTE_ORDER_MARK + text.getvalue()).encode()


def as_xlsx(tables: Mapping[str, Table]) -> bytes:
    from openpyxl import Workbook  # it is slow to import
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, bold = Workbook(write_only=True), Font(bold=True)
    for name, table in tables.items():
        page = book.create_sheet(name)
        page.freeze_panes = "A2"
        for number, column in enumerate(zip(*table, strict=True), 1):
            width = max(len(str(one or "")) for one in column)
            page.column_dimensions[get_column_letter(number)].width = min(width + 4, _WIDEST)
        for row in table:
            cells = [WriteOnlyCell(page, xml_cell(v) if isinstance(v, str) else v) for v in row]
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # or one that starts with = would be a formula
                if row is table[0]:
                    cell.font = bold
            page.append(cells)
    book.save(content := io.BytesIO())
    return content.getvalue()
