"""The `qa-arena` command."""

import gc
import io
import signal
import sys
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
    model,
    problems,
    submissions,
)
from ..smoke import smoke_command
from ..terminal import Exit
from ._server_commands import backup_command, restore_command, serve_command

app = typer.Typer(
    help="Score a test suite by the bugs it catches.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich's boxes cut off the options' names in a narrow terminal
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("grade")(submissions.grade_command)
app.command("doctor", short_help="Say which guards of the sandbox hold here.")(
    submissions.doctor_command
)
app.command("serve")(serve_command)
app.command("login")(accounts.login_command)
app.command("submit")(submissions.submit_command)
app.command("hint")(coach.hint_command)
app.command("matrix")(coach.matrix_command)
app.command("smoke")(smoke_command)
app.command("backup")(backup_command)
app.command("restore")(restore_command)
problems.commands.command("generate")(designer.generate_command)
app.add_typer(model.commands, name="model")
app.add_typer(problems.commands, name="problem")
app.add_typer(accounts.token_commands, name="token")
app.add_typer(accounts.user_commands, name="user")
app.add_typer(audit.commands, name="audit")
app.add_typer(assessments.commands, name="assessment")


def _show_version(is_wanted: bool) -> None:
    if is_wanted:
        print(f"qa-arena {__version__}")
        raise typer.Exit


@app.callback()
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
        needs_judge = sys.argv[1:2] == ["grade"] and "--trusted" not in sys.argv
        with problems.open_judge() if needs_judge else nullcontext() as judge:
            app(prog_name="qa-arena", obj=judge)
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
