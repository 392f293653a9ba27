"""Devices as the tools of an MCP server."""

import contextlib
import hmac
import socket
import threading
from collections.abc import Container, Iterator, Mapping
from typing import Annotated, Any, Literal

import uvicorn
from mcp.server import MCPServer
from mcp.server.auth.middleware.bearer_auth import BearerAuthBackend, RequireAuthMiddleware
from mcp.server.auth.provider import AccessToken
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.mcpserver.tools import Tool
from mcp.types import ToolAnnotations
from pydantic import AliasChoices, Field
from starlette.middleware.authentication import AuthenticationMiddleware
from starlette.types import Receive, Scope, Send

from qa_arena import __version__

from ._contract import ask, fields_of, in_short
from ._device import Device
from ._errors import BenchFault, DeviceCrashed, DeviceSilent

_MOST_REQUEST_BYTES = 64 << 10
# What the clients of such boards' own MCP servers send.
_LONG_NAMES = {
    "id": "puzzle_id",
    "src": "source",
    "vol": "volume",
    "bright": "brightness",
    "target": "target_step_id",
}

_DeviceId = Annotated[str, Field(max_length=64, description="The device's name on this bench")]
_Name = Annotated[str, Field(pattern=r"^\S+$", max_length=64)]
_EventType = Literal["button", "serial", "timer", "audio_done", "unlock", "espnow", "action"]
_Color = Annotated[str, Field(pattern="^(#[0-9A-Fa-f]{6}|[a-z]{1,20})$", description="#RRGGBB")]
_Source = Annotated[str, Field(pattern=r"^[^\x00-\x1f]+$", max_length=200)]
_Switch = Annotated[bool, Field(strict=True)]


class _Tools:
    """Each public method is a tool, and its arguments are the body of the device's route."""

    def __init__(self, devices: Mapping[str, Device], forbidden: Container[str]) -> None:
        self._devices, self._forbidden = devices, forbidden
        # The SDK runs each call in a thread.
        self._turns = {name: threading.Lock() for name in devices}

    def device_status(self, device_id: _DeviceId) -> dict[str, Any]:
        """Read a device's current step, its uptime and its free heap."""
        return self._ask(device_id, "status")

    def scenario_advance(
        self,
        device_id: _DeviceId,
        event_type: _EventType,
        event_name: _Name,
        target: Annotated[_Name | None, Field(description="Jump straight to this step")] = None,
    ) -> dict[str, Any]:
        """Send an event to the running scenario. It is refused if the step does not take it."""
        event = {"event_type": event_type, "event_name": event_name}
        return self._ask(device_id, "transition", **event, target=target)

    def audio_play(
        self,
        device_id: _DeviceId,
        src: Annotated[_Source | None, Field(description="Such as /audio/hint_01.mp3")] = None,
        vol: Annotated[int, Field(ge=0, le=100, strict=True)] | None = None,
        loop: _Switch | None = None,
        action: Literal["play", "stop", "pause", "resume"] = "play",
    ) -> dict[str, Any]:
        """Play an audio file of the device's, or stop, pause or resume it."""
        if action == "play" and src is None:
            raise ToolError("To play, give src.")
        return self._ask(device_id, "audio", src=src, vol=vol, loop=loop, action=action)

    def led_set(
        self,
        device_id: _DeviceId,
        zone: Literal["ambient", "puzzle", "alert", "all"],
        color: _Color,
        pattern: Annotated[_Name | None, Field(description="Such as solid")] = None,
        bright: Annotated[int, Field(ge=0, le=255, strict=True)] | None = None,
    ) -> dict[str, Any]:
        """Set the colour, pattern and brightness of a zone of LEDs."""
        return self._ask(device_id, "led", zone=zone, color=color, pattern=pattern, bright=bright)

    def puzzle_set_state(
        self,
        device_id: _DeviceId,
        id: Annotated[_Name, Field(description="The puzzle's")],
        state: Literal["locked", "unlocked", "reset"],
        effects: Annotated[_Switch | None, Field(description="With its light and sound")] = None,
    ) -> dict[str, Any]:
        """Lock, unlock or reset a puzzle."""
        return self._ask(device_id, "puzzle", id=id, state=state, effects=effects)

    def _ask(self, name: str, route: str, **given: object) -> dict[str, Any]:
        if name not in self._devices:
            raise ToolError(f"There is no device {name!r}. There are: {', '.join(self._devices)}.")
        if name in self._forbidden:
            raise ToolError(f"The bench's owner does not allow `http` on {name}.")
        body = {key: value for key, value in given.items() if value is not None}
        try:
            with self._turns[name]:
                response = ask(self._devices[name], route, body or None)
            if not response:
                raise ToolError(f"{name} refused: {in_short(response)}")
            return fields_of(response) or {"text": response.text[:2000]}
        except (BenchFault, DeviceCrashed, DeviceSilent) as trouble:
            # The rest is the serial log, which `http` alone gives no right to read.
            raise ToolError(str(trouble).partition("\n")[0]) from None


def build_server(devices: Mapping[str, Device], forbidden: Container[str] = ()) -> MCPServer:
    """`forbidden` names the devices whose owner does not allow HTTP."""
    methods = _Tools(devices, forbidden)
    names = [name for name in vars(_Tools) if not name.startswith("_")]
    usable = ", ".join(name for name in devices if name not in forbidden)
    return MCPServer(
        "qa-bench",
        instructions=f"Controls the devices of a test bench. device_id is one of: {usable}.",
        version=__version__,
        tools=[_tool(getattr(methods, name)) for name in names],
        log_level="WARNING",
    )


def _tool(method: Any) -> Tool:
    hints = ToolAnnotations(read_only_hint=method.__name__ == "device_status")
    tool = Tool.from_function(method, annotations=hints)
    # By default the SDK drops an unknown argument, and a misspelt one would seem to work.
    arguments = tool.fn_metadata.arg_model
    arguments.model_config["extra"] = "forbid"
    for name, field in arguments.model_fields.items():
        if name in _LONG_NAMES:
            field.validation_alias = AliasChoices(name, _LONG_NAMES[name])
    arguments.model_rebuild(force=True)
    tool.parameters["additionalProperties"] = False
    return tool


class _OneToken:
    def __init__(self, token: str) -> None:
        self._token = token.encode()

    async def verify_token(self, token: str) -> AccessToken | None:
        is_right = hmac.compare_digest(token.encode(), self._token)
        return AccessToken(token=token, client_id="bearer", scopes=[]) if is_right else None


def http_server(server: MCPServer, host: str, token: str) -> uvicorn.Server:
    """The SDK's own `auth` setting would advertise an OAuth issuer, and there is none."""
    app = server.streamable_http_app(
        host=host,
        json_response=True,
        stateless_http=True,
        max_request_body_size=_MOST_REQUEST_BYTES,
    )
    guarded = AuthenticationMiddleware(
        RequireAuthMiddleware(app, []), BearerAuthBackend(_OneToken(token))
    )

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        await (app if scope["type"] == "lifespan" else guarded)(scope, receive, send)

    config = uvicorn.Config(
        serve, log_config=None, log_level="warning", ws="none", timeout_graceful_shutdown=2
    )
    return uvicorn.Server(config)


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}/mcp" if ":" in host else f"http://{host}:{port}/mcp"


@contextlib.contextmanager
def served(devices: Mapping[str, Device], token: str) -> Iterator[str]:
    """On loopback and in a thread, for checks. Gives the URL."""
    server = http_server(build_server(devices), "127.0.0.1", token)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        url = address_of(listener)
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()
