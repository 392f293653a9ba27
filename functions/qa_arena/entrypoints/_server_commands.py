"""`qa-arena serve`, `backup` and `restore`."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from .. import backends, terminal
from ..language import Phrase
from ..terminal import DataOption, Exit, JsonFlag, LanguageOption, printable

_BACKED_UP = Phrase("Wrote {file}, with {blobs} blobs.", "{file}에 백업했습니다 (블롭 {blobs}개).")
_WITHOUT_THE_KEY = Phrase(
    "It leaves out {key}, which opens test accounts' passwords and webhooks' secrets. "
    "Keep a copy of that elsewhere.",
    "테스트 계정 비밀번호와 웹훅 비밀 값을 여는 {key} 파일은 포함되지 않습니다. "
    "다른 곳에 사본을 보관하세요.",
)
_RESTORED = Phrase(
    "Restored {data}, with {blobs} blobs.", "{data}에 복원했습니다 (블롭 {blobs}개)."
)

_File = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]
PortOption = Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")]
UnconfinedFlag = Annotated[
    bool, typer.Option("--unconfined", help="Practise alone where there is no sandbox.")
]


def serve_command(
    language: LanguageOption,
    host: Annotated[str, typer.Option(help="0.0.0.0 serves other machines too.")] = "127.0.0.1",
    port: PortOption = 8000,
    data: DataOption = None,
    unconfined: UnconfinedFlag = False,
) -> None:
    """Serve the web app and the API."""
    from .server import serve

    with serving_troubles_as_messages():
        serve(backends.read_settings(data=data), host, port, unconfined, language)


@contextlib.contextmanager
def serving_troubles_as_messages() -> Iterator[None]:
    from .server import CannotServe
    from .workers import NoWorker

    with terminal.bad_input_as_message(as_json=False):
        try:
            yield
        except (CannotServe, NoWorker, backends.Unavailable) as error:
            terminal.fail(str(error), Exit.COULD_NOT_RUN, as_json=False)


def backup_command(
    file: _File, language: LanguageOption, data: DataOption = None, as_json: JsonFlag = False
) -> None:
    """Copy a data folder into one file, even while it is served."""
    with backends.operated_home(data, as_json=as_json) as home:
        blobs = backends.back_up(home.settings.data.expanduser(), file)
    report = {"file": str(file), "blobs": blobs}
    terminal.print_json(report) if as_json else print(printable(_BACKED_UP.say(language, **report)))
    if (key := home.settings.data.expanduser() / backends.SEALING_KEY).exists():
        terminal.warn([_WITHOUT_THE_KEY.say(language, key=key)])


def restore_command(
    file: _File, language: LanguageOption, data: DataOption = None, as_json: JsonFlag = False
) -> None:
    """Unpack a backup into a new data folder."""
    with backends.storage_errors_as_messages(as_json=as_json):
        data = backends.read_settings(data=data).data.expanduser()
        blobs = backends.restore(file, data)
    report = {"data": str(data), "blobs": blobs}
    terminal.print_json(report) if as_json else print(printable(_RESTORED.say(language, **report)))
