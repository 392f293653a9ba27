"""Looks for a check's text among the lines of a scene."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .._labelled import is_a_caption, lines_beside
from .._locating import boxes_for, content_of, lines_in, listings, plain
from .._move import Scene
from .._screen import Line, Screen
from .._text import Sight, sight

if TYPE_CHECKING:
    from .._checks.text import Text


@dataclass(frozen=True)
class Search:
    check: "Text"
    scene: Scene

    def lines_of(self, screen: Screen) -> list[Line] | None:
        """Those in the check's place. None if the screen has no such place."""
        check, within = self.check, self.check.within
        if check.beside:
            return lines_beside(screen, check.beside)
        if within is None:
            return screen.lines + _run_together(screen.lines, check.text)
        boxes = boxes_for(screen, within)
        if not boxes and within.area == "list" and not listings(screen):
            # Cards that are no list to a program may be one to a person.
            cards = [line for line in content_of(screen) if line.tag not in ("h1", "h2")]
            return [] if screen.of_kind("table") else cards
        if not boxes and within.area in ("dialog", "message"):
            return []  # it may be the browser's own, or have gone by now
        lines = lines_in(screen, boxes)
        return lines + _run_together(lines, check.text) if boxes else None

    @property
    def fleeting(self) -> list[Line]:
        within = self.check.within
        if within is None:
            return [] if self.check.beside else [*self.scene.fleeting]
        is_a_notice = within.area in ("dialog", "message")
        return [line for line in self.scene.fleeting if is_a_notice and within.area in line.kinds]

    def sight(self, line: Line) -> Sight:
        options = {"any_case": not self.check.is_quoted, "is_lenient": self.scene.is_lenient}
        return max(sight(self.check.text, said, **options) for said in {line.text, line.styled})

    def best(self, lines: Iterable[Line]) -> tuple[Sight, Line | None]:
        sights = ((self.sight(line), line) for line in lines)
        return max(sights, key=lambda pair: pair[0], default=(Sight.ABSENT, None))

    def proofs(self, lines: Iterable[Line]) -> list[Line]:
        """Of lines that are on the screen now, or that have gone."""
        return [line for line in lines if self._proves(line, self.scene.now)]

    def _proves(self, line: Line, screen: Screen) -> bool:
        check = self.check
        if line.is_covered or line.is_replaced or self.sight(line) < Sight.PROVEN:
            return False
        is_listed = bool({"row", "item"} & {*line.kinds}) and "nav" not in line.kinds
        is_all = plain(line.text) == plain(check.text)
        # "No results for Tea" only says back what the case typed.
        is_an_echo = not is_listed and plain(check.text) in map(plain, self.scene.typed)
        if not is_all and (check.is_whole or is_an_echo):
            return False
        if check.tone and line.tone not in ("", check.tone):
            return False
        if check.kind == "heading":
            return "heading" in line.kinds or "header" in line.kinds[:1] or line.tag == "th"
        if line.is_label:
            return check.kind == "" and (check.is_quoted or is_listed)
        if check.is_quoted:
            return True
        return not (f"{check.text}:" in line.text or is_a_caption(screen, line))


def _run_together(lines: Sequence[Line], wanted: str) -> list[Line]:
    """`Total` and `$30` in two cells read as one. Only whole lines are joined."""
    joined, size = [], len(wanted) + 4
    for start, first in enumerate(lines):
        if len(first.text) >= size or not wanted.casefold().startswith(first.text.casefold()[:3]):
            continue
        text = first.text
        for line in lines[start + 1 : start + 6]:
            if len(text := f"{text} {line.text}") > size:
                break
            joined.append(first._replace(text=text, styled=""))
    return joined


def short(line: Line | None) -> str:
    return line.text[:150] if line else ""
