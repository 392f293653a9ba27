"""`qa-arena sheet ...`."""

import typer

from . import approve, demo, export, measure, plan, reading, run

commands = typer.Typer(help="Run spreadsheet test cases in a browser.", no_args_is_help=True)

commands.command("read")(reading.read_command)
commands.command("plan")(plan.plan_command)
commands.command("run")(run.run_command)
commands.command("approve")(approve.approve_command)
commands.command("measure")(measure.measure_command)
commands.command("export")(export.export_command)
commands.command("demo")(demo.demo_command)
