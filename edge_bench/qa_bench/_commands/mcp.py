"""`qa-bench mcp`"""

import contextlib
import importlib.util
import os
import re
import socket
from enum import StrEnum
from typing import Annotated

import typer

from qa_arena.judge import BadInput

from .._desk import opened
from .._errors import BenchFault
from . import reaching
from .real_or_simulated import SimulateFlag, real_or_simulated
from .simulate import FaultOption

_TOKEN_VARIABLE = "QA_BENCH_MCP_TOKEN"


class Transport(StrEnum):
    STDIO = "stdio"
    HTTP = "http"


def mcp_command(
    transport: Annotated[
        Transport, typer.Option(help=f"HTTP asks for the bearer token in {_TOKEN_VARIABLE}.")
    ] = Transport.STDIO,
    host: Annotated[str, typer.Option(help="Where HTTP listens.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8790,
    simulate: SimulateFlag = False,
    faults: FaultOption = None,
    serial: reaching.SerialOption = None,
    url: reaching.UrlOption = None,
    token: reaching.TokenOption = None,
    profile: reaching.ProfileOption = None,
    config: reaching.ConfigOption = None,
    names: reaching.DeviceOption = None,
) -> None:
    """Serve devices as MCP tools."""
    with reaching.troubles_as_messages(as_json=False), contextlib.ExitStack() as stack:
        if not importlib.util.find_spec("mcp"):
            raise BenchFault("The MCP SDK is missing. Install it: pip install 'qa-arena[bench]'")
        bearer = _bearer_token() if transport is Transport.HTTP else ""
        on_the_desk = {"serial": serial, "url": url, "token": token, "profile": profile}
        configs = stack.enter_context(
            real_or_simulated(simulate, faults, config, names, **on_the_desk)
        )
        from .._mcp import address_of, build_server, http_server  # the extra's

        forbidden = {name for name, one in configs.items() if "http" not in one.allow}
        server = build_server(stack.enter_context(opened(configs)), forbidden)
        if transport is Transport.STDIO:
            server.run("stdio")
            return
        listener = stack.enter_context(_listening(host, port))
        typer.echo(f"Serving {', '.join(configs)} at {address_of(listener)}", err=True)
        http_server(server, host, bearer).run([listener])


def _bearer_token() -> str:
    """Not an option, since every user of a machine can read a command line."""
    token = os.environ.get(_TOKEN_VARIABLE, "")
    if not re.fullmatch(r"[!-~]{16,}", token):
        raise BadInput(
            f"Set {_TOKEN_VARIABLE} to the token that clients must send: 16 or more ASCII "
            "characters with no spaces, such as `openssl rand -hex 24` gives."
        )
    return token


def _listening(host: str, port: int) -> socket.socket:
    if not host:  # to a socket, that is every address
        raise BadInput("--host is empty.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise BenchFault(f"Cannot listen on {host}:{port}: {error}") from None
