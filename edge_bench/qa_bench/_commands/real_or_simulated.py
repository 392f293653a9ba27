"""For commands that take the simulator in place of a device."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from qa_arena.judge import BadInput

from .._config import DeviceConfig
from .._desk import chosen_devices
from .._simulator import simulated

SimulateFlag = Annotated[
    bool, typer.Option("--simulate", help="Use the reference firmware, in the simulator.")
]


@contextlib.contextmanager
def real_or_simulated(
    simulate: bool,
    faults: Sequence[str] | None,
    config: Path | None,
    names: Sequence[str] | None,
    **on_the_desk: str | None,
) -> Iterator[dict[str, DeviceConfig]]:
    if not simulate:
        if faults:
            raise BadInput("--fault needs --simulate.")
        yield chosen_devices(config, names, **on_the_desk)
        return
    if config or on_the_desk.get("serial") or on_the_desk.get("url"):
        raise BadInput("Give either --simulate or a device, and not both.")
    with simulated(faults or ()) as simulation:
        yield {"device": simulation.config}
