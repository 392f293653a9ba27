"""The options by which a command is told of its devices."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from qa_arena import terminal

from .._desk import chosen_devices as chosen_devices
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


@contextlib.contextmanager
def troubles_as_messages(*, as_json: bool) -> Iterator[None]:
    with terminal.bad_input_as_message(as_json=as_json):
        try:
            yield
        except BenchFault as fault:
            terminal.fail(str(fault), terminal.Exit.COULD_NOT_RUN, as_json=as_json)
