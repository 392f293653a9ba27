"""The matrix against one commit: what is planned, what is present, and what passes."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ._candidate import Candidate, some_of
from ._coverage import lines_of
from ._linking import linked
from ._marks import FAILING, HELD, RETRIED, SKIPPED, worst
from ._matrix import LAYERS, Component, Matrix, PlannedTest
from ._measurements import Limit
from ._tallies import pass_percentage

State = Literal["passed", "failed", "held", "skipped", "other_commit", "missing"]


class PlannedState(PlannedTest):
    state: State
    tests: Annotated[list[str], Field(description="The first few that are linked to it")]
    is_retried: bool
    last_commit: Annotated[str | None, Field(description="With `other_commit`: where it ran")]
    measured: str | None


class Tally(BaseModel):
    name: str
    planned: int
    present: Annotated[int, Field(description="With a result of any kind on this commit")]
    passing: int


class PhaseProgress(BaseModel):
    phase: str
    percent: float
    tests: int | None
    is_met: bool


class ComponentProgress(Tally):
    basis: Annotated[
        Literal["lines", "plan"],
        Field(description="Lines covered if it has paths, or else planned tests that pass"),
    ]
    percent: float | None
    targets: list[PhaseProgress]


class MatrixProgress(BaseModel):
    commit: str
    total: Tally
    layers: Annotated[list[Tally], Field(description="The pyramid, from its base")]
    components: list[ComponentProgress]
    tests: list[PlannedState]


def progress_of(matrix: Matrix, candidate: Candidate) -> MatrixProgress:
    links = linked(matrix.tests, candidate.names, candidate.markers)
    rows = [_state(row, links[row.id], candidate) for row in matrix.tests]
    present = dict.fromkeys(row.layer for row in rows)
    layers = [*(layer for layer in LAYERS if layer in present), *sorted(present.keys() - LAYERS)]
    components = {component.name: component for component in matrix.components}
    for row in rows:
        if row.component and row.component not in components:
            components[row.component] = Component(name=row.component)
    return MatrixProgress(
        commit=candidate.commit,
        total=_tally("", rows),
        layers=[_tally(layer, [row for row in rows if row.layer == layer]) for layer in layers],
        components=[_component(component, rows, candidate) for component in components.values()],
        tests=rows,
    )


def _state(row: PlannedTest, tests: Sequence[str], candidate: Candidate) -> PlannedState:
    """Each linked test has to pass somewhere, and fail nowhere."""
    marks = {t: worst(*found) for t in tests if (found := candidate.marks_of(t, row.environment))}
    seen, limit = set(marks.values()), Limit.read(row.target)
    measurements = candidate.measurements(row.id) if limit else []
    state: State = "passed"
    if seen & set(FAILING) or (limit and not all(map(limit.is_kept_by, measurements))):
        state = "failed"
    elif HELD in seen:
        state = "held"
    elif SKIPPED in seen:
        state = "skipped"
    elif not (seen or measurements):
        state = "missing"
    return PlannedState(
        **vars(row),
        state=state,
        tests=some_of(sorted(marks, key=lambda test: marks[test] not in FAILING), most=5),
        is_retried=RETRIED in seen,
        last_commit=None,
        measured=", ".join(map(str, measurements[:5])) or None,
    )


def _tally(name: str, rows: Sequence[PlannedState]) -> Tally:
    states = [row.state for row in rows]
    absent = states.count("missing")
    return Tally(
        name=name, planned=len(rows), present=len(rows) - absent, passing=states.count("passed")
    )


def _component(
    component: Component, rows: Sequence[PlannedState], candidate: Candidate
) -> ComponentProgress:
    tally = _tally(component.name, [row for row in rows if row.component == component.name])
    if component.paths:
        percent = lines_of(candidate.coverage, component.paths).percent
    else:
        percent = pass_percentage(tally.passing, tally.planned) if tally.planned else None
    return ComponentProgress(
        **vars(tally),
        basis="lines" if component.paths else "plan",
        percent=percent,
        targets=[
            PhaseProgress(**vars(target), is_met=percent is not None and percent >= target.percent)
            for target in component.targets
        ],
    )
