"""The trunk: a run on the unchanged code, which stops between tests for trials to fork from it."""

from __future__ import annotations

import contextlib
import gc
import os
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NoReturn, cast

import pytest

from .forking import fork, is_alone
from .swapping import LiveCode, Swaps

if TYPE_CHECKING:
    from .plugin import Plugin


class Trunk:
    def __init__(self, plugin: Plugin, session: pytest.Session) -> None:
        self._plugin, self._session = plugin, session
        self._position = 0
        self._live: LiveCode | None = None

    def serve(self) -> None:
        plugin, items = self._plugin, self._session.items
        for item in items:
            item.location  # noqa: B018 (cached, and each trial would read the source for it)
        plugin.channel.send(stands=is_alone())
        while True:
            order = plugin.order = plugin.channel.receive()
            if order.get("leave"):
                return
            if (position := order.get("advance")) is not None:
                self._live = None
                plugin.run(items[self._position : position], items[position])
                self._position = position
                gc.collect(1)  # or each trial would, and copy the pages that this touches
                plugin.channel.send(stands=is_alone())
            elif (swaps := self._swaps(order.get("change"))) is None:
                plugin.channel.send(refused=True)
            else:
                # Chosen here, since a fork copies the page of each object that it looks at.
                chosen = plugin.chosen(items[self._position :])
                if fork(plugin.channel, plugin.setup["supervisor"]):
                    self._try(swaps, chosen)
                self._forget_output()

    def _swaps(self, change: dict[str, Any] | None) -> Swaps | None:
        if change is None:
            return []
        setup = self._plugin.setup
        self._live = self._live or LiveCode(setup["frozen"], setup["mirror"])
        return self._live.swaps(change)

    def _try(self, swaps: Swaps, chosen: Sequence[pytest.Item]) -> NoReturn:
        plugin, code = self._plugin, int(pytest.ExitCode.INTERRUPTED)
        self._inherited = [(one, one.cached_result) for one in plugin.wide_fixtures]
        try:
            plugin.journal.claim()
            if self._live:
                self._live.release()
            undoing = _swap(swaps)
            failed = plugin.run(chosen, None, self._disown)
            # A fork costs more than most tests, so the control and the repeat are tried here.
            if failed and swaps and plugin.order.get("confirms"):
                _swap(undoing)
                if plugin.passes_in_place(failed):
                    _swap(swaps)
                    if not plugin.passes_in_place(failed):
                        plugin.journal.note("confirmed")
            plugin.journal.note("finished")
            code = 0
        except pytest.exit.Exception as leaving:
            code = code if leaving.returncode is None else leaving.returncode
        finally:
            with contextlib.suppress(BaseException):
                self._disown()
                cast(Any, self._session)._setupstate.teardown_exact(None)
            os._exit(code)

    def _disown(self) -> None:
        """The fixtures that the trunk set up are the trunk's to tear down."""
        for fixture, result in self._inherited:
            if result is not None and fixture.cached_result is result:
                fixture._finalizers.clear()

    def _forget_output(self) -> None:
        """A trial that was stopped leaves what it printed in files that it shared with us."""
        capture = self._session.config.pluginmanager.getplugin("capturemanager")
        for name in ("out", "err"):
            with contextlib.suppress(AttributeError, OSError, ValueError):
                file = getattr(cast(Any, capture)._global_capturing, name).tmpfile
                file.seek(0)
                file.truncate()


def _swap(swaps: Swaps) -> Swaps:
    """Gives what undoes it."""
    undoing = [(function, function.__code__) for function, _ in swaps]
    with warnings.catch_warnings():  # about a generator that is one no longer
        warnings.simplefilter("ignore")
        for function, code in swaps:
            function.__code__ = code
    return undoing
