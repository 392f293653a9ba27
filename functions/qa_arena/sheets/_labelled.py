"""What a page prints beside a label, a control or a table."""

import re

from ._locating import ANY_ROLE, boxes_for, controls_for, lines_in, listings, plain
from ._screen import Line, Screen
from ._target import Beside, Target


def lines_beside(screen: Screen, place: Beside) -> list[Line] | None:
    """By the order of the document, up to the next field. None if the landmark is not clear."""
    if plain(place.target.label) in ("table", "list", "목록", "표", "테이블"):
        marks = [row for rows in listings(screen)[:1] for row in rows]
    else:
        controls = controls_for(screen, place.target, ANY_ROLE)
        marks = [controls[0].box] if len(controls) == 1 else []
    if not marks:
        return None
    fields = [one.box for one in screen.controls if one.role in ("field", "select")]
    first = max((box for box in fields if box < marks[0]), default=-1)
    last = min((box for box in fields if box > marks[-1]), default=len(screen.boxes))
    if place.side == "next to":  # which may not be the next field's message
        holder = next(
            box for box in screen.around(marks[0]) if len(screen.lines_in(box)) > 1 or box == 0
        )
        return [one for one in screen.lines_in(holder) if first < one.box < last]
    start, end = (marks[-1], last) if place.side == "below" else (first, marks[0])
    return [
        one
        for one in screen.lines
        if start < one.box < end and {*marks}.isdisjoint(screen.around(one.box))
    ]


def values_beside(screen: Screen, target: Target) -> list[str]:
    """In a row's cell under that heading, after a label in a line, or in the line after one."""
    label = plain(target.label)
    rows = boxes_for(screen, target.within) if target.within else None
    cells = _cells_under(screen, label, rows)
    if cells and rows is not None:
        return cells
    lines = screen.lines if rows is None else lines_in(screen, rows)
    values = [
        screen.text_in(n)
        for n, box in enumerate(screen.boxes)
        if rows is None and box.name and plain(box.name) == label and len(screen.lines_in(n)) == 1
    ]
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.is_covered or "heading" in line.kinds or _is_a_column(screen, line):
            continue
        if plain(line.text) == label and following and not line.is_label:
            if _are_neighbours(screen, line, following):
                values.append(following.text)
        elif found := re.fullmatch(
            rf"{re.escape(label)}(?: ?: ?(.+)| \((\d+)\)| (\W?\d.*))", line.text, re.I
        ):
            values.append(found[1] or found[2] or found[3])
    return values or cells


def _are_neighbours(screen: Screen, label: Line, value: Line) -> bool:
    """A label whose value is missing must not take the next label's."""
    holders = [*screen.around(label.box)][:3]
    is_a_label = value.tag in ("dt", "th", "label") or value.text.endswith(":")
    is_in_its_row = screen.nearest(label.box, "row") == screen.nearest(value.box, "row")
    return (
        is_in_its_row and not is_a_label and any(one in holders for one in screen.around(value.box))
    )


def is_a_caption(screen: Screen, line: Line) -> bool:
    """It names a value, unlike the first cell of a row in a table that has columns."""
    if line.tag != "th" or (table := screen.nearest(line.box, "table")) is None:
        return line.tag in ("th", "dt", "label")
    return _is_a_column(screen, line) or not _is_a_column(screen, screen.lines_in(table)[0])


def _is_a_column(screen: Screen, line: Line) -> bool:
    row = screen.nearest(line.box, "row")
    return row is not None and all(
        screen.boxes[cell].kind == "head" for cell in screen.children(row)
    )


def _cells_under(screen: Screen, label: str, rows: list[int] | None) -> list[str]:
    cells = []
    for line in screen.lines:
        head = screen.nearest(line.box, "head")
        if head is None or plain(line.text) != label or not _is_a_column(screen, line):
            continue
        heads, table = screen.children(screen.boxes[head].parent), screen.nearest(head, "table")
        own = [
            row for one in listings(screen) for row in one if screen.nearest(row, "table") == table
        ]
        # Of a table with several rows, "Total" is more likely the line beneath it.
        for row in (
            [one for one in own if one in rows] if rows is not None else own[: len(own) == 1]
        ):
            if len(screen.children(row)) == len(heads):
                cells.append(screen.text_in(screen.children(row)[heads.index(head)]))
    return cells
