"""Options and markers for tests of devices. It is light, since every pytest run loads it."""

import pytest

_PRIORITIES = ("P0", "P1", "P2")
_MARKERS = (
    "priority(level): P0, P1 or P2",
    "needs(*tags): the test is skipped unless its devices have all these tags",
    "devices(count): how many devices the `devices` fixture must give",
)
_WAYS = ("bench_serial", "bench_url", "bench_config", "bench_project", "bench_socket")


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("qa-bench", "devices on a desk or a bench").addoption
    add("--bench-serial", metavar="PORT", help="A device's port, or any URL of pyserial's.")
    add("--bench-url", metavar="URL", help="A device's address. Its token is QA_BENCH_TOKEN.")
    add("--bench-profile", metavar="NAME|FILE", help="How it talks. By default, reference.")
    add("--bench-config", metavar="FILE", help="Take the devices from a bench.toml.")
    add("--bench-project", metavar="NAME", help="Lease devices from this project's benches.")
    add("--bench-server", metavar="URL", help="By default, the one that you last logged in to.")
    add("--bench-device", metavar="NAME", action="append", help="Only this device. Repeatable.")
    add("--bench-tag", metavar="TAG", action="append", help="The device has this tag. Repeatable.")
    add("--bench-count", metavar="N", type=int, default=1, help="How many devices to lease.")
    add("--bench-firmware", metavar="FILE", help="The image for `flash`, `update` and scans.")
    add("--bench-only", metavar="ID", action="append", help="Only tests of this matrix id.")
    add("--bench-in-order", action="store_true", help="Never pass over a device for its tags.")
    add("--bench-socket", help="Set by qa-bench, when it runs a suite.")
    add("--bench-journal", help="Set by qa-bench, when it runs a suite.")


def pytest_configure(config: pytest.Config) -> None:
    for marker in _MARKERS:
        config.addinivalue_line("markers", marker)
    from qa_arena import pytest_plugin as matrix_marker  # after pytest has had its turn to load it

    plugins = config.pluginmanager
    if not plugins.is_registered(matrix_marker):
        plugins.register(matrix_marker, "qa_arena")
    if any(config.getoption(way) for way in _WAYS):
        from . import _fixtures

        plugins.register(_fixtures, "qa_bench_fixtures")
    elif not plugins.has_plugin("playwright"):  # which has a `device` of its own
        plugins.register(_NoDevice(), "qa_bench_fixtures")
    if journal := config.getoption("bench_journal"):
        from ._journalist import Journalist

        plugins.register(Journalist(journal, config.getoption("bench_socket")))


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if wanted := {id.upper() for id in config.getoption("bench_only") or ()}:
        ids = [{str(id).upper() for m in i.iter_markers("matrix") for id in m.args} for i in items]
        if unknown := sorted(wanted.difference(*ids)):
            raise pytest.UsageError(f"No test has the id {unknown[0]}.")
        pairs = [*zip(items, ids, strict=True)]
        config.hook.pytest_deselected(items=[item for item, own in pairs if not own & wanted])
        items[:] = [item for item, own in pairs if own & wanted]
    for item in items:
        marker = item.get_closest_marker("priority")
        # Other plugins have a marker of this name, with other values.
        if marker and marker.args and marker.args[0] in _PRIORITIES:
            item.user_properties.append(("priority", marker.args[0]))


class _NoDevice:
    """An error and not a skip: a job that forgot its device must not be green."""

    @pytest.fixture
    def devices(self) -> None:
        ways = "--bench-serial, --bench-url, --bench-config or --bench-project"
        pytest.fail(f"Name a device, with {ways}.", pytrace=False)

    @pytest.fixture
    def device(self, devices: None) -> None:
        pass
