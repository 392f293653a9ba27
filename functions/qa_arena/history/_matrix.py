"""The matrix: the tests that a team plans to have, and each component's coverage by phase."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from ..backends import Home, Key, Record
from ..projects import Project
from ._packing import Packed

MOST_PLANNED_TESTS, MOST_COMPONENTS = 10_000, 200
# The pyramid, from its base. A layer of a team's own goes on top.
LAYERS = ("unit", "smoke", "integration", "security", "performance", "e2e")

Priority = Literal["P0", "P1", "P2"]


class PlannedTest(BaseModel):
    model_config = ConfigDict(defer_build=True)

    id: str
    title: str = ""
    layer: str = ""
    component: str = ""
    priority: Priority | None = None
    environment: Annotated[str, Field(description="Only results from there count")] = ""
    match: Annotated[str, Field(description="A test's name, in which * stands for any text")] = ""
    target: Annotated[str, Field(description="For a measurement with the same id")] = ""


class Target(BaseModel):
    model_config = ConfigDict(defer_build=True)

    phase: str
    percent: float
    tests: int | None = None


class Component(BaseModel):
    model_config = ConfigDict(defer_build=True)

    name: str
    paths: list[str] = []
    targets: list[Target] = []


class Matrix(Packed):
    tests: list[PlannedTest] = []
    components: list[Component] = []


class CurrentMatrix(Record):
    """Earlier ones stay among the blobs, and the audit log names them."""

    blob: str


def matrix_key(project: Project) -> Key:
    return project.key("matrix")


def matrix_of(home: Home, project: Project) -> Matrix:
    if current := home.store.get(CurrentMatrix, matrix_key(project)):
        return Matrix.unpacked(home.blobs.need(current.blob))
    return Matrix()
