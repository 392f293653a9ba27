"""What a title block says of the cases under it, and the case that is nothing but such a block."""

from .grid import Row
from .grouping import Group
from .headers import Kind
from .labels import label_in, labelled_in
from .lines import Line
from .sheet import FIELDS, Field

_FOR_ALL: tuple[Field, ...] = ("preconditions", "data")
_FOR_ONE: tuple[Field, ...] = ("role", "priority", "recorded", "note")
_NOTHING = ("-", "n/a", "na", "none", "없음")


class Block:
    def __init__(self, rows: list[Row]) -> None:
        self._rows, self._values = rows, labelled_in(rows)
        self._used: set[Kind] = set()

    def has(self, *kinds: Kind) -> bool:
        return any(value.kind in kinds for value in self._values)

    def take(self, kind: Kind) -> list[str]:
        self._used.add(kind)
        texts = (value.text for value in self._values if value.kind == kind)
        return [text for text in texts if text.lower() not in _NOTHING]

    def caption(self) -> str:
        """The last text that stands alone, and is no label's."""
        labelled = {value.row for value in self._values}
        alone = (row for row in self._rows if len(row.cells) == 1 and row.number not in labelled)
        texts = [text for row in alone for n, text in row.cells.items() if n >= 0]
        return next((text for text in reversed(texts) if not label_in(text)), "")

    def apply_to(self, groups: list[Group], *, is_one_case: bool) -> None:
        names = _FOR_ALL + (_FOR_ONE if is_one_case else ())
        cells = {name: texts for name in names if (texts := self.take(name))}
        banner = "".join(self.take("category")[:1])
        for group in groups:
            group.shared = cells
            group.banner = group.banner or banner
        if is_one_case and groups:
            groups[0].id = groups[0].id or "".join(self.take("id")[:1])
            titles = [] if groups[0].title else self.take("title") or self.take("description")
            groups[0].title = groups[0].title or "".join(titles[:1])

    def rest(self) -> list[Row]:
        """The cells that nothing was taken from."""
        used = {(value.row, value.column) for value in self._values if value.kind in self._used}
        rows = []
        for row in self._rows:
            cells = {
                n: text
                for n, text in row.cells.items()
                if (row.number, n) not in used
                and not ((label := label_in(text)) and label.kind in self._used)
            }
            rows += [Row(row.number, cells)] if cells else []
        return rows

    def as_a_case(self) -> Group:
        cells = {name: texts for name in FIELDS if (texts := self.take(name))}
        line = Line(self._rows[0], cells)
        title = cells.get("title") or self.take("description")
        return Group([line], line.text("id"), "".join(title[:1]), line.text("category"))


def forms_in(rows: list[Row]) -> list[Block]:
    """Cases written downwards, a field to a row. The next begins where the first label recurs."""
    kinds = [label and label.kind for row in rows for label in [label_in(_first(row))]]
    if not {"steps", "expected"} <= set(kinds):
        return []
    opening = next(kind for kind in kinds if kind in FIELDS)
    starts = [0, *[n for n, kind in enumerate(kinds) if kind == opening][1:]]
    return [Block(rows[a:b]) for a, b in zip(starts, [*starts[1:], len(rows)], strict=True)]


def _first(row: Row) -> str:
    return next(iter(row.cells.values()))
