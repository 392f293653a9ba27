"""The options by which a command is told of its devices."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from qa_arena import terminal
from qa_arena.judge import BadInput

from .._config import DeviceConfig, read_config
from .._errors import BenchFault

SerialOption = Annotated[
    str | None, typer.Option(metavar="PORT", help="Such as /dev/ttyUSB0, or any URL of pyserial's.")
]
UrlOption = Annotated[
    str | None, typer.Option("--url", metavar="URL", help="Such as http://192.168.4.1:8080.")
]
TokenOption = Annotated[
    str | None, typer.Option(envvar="QA_BENCH_TOKEN", help="The device's bearer token.")
]
ProfileOption = Annotated[
    str | None, typer.Option(metavar="NAME|FILE", help="How it talks. By default, reference.")
]
ConfigOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Take the devices from a bench.toml.")
]
DeviceOption = Annotated[
    list[str] | None, typer.Option("--device", metavar="NAME", help="Only these of its devices.")
]


def chosen_devices(
    config: Path | None, names: Sequence[str] | None, **on_the_desk: object
) -> dict[str, DeviceConfig]:
    """Those of a bench.toml, or the one that `on_the_desk` describes in `DeviceConfig`'s fields."""
    is_on_the_desk = on_the_desk.get("serial") or on_the_desk.get("url")
    if bool(config) == bool(is_on_the_desk):
        raise BadInput("Give either a serial port, a URL or both, or else a bench.toml.")
    if not config:
        return {"device": DeviceConfig.of(**on_the_desk)}
    devices = read_config(config).devices
    if not devices:
        raise BadInput(f"{config} has no devices.")
    if unknown := [name for name in names or () if name not in devices]:
        raise BadInput(f"{config} has no device {unknown[0]}. It has: {', '.join(devices)}.")
    return {name: devices[name] for name in names or devices}


@contextlib.contextmanager
def troubles_as_messages(*, as_json: bool) -> Iterator[None]:
    with terminal.bad_input_as_message(as_json=as_json):
        try:
            yield
        except BenchFault as fault:
            terminal.fail(str(fault), terminal.Exit.COULD_NOT_RUN, as_json=as_json)
