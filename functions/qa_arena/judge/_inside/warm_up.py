"""Work that every run of a suite would repeat, done once in its nursery. No user code runs here."""

import contextlib
import os
import re
import warnings
from pathlib import Path
from types import CodeType
from typing import Any

import pytest
from _pytest.assertion import rewrite

from .orders import Setup

_TEXT_STRATEGIES = re.compile(rb"text|characters|regex|emails|provisional|from_type|builds|\.\.\.")


class CompiledSuite:
    """pytest's own cache is a file beside the suite, where a run could tamper with it.

    Its rewriting of assertions is slow, and has a failed one ask the target for `repr`s. So it is
    left for a run that has a failure to word, unless the suite may read those words itself.
    """

    def __init__(self, setup: Setup, config: pytest.Config) -> None:
        self._rewrite_file = rewrite._rewrite_test
        self._compiled = {}
        for path in map(Path, setup.scratch_paths):
            if path.suffix == ".py":
                # A file with an error or a warning is left for the run, which reports it.
                with contextlib.suppress(Exception), warnings.catch_warnings(action="error"):
                    self._compiled[path] = self._compile(path, config)
        rewrite._rewrite_test = lambda fn, config: (
            self._compiled.get(fn) or self._rewrite_file(fn, config)
        )

    def _compile(self, path: Path, config: pytest.Config) -> tuple[Any, CodeType]:
        """The first part is for pytest's cache, which is never written."""
        source = path.read_bytes()
        if b"AssertionError" in source:
            return self._rewrite_file(path, config)
        return None, compile(source, path, "exec", dont_inherit=True)

    def word_assertions(self) -> None:
        self._compiled.clear()


def prepare_hypothesis(setup: Setup) -> None:
    # Somewhere that cannot be made: its caches would mark the scratch folder as used.
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = os.path.join(os.devnull, "hypothesis")
    from hypothesis import given, strategies
    from hypothesis.internal.conjecture import providers

    # It would search every loaded file for constants to try, and those differ between machines.
    internals: Any = providers
    if hasattr(internals, "_get_local_constants"):
        internals._get_local_constants = lambda: internals._local_constants
    configure_hypothesis(shrink=False)

    # Its tables of Unicode are slow to build.
    _tell_hypothesis_about_utf8()
    sources = (Path(path).read_bytes() for path in setup.scratch_paths if path.endswith(".py"))
    draws_text = any(map(_TEXT_STRATEGIES.search, sources))

    @given(strategies.text() if draws_text else strategies.just(""), strategies.floats())
    def load_its_tables(text: str, number: float) -> None:
        pass

    load_its_tables()
    del os.environ["HYPOTHESIS_STORAGE_DIRECTORY"]


def _tell_hypothesis_about_utf8() -> None:
    """It would take seconds to find that UTF-8 encodes all but surrogates, and loses nothing."""
    from hypothesis.internal import charmap
    from hypothesis.internal.intervalsets import IntervalSet

    search: Any = getattr(charmap, "intervals_from_codec", None)
    if getattr(search, "__annotations__", {}).get("return") == tuple[IntervalSet, IntervalSet]:
        known = IntervalSet([(0, 0xD7FF), (0xE000, 0x10FFFF)]), IntervalSet([])
        vars(charmap)["intervals_from_codec"] = lambda codec: (
            known if codec == "utf-8" else search(codec)
        )


def configure_hypothesis(*, shrink: bool) -> None:
    from hypothesis import HealthCheck, Phase, settings

    settings.register_profile(
        "default",
        derandomize=True,
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=[HealthCheck.too_slow],
        phases=[Phase.explicit, Phase.generate, Phase.target, *([Phase.shrink] if shrink else [])],
    )
    settings.load_profile("default")
