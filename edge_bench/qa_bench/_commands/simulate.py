"""`qa-bench simulate` and `qa-bench faults`."""

import json
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from qa_arena import terminal
from qa_arena.language import Phrase

from .._config import DeviceConfig
from .._simulator import FAULTS, simulated
from .reaching import troubles_as_messages

FaultOption = Annotated[
    list[str] | None,
    typer.Option("--fault", metavar="NAME", help="Switch on one of `qa-bench faults`. Repeatable."),
]
MicroPythonOption = Annotated[
    Path | None, typer.Option(metavar="PATH", help="Run the firmware on this MicroPython.")
]

_LARGEST_IMAGE = 3 << 20
_RUNNING = Phrase(
    "A simulated device is running. Ctrl-C unplugs it. For your bench.toml:",
    "시뮬레이션 장치가 실행 중입니다. Ctrl-C로 끕니다. bench.toml에 넣을 내용:",
)
_HEADS = (Phrase("Fault", "결함"), Phrase("Caught by", "잡는 검사"), Phrase("What it does", "내용"))


def simulate_command(
    *,
    faults: FaultOption = None,
    profile: Annotated[str, typer.Option(metavar="reference|at", help="What it is.")] = "reference",
    micropython: MicroPythonOption = None,
    as_json: terminal.JsonFlag = False,
    language: terminal.LanguageOption,
) -> None:
    """Run the reference firmware behind a pty and a port."""
    with (
        troubles_as_messages(as_json=as_json),
        simulated(faults or (), profile, micropython, _LARGEST_IMAGE) as simulation,
    ):
        table = _as_table(simulation.config)
        lines = [f"{key} = {_as_toml(value)}" for key, value in table.items()]
        text = "\n".join([f"# {_RUNNING.say(language)}", "[devices.simulated]", *lines])
        terminal.tell(table, text, as_json=as_json)
        sys.stdout.flush()
        while True:
            signal.pause()


def faults_command(
    *, as_json: terminal.JsonFlag = False, language: terminal.LanguageOption
) -> None:
    """List the faults that can be switched on in the simulator."""
    if as_json:
        terminal.print_json([*FAULTS])
    else:
        rows = [(name, one.caught_by, one.summary.say(language)) for name, one in FAULTS.items()]
        terminal.print_table(_HEADS, rows, language)


def _as_table(config: DeviceConfig) -> dict[str, object]:
    fields = config.model_dump(exclude={"profile"}, exclude_defaults=True)
    fields |= {"token": config.secret, "profile": config.profile.name}
    return {key: value for key, value in fields.items() if value}


def _as_toml(value: object) -> str:
    """A table goes on one line, so that the device can be renamed in one place."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_as_toml(one)}" for key, one in value.items()) + " }"
    return json.dumps(value)
