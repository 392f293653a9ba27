"""The command's options."""

from pathlib import Path
from typing import Annotated

import typer

from ...terminal import LanguageOption
from .._server_commands import PortOption, UnconfinedFlag, serving_troubles_as_messages

_DataOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="Keep it in this folder: a new or empty one, or an earlier demo's, which is replaced. "
        "By default it is removed on exit.",
    ),
]


def demo_command(
    language: LanguageOption,
    port: PortOption = 8000,
    data: _DataOption = None,
    unconfined: UnconfinedFlag = False,
) -> None:
    """Serve a site with examples in every part."""
    from .showing import show  # it loads every route

    with serving_troubles_as_messages():
        show(data, port, unconfined, language)
