"""The arguments that several commands share, and the reading of what they name."""

import json
import tomllib
from collections.abc import Iterable
from datetime import date, time
from pathlib import Path
from typing import Annotated, Any

import typer

from ...judge import read_bytes, read_text
from ...language import Phrase
from .visit import Visit

_MOST_BYTES = 50 << 20  # that any slot takes

RoundOption = Annotated[
    str | None,
    typer.Option("--round", metavar="KEY", help="Such as r3. By default, the latest that fits."),
]
EntryArgument = Annotated[int, typer.Argument(metavar="ENTRY", min=1, help="Its number.")]
EntryOption = Annotated[
    int | None, typer.Option("--entry", metavar="N", min=1, help="By default, your team's.")
]
MemberArgument = Annotated[str, typer.Argument(metavar="MEMBER", help="An id from `people`.")]
FileArgument = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]
FieldsOption = Annotated[
    Path | None, typer.Option("--from", metavar="FILE", help="Its fields, in JSON or TOML.")
]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="For the audit log.")]

_NO_FIELDS = Phrase(
    "{file} is not an object in JSON, or a .toml file: {why}",
    "{file} 파일은 JSON 객체나 .toml 파일이 아닙니다: {why}",
)
_NO_PAIR = Phrase("{text!r} is not like {example}.", "{text!r}: {example} 형식으로 쓰세요.")


def fields_in(visit: Visit, file: Path | None) -> dict[str, Any]:
    if file is None:
        return {}
    text = read_text(file)
    try:
        found = tomllib.loads(text) if file.suffix.lower() == ".toml" else json.loads(text)
        # TOML has times, and both can hold what a request cannot.
        sendable = json.dumps(found, default=_as_text, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise visit.mistake(_NO_FIELDS, file=file, why=error) from None
    if not isinstance(fields := json.loads(sendable), dict):
        raise visit.mistake(_NO_FIELDS, file=file, why=type(fields).__name__)
    return fields


def _as_text(moment: date | time) -> str:
    return moment.isoformat()


def sent_file(visit: Visit, file: Path) -> dict[str, object]:
    name = file.name.encode(errors="replace").decode()
    return visit.sent_ahead(name, read_bytes(file, _MOST_BYTES))


def pairs_in(visit: Visit, texts: Iterable[str] | None, example: str) -> dict[str, str]:
    pairs = {}
    for text in texts or ():
        key, sign, value = text.partition("=")
        if not (sign and key) or key in pairs:
            raise visit.mistake(_NO_PAIR, text=text, example=example)
        pairs[key] = value
    return pairs


def numbers_in(visit: Visit, texts: Iterable[str] | None, example: str) -> dict[str, int]:
    numbers = {}
    for key, value in pairs_in(visit, texts, example).items():
        try:
            numbers[key] = int(value)
        except ValueError:
            raise visit.mistake(_NO_PAIR, text=f"{key}={value}", example=example) from None
    return numbers


def given(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def ids_of(entries: Iterable[int] | None) -> list[str]:
    return [str(one) for one in entries or ()]
