"""What is overruled in the project's settings, so that runs can be compared with each other."""

from __future__ import annotations

import sys
from argparse import Namespace

_OVERRULED: dict[str, object] = {
    # One process runs the tests: xdist, pytest-forked.
    "numprocesses": 0,
    "dist": "no",
    "distload": False,
    "tx": [],
    "looponfail": False,
    "forked": False,
    # A mutant that lowers the coverage has not been caught: pytest-cov.
    "no_cov": True,
    "no_cov_should_warn": False,
    "cov_fail_under": None,
    # The same tests in the same order: the cache, pytest-randomly, pytest-random-order, testmon.
    **dict.fromkeys(["lf", "failedfirst", "newfirst", "stepwise", "stepwise_skip"], False),
    "randomly_reorganize": False,
    "random_order_enabled": False,
    "random_order_bucket": "none",
    "testmon": False,
    # Nobody is waited for.
    "usepdb": False,
    "trace": False,
    "reruns_delay": 0,
    "maxfail": 0,
    # No reports.
    **dict.fromkeys(["xmlpath", "htmlpath", "report_log", "pastebin", "durations"], None),
    "color": "no",
    "no_header": True,
    "no_summary": True,
    "tbstyle": "short",
}


def overrule(options: Namespace, temporary: str) -> None:
    for name, value in {**_OVERRULED, "basetemp": temporary}.items():
        if hasattr(options, name):
            setattr(options, name, value)
    if getattr(options, "randomly_seed", None) in ("default", "last"):
        options.randomly_seed = 0


def seed_hypothesis() -> None:
    """Not by its option, which would import it in every run of a suite that has no use for it."""
    core = sys.modules.get("hypothesis.core")
    if core and getattr(core, "global_force_seed", 0) is None:
        vars(core)["global_force_seed"] = 0
