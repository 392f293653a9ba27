"""The `qa-arena` command."""

import gc
import io
import signal
import sys
from collections.abc import Callable
from contextlib import nullcontext
from typing import Annotated, NoReturn

import typer

from .. import (
    __version__,
    accounts,
    assessments,
    audit,
    coach,
    designer,
    history,
    model,
    problems,
    projects,
    submissions,
)
from ..smoke import smoke_command
from ..terminal import Exit
from ._server_commands import backup_command, restore_command, serve_command


def _problem_commands() -> typer.Typer:
    commands = typer.Typer(help=problems.commands.info.help, no_args_is_help=True)
    commands.add_typer(problems.commands)
    commands.command("generate")(designer.generate_command)
    return commands


# Each is imported only when it is called, and Typer is slow to read the options of all.
_COMMANDS: dict[str, Callable[[], typer.Typer | Callable[..., None]]] = {
    "grade": lambda: submissions.grade_command,
    "doctor": lambda: submissions.doctor_command,
    "serve": lambda: serve_command,
    "login": lambda: accounts.login_command,
    "submit": lambda: submissions.submit_command,
    "hint": lambda: coach.hint_command,
    "matrix": lambda: coach.matrix_command,
    "gate": lambda: history.gate_command,
    "smoke": lambda: smoke_command,
    "backup": lambda: backup_command,
    "restore": lambda: restore_command,
    "model": lambda: model.commands,
    "problem": _problem_commands,
    "token": lambda: accounts.token_commands,
    "user": lambda: accounts.user_commands,
    "audit": lambda: audit.commands,
    "assessment": lambda: assessments.commands,
    "project": lambda: projects.commands,
    "history": lambda: history.commands,
    "defect": lambda: history.defect_commands,
}
_SHORT_HELP = {"doctor": "Say which guards of the sandbox hold here."}


def build_app(called: str = "") -> typer.Typer:
    """With only the command that is `called`, if there is such a one."""
    app = typer.Typer(
        help="Score a test suite by the bugs it catches.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # Rich's boxes cut off the options' names in a narrow terminal
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for name in [called] if called in _COMMANDS else _COMMANDS:
        if isinstance(command := _COMMANDS[name](), typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, short_help=_SHORT_HELP.get(name))(command)
    return app


def _show_version(is_wanted: bool) -> None:
    if is_wanted:
        print(f"qa-arena {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every terminal speaks Korean
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, _leave)
    # Imports make many objects that all live to the end, and searching them for garbage is slow.
    gc.set_threshold(50_000)
    try:
        # Typer is slow to read its options, and the judge's processes can warm up meanwhile.
        called = "".join(sys.argv[1:2])
        needs_judge = called == "grade" and "--trusted" not in sys.argv
        with problems.open_judge() if needs_judge else nullcontext() as judge:
            build_app(called)(prog_name="qa-arena", obj=judge)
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
