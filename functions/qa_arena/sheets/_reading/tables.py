"""Finds the tables in a tab: each header, the rows above it, and the rows under it."""

from collections import Counter
from dataclasses import dataclass, field

from ...language import Phrase
from . import limits
from .faults import Unreadable, place
from .grid import MARGIN, Merge, Row, Tab, letters
from .headers import REASON_HEADER, VERDICT_HEADER, Kind, fields_named, meaning_of, squeezed
from .labels import label_in
from .sheet import AND, Choices

_DOING: set[Kind] = {"steps", "input"}
_SEEING: set[Kind] = {"expected", "result"}
_NAMING: set[Kind] = {"id", "title", "number", "description"}
_TALLEST_BLOCK, _LONGEST_NAME = 30, 80
_UNEVEN = Phrase(
    "There are more cells than headers ({place}). Put text that has a separator in it in quotes,"
    " or in Markdown write \\|.",
    "머리글보다 칸이 많습니다({place}). 구분 기호가 든 텍스트는 따옴표로 감싸고,"
    " Markdown에서는 \\|로 쓰세요.",
)


@dataclass
class Table:
    tab: Tab
    header: Row
    above: list[Row]
    rows: list[Row] = field(default_factory=list)

    def names(self) -> dict[int, str]:
        """Of the columns that have a header or text, each different from the others."""
        names, seen = {}, Counter[str]()
        for column in sorted({*self.header.cells}.union(*(row.cells for row in self.rows))):
            written = " ".join(self.header.cells.get(column, "").split())[:_LONGEST_NAME]
            seen[written] += 1
            if column != MARGIN:
                is_clear = written and seen[written] == 1
                names[column] = written if is_clear else f"{written} ({letters(column)})".strip()
        return names


def tables_in(tab: Tab, choices: Choices) -> list[Table]:
    chosen: dict[str, Kind] = {
        squeezed(header): kind
        for kind, headers in choices.columns.items()
        for header in [headers, *headers.split(AND)]
        if squeezed(header)
    }
    merges = {(merge.top, merge.left): merge for merge in tab.merges}
    tables: list[Table] = []
    loose: list[Row] = []
    rows = without_our_columns(tab)
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        last = tables[-1] if tables else None
        if last and not last.rows and _is_second_line(last.header, row):
            last.header = _joined(last.header, row)
        elif last and following and _interrupts_a_case(last, row, following):
            continue
        elif _is_header(row, chosen, last) or (
            following and _is_second_line(row, following) and _is_header(following, chosen, last)
        ):
            if last and len(tables) == 1 and _is_part_of_a_block(last, chosen):
                loose, last, tables = [*last.above, last.header, *last.rows], None, []
            above = _take_block(last) if last else loose
            tables.append(Table(tab, _spread(row, merges), above))
        else:
            (last.rows if last else loose).append(row)
    return tables


def likeliest_table(tab: Tab) -> Table | None:
    """Where no header is known, the first row that is about as full as any."""
    rows = without_our_columns(tab)
    most = max((len(row.cells) for row in rows[:_TALLEST_BLOCK]), default=0)
    for n, row in enumerate(rows[:-1][:_TALLEST_BLOCK]):
        if len(row.cells) >= max(2, 0.7 * most):
            return Table(tab, row, rows[:n], rows[n + 1 :])
    return None


def check_widths(table: Table) -> None:
    """A separator without quotes moves the rest of its row into the wrong columns."""
    width = table.tab.widths.get(table.header.number)
    for row in table.rows:
        if width in row.cells:
            raise Unreadable(_UNEVEN.fill(place=place(table.tab.name, row.number)))


def without_our_columns(tab: Tab) -> list[Row]:
    """The verdicts of an earlier run, in a copy that we wrote, are no part of any case."""
    rows, ours = [], set[int]()
    for row in tab.rows:
        texts = row.cells.values()
        if VERDICT_HEADER in texts:
            ours = {n for n, text in row.cells.items() if text in (VERDICT_HEADER, REASON_HEADER)}
        elif ours and _is_header(row, {}, None):
            ours -= {n for n, text in row.cells.items() if meaning_of(text)}
        cells = {n: text for n, text in row.cells.items() if n not in ours} if ours else row.cells
        if cells:
            rows.append(Row(row.number, cells))
    return rows


def _kinds(row: Row, chosen: dict[str, Kind]) -> list[Kind]:
    kinds: list[Kind] = []
    for text in row.cells.values():
        if chosen and (kind := chosen.get(squeezed(text[:_LONGEST_NAME]))):
            kinds.append(kind)
        elif meaning := meaning_of(text):
            kinds.append(meaning.kind)
    return kinds


def _is_header(row: Row, chosen: dict[str, Kind], last: Table | None) -> bool:
    if last and last.rows and _has_a_case_number(row) and row.cells != last.header.cells:
        return False
    found = _kinds(row, chosen)
    kinds, share = set(found), len(found) / len(row.cells)
    does, sees = bool(kinds & _DOING), bool(kinds & _SEEING)
    if len(kinds) < 2 or _is_labelled_values(row):
        return False
    if last is None or not last.rows:
        is_named = bool(kinds & _NAMING) and (share >= 0.5 or len(kinds) > 2)
        return (does and sees) or ((does or sees) and (is_named or share == 1))
    # Under a header, a row is a case unless it can hardly be one.
    if row.cells.items() <= last.header.cells.items():
        return True
    if does and sees:
        return share >= 0.5 and ("steps" in kinds or "id" in kinds or len(kinds) > 3)
    return len(kinds) > 2 and share > 0.7 and (does or sees or bool(kinds & {"id", "bug"}))


def _is_part_of_a_block(table: Table, chosen: dict[str, Kind]) -> bool:
    """Such as a count of results above the cases."""
    kinds = set(_kinds(table.header, chosen))
    return len(table.rows) < _TALLEST_BLOCK and not kinds & {*_DOING, "expected", "id"}


def _interrupts_a_case(table: Table, row: Row, following: Row) -> bool:
    """As a header does that is repeated at the top of each page."""
    if row.cells != table.header.cells or (
        len(following.cells) == 1 and min(row.cells) in following.cells
    ):
        return False
    naming = {n for n, text in row.cells.items() if fields_named([text]) & {"id", "title"}}
    return bool(naming) and not naming & following.cells.keys()


def _has_a_case_number(row: Row) -> bool:
    first = next(iter(row.cells.values()))
    return first[-1].isdigit() and not meaning_of(first)


def _is_labelled_values(row: Row) -> bool:
    """Such as `Steps | 1. Open the page | Expected | It opens`."""
    cells = [*row.cells.values()]
    values = cells[1::2]
    is_alternating = all(map(label_in, cells[::2])) and not any(map(meaning_of, values))
    return is_alternating and len(cells) % 2 == 0 and any(_is_no_name(value) for value in values)


def _is_no_name(value: str) -> bool:
    return any(map(str.isdigit, value[:_LONGEST_NAME])) or "\n" in value


def _is_second_line(upper: Row, lower: Row) -> bool:
    """Of a header that has groups, such as `Procedure` over `Action` and `Expected`."""
    if lower.number != upper.number + 1 or len(upper.cells) < 2:
        return False
    tall = [text for column, text in upper.cells.items() if column not in lower.cells]
    if not tall or not (meanings := [*filter(None, map(meaning_of, tall))]):
        return False
    named = [*filter(None, map(meaning_of, lower.cells.values()))]
    is_mostly_named = len(named) >= max(2, 0.6 * len(lower.cells))
    return is_mostly_named and 2 * len(meanings) > len(tall) and not _is_labelled_values(upper)


def _joined(upper: Row, lower: Row) -> Row:
    cells = dict(upper.cells)
    for column, text in lower.cells.items():
        if meaning_of(text) or column not in cells:
            cells[column] = text
    return Row(upper.number, dict(sorted(cells.items())))


def _spread(header: Row, merges: dict[tuple[int, int], Merge]) -> Row:
    """A header that is merged across columns names them all."""
    cells = dict(header.cells)
    for column, text in header.cells.items():
        if merge := merges.get((header.number, column)):
            for covered in range(column + 1, min(merge.right + 1, limits.MOST_COLUMNS)):
                if covered in cells:
                    break
                cells[covered] = text
    return Row(header.number, dict(sorted(cells.items())))


def _take_block(table: Table) -> list[Row]:
    """Takes from the end of a table the title block of the next."""
    start = max(len(table.rows) - _TALLEST_BLOCK, 0)
    first = next(
        (n for n in range(start, len(table.rows)) if _opens_a_block(table, table.rows[n])),
        len(table.rows),
    )
    while first and _is_caption(table, table.rows[first - 1]):
        first -= 1
    block, table.rows = table.rows[first:], table.rows[:first]
    return block


def _opens_a_block(table: Table, row: Row) -> bool:
    """It begins as the block above this table did."""
    label = label_in(next(iter(row.cells.values())))
    if not label or label.kind not in ("id", "title", "description"):
        return False
    earlier = (label_in(next(iter(one.cells.values()))) for one in table.above[-_TALLEST_BLOCK:])
    return any(one and one.kind == label.kind for one in earlier)


def _is_caption(table: Table, row: Row) -> bool:
    column = next(iter(row.cells))
    if len(row.cells) > 1 or column > min(table.header.cells):
        return False
    meaning = meaning_of(table.header.cells.get(column, ""))
    holds_text = meaning and meaning.kind in _DOING | _SEEING
    is_numbers = table.rows[0].cells.get(column, "").rstrip(".").isdigit()
    is_heading = bool(table.tab.widths) and row.number not in table.tab.widths  # in Markdown
    return not holds_text or is_numbers or is_heading
