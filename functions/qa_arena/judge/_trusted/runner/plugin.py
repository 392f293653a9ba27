"""Runs the tests that an order names, and notes how each one did."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Generator, Sequence
from os import times  # a clock that freezegun and its like leave alone
from pathlib import Path
from typing import Any, cast

import pytest

from .importing import loaded_files
from .observing import Observer
from .settings import overrule, seed_hypothesis
from .trunk import Trunk
from .wire import Channel, Journal, Order

_MESSAGE_LENGTH = 4000


class Plugin:
    def __init__(self, setup: Order, channel: Channel, wait: Callable[[], Order]) -> None:
        self.setup, self.channel, self._wait = setup, channel, wait
        self.order: Order = {}
        self.wide_fixtures: set[Any] = set()
        self._files: set[str] | None = None
        self._observer: Observer | None = None
        self._outcome, self._message = "passed", ""

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None]:
        """The last moment before any of the project's code runs, and so where runs fork."""
        overrule(early_config.known_args_namespace, self.setup["basetemp"])
        self.order = self._wait()
        self.journal = Journal(self.setup["journal"])
        if self.order.get("survey"):
            self._observer = Observer(self.setup)
        if (tests := self.order.get("tests")) is not None:
            names = {test.partition("::")[0] for test in tests}
            self._files = {str(early_config.rootpath / name) for name in names}
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None]:
        overrule(config.option, self.setup["basetemp"])
        yield

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        if self._files is None or collection_path.name == "__init__.py":
            return None
        return (str(collection_path) not in self._files and collection_path.is_file()) or None

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if not self.order.get("explains"):
            cast(Any, collector)._repr_failure_py = _briefly

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.journal.note("broken", test=report.nodeid, message=self._text(report))

    def pytest_fixture_setup(self, fixturedef: Any) -> None:
        if fixturedef.scope != "function":
            self.wide_fixtures.add(fixturedef)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if self._outcome == "failed":
            return
        if report.failed:
            self._outcome, self._message = "failed", self._text(report)
        elif report.skipped:
            self._outcome = "xfailed" if hasattr(report, "wasxfail") else "skipped"

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            return True
        seed_hypothesis()
        self.journal.note("collected", tests=list(map(self.key, session.items)), **self._seen())
        if not self.order.get("explains"):
            _quieten(session.config)
        if self.order.get("trunk"):
            Trunk(self, session).serve()
        elif self.order.get("survey") == "twice":
            self._run_each_twice(session.items[::-1])
        elif not self.order.get("collects_only"):
            self.run(self.chosen(session.items), None)
        self.journal.note("finished", modules=loaded_files() if self.order.get("explains") else {})
        return True

    def pytest_unconfigure(self) -> None:
        gc.freeze()  # pytest is about to search the whole heap for garbage, several times

    def key(self, item: pytest.Item) -> str:
        """The same in every mirror, even with a path among its parameters."""
        return item.nodeid.replace(self.setup["mirror"], self.setup["root"])

    def chosen(self, items: Sequence[pytest.Item]) -> Sequence[pytest.Item]:
        if (tests := self.order.get("tests")) is not None:
            wanted = set(tests)
            return [item for item in items if self.key(item) in wanted]
        if until := self.order.get("until"):
            ends = (at + 1 for at, item in enumerate(items) if self.key(item) == until)
            return items[: next(ends, None)]
        return items

    def run(
        self,
        items: Sequence[pytest.Item],
        following: pytest.Item | None,
        before_last: Callable[[], None] = lambda: None,
    ) -> pytest.Item | None:
        """Gives the test at which it stopped."""
        excused = set(self.order.get("excused", ()))
        for at, item in enumerate(items, start=1):
            if at == len(items):
                before_last()
            passes = self._run_one(item, items[at] if at < len(items) else following)
            if not (passes or self.order.get("goes_on") or self.key(item) in excused):
                return item
        return None

    def passes_in_place(self, item: pytest.Item) -> bool:
        """With its parent next, only the test's own fixtures are torn down."""
        return self._run_one(item, cast(pytest.Item, item.parent))

    def _run_each_twice(self, items: Sequence[pytest.Item]) -> None:
        for at, item in enumerate(items, start=1):
            names = getattr(getattr(item, "dtest", None), "globs", {})
            kept = dict(names)  # a doctest's, which it clears when it has run
            self.passes_in_place(item)
            names.update(kept)
            self._run_one(item, items[at] if at < len(items) else None)

    def _run_one(self, item: pytest.Item, following: pytest.Item | None) -> bool:
        self._outcome, self._message = "passed", ""
        if not self.order.get("explains"):
            cast(Any, item)._repr_failure_py = _briefly
        self.journal.note("began", test=self.key(item))
        start = times().elapsed
        item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
        details = {"outcome": self._outcome, "message": self._message, **self._seen()}
        self.journal.note("ran", seconds=times().elapsed - start, **details)
        return self._outcome != "failed"

    def _seen(self) -> dict[str, object]:
        return self._observer.take() if self._observer else {}

    def _text(self, report: pytest.CollectReport | pytest.TestReport) -> str:
        text = report.longreprtext.replace(self.setup["mirror"] + os.sep, "")
        return text[-_MESSAGE_LENGTH:]


def _quieten(config: pytest.Config) -> None:
    """The terminal's reporter stays, since plugins ask for it, but hears of no test."""
    reporter = config.pluginmanager.getplugin("terminalreporter")
    for hook in (config.hook.pytest_runtest_logstart, config.hook.pytest_runtest_logreport):
        for implementation in hook.get_hookimpls():
            if implementation.plugin is reporter:
                cast(Any, implementation).function = lambda *arguments: None


def _briefly(failure: pytest.ExceptionInfo[BaseException], style: object = None) -> str:
    """pytest's own account parses the source of every frame, which costs more than most tests."""
    return failure.typename
