"""The `device` and `devices` fixtures, and what a crash or a fault does to a test."""

import contextlib
import os
import time
from collections.abc import Generator, Iterator
from pathlib import Path

import pytest

from qa_arena.judge import BadInput

from ._device import Device, Record, begin_anew, hear_out, record_of
from ._errors import BenchFault, DeviceCrashed

_LAST_WORDS_SECONDS = 0.02  # a crash that the last command caused may come just after its answer
_LAST_TESTS_WORDS_SECONDS = 1.0
_LOG_CHARACTERS = 32_000

TROUBLE = pytest.StashKey[BenchFault | DeviceCrashed]()
_USED = pytest.StashKey[list[Device]]()
_WATCHED = pytest.StashKey[set[Device]]()


@pytest.fixture(scope="session")
def _bench(request: pytest.FixtureRequest) -> Iterator[list[Device]]:
    with contextlib.ExitStack() as stack:
        try:
            devices = [*stack.enter_context(_reach(request.config)).values()]
        except BadInput as error:
            raise BenchFault(str(error)) from None
        # A run answers for all its devices. On a desk, some may have nothing to do with the suite.
        watched = {*devices} if request.config.getoption("bench_socket") else set()
        request.session.stash[_WATCHED] = watched
        yield devices
        if not request.session.testsfailed:
            _hear_the_last(watched)


def _hear_the_last(devices: set[Device]) -> None:
    """No later test would notice what the last one brought about."""
    time.sleep(_LAST_TESTS_WORDS_SECONDS if devices else 0)
    for device in devices:
        device.wait(0)


def _reach(config: pytest.Config) -> contextlib.AbstractContextManager[dict[str, Device]]:
    """Each way is imported when it is taken: a suite on a bench needs no driver."""
    option = config.getoption
    if socket := option("bench_socket"):
        from ._switchboard import connected

        return connected(socket)
    if option("bench_project"):
        from ._remote import leased

        if option("bench_firmware"):
            raise BadInput("To flash a device on a remote bench, use `qa-arena bench run`.")
        return leased(
            option("bench_server") or os.environ.get("QA_ARENA_SERVER"),
            option("bench_project"),
            names=option("bench_device") or [],
            tags=option("bench_tag") or [],
            count=option("bench_count"),
        )
    from ._desk import chosen_devices, opened

    configs = chosen_devices(
        Path(option("bench_config")) if option("bench_config") else None,
        option("bench_device"),
        serial=option("bench_serial"),
        url=option("bench_url"),
        token=os.environ.get("QA_BENCH_TOKEN"),
        profile=option("bench_profile"),
        tags=option("bench_tag"),
        allow=["console", "http", "reset", *(["flash"] if option("bench_firmware") else [])],
    )
    tags = set(option("bench_tag") or ())
    if not (configs := {name: one for name, one in configs.items() if tags <= {*one.all_tags}}):
        raise BadInput(f"No device has the tags: {', '.join(sorted(tags))}.")
    return opened(configs, Path(option("bench_firmware")) if option("bench_firmware") else None)


@pytest.fixture
def _fitting(request: pytest.FixtureRequest, _bench: list[Device]) -> Iterator[list[Device]]:
    needs = {str(tag) for marker in request.node.iter_markers("needs") for tag in marker.args}
    marker = request.node.get_closest_marker("devices")
    count = int(marker.args[0]) if marker else None
    offered = _bench[: count or 1] if request.config.getoption("bench_in_order") else _bench
    fitting = [device for device in offered if needs <= device.tags][:count]
    if not fitting:
        lacking = min((needs - device.tags for device in offered), key=len)
        pytest.skip(f"needs {', '.join(sorted(lacking))}")
    if count and len(fitting) < count:
        pytest.skip(f"needs {count} devices, and has {len(fitting)}")
    request.node.stash[_USED] = []
    yield fitting
    _hear_out(request.node, 0)


@pytest.fixture
def devices(request: pytest.FixtureRequest, _fitting: list[Device]) -> list[Device]:
    """Those that have the tags that the test needs: all, or as many as its marker says."""
    return [_given(request, device) for device in _fitting]


@pytest.fixture
def device(request: pytest.FixtureRequest, _fitting: list[Device]) -> Device:
    """The first device that has the tags that the test needs."""
    return _given(request, _fitting[0])


def _given(request: pytest.FixtureRequest, device: Device) -> Device:
    if device not in (used := request.node.stash[_USED]):
        used.append(device)
        request.session.stash[_WATCHED].add(device)
        begin_anew(device)
    return device


@pytest.fixture(autouse=True)
def _needs_are_met(request: pytest.FixtureRequest) -> None:
    if any(request.node.get_closest_marker(name) for name in ("needs", "devices")):
        request.getfixturevalue("_fitting")
    elif request.config.getoption("bench_socket"):
        request.getfixturevalue("_bench")


def _hear_out(item: pytest.Item, seconds: float) -> None:
    for device in item.stash.get(_USED, []):
        hear_out(device, seconds)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    try:
        return (yield)
    finally:
        _hear_out(item, _LAST_WORDS_SECONDS)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """A crash or a fault counts even if the test caught it, skipped, or was expected to fail."""
    report = yield
    used = item.stash.get(_USED, [])
    troubles = [trouble for device in used for trouble in record_of(device).take_troubles()]
    raised = call.excinfo.value if call.excinfo else None
    if isinstance(raised, BenchFault):
        troubles.append(raised)
    crashes = [trouble for trouble in troubles if isinstance(trouble, DeviceCrashed)]
    trouble = next(iter(crashes or troubles), None)
    if trouble and not (call.when == "teardown" and TROUBLE in item.stash):  # once is enough
        if trouble is not raised or not report.failed:
            report.longrepr = f"{type(trouble).__name__}: {trouble}"
        report.outcome = "failed"
        item.stash.setdefault(TROUBLE, trouble)
        vars(report).pop("wasxfail", None)
        if not crashes and report.when == "call":
            report.when = "setup"  # it is all that pytest knows as an error
    if report.failed:
        report.sections += [(f"Output of {one.name}", one.log) for one in used if one.log]
    if call.when == "teardown":
        figures = [sample for record in records(item) for sample in record.samples]
        report.user_properties += [
            (f"measure:{one.name}", f"{one.value:.12g} {one.unit}".strip()) for one in figures
        ]
    return report


def records(item: pytest.Item) -> list[Record]:
    return [record_of(device) for device in item.stash.get(_USED, [])]


def touched_by(item: pytest.Item) -> list[str]:
    return [one.name for one in item.stash.get(_USED, []) if record_of(one).is_touched]


def log_of(item: pytest.Item) -> str:
    heard = [device for device in item.stash.get(_USED, []) if device.log]
    room = _LOG_CHARACTERS // (len(heard) or 1) - 100
    titles = [f"── {device.name} ──\n" if len(heard) > 1 else "" for device in heard]
    return "\n".join(title + one.log[-room:] for title, one in zip(titles, heard, strict=True))
