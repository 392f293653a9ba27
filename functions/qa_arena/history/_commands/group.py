"""`qa-arena history ...`."""

import typer

from . import flaky, gate, importing, matrix, runs

commands = typer.Typer(
    help="Send test results, and learn what is flaky and what is broken.", no_args_is_help=True
)

commands.command("import")(importing.import_reports)
commands.command("runs")(runs.list_runs)
commands.command("run")(runs.show_run)
commands.command("remove-run")(runs.remove_run)
commands.command("flaky")(flaky.list_findings)
commands.command("test")(flaky.show_test)
commands.command("quarantine")(flaky.quarantine)
commands.command("unquarantine")(flaky.unquarantine)
commands.command("matrix")(matrix.matrix)
commands.command("rules")(gate.rules)
commands.command("waive")(gate.waive)
commands.command("unwaive")(gate.unwaive)
commands.command("release")(gate.release)
