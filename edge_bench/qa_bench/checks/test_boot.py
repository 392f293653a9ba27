"""Flashing and starting. The checks that follow test the image that is flashed here."""

import pytest

from .. import Device
from .contract import path_of, status_once_back

_LEAST_HEAP = 200 * 1024


@pytest.mark.matrix("E2E-01")
@pytest.mark.priority("P0")
@pytest.mark.needs("serial", "http", "image", "flash")
def test_the_api_answers_after_flashing(device: Device) -> None:
    path_of(device, "status")
    device.flash()
    assert status_once_back(device)["step"]


@pytest.mark.matrix("PERF-01")
@pytest.mark.needs("serial", "reset")
def test_over_200_kb_are_free_after_boot(device: Device) -> None:
    device.reset()
    free = device.measure("heap_after_boot", status_once_back(device)["heap"], "B")
    assert free > _LEAST_HEAP, f"{free} bytes are free, and the budget is {_LEAST_HEAP}"
