"""Reads a TOML file that a person wrote into a model."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from qa_arena.judge import BadInput, parse_toml

_MOST_BYTES = 1 << 20
_PLAIN_WORDS = {
    "missing": "is missing",
    "extra_forbidden": "is not a known key",
    "model_type": "should be a table",
    "dict_type": "should be a table",
    "string_pattern_mismatch": "is not in the right form",
}


class Table(BaseModel):
    """A misspelt key is an error: it may be the one that was meant to forbid something."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


T = TypeVar("T", bound=Table)


def read_toml(kind: type[T], file: Path) -> T:
    """Validators find the file's folder in their context, for paths that are relative to it."""
    try:
        with file.open("rb") as stream:
            content = stream.read(_MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}.") from None
    if len(content) > _MOST_BYTES:
        raise BadInput(f"{file} is over 1 MB.")
    is_wide = content[:2] in (b"\xff\xfe", b"\xfe\xff")
    try:
        fields = parse_toml(content.decode("utf-16" if is_wide else "utf-8-sig"))
    except ValueError as error:
        raise BadInput(f"{file} is not TOML in UTF-8: {error}.") from None
    try:
        return kind.model_validate(fields, context=file.absolute().parent)
    except ValidationError as error:
        raise BadInput("\n  ".join([f"{file} needs mending:", *in_words(error)])) from None


def in_words(error: ValidationError) -> list[str]:
    """None of the input is repeated, since it may be a token."""
    faults = []
    for one in error.errors()[:10]:
        words = _PLAIN_WORDS.get(one["type"]) or one["msg"].removeprefix("Value error, ")
        place = ".".join(str(step) for step in one["loc"] if step != "[key]")
        faults.append(f"{place}: {words}" if place else words)
    return faults
