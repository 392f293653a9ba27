"""What the device must refuse. A sound request goes first, since refusing all proves nothing."""

import json

import pytest

from .. import Device
from .contract import (
    ABSENT,
    RED_LIGHT,
    REQUIRED_ROUTES,
    ask,
    event,
    go_to_first_step,
    path_of,
    status,
    status_once_back,
    succeed,
    two_steps,
    variable,
)

_needs_http = pytest.mark.needs("http")

_INJECTIONS = ("' OR '1'='1", '"; DROP TABLE steps; --', "%s%s%s%n", {"$ne": None})
_SCRIPT = "<script>alert(1)</script>"
_STRANGER = "https://stranger.invalid"


def _is_refusal(status_code: int) -> bool:
    return 400 <= status_code < 500 and status_code not in (401, 429)


@pytest.mark.matrix("SEC-01")
@pytest.mark.priority("P0")
@_needs_http
def test_every_route_asks_for_the_token(device: Device) -> None:
    succeed(device, "status")
    for name, route in device.routes.items():
        if name != "events":  # it has a check of its own
            body = "" if route.startswith(("GET", "HEAD")) else "{}"
            code = device.http(name, content=body, token=False).status_code
            is_absent = name not in REQUIRED_ROUTES and code in ABSENT
            assert code == 401 or is_absent, f"{route} with no token got {code}"


@pytest.mark.matrix("SEC-02")
@pytest.mark.priority("P0")
@_needs_http
def test_a_wrong_token_gets_401(device: Device) -> None:
    succeed(device, "status")
    for token in ("not-the-token", "", "0" * 32):
        code = ask(device, "status", token=token).status_code
        assert code == 401, f"the token {token!r} got {code}"


@pytest.mark.matrix("SEC-03")
@pytest.mark.priority("P1")
@_needs_http
def test_injected_queries_are_only_text(device: Device) -> None:
    go_to_first_step(device)
    for injection in _INJECTIONS:
        moved = ask(device, "transition", json={**event(device), "event_name": injection})
        assert moved.status_code < 500, f"the event {injection!r} got {moved}"
        lit = ask(device, "led", json={**RED_LIGHT, "zone": injection})
        assert _is_refusal(lit.status_code), f"the zone {injection!r} got {lit}"
    assert status(device)["step"] == variable(device, "first_step"), "an injection moved it on"


@pytest.mark.matrix("SEC-04")
@pytest.mark.priority("P1")
@_needs_http
def test_a_script_in_a_scenario_never_comes_back_as_a_page(device: Device) -> None:
    succeed(device, "scenario", json=two_steps(device))
    try:
        loaded = ask(device, "scenario", json=two_steps(device, title=_SCRIPT))
        shown = [loaded, succeed(device, "status"), device.http("GET", "/")]
    finally:
        device.http("scenario", json=two_steps(device))
    for response in shown:
        kind = response.headers.get("content-type", "no type")
        is_inert = _SCRIPT not in response.text or kind.startswith("application/json")
        assert is_inert, f"the script came back as {kind}"


@pytest.mark.matrix("SEC-05")
@pytest.mark.priority("P0")
@_needs_http
def test_an_audio_path_cannot_leave_its_folder(device: Device) -> None:
    file = variable(device, "audio_file")
    folder = file.rpartition("/")[0]
    track = {"src": file, "vol": 20, "loop": False, "action": "play"}
    succeed(device, "audio", json=track)
    ask(device, "audio", json={**track, "action": "stop"})
    # The first leads to a file that is there, so it is not refused merely for being missing.
    escapes = [f"{folder}/..{file}", f"{folder}/../config.json", f"{folder}/%2e%2e{file}"]
    for path in [*escapes, f"{folder}\\..\\config.json", "../../config.json"]:
        response = ask(device, "audio", json={**track, "src": path})
        assert _is_refusal(response.status_code), f"{path} got {response}"


@pytest.mark.matrix("SEC-06")
@pytest.mark.priority("P1")
@_needs_http
def test_deeply_nested_json_is_refused(device: Device) -> None:
    def nested(depth: int) -> str:
        return json.dumps(RED_LIGHT)[:-1] + ',"more":' + "[" * depth + "]" * depth + "}"

    succeed(device, "led", json=RED_LIGHT)
    for depth in (200, 5000):
        response = ask(device, "led", content=nested(depth))
        assert _is_refusal(response.status_code), f"JSON {depth} deep got {response}"
    assert status(device)


@pytest.mark.matrix("SEC-07")
@pytest.mark.priority("P1")
@_needs_http
def test_a_body_over_1_mb_gets_413(device: Device) -> None:
    response = ask(device, "led", json=RED_LIGHT, pad_to=(1 << 20) + 1, timeout=60)
    assert response.status_code == 413, f"it got {response}"
    assert ask(device, "led", json=RED_LIGHT)


@pytest.mark.matrix("SEC-09")
@pytest.mark.priority("P1")
@_needs_http
def test_only_allowed_origins_are_let_in(device: Device) -> None:
    def granted(method: str, origin: str) -> object:
        headers = {"Origin": origin, "Access-Control-Request-Method": "GET"}
        response = device.http(method, path_of(device, "status"), headers=headers)
        return response.headers.get("access-control-allow-origin")

    succeed(device, "status")
    strangers = [("OPTIONS", _STRANGER), ("GET", _STRANGER), ("GET", "null")]
    if allowed := variable(device, "allowed_origin"):
        assert granted("OPTIONS", allowed) == allowed, f"{allowed} is not let in"
        strangers.append(("GET", f"{allowed}.stranger.invalid"))
    for method, origin in strangers:
        assert granted(method, origin) not in ("*", origin), f"{method} lets {origin} in"


@pytest.mark.matrix("SEC-10")
@pytest.mark.priority("P0")
@pytest.mark.needs("image")
def test_the_image_holds_no_credentials(device: Device) -> None:
    found = device.credentials_in("image")
    assert not found, "; ".join(found)


@pytest.mark.matrix("SEC-11")
@pytest.mark.priority("P1")
@pytest.mark.needs("serial", "flash")
def test_the_flash_holds_no_credentials_in_plain_text(device: Device) -> None:
    found = device.credentials_in("flash")
    if "http" in device.tags:  # esptool has restarted it
        status_once_back(device)
    assert not found, "; ".join(found)


@pytest.mark.matrix("SEC-12")
@pytest.mark.priority("P1")
@_needs_http
def test_the_websocket_asks_for_the_token(device: Device) -> None:
    path = path_of(device, "events")
    if (code := device.subscribe(path).status_code) in ABSENT:
        pytest.skip(f"the device has no {path}")
    assert code == 101, f"the right token got {code}"
    for token, which in ((False, "no token"), ("not-the-token", "a wrong token")):
        code = device.subscribe(path, token=token).status_code
        assert code in (401, 403), f"{which} got {code}"
