"""What a page showed at one moment, as plain values."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple


class Box(NamedTuple):
    """An element."""

    parent: int  # -1 for the top of a frame
    kind: str = ""  # table, row, cell, head, list, item, dialog, form, nav, heading, message, ...
    name: str = ""
    shape: str = ""  # its tag and first class, by which alike neighbours are known
    span: int = 1


class Line(NamedTuple):
    text: str
    styled: str = ""  # as its style sheet has it, in capitals for one
    box: int = -1
    tag: str = ""
    kinds: tuple[str, ...] = ()  # of the boxes around it, the nearest first
    tone: str = ""  # error or success
    is_label: bool = False  # all of it is on a button or a link
    is_covered: bool = False  # or struck out
    is_replaced: bool = False  # it has gone, and something else came in its place

    @property
    def place(self) -> tuple[str, ...]:
        """Coarse enough to be the same for a site's header on each of its pages."""
        return (self.tag, *self.kinds[:1])


class Control(NamedTuple):
    role: str  # button, link, tab, field, select, option, checkbox, radio, file, image, other
    names: tuple[str, ...]
    box: int
    hints: tuple[str, ...] = ()  # its placeholder, title and the like, and the words beside it
    type: str = ""
    values: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    effect: str = ""
    states: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        return next(iter(self.names + self.hints), "")


@dataclass
class Screen:
    url: str = ""
    title: str = ""
    status: int = 200
    boxes: list[Box] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    is_settled: bool = True
    tabs: int = 1

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def around(self, box: int) -> Iterator[int]:
        """It, and then each box that holds it."""
        while box >= 0:
            yield box
            box = self.boxes[box].parent

    def nearest(self, box: int, *kinds: str) -> int | None:
        return next((one for one in self.around(box) if self.boxes[one].kind in kinds), None)

    def of_kind(self, *kinds: str) -> list[int]:
        """Those that show something."""
        return [n for n, box in enumerate(self.boxes) if box.kind in kinds and self.lines_in(n)]

    def lines_in(self, box: int) -> list[Line]:
        return self._lines_by_box.get(box, [])

    def text_in(self, box: int) -> str:
        return " ".join(line.text for line in self.lines_in(box))

    def children(self, box: int) -> list[int]:
        return self._children.get(box, [])

    @cached_property
    def _lines_by_box(self) -> dict[int, list[Line]]:
        lines = defaultdict[int, list[Line]](list)
        for line in self.lines:
            for box in self.around(line.box):
                lines[box].append(line)
        return lines

    @cached_property
    def _children(self) -> dict[int, list[int]]:
        children = defaultdict[int, list[int]](list)
        for number, box in enumerate(self.boxes):
            children[box.parent].append(number)
        return children
