"""A project's rules: what its gate asks for, and how its history is read."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ..backends import Key, Record, Store
from ..language import Phrase
from ..projects import Project
from ._measurements import read_budget
from ._run import Label

_BAD_BUDGET = Phrase(
    "must be like `boot_heap > 200 KB`, with no separator of thousands",
    "천 단위 구분 기호 없이 `boot_heap > 200 KB` 같은 형식이어야 합니다",
)


def _checked_budget(text: str) -> str:
    if (budget := read_budget(text)) is None:
        raise ValueError(_BAD_BUDGET)
    return "{} {}".format(*budget)


_Percent = Annotated[float, Field(ge=0, le=100)]
_Budget = Annotated[Label, AfterValidator(_checked_budget)]


class GateRules(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    p0_must_pass: bool = True
    min_pass_rate: _Percent = 100
    min_coverage: _Percent | None = None
    phase: Annotated[
        Label | None, Field(description="Each component must reach its target for this phase")
    ] = None
    min_mutation_score: Annotated[
        _Percent | None, Field(description="The percentage of mutants that are caught")
    ] = None
    budgets: Annotated[list[_Budget], Field(max_length=200)] = []
    environments: Annotated[
        list[Label], Field(max_length=100, description="Each must have results for the commit")
    ] = []
    no_critical_defects: bool = True
    allow_retries: Annotated[bool, Field(description="A pass on a retry is a pass")] = True
    main_branch: Annotated[
        Label | None, Field(description="By default main, master, trunk or the busiest")
    ] = None
    flip_threshold: Annotated[
        int, Field(ge=1, le=500, description="The changes that make a test suspected")
    ] = 6


class StoredRules(Record):
    rules: GateRules


def rules_key(project: Project) -> Key:
    return project.key("rules")


def rules_of(store: Store, project: Project) -> GateRules:
    stored = store.get(StoredRules, rules_key(project))
    return stored.rules if stored else GateRules()
