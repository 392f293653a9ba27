"""The serial commands."""

import pytest

from .. import Device
from .contract import console_status, go_to_first_step, require_console, variable

pytestmark = [pytest.mark.matrix("E2E-07"), pytest.mark.priority("P0"), pytest.mark.needs("serial")]


@pytest.fixture(autouse=True)
def _speaks_our_commands(device: Device) -> None:
    require_console(device)


def test_status_gives_step_uptime_and_heap(device: Device) -> None:
    earlier, later = console_status(device), console_status(device)
    assert later["step"]
    assert later["heap"] > 0
    assert later["uptime"] >= earlier["uptime"]


def test_transition_moves_to_the_next_step(device: Device) -> None:
    go_to_first_step(device)
    reply = device.command("transition", event=variable(device, "event_name"))
    assert str(reply) == f"OK step={variable(device, 'next_step')}"
    assert console_status(device)["step"] == variable(device, "next_step")


def test_audio_names_what_it_plays(device: Device) -> None:
    file = variable(device, "audio_file")
    assert str(device.command("audio", file=file)) == f"OK playing {file.rpartition('/')[2]}"


def test_led_repeats_zone_and_color(device: Device) -> None:
    reply = device.command("led", zone="puzzle", color="#FF0000", pattern="solid")
    assert str(reply) == "OK led_set zone=puzzle color=#FF0000"


def test_an_unknown_command_is_refused_and_the_console_goes_on(device: Device) -> None:
    assert not device.command("no_such_command")
    assert console_status(device)["step"]
