"""The shape of `problem.toml`."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from ..judge import BadInput
from ._problem import MAX_BUGS, MAX_SLUG, SLUG_PATTERN, Difficulty, Kind

_Slug = Annotated[str, Field(pattern=SLUG_PATTERN, max_length=MAX_SLUG)]
_Label = Annotated[str, Field(pattern=r"\S", max_length=80)]
_Text = Annotated[str, Field(max_length=2000)]
_Name = Annotated[_Text, Field(pattern=r"\S")]

# pydantic's own words speak of Python, and the author has written TOML.
_PLAIN_WORDS = {
    "missing": "is missing",
    "extra_forbidden": "is not a known key",
    "model_type": "should be a table",
    "string_pattern_mismatch": "should not be empty",
    "string_too_short": "should not be empty",
}


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Translated(_Strict):
    en: _Text
    ko: _Text


class TranslatedName(_Strict):
    en: _Name
    ko: _Name


class Edit(_Strict):
    old: Annotated[str, Field(min_length=1)]
    new: str


class BugEntry(_Strict):
    id: _Slug
    weight: Annotated[int, Field(ge=1, le=100)] = 1
    skill: _Label
    description: Translated
    hint: Translated
    edits: list[Edit] = []


class Manifest(_Strict):
    format: Literal[1]
    slug: _Slug | None = None
    title: TranslatedName
    kind: Kind = "code"
    difficulty: Difficulty
    skills: Annotated[list[_Label], Field(max_length=20)]
    tags: Annotated[list[_Label], Field(max_length=20)] = []
    private: bool = False
    signature: Annotated[str, Field(max_length=10_000)] | None = None
    bugs: Annotated[list[BugEntry], Field(max_length=MAX_BUGS)]

    @field_validator("difficulty", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.strip().capitalize() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _bugs_fit(self) -> Self:
        ids = [bug.id for bug in self.bugs]
        for bug in self.bugs:
            if ids.count(bug.id) > 1:
                raise ValueError(f"two bugs have the id {bug.id}")
        return self


def parse_manifest(fields: dict[str, Any], file: str) -> Manifest:
    if isinstance(version := fields.get("format"), int) and version > 1:
        raise BadInput(f"{file} has format {version}, which needs a newer QA Arena.")
    try:
        return Manifest.model_validate(fields)
    except ValidationError as error:
        faults = [_describe(one["loc"], one["type"], one["msg"]) for one in error.errors()[:10]]
        raise BadInput("\n  ".join([f"{file} needs mending:", *faults])) from None


def _describe(place: tuple[int | str, ...], kind: str, message: str) -> str:
    path = "".join(f" #{step + 1}" if isinstance(step, int) else f".{step}" for step in place)
    if SLUG_PATTERN in message:
        message = "should be lower-case words joined by hyphens"
    elif "Translated" in message:
        message = "should be a table with the keys en and ko"
    else:
        message = _PLAIN_WORDS.get(kind) or re.sub(r"^(Value error,|Input|String) ", "", message)
    return f"{path[1:]}: {message}" if path else message
