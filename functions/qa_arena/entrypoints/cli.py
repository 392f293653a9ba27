"""The `qa-arena` command."""

import sys
from collections.abc import Callable
from contextlib import nullcontext

import typer

from .. import (
    accounts,
    assessments,
    audit,
    benches,
    coach,
    competitions,
    designer,
    history,
    hosts,
    model,
    problems,
    projects,
    sheets,
    submissions,
    terminal,
)
from ..smoke import smoke_command
from ._server_commands import backup_command, restore_command, serve_command
from .demo import demo_command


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
    "demo": lambda: demo_command,
    "login": lambda: accounts.login_command,
    "submit": lambda: submissions.submit_command,
    "hint": lambda: coach.hint_command,
    "matrix": lambda: coach.matrix_command,
    "gate": lambda: history.gate_command,
    "smoke": lambda: smoke_command,
    "backup": lambda: backup_command,
    "restore": lambda: restore_command,
    "model": lambda: model.commands,
    "host": lambda: hosts.commands,
    "problem": _problem_commands,
    "token": lambda: accounts.token_commands,
    "user": lambda: accounts.user_commands,
    "audit": lambda: audit.commands,
    "assessment": lambda: assessments.commands,
    "competition": lambda: competitions.commands,
    "project": lambda: projects.commands,
    "history": lambda: history.commands,
    "defect": lambda: history.defect_commands,
    "sheet": lambda: sheets.commands,
    "studio": lambda: sheets.studio_commands,
    "bench": lambda: benches.commands,
}
_SHORT_HELP = {"doctor": "Say which guards of the sandbox hold here."}


def build_app(called: str = "") -> typer.Typer:
    """With only the command that is `called`, if there is such a one."""
    app = terminal.new_app("qa-arena", "Score a test suite by the bugs it catches.")
    for name in [called] if called in _COMMANDS else _COMMANDS:
        if isinstance(command := _COMMANDS[name](), typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name, short_help=_SHORT_HELP.get(name))(command)
    return app


def main() -> None:
    with terminal.as_a_program():
        # Typer is slow to read its options, and the judge's processes can warm up meanwhile.
        called = "".join(sys.argv[1:2])
        needs_judge = called == "grade" and "--trusted" not in sys.argv
        with problems.open_judge() if needs_judge else nullcontext() as judge:
            build_app(called)(prog_name="qa-arena", obj=judge)
