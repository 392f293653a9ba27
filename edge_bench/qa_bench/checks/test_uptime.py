"""One endurance run, judged twice. A short one can show a leak, and never that there is none."""

import itertools
import time
from dataclasses import dataclass, field

import pytest

from .. import Device
from .contract import (
    RED_LIGHT,
    amount,
    console_status,
    event,
    go_to_first_step,
    status,
    status_once_back,
    succeed,
    variable,
    way_back,
)
from .heap import trend

pytestmark = pytest.mark.needs("http")

_LEAST_ROUNDS = 12
_MOST_ROUNDS = 5000
_LEAST_HEAP = 150 * 1024


@dataclass
class _Run:
    seconds: list[float] = field(default_factory=list)
    free: list[int] = field(default_factory=list)
    trouble: BaseException | None = None


@pytest.fixture(scope="module")
def runs() -> dict[str, _Run]:
    return {}


@pytest.mark.matrix("PERF-10", "E2E-10")
@pytest.mark.priority("P1")
def test_90_minutes_of_play_bring_no_crash_and_no_leak(
    device: Device, runs: dict[str, _Run]
) -> None:
    run = _endure_once(device, runs)
    _assert_no_leak(device, run)
    _skip_if_shorter(run, minutes=90)


@pytest.mark.matrix("PERF-02")
def test_over_150_kb_are_free_after_an_hour(device: Device, runs: dict[str, _Run]) -> None:
    run = _endure_once(device, runs)
    free = device.measure("heap_at_end", run.free[-1], "B")
    assert free > _LEAST_HEAP, f"{free} bytes are free, and the budget is {_LEAST_HEAP}"
    _assert_no_leak(device, run)
    _skip_if_shorter(run, minutes=60)


def _endure_once(device: Device, runs: dict[str, _Run]) -> _Run:
    if device.name not in runs:
        run = runs[device.name] = _Run()
        try:
            _endure(device, run)
        except BaseException as trouble:  # pytest's skips and failures are no `Exception`
            run.trouble = trouble
    if (run := runs[device.name]).trouble:
        raise run.trouble
    return run


def _endure(device: Device, run: _Run) -> None:
    length = 60 * amount(device, "endurance_minutes")
    if device.tags >= {"serial", "reset"}:
        device.reset()  # for its own scenario, in place of one that a check has loaded
        status_once_back(device)
    go_to_first_step(device)
    started, uptime = time.monotonic(), 0
    for turn in itertools.count():
        _play_a_round(device, turn)
        fields = status(device)
        wanted = variable(device, "first_step" if turn % 2 else "next_step")
        assert fields["step"] == wanted, f"it is at {fields['step']}, and not at {wanted}"
        # With no serial port, nothing else would tell of it.
        assert fields["uptime"] >= uptime, "its uptime fell, so it has restarted"
        uptime = fields["uptime"]
        run.seconds.append(time.monotonic() - started)
        run.free.append(fields["heap"])
        device.measure("heap", fields["heap"], "B")
        if run.seconds[-1] >= length and len(run.free) >= _LEAST_ROUNDS:
            break
        device.wait(max(length / _MOST_ROUNDS, 0.15))
    device.measure("heap_trend", trend(run.seconds, run.free).bytes_per_hour, "B/h")


def _play_a_round(device: Device, turn: int) -> None:
    succeed(device, "transition", json=way_back(device) if turn % 2 else event(device))
    if turn % 10 == 0:
        succeed(device, "led", json=RED_LIGHT)
        track = {"src": variable(device, "audio_file"), "vol": 20, "loop": False}
        succeed(device, "audio", json={**track, "action": "stop" if turn % 20 else "play"})
        if "serial" in device.tags and "status" in device.commands:
            console_status(device)


def _assert_no_leak(device: Device, run: _Run) -> None:
    lost, allowed = trend(run.seconds, run.free).surely_lost, amount(device, "leak_bytes")
    assert lost <= allowed, f"the heap fell by {lost:.0f} bytes or more in {run.seconds[-1]:.0f} s"


def _skip_if_shorter(run: _Run, minutes: int) -> None:
    if run.seconds[-1] < 60 * minutes:
        pytest.skip(f"needs {minutes} minutes; {run.seconds[-1]:.0f} s showed no leak")
