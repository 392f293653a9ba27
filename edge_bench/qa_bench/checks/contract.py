"""What the checks take for granted of a device, and how they pass over what it does not offer."""

import contextlib
import math
import time
from collections.abc import Iterator
from typing import Any

import pytest

from .. import BenchFault, Device, DeviceSilent, Response

# The bench's owner changes these under `variables`.
_DEFAULTS = {
    "first_step": "STEP_U_SON_PROTO",
    "event_type": "unlock",
    "event_name": "UNLOCK_COFFRE",
    "next_step": "STEP_COFFRE_OPEN",
    "audio_file": "/audio/hint_01.mp3",
    "audio_seconds": "60",
    "allowed_origin": "",
    "wifi_lost": "(?i)disconnect",
    "wifi_seconds": "60",
    "watchdog_seconds": "30",
    "endurance_minutes": "0.05",
    "leak_bytes": "8192",
}
REQUIRED_ROUTES = ("status", "transition", "audio", "led", "puzzle")
ABSENT = (404, 405, 501)
RED_LIGHT = {"zone": "puzzle", "color": "#FF0000", "pattern": "solid", "bright": 128}


def variable(device: Device, name: str) -> str:
    return device.variables.get(name, _DEFAULTS[name])


def amount(device: Device, name: str) -> float:
    try:
        if 0 < (value := float(variable(device, name))) < math.inf:
            return value
    except ValueError:
        pass
    raise BenchFault(f"{device.name}: the variable {name} should be a number above 0.")


def path_of(device: Device, route: str) -> str:
    if route not in device.routes:
        pytest.skip(f"the profile has no `{route}` route")
    return device.routes[route].partition(" ")[2]


def ask(device: Device, route: str, **request: Any) -> Response:
    path = path_of(device, route)
    response = device.http(route, **request)
    if route not in REQUIRED_ROUTES and response.status_code in ABSENT:
        pytest.skip(f"the device has no {path}")
    return response


def succeed(device: Device, route: str, **request: Any) -> Response:
    response = ask(device, route, **request)
    if not response:
        pytest.fail(f"{device.routes[route]} gave {response}")
    return response


def status(device: Device) -> dict[str, Any]:
    """By HTTP if it has an address, or else by its console."""
    if "http" not in device.tags:
        return console_status(device)
    response = succeed(device, "status")
    try:
        fields = response.json()
    except ValueError:
        fields = None
    if not (isinstance(fields, dict) and fields.keys() >= {"step", "uptime", "heap"}):
        pytest.fail(f"The status should be JSON with step, uptime and heap, and is {response}")
    return fields


def status_once_back(device: Device) -> dict[str, Any]:
    """A board's console may be ready seconds before it is on the network."""
    deadline = time.monotonic() + amount(device, "wifi_seconds")
    while "http" in device.tags and time.monotonic() < deadline:
        try:
            return status(device)
        except DeviceSilent:
            device.wait(0.5)
    return status(device)


def console_status(device: Device) -> dict[str, Any]:
    require_console(device)
    reply = device.command("status")
    if not (reply and reply.fields.keys() >= {"step", "uptime", "heap"}):
        pytest.fail(f"The status should have step, uptime and heap, and is {str(reply)!r}")
    return {"step": reply["step"], "uptime": int(reply["uptime"]), "heap": int(reply["heap"])}


def require_console(device: Device) -> None:
    if lacking := sorted({"status", "transition", "audio", "led"} - device.commands.keys()):
        pytest.skip(f"the profile has no `{lacking[0]}` command")


def event(device: Device) -> dict[str, str]:
    """It leads from `first_step` to `next_step`."""
    return {name: variable(device, name) for name in ("event_type", "event_name")}


def way_back(device: Device) -> dict[str, str]:
    return {**event(device), "target": variable(device, "first_step")}


def two_steps(device: Device, *, title: str = "A check", **changes: Any) -> dict[str, Any]:
    """The least scenario that the variables describe. `changes` are to the event, or `actions`."""
    first, second = variable(device, "first_step"), variable(device, "next_step")
    blank = {"scene_id": "", "audio_pack_id": "", "actions": [], "apps": [], "transitions": []}
    actions = changes.pop("actions", ([], []))
    onward = {**event(device), "target_step_id": second, "priority": 0, "after_ms": 0, **changes}
    # It comes first, so that a device that takes just any transition goes wrong.
    decoy = {**onward, "event_type": "button", "event_name": "DECOY", "target_step_id": first}
    head = {"id": "CHECK", "version": 1, "title": title, "source_kind": "yaml"}
    return {
        "schema_version": "zacus.runtime3.v1",
        "scenario": {**head, "entry_step_id": first},
        "steps": [
            {**blank, "id": first, "actions": actions[0], "transitions": [decoy, onward]},
            {**blank, "id": second, "actions": actions[1]},
        ],
        "metadata": {"migration_mode": "native", "generated_by": "qa-bench"},
    }


def go_to_first_step(device: Device) -> None:
    """By the gentlest way that works, since a check before may have left another scenario."""
    first, has_api = variable(device, "first_step"), "http" in device.tags
    has_jumped = has_api and ask(device, "transition", json=way_back(device))
    if not has_jumped and device.tags >= {"reset", "serial"}:
        device.reset()
        status_once_back(device)
    if (step := status(device)["step"]) == first:
        return
    can_load = has_api and "scenario" in device.routes
    if not (can_load and device.http("scenario", json=two_steps(device))):
        pytest.skip(f"it is at {step}, and cannot be brought to {first}: set `first_step`")


@contextlib.contextmanager
def playing(device: Device, scenario: dict[str, Any]) -> Iterator[None]:
    """Afterwards the variables hold again, for the next check."""
    succeed(device, "scenario", json=scenario)
    try:
        yield
    finally:
        device.http("scenario", json=two_steps(device))
