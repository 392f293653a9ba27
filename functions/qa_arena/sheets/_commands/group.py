"""`qa-arena sheet ...`."""

import typer

from .reading import read_command

commands = typer.Typer(help="Run spreadsheet test cases in a browser.", no_args_is_help=True)
commands.command("read")(read_command)
