"""What a reading gives, and what its user may choose."""

from enum import StrEnum
from typing import Annotated, Literal, NamedTuple, get_args

import pydantic
from pydantic import BaseModel, ConfigDict

from ...language import Language, Phrase
from .._case import Case

Field = Literal[
    "id",
    "title",
    "category",
    "preconditions",
    "step_number",
    "steps",
    "expected",
    "data",
    "role",
    "priority",
    "recorded",
    "note",
]
FIELDS: tuple[Field, ...] = get_args(Field)

NO_COLUMN, AND = "-", " + "

_BOTH = Phrase("{fact} {remedy}", "{fact} {remedy}")


class Choices(BaseModel):
    model_config = ConfigDict(frozen=True)

    columns: dict[Field, str] = {}  # a header, several as `A + B`, or `-` for none
    tabs: list[str] = []  # all, if none is named

    def with_column(self, field: Field, header: str) -> "Choices":
        """Beside any that the field has already, since each tab may have its own."""
        headers = [*filter(None, [self.columns.get(field)]), header or NO_COLUMN]
        return Choices(columns={**self.columns, field: AND.join(headers)}, tabs=self.tabs)


class Question(BaseModel):
    tab: str
    row: int  # of the header
    field: Field
    candidates: list[str]


class TableMapping(BaseModel):
    tab: str
    row: int  # of the header
    columns: dict[Field, str]  # as in Choices
    unused: list[str]  # the other headers that have text under them


class Reason(StrEnum):
    DUPLICATE = "duplicate"
    BANNER = "banner"
    ABOVE_HEADER = "above_header"
    BESIDE_TABLE = "beside_table"
    NO_CASE = "no_case"
    PLACEHOLDER = "placeholder"
    NO_NUMBER = "no_number"
    NO_TABLE = "no_table"
    BUG_LIST = "bug_list"
    NOT_CHOSEN = "not_chosen"


class Dropped(BaseModel):
    tab: str
    row: int
    reason: Reason
    text: str  # how it starts
    rows: int = 1  # more for a whole tab or table
    repeats: str | None = None  # the id of the case that a duplicate repeats


class Remark(NamedTuple):
    """A warning in parts, since not everywhere can columns and tabs be chosen, or options given."""

    fact: Phrase
    remedy: Phrase | None = None
    option: str = ""

    def about(self, these: Phrase) -> "Remark":
        remedy = self.remedy and self.remedy.fill(these=these)
        return Remark(self.fact.fill(these=these), remedy, self.option.format(these=these.en))

    def with_remedy(self) -> Phrase:
        return _BOTH.fill(fact=self.fact, remedy=self.remedy) if self.remedy else self.fact

    def for_a_command(self, language: Language) -> str:
        words = self.with_remedy().say(language)
        return f"{words} ({self.option})" if self.option else words


class Sheet(BaseModel):
    name: str
    cases: list[Case]
    mapping: list[TableMapping] = []
    dropped: list[Dropped] = []
    warnings: list[str] = []
    remarks: Annotated[list[Remark], pydantic.Field(exclude=True)] = []  # those, in parts
    tabs: Annotated[list[str], pydantic.Field(exclude=True)] = []  # all that the file has
