"""Coming back: from an update, from a hang and from the loss of Wi-Fi."""

import pytest

from .. import Device, DeviceSilent
from .contract import ABSENT, amount, path_of, status, status_once_back, succeed, variable

pytestmark = pytest.mark.needs("serial", "http")


@pytest.mark.matrix("E2E-06")
@pytest.mark.priority("P2")
@pytest.mark.needs("image", "flash")
def test_it_restarts_after_an_update(device: Device) -> None:
    path, before = path_of(device, "update"), status(device)
    try:
        device.update()
    except DeviceSilent as silence:
        if any(f"refused the update with {code}" in str(silence) for code in ABSENT):
            pytest.skip(f"the device has no {path}")
        raise
    has_restarted = status_once_back(device)["uptime"] < before["uptime"] or "rst:0x" in device.log
    assert has_restarted, "it took the image, and showed no sign of a restart"


@pytest.mark.matrix("E2E-09")
@pytest.mark.priority("P2")
@pytest.mark.needs("reset")
def test_the_watchdog_ends_a_hang(device: Device) -> None:
    with device.expect_crash("watchdog", amount(device, "watchdog_seconds")):
        succeed(device, "hang", json={})
    assert status_once_back(device)


@pytest.mark.matrix("E2E-08")
@pytest.mark.priority("P1")
@pytest.mark.needs("radio")
def test_it_rejoins_wifi_with_no_restart(device: Device) -> None:
    succeed(device, "drop_wifi", json={})
    device.expect(variable(device, "wifi_lost"), timeout=10)
    assert status_once_back(device)
