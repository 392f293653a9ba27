"""The conventions that every command keeps: exit codes, `--json`, errors and language."""

import contextlib
import gc
import io
import json
import os
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from . import __version__
from .judge import BadInput
from .language import Language, Phrase
from .language import printable as printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_UNWRITABLE = Phrase("{file} cannot be written: {why}.", "{file} 파일을 쓸 수 없습니다: {why}.")


class Exit(IntEnum):
    PASSING = 0
    NOT_PASSING = 1
    BAD_INPUT = 2
    COULD_NOT_RUN = 3


def _locale_language() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return Language.KO if locale.startswith("ko") else Language.EN


JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]
DataOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The data folder. By default QA_ARENA_DATA, or ~/.qa-arena."),
]
StackOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A stack on AWS, instead of a data folder: QaArena-prod."),
]
LanguageOption = Annotated[
    Language,
    typer.Option(
        "--lang",
        metavar="en|ko",
        envvar="QA_ARENA_LANG",
        default_factory=_locale_language,
        case_sensitive=False,
        show_default=False,
        help="The language of the output. By default, the locale's.",
    ),
]


def new_app(program: str, purpose: str) -> typer.Typer:
    def show_version(is_wanted: bool) -> None:
        if is_wanted:
            print(f"{program} {__version__}")
            raise typer.Exit

    version_flag = typer.Option(
        "--version", callback=show_version, help="Show the version and exit."
    )

    def options(version: Annotated[bool, version_flag] = False) -> None:
        pass

    return typer.Typer(
        help=purpose,
        callback=options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # Rich's boxes cut off the options' names in a narrow terminal
        context_settings={"help_option_names": ["-h", "--help"]},
    )


@contextlib.contextmanager
def as_a_program() -> Iterator[None]:
    """Around the whole of a command: its streams, its signals, and any fault of ours."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every terminal speaks Korean
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, _leave)
    # Imports make many objects that all live to the end, and searching them for garbage is slow.
    gc.set_threshold(50_000)
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except Exception:
        sys.excepthook(*sys.exc_info())
        print("Error: this is a fault in QA Arena, not in your files.", file=sys.stderr)
        sys.exit(Exit.COULD_NOT_RUN)  # Python's own 1 would say "done, and not passing"
    finally:
        gc.freeze()


def _leave(number: int, frame: object) -> NoReturn:
    """By way of the same clean-up as Ctrl-C, since this is how a CI job is cancelled."""
    sys.exit(128 + number)


def console(*, stderr: bool = False) -> "Console":
    """Markup is off, so that users' text stays text. Style with `rich.text.Text`."""
    from rich.console import Console  # slow to import, and --json has no use for it

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def spinner(text: str) -> contextlib.AbstractContextManager[object]:
    """On a terminal alone."""
    return console(stderr=True).status(text) if sys.stderr.isatty() else contextlib.nullcontext()


def print_indented(console: "Console", text: "Text", indent: int = 0) -> None:
    """Wrapped to fit a terminal. In a file or a pipe each line stays whole, for grep."""
    width = max(console.width - indent, 20)
    lines = text.wrap(console, width) if console.is_terminal else text.split(allow_blank=True)
    for line in lines:
        line.rstrip()
        line.pad_left(indent if line else 0)
        console.print(line, soft_wrap=True)


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def local_time(moment: str) -> str:
    return f"{datetime.fromisoformat(moment).astimezone():%Y-%m-%d %H:%M %Z}"


def tell(document: object, text: str, *, as_json: bool) -> None:
    if as_json:
        print_json(document)
    else:
        print(printable(text))


def print_table(
    heads: Sequence[Phrase | str], rows: Iterable[Sequence[object]], language: Language
) -> None:
    """No cell is ever cut short, since ids are there to be copied."""
    from rich.cells import cell_len  # slow to import, and --json has no use for it

    titles = [head if isinstance(head, str) else head.say(language) for head in heads]
    lines = [[_one_line(cell) for cell in line] for line in [titles, *rows]]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(line, widths, strict=True)
        print("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip())


def _one_line(cell: object) -> str:
    return "-" if cell is None else " ".join(printable(str(cell)).split())


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {printable(warning)}", file=sys.stderr)


def finish(code: Exit) -> NoReturn:
    raise typer.Exit(code)


def fail(message: str, code: Exit, *, as_json: bool) -> NoReturn:
    print(f"Error: {printable(message)}", file=sys.stderr)
    if as_json:
        print_json({"error": message})
    finish(code)


@contextlib.contextmanager
def writing(file: Path, language: Language = Language.EN) -> Iterator[None]:
    """Makes its folder, and puts a failure to write there into words."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        why = error.strerror or error
        raise BadInput(_UNWRITABLE.say(language, file=error.filename or file, why=why)) from None


@contextlib.contextmanager
def bad_input_as_message(*, as_json: bool) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        fail(str(error), Exit.BAD_INPUT, as_json=as_json)
