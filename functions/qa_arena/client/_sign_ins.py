"""Which server a command means, and the tokens that `qa-arena login` has kept."""

import contextlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from .. import terminal
from ..judge import BadInput
from ..language import Language
from ..terminal import Exit
from ._calling import Client, ServerTrouble

ServerOption = Annotated[
    str | None,
    typer.Option(
        "--server",
        metavar="URL",
        envvar="QA_ARENA_SERVER",
        help="By default, the one that you last logged in to.",
    ),
]
FolderOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A data folder, instead of a server.")
]


def signed_in(server: str | None, language: Language, token: str | None = None) -> Client:
    known = _sign_ins()
    if not (server := (server or next(reversed(known), "")).rstrip("/")):
        raise BadInput("Name a server with --server, or run `qa-arena login URL` first.")
    token = os.environ.get("QA_ARENA_TOKEN") or known.get(server) if token is None else token
    return Client(server, token, language)


@contextlib.contextmanager
def connected(
    server: str | None, language: Language, *, as_json: bool, token: str | None = None
) -> Iterator[Client]:
    with terminal.bad_input_as_message(as_json=as_json):
        try:
            with contextlib.closing(signed_in(server, language, token)) as client:
                yield client
        except ServerTrouble as error:
            terminal.fail(str(error), Exit.COULD_NOT_RUN, as_json=as_json)


def means_a_folder(data: Path | None, server: str | None) -> bool:
    """`--data` comes first, since a server may be named by a variable."""
    return bool(data or (not server and os.environ.get("QA_ARENA_DATA")))


def has_a_server() -> bool:
    return bool(_sign_ins())


def remember(server: str, token: str) -> Path:
    tokens = {other: kept for other, kept in _sign_ins().items() if other != server}
    with terminal.writing(file := _file()):
        (partial := file.with_suffix(".partial")).touch(mode=0o600)
        partial.write_text(json.dumps({"format": 1, "tokens": tokens | {server: token}}, indent=2))
        partial.replace(file)
    return file


def _file() -> Path:
    folder = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
    return Path(folder, "qa-arena", "logins.json")


def _sign_ins() -> dict[str, str]:
    """Each server's token, the latest last."""
    try:
        return dict(json.loads(_file().read_bytes())["tokens"])
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, KeyError, TypeError):
        raise BadInput(f"{_file()} cannot be read. Delete it, and log in again.") from None
