"""`qa-arena sheet ...`."""

import typer

commands = typer.Typer(help="Run spreadsheet test cases in a browser.", no_args_is_help=True)
