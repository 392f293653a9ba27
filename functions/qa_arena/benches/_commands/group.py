"""`qa-arena bench ...`."""

import typer

from . import benches, runs, sending

commands = typer.Typer(help="Run suites on devices, wherever they are.", no_args_is_help=True)

commands.command("enroll")(benches.enroll)
commands.command("revoke")(benches.revoke)
commands.command("list")(benches.list_devices)
commands.command("run")(runs.start_run)
commands.command("runs")(runs.list_runs)
commands.command("show")(runs.show_run)
commands.command("stop")(runs.stop_run)
commands.command("send")(sending.send)
