"""From what the script in each frame reports, to one screen."""

from typing import Any

from .._screen import Box, Control, Line, Screen
from .._text import tidy

_LONGEST_LABEL = 60


def add_frame(screen: Screen, report: dict[str, Any]) -> None:
    first = len(screen.boxes)
    screen.boxes += [
        Box(
            box["parent"] + first * (box["parent"] >= 0),
            box["kind"],
            tidy(box["name"]),
            box["shape"],
            box["span"],
        )
        for box in report["boxes"]
    ]
    lines = [line_of(line, first) for line in report["lines"]]
    screen.lines += [line for line in lines if line.text]
    screen.controls += [_control(one, first, lines) for one in report["controls"]]
    screen.is_settled &= report["isSettled"]


def line_of(line: dict[str, Any], first_box: int | None = None) -> Line:
    return Line(
        text=tidy(line["text"]),
        styled=tidy(line["styled"]),
        box=-1 if first_box is None else line["box"] + first_box,
        tag=line["tag"],
        kinds=tuple(line["kinds"]),
        tone=line["tone"],
        is_label=line.get("isLabel", False),
        is_covered=line.get("isCovered", False),
        is_replaced=line.get("isReplaced", False),
    )


def _control(control: dict[str, Any], first_box: int, lines: list[Line]) -> Control:
    names, hints = _tidied(control["names"]), control["hints"]
    if not names and control["role"] in ("field", "select", "file"):
        # With no label of its own, it has the words just before it.
        before = lines[control["line"] - 1 : control["line"]]
        hints += [line.text for line in before if len(line.text) <= _LONGEST_LABEL]
    return Control(
        role=control["role"],
        names=names,
        box=control["box"] + first_box,
        hints=_tidied(hints),
        type=control["type"],
        values=tuple(map(str, control["values"])),
        options=tuple(map(tidy, control["options"])),
        effect=control["effect"],
        states=frozenset(control["states"]),
    )


def _tidied(texts: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(tidy, texts))))
