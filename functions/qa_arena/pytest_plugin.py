"""Writes `@pytest.mark.matrix("INT-05")` into pytest's JUnit report, which has no markers."""

import pytest


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "matrix(*ids): the planned tests that this one stands for")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        for marker in item.iter_markers("matrix"):
            item.user_properties += [("matrix", str(id)) for id in marker.args]
