"""Makes a case of its rows, and ties each expected result to the step that it follows."""

import re
from typing import NamedTuple

from ...language import Phrase
from .._case import Case
from .faults import place
from .grouping import Group
from .items import Item, items_in, values_in
from .lines import Line
from .recorded import overall
from .remarks import Remarks
from .sheet import Field

_PREFIX = re.compile(r"(?:\[[^\[\]\n]{1,40}\] *){1,4}(?![을를이가은는에] )(?=[^\s\[])")
_CONTROL = re.compile(r"(?:button|link|tab|menu)\b|버튼|링크|탭|메뉴|클릭")
_FIRST_ONLY = Phrase(
    "A case's only expected result is beside its first step, and is checked after that step:"
    " {these}. If it is about the end, move it beside the last.",
    "하나뿐인 기대 결과가 첫 스텝 옆에 있어 그 스텝 직후에 확인합니다: {these}."
    " 마지막에 확인할 내용이면 마지막 스텝 옆으로 옮기세요.",
)


class _Result(NamedTuple):
    text: str
    after: int | None  # None: at the end


def has_results_by_step(groups: list[Group]) -> bool:
    """If none is ever beside a later step, they were merged cells before this became CSV."""
    later = (line for group in groups for line in group.lines[1:])
    return any(line.own("steps") and line.own("expected") for line in later)


def case_of(group: Group, tab: str, is_by_step: bool, remarks: Remarks) -> Case:
    steps, results = _steps_and_results(group.lines)
    later, row = _from_second_step(group), group.lines[0].row.number
    if results and later and not any(line.text("expected") for line in later):
        if not is_by_step:
            results = [_Result(result.text, None) for result in results]
        elif any(result.after for result in results):
            remarks.warn(_FIRST_ONLY, group.id or place(tab, row))
    said = {result.text for result in results if result.after in (None, len(steps))}
    finals = (
        item for line in group.lines for cell in line.final_expected for item in items_in(cell)
    )
    results += [
        _Result(text, None) for text in dict.fromkeys(i.text for i in finals) if text not in said
    ]
    results.sort(key=lambda result: result.after or len(steps))
    after = [result.after or len(steps) for result in results]
    category, title = (group.category, group.title) if group.category else _prefixed(group.title)
    conditions = dict.fromkeys(group.preconditions + _cells(group, "preconditions"))
    later_titles = [text for text in _cells(group, "title") if text != group.title]
    return Case(
        id=" ".join(group.id.split()),
        title=" ".join(title.split()),
        category=" ".join(category.split()) or group.banner,
        preconditions=[item.text for cell in conditions for item in items_in(cell)],
        steps=steps,
        expected=[result.text for result in results],
        expected_after=after if set(after) - {len(steps)} else [],
        data=[value for cell in _cells(group, "data") for value in values_in(cell)],
        role=", ".join(dict.fromkeys(_cells(group, "role"))),
        priority="".join(_cells(group, "priority")[:1]),
        recorded=overall(_cells(group, "recorded")),
        note="\n".join(dict.fromkeys(_cells(group, "note") + later_titles)),
        tab=tab,
        row=row,
    )


def _cells(group: Group, name: Field) -> list[str]:
    """A merged cell counts once for each case that it reaches."""
    lines = (one for n, one in enumerate(group.lines) if n == 0 or name not in one.carried)
    return group.shared.get(name, []) + [cell for one in lines for cell in one.cells.get(name, ())]


def _from_second_step(group: Group) -> list[Line]:
    with_steps = [n for n, line in enumerate(group.lines) if line.own("steps")]
    return group.lines[with_steps[1] :] if len(with_steps) > 1 else []


def _steps_and_results(lines: list[Line]) -> tuple[list[str], list[_Result]]:
    steps: list[str] = []
    results: list[_Result] = []
    latest = steps_then = 0  # where the latest cell of results began, and the steps up to it
    next_number = 1
    has_own_steps = any(line.text("steps") for line in lines)
    for n, line in enumerate(lines):
        items, before = _step_items(line, n == 0, has_own_steps, next_number), len(steps)
        steps += [item.text for item in items]
        next_number = (items[-1].number or len(steps)) + 1 if items else next_number
        if n and "expected" in line.carried:  # it comes after the last step that it spans
            if n + 1 == len(lines) or "expected" not in lines[n + 1].carried:
                spanned = len(steps) > steps_then
                results[latest:] = [
                    _Result(one.text, len(steps)) if spanned else one for one in results[latest:]
                ]
        elif cells := line.cells.get("expected"):
            latest, steps_then = len(results), len(steps)
            for cell in cells:
                written = items_in(cell, before + 1)
                ties = _ties(items, written, line.are_numbers_tied) or [len(items)] * len(written)
                results += [
                    _Result(item.text, before + tie or None)
                    for item, tie in zip(written, ties, strict=True)
                ]
    return steps, results


def _step_items(line: Line, is_first: bool, has_own_steps: bool, number: int) -> list[Item]:
    if not has_own_steps:
        return [item for cell in line.plain_steps for item in items_in(cell)]
    if "steps" in line.carried and not is_first:
        return []
    if number == 1:
        return line.steps
    return [item for cell in line.cells.get("steps", ()) for item in items_in(cell, number)]


def _ties(steps: list[Item], results: list[Item], are_tied: bool) -> list[int]:
    """For each result, the steps before it, if its number can only be that of a step."""
    step_numbers = [step.number for step in steps if step.number]
    if not results or results[0].number is None or step_numbers != sorted(step_numbers):
        return []
    ends, current = dict[int, int](), None
    for n, step in enumerate(steps, 1):
        if current := step.number or current:
            ends[current] = n
    numbers: list[int] = []
    for result in results:
        numbers.append(result.number or numbers[-1])
    if not ends.keys() >= set(numbers) or numbers != sorted(numbers):
        return []
    is_a_plain_count = set(numbers) == set(range(1, numbers[-1] + 1))
    if is_a_plain_count and not (are_tied or results[0].names_its_step):
        return []
    return [ends[number] for number in numbers]


def _prefixed(title: str) -> tuple[str, str]:
    """The category and the title in `[Cart] Add an item`, but not in `[Save] button works`."""
    found = _PREFIX.match(title)
    if not found or _CONTROL.match(title, found.end()):
        return "", title
    levels = re.findall(r"\[([^\]]*)\]", found[0])
    return " > ".join(level.strip() for level in levels), title[found.end() :]
