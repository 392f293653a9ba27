"""What the commands on sheets share: their options, and the files that these name."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...judge import BadInput, read_bytes
from ...terminal import writing

if TYPE_CHECKING:
    from .._accounts import Account
    from .._vocabulary import Vocabulary

UrlOption = Annotated[
    str, typer.Option("--url", metavar="URL", show_default=False, help="The app under test.")
]
AccountsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Accounts to sign in with, by role.")
]
VocabularyOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="By default NAME.vocabulary.yaml, beside the sheet."),
]
ResultsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="What `sheet run --json` printed.")
]
JobsOption = Annotated[
    int | None,
    typer.Option(min=1, max=16, metavar="N", help="Cases at once. They must be independent."),
]
TimeoutOption = Annotated[
    float, typer.Option(min=1, max=120, metavar="SECONDS", help="For a page to settle.")
]
HeadedFlag = Annotated[bool, typer.Option("--headed", help="Show the browser.")]


def checked_url(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+([/?#]\S*)?", url, re.IGNORECASE):
        raise BadInput("--url should be like https://app.example.com")
    if "@" in re.split(r"[/?#]", url)[2]:
        raise BadInput("--url must not have a password in it. Use --accounts.")
    return url


def vocabulary_file(sheet: Path | None, named: Path | None) -> Path | None:
    beside = [sheet.with_suffix(f".vocabulary.{kind}") for kind in ("yaml", "yml")] if sheet else []
    return named or next((one for one in beside if one.is_file()), None)


def vocabulary_in(file: Path | None) -> "Vocabulary":
    from .._vocabulary import Vocabulary

    return Vocabulary.read(str(file), _content(file)) if file else Vocabulary()


def accounts_in(file: Path | None) -> list["Account"]:
    from .._accounts import read_accounts

    return read_accounts(str(file), _content(file)) if file else []


def _content(file: Path) -> bytes:
    from .._yaml import MOST_BYTES

    return read_bytes(file, MOST_BYTES)


def write(file: Path, content: bytes, *, but_not: Path | None = None) -> None:
    if but_not and file.exists() and file.samefile(but_not):
        raise BadInput(f"{file} is the sheet itself. Name another file.")
    with writing(file):
        file.write_bytes(content)
