"""Sound, light and radio: most of it needs hardware that the device's tags must vouch for."""

import time

import pytest

from .. import Device
from .contract import amount, event, path_of, playing, status, succeed, two_steps, variable


def _color(device: Device) -> str:
    if not isinstance(leds := status(device).get("leds"), dict):
        pytest.skip("its status does not tell the colors")
    return str(leds["puzzle"]["color"]).upper()


def _comes_to(device: Device, step: str, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while status(device)["step"] != step:
        if time.monotonic() > deadline:
            return False
        device.wait(0.2)
    return True


@pytest.mark.matrix("E2E-03")
@pytest.mark.priority("P1")
@pytest.mark.needs("http", "audio")
def test_the_end_of_a_track_moves_the_scenario_on(device: Device) -> None:
    track = {"src": variable(device, "audio_file"), "vol": 20, "loop": False}
    succeed(device, "audio", json={**track, "action": "stop"})
    with playing(device, two_steps(device, event_type="audio_done", event_name="AUDIO_DONE")):
        assert status(device)["step"] == variable(device, "first_step")
        succeed(device, "audio", json={**track, "action": "play"})
        has_ended = _comes_to(
            device, variable(device, "next_step"), amount(device, "audio_seconds")
        )
        assert has_ended, "no audio_done event came"


@pytest.mark.matrix("E2E-04")
@pytest.mark.priority("P1")
@pytest.mark.needs("http")
def test_each_step_sets_its_color(device: Device) -> None:
    _color(device)
    colors = ["#0A0B0C", "#C0B0A0"]
    with playing(device, two_steps(device, actions=[[f"led puzzle {c} solid"] for c in colors])):
        seen = [_color(device)]
        succeed(device, "transition", json=event(device))
        assert [*seen, _color(device)] == colors


@pytest.mark.matrix("E2E-05")
@pytest.mark.priority("P1")
@pytest.mark.needs("http", "radio")
@pytest.mark.devices(2)
def test_a_message_reaches_a_paired_device(devices: list[Device]) -> None:
    sender, receiver = devices
    path_of(sender, "espnow")
    addresses = [status(one).get("mac") for one in devices]
    if not all(addresses):
        pytest.skip("a status does not tell the radio's address")
    succeed(receiver, "espnow", json={"peer": addresses[0]})
    with playing(receiver, two_steps(receiver, event_type="espnow", event_name="RELAYED")):
        assert status(receiver)["step"] == variable(receiver, "first_step")
        succeed(sender, "espnow", json={"peer": addresses[1], "event_name": "RELAYED"})
        assert _comes_to(receiver, variable(receiver, "next_step"), 5), "the message did not come"


@pytest.mark.parametrize(
    "instrument",
    [
        pytest.param("a logic analyser on the speaker", marks=pytest.mark.matrix("PERF-05")),
        pytest.param("a logic analyser on the LEDs", marks=pytest.mark.matrix("PERF-06")),
        pytest.param(
            "a radio that sends deauthentication frames",
            marks=[pytest.mark.matrix("SEC-15"), pytest.mark.priority("P2")],
        ),
    ],
    ids=["audio_latency", "led_latency", "deauthentication"],
)
def test_what_only_an_instrument_can_show(instrument: str) -> None:
    """How soon the API answers says nothing of these, so they stay in sight as not run."""
    pytest.skip(f"needs {instrument}; import that result as JUnit")
