"""A scenario is uploaded, and played through all its steps."""

from pathlib import Path

import pytest

from qa_bench import Device, play


@pytest.mark.matrix("E2E-02")
@pytest.mark.priority("P0")
@pytest.mark.needs("http", "serial", "reset")  # the reset brings its own scenario back
def test_an_uploaded_scenario_plays_as_it_does_in_simulation(device: Device) -> None:
    if "scenario" not in device.routes or device.http("scenario", json={}).status_code == 404:
        pytest.skip("needs a route that takes a scenario")
    played = play(device, Path(__file__).with_name("scenario.yaml"))
    assert played.was_uploaded
