"""The API's contract, and how fast it answers."""

import statistics
import time

import pytest

from .. import Device
from .contract import (
    RED_LIGHT,
    ask,
    event,
    go_to_first_step,
    status,
    succeed,
    variable,
    way_back,
)

pytestmark = pytest.mark.needs("http")

_TIMINGS = 7
_FLOOD = 60
# A flood that takes longer may have been within the limit, given a burst at its start.
_FLOOD_SECONDS = 4


@pytest.mark.matrix("INT-01")
@pytest.mark.priority("P0")
def test_status_is_json(device: Device) -> None:
    fields = status(device)
    assert isinstance(fields["step"], str)
    assert fields["step"]
    assert fields["uptime"] >= 0
    assert fields["heap"] > 0


@pytest.mark.matrix("INT-02")
@pytest.mark.priority("P0")
def test_a_transition_changes_the_step(device: Device) -> None:
    go_to_first_step(device)
    succeed(device, "transition", json=event(device))
    step, wanted = status(device)["step"], variable(device, "next_step")
    assert step == wanted, f"it went to {step}, and not to {wanted}"


@pytest.mark.matrix("INT-03")
@pytest.mark.priority("P1")
def test_audio_is_started_and_stopped(device: Device) -> None:
    track = {"src": variable(device, "audio_file"), "vol": 20, "loop": True}
    try:
        succeed(device, "audio", json={**track, "action": "play"})
        told = status(device).get("audio")
    finally:
        stopped = ask(device, "audio", json={**track, "action": "stop"})
    assert stopped
    if isinstance(told, dict) and told.keys() >= {"state", "src"}:
        assert (told["state"], told["src"]) == ("playing", track["src"])


@pytest.mark.matrix("INT-04")
@pytest.mark.priority("P1")
def test_a_color_is_set(device: Device) -> None:
    assert ask(device, "led", json={**RED_LIGHT, "color": "#1020F0"})
    if isinstance(told := status(device).get("leds"), dict):
        assert told["puzzle"]["color"].upper() == "#1020F0"


@pytest.mark.matrix("INT-05")
@pytest.mark.priority("P0")
def test_a_request_with_no_token_gets_401(device: Device) -> None:
    assert ask(device, "status", token=False).status_code == 401


@pytest.mark.matrix("INT-06")
@pytest.mark.priority("P0")
def test_malformed_json_gets_400(device: Device) -> None:
    for body in (b'{"event_type": "unlock", "event_na', b"not json", b'{"\xff\xfe'):
        assert ask(device, "transition", content=body).status_code == 400, f"for {body!r}"


@pytest.mark.matrix("PERF-03")
def test_status_takes_under_50_ms(device: Device) -> None:
    times = [succeed(device, "status").seconds for _ in range(_TIMINGS)]
    median = device.measure("status_latency", 1000 * statistics.median(times), "ms")
    assert median < 50, f"the median is {median:.0f} ms, and the budget is 50"


@pytest.mark.matrix("PERF-04")
def test_a_transition_takes_under_100_ms(device: Device) -> None:
    go_to_first_step(device)
    moves = [way_back(device) if turn % 2 else event(device) for turn in range(_TIMINGS)]
    times = [succeed(device, "transition", json=move).seconds for move in moves]
    median = device.measure("transition_latency", 1000 * statistics.median(times), "ms")
    assert median < 100, f"the median is {median:.0f} ms, and the budget is 100"


@pytest.mark.matrix("INT-07", "SEC-08")
@pytest.mark.priority("P1")
def test_a_flood_gets_429_and_then_the_api_answers_again(device: Device) -> None:
    started = time.monotonic()
    statuses = ask(device, "status", times=_FLOOD).statuses
    if set(statuses) == {200} and time.monotonic() - started > _FLOOD_SECONDS:
        pytest.skip("it answers too slowly to be sent well over 10 requests a second")
    assert set(statuses) == {200, 429}, f"{_FLOOD} requests at once got {sorted(set(statuses))}"
    device.wait(1)
    assert ask(device, "status")
