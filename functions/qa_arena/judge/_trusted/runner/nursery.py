"""The process that stays: it starts pytest, and forks it for each run from the start."""

from __future__ import annotations

import atexit
import contextlib
import gc
import os
import signal
import sys
from importlib import import_module
from typing import NoReturn

from .forking import fork, is_alone
from .importing import cache_bytecode_in, import_from_mirror, is_below, loaded_files
from .wire import Channel, Order

_OLDEST_PYTEST = 7


def main(descriptor: int) -> NoReturn:
    channel = Channel(descriptor)
    setup = channel.receive()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.set_threshold(20_000)  # pytest makes many objects, and little garbage
    overruled = import_from_mirror(setup)

    def wait() -> Order:
        """Returns in each fork."""
        files = map(os.path.realpath, loaded_files().values())
        if any(is_below(file, setup["mirror"]) for file in files) or not is_alone():
            channel.send(too_late=True)  # the project is a plugin, or a plugin imports it
            os._exit(0)
        gc.freeze()  # the collector would touch, and so copy, every page in every fork
        setup["frozen"] = gc.get_freeze_count()
        channel.send(ready=True, overruled=overruled)
        while True:
            order = channel.receive()
            if "preload" in order:
                _preload(order["preload"])
                setup["frozen"] = gc.get_freeze_count()
                channel.send(ready=True)
            elif fork(channel, setup["supervisor"], takes_orders=bool(order.get("trunk"))):
                cache_bytecode_in(setup["bytecode"])
                return order

    early = wait() if setup["forks_early"] else None
    try:
        import pytest
    except ImportError as error:
        sys.exit(f"pytest cannot be imported: {error}")
    if int(pytest.__version__.partition(".")[0]) < _OLDEST_PYTEST:
        sys.exit(f"pytest is version {pytest.__version__}, and must be {_OLDEST_PYTEST} or later.")
    from .plugin import Plugin

    sys.argv[:] = [os.path.join(os.path.dirname(pytest.__file__), "__main__.py"), setup["suite"]]
    code = pytest.main(sys.argv[1:], [Plugin(setup, channel, lambda: early or wait())])
    # A full shutdown would free every object, and wait for every thread.
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    os._exit(code)


def _preload(names: list[str]) -> None:
    for name in names:
        with contextlib.suppress(Exception):
            import_module(name)
    gc.freeze()
