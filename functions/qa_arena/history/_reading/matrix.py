"""Makes a matrix of the tables that hold planned tests or coverage targets."""

import difflib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from ...language import Phrase
from .._linking import plain
from .._matrix import (
    LAYERS,
    MOST_COMPONENTS,
    MOST_PLANNED_TESTS,
    Component,
    Matrix,
    PlannedTest,
    Priority,
    Target,
)
from .matrix_tables import Table, tables_in
from .source import refusal

_Entry = TypeVar("_Entry")

# Where a table has several of a field's names, the first here is the one.
_TEST_FIELDS = {
    "id": ("id", "testid", "caseid", "testcaseid", "tcid", "matrixid", "아이디", "테스트id"),
    "title": (
        "title",
        "test",
        "check",
        "testcase",
        "name",
        "description",
        "제목",
        "테스트",
        "항목",
    ),
    "layer": ("layer", "level", "type", "계층", "유형"),
    "component": ("component", "module", "area", "컴포넌트", "구성요소", "모듈"),
    "priority": ("priority", "prio", "pri", "우선순위"),
    "environment": ("environment", "env", "환경"),
    "match": ("match", "testname", "nodeid", "테스트이름"),
    "target": ("target", "budget", "목표"),
}
_COMPONENT_FIELDS = {"name": _TEST_FIELDS["component"], "paths": ("paths", "path", "경로")}
_LAYER_WORDS = {
    "unit": r"\bunit|\bu\b|단위",
    "smoke": r"\bsmoke|스모크",
    "integration": r"\bintegration|\bint\b|통합",
    "security": r"\bsecurity|\bsec\b|보안",
    "performance": r"\bperf|성능",
    "e2e": r"\be2e\b|\bend.to.end\b",
}
_PRIORITIES: dict[str, Priority | None] = {"p0": "P0", "p1": "P1", "p2": "P2"}
_PRIORITIES |= {"0": "P0", "1": "P1", "2": "P2", "": None, "-": None, "–": None, "—": None}
_PHASE_WORDS = re.compile(r"\b(?:target|phase|coverage)\b|목표|단계|커버리지", re.IGNORECASE)
_TARGET = re.compile(r"[≥>= ]*(\d{1,3}(?:[.,]\d{1,9})?) *%? *(?:\( *(\d{1,6})\D*\))?")
_LONGEST_ID, _LONGEST_CELL, _MOST_PHASES = 64, 500, 20

_NOTHING = Phrase(
    "No table in it has a column called ID, or a Component with a Target.",
    "ID 열이 있는 표도, Component와 Target 열이 있는 표도 없습니다.",
)
_NO_ID = Phrase(
    f"This test needs an id of up to {_LONGEST_ID} characters.",
    f"이 테스트에는 {_LONGEST_ID}자 이하의 ID가 필요합니다.",
)
_NO_ID_COLUMN = Phrase(
    "This table of tests has no column called ID.", "이 테스트 표에는 ID 열이 없습니다."
)
_MISSPELT = Phrase(
    "{given} is not a known field. Is it {meant}?",
    "{given}은(는) 알 수 없는 항목입니다. {meant}인가요?",
)
_NO_NAME = Phrase("This component has no name.", "이 컴포넌트에는 이름이 없습니다.")
_REPEATED = Phrase("{id} is listed twice.", "{id}이(가) 두 번 나옵니다.")
_BAD_PRIORITY = Phrase(
    "The priority is P0, P1 or P2, not {given}.", "우선순위는 P0, P1, P2 중 하나입니다: {given}"
)
_BAD_TARGET = Phrase(
    "A coverage target is like 60% or 60% (25 tests), not {given}.",
    "커버리지 목표는 60% 또는 60% (25 tests) 형식입니다: {given}",
)
_UNEVEN = Phrase(
    "This row has more cells than its header. Put text that has a separator in quotes.",
    "이 행의 칸이 머리글보다 많습니다. 구분 기호가 든 텍스트는 따옴표로 감싸세요.",
)
_TOO_MUCH = Phrase(
    f"A matrix has {MOST_PLANNED_TESTS:,} tests, {MOST_COMPONENTS} components and {_MOST_PHASES} "
    f"phases at most, and {_LONGEST_CELL} characters in a cell.",
    f"매트릭스에는 테스트 {MOST_PLANNED_TESTS:,}개, 컴포넌트 {MOST_COMPONENTS}개, "
    f"단계 {_MOST_PHASES}개까지, 한 칸에 {_LONGEST_CELL}자까지 쓸 수 있습니다.",
)


class _Header(NamedTuple):
    cells: list[str]
    columns: dict[str, int]  # by field


class _Wrong(Exception):
    """Its argument is a phrase about the row at hand."""


def read_matrix(files: Sequence[tuple[str, bytes]]) -> Matrix:
    tests, components = dict[str, PlannedTest](), dict[str, Component]()
    headings = dict[str, list[str]]()
    for file, content in files:
        known = len(tests) + len(components)
        for table in tables_in(file, content):
            header = None
            for line, cells in table.rows:
                try:
                    if found := _header_in(cells):
                        header = found
                    elif header is None or _is_no_entry(header, cells, table):
                        continue
                    elif "id" in header.columns:
                        test = _planned_test(header, cells, table.headings)
                        _add(tests, test.id, test, MOST_PLANNED_TESTS)
                        headings[test.id] = table.headings
                    else:
                        component = _component(header, cells)
                        _add(components, component.name, component, MOST_COMPONENTS)
                except _Wrong as wrong:
                    raise refusal(file, wrong.args[0], line) from None
        if len(tests) + len(components) == known:
            raise refusal(file, _NOTHING)
    for test in tests.values():
        test.component = _component_of(test, headings[test.id], components)
    return Matrix(tests=[*tests.values()], components=[*components.values()])


def phase_named(text: str) -> str:
    """`Target (Phase 1)` is the phase 1."""
    return _PHASE_WORDS.sub("", text.replace("_", " ")).strip(" ()%:-") or "1"


def _header_in(cells: list[str]) -> _Header | None:
    """A P0 test that is passed over would open the gate, so a near miss is an error."""
    if not any(cells):
        return None
    names = [plain(cell.partition("(")[0]) for cell in cells]
    columns = _columns(names, _TEST_FIELDS)
    if "id" in columns and (len(columns) > 1 or columns["id"] == 0):
        for field in ("priority", "environment"):
            alike = difflib.get_close_matches(field, names, cutoff=0.75)
            if alike and field not in columns:
                raise _Wrong(_MISSPELT.fill(given=cells[names.index(alike[0])], meant=field))
        return _Header(cells, columns)
    if "priority" in columns and "title" in columns:
        raise _Wrong(_NO_ID_COLUMN)
    columns = _columns(names, _COMPONENT_FIELDS)
    has_targets = any(_PHASE_WORDS.search(cell.replace("_", " ")) for cell in cells)
    is_header = "name" in columns and ("paths" in columns or has_targets)
    return _Header(cells, columns) if is_header else None


def _is_no_entry(header: _Header, cells: Sequence[str], table: Table) -> bool:
    """A blank row, or a section's name alone in the first cell. An id has no spaces."""
    is_alone = sum(map(bool, cells)) == 1 and len(header.cells) > 1 and len(table.rows) > 2
    return not re.search(r"\w", "".join(cells)) or (is_alone and " " in cells[0])


def _columns(names: Sequence[str], fields: Mapping[str, Sequence[str]]) -> dict[str, int]:
    places = {name: at for at, name in reversed([*enumerate(names)])}
    found = ((field, [places[n] for n in known if n in places]) for field, known in fields.items())
    return {field: columns[0] for field, columns in found if columns}


def _values(header: _Header, cells: Sequence[str]) -> dict[str, str]:
    if any(cells[len(header.cells) :]):
        raise _Wrong(_UNEVEN)
    columns = header.columns.items()
    values = {field: " ".join(cells[at].split()) for field, at in columns if at < len(cells)}
    if any(len(value) > _LONGEST_CELL for value in values.values()):
        raise _Wrong(_TOO_MUCH)
    return values


def _planned_test(header: _Header, cells: list[str], headings: list[str]) -> PlannedTest:
    values = _values(header, cells)
    if not 0 < len(id := values.get("id", "")) <= _LONGEST_ID:
        raise _Wrong(_NO_ID)
    if (priority := values.pop("priority", "")).lower() not in _PRIORITIES:
        raise _Wrong(_BAD_PRIORITY.fill(given=priority[:40]))
    if given := unicodedata.normalize("NFKC", values.pop("layer", "")):
        layer = _layer_in(given) or given.lower()
    else:
        layer = next(filter(None, map(_layer_in, [*headings[::-1], id])), "")
    return PlannedTest(**values, layer=layer, priority=_PRIORITIES[priority.lower()])


def _layer_in(text: str) -> str | None:
    named = [layer for layer in LAYERS if re.search(_LAYER_WORDS[layer], text, re.IGNORECASE)]
    return named[0] if len(named) == 1 else None


def _component(header: _Header, cells: list[str]) -> Component:
    values, targets = _values(header, cells), []
    if not values.get("name"):
        raise _Wrong(_NO_NAME)
    for head, cell in zip(header.cells, cells, strict=False):
        is_target = _PHASE_WORDS.search(head.replace("_", " ")) and "current" not in head.lower()
        if is_target and cell.strip("-–— "):
            found = _TARGET.fullmatch(cell)
            if not found or (percent := float(found[1].replace(",", "."))) > 100:
                raise _Wrong(_BAD_TARGET.fill(given=cell[:40]))
            tests = int(found[2]) if found[2] else None
            targets.append(Target(phase=phase_named(head)[:50], percent=percent, tests=tests))
    if len(targets) > _MOST_PHASES:
        raise _Wrong(_TOO_MUCH)
    paths = [path.strip() for path in re.split("[,;]", values.get("paths", "")) if path.strip()]
    return Component(name=values["name"], paths=paths, targets=targets)


def _add(known: dict[str, _Entry], name: str, entry: _Entry, most: int) -> None:
    if known.setdefault(plain(name), entry) is not entry:
        raise _Wrong(_REPEATED.fill(id=name))
    if len(known) > most:
        raise _Wrong(_TOO_MUCH)


def _component_of(
    test: PlannedTest, headings: Sequence[str], components: Mapping[str, Component]
) -> str:
    """With no column for it: the component that a heading above names, or else that heading."""
    if test.component:
        known = components.get(plain(test.component))
        return known.name if known else test.component
    for heading in reversed(headings):
        words = _words(heading)
        for component in components.values():
            if (wanted := _words(component.name.partition("(")[0])) and wanted <= words:
                return component.name
    return re.sub(r"^[\d.)]+ ", "", headings[-1])[:_LONGEST_CELL] if headings else ""


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
