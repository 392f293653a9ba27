"""Devices that are plugged into this computer, used with no daemon and no service."""

import contextlib
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from qa_arena.bench_messages import CaseResult, RunResult
from qa_arena.judge import BadInput

from ._config import DeviceConfig, SuiteConfig, read_config
from ._device import Device
from ._driver import Driver
from ._suite_run import SuiteRun


def chosen_devices(
    config: Path | None, names: Sequence[str] | None, **on_the_desk: object
) -> dict[str, DeviceConfig]:
    """Those of a bench.toml, or the one that `on_the_desk` describes in `DeviceConfig`'s fields."""
    is_on_the_desk = on_the_desk.get("serial") or on_the_desk.get("url")
    if bool(config) == bool(is_on_the_desk):
        raise BadInput("Give either a serial port, a URL or both, or else a bench.toml.")
    if not config:
        return {"device": DeviceConfig.of(**on_the_desk)}
    devices = read_config(config).devices
    if not devices:
        raise BadInput(f"{config} has no devices.")
    if unknown := [name for name in names or () if name not in devices]:
        raise BadInput(f"{config} has no device {unknown[0]}. It has: {', '.join(devices)}.")
    return {name: devices[name] for name in names or devices}


@contextlib.contextmanager
def opened(
    configs: Mapping[str, DeviceConfig], image: Path | None = None
) -> Iterator[dict[str, Device]]:
    with _drivers(configs, image) as drivers:
        yield {driver.name: Device(driver.name, driver.perform) for driver in drivers}


def run_on_desk(
    configs: Mapping[str, DeviceConfig],
    suite: SuiteConfig,
    image: Path | None = None,
    on_case: Callable[[CaseResult], None] | None = None,
) -> RunResult:
    with _drivers(configs, image) as drivers, tempfile.TemporaryDirectory() as folder:
        return SuiteRun(suite, drivers, Path(folder)).carry_out(on_case)


@contextlib.contextmanager
def _drivers(configs: Mapping[str, DeviceConfig], image: Path | None) -> Iterator[list[Driver]]:
    if image and not image.is_file():
        raise BadInput(f"{image} is not a file.")
    with contextlib.ExitStack() as stack:
        drivers = [stack.enter_context(Driver(name, config)) for name, config in configs.items()]
        for driver in drivers:
            driver.image = image
        yield drivers
