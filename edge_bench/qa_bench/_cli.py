"""The `qa-bench` command."""

import importlib
import sys

import typer

from qa_arena import terminal

# Each is imported only when it is called: the daemon's memory is a small computer's.
_COMMANDS = {
    "init": "_commands.init:init_command",
    "run": "_commands.run:run_command",
    "unit": "_commands.run:unit_command",
    "check": "_commands.check:check_command",
    "simulate": "_commands.simulate:simulate_command",
    "faults": "_commands.simulate:faults_command",
    "scenario": "_commands.scenario:commands",
    "mcp": "_commands.mcp:mcp_command",
}


def build_app(called: str = "") -> typer.Typer:
    app = terminal.new_app("qa-bench", "Test devices over serial and HTTP.")
    for name in [called] if called in _COMMANDS else _COMMANDS:
        module, _, attribute = _COMMANDS[name].partition(":")
        command = getattr(importlib.import_module(f"qa_bench.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    with terminal.as_a_program():
        build_app("".join(sys.argv[1:2]))(prog_name="qa-bench")
