"""Each fuzzer is seeded by its name. With `--wide` it goes on, under a cap on time and memory."""

import contextlib
import random
import resource
import signal
import sys
import traceback

import psutil
import pytest

from tests.arena import arena as arena
from tests.homes import storage as storage
from tests.judge.bridge.conftest import make_peer as make_peer

from .damage import damaged, stretched

_WIDER = 50
_SIZES = (3000, 30_000, 200_000)
_MOST_SECONDS, _MOST_BYTES = 5, 1 << 30  # of CPU for one input; more than the process has


class Hang(BaseException):
    """Not an `Exception`, so that no reader takes it for a fault of the file."""


class Fuzz:
    def __init__(self, name, folder, is_wide):
        self.chance, self._folder, self._is_wide = random.Random(name), folder, is_wide

    def rounds(self, count):
        return range(count * _WIDER if self._is_wide else count)

    def files(self, read, samples, refusal=(), words=(), rounds=200):
        """`read` takes each sample. Of a spoilt one it gives a value, or raises `refusal`."""
        samples = [one.encode() if isinstance(one, str) else one for one in samples]
        for sample in samples:
            read(sample)

        def spoilt(chance):
            if chance.random() > 0.03:
                return damaged(chance, chance.choice(samples), words)
            size = chance.choices(_SIZES, (10, 4, 1))[0] if self._is_wide else _SIZES[0]
            return stretched(chance, chance.choice(samples), words, size)

        self.run(read, spoilt, refusal, rounds)

    def run(self, check, make, refusal=(), rounds=200):
        """It goes on after a fault, and keeps the shortest input for each place that had one."""
        faults = {}
        for _ in self.rounds(rounds):
            given = make(self.chance)
            try:
                with self._capped(), contextlib.suppress(refusal):
                    check(given)
            except (Exception, Hang) as error:
                place = traceback.extract_tb(error.__traceback__)[-1 - isinstance(error, Hang)]
                content = given if isinstance(given, bytes) else ascii(given).encode()
                found = (
                    len(content),
                    content,
                    "".join(traceback.format_exception(error, limit=-4)),
                )
                key = type(error), place.filename, place.lineno
                faults[key] = min(found, faults.get(key, found))
                if len(faults) > 10 or isinstance(error, Hang):
                    break
        said = []
        for number, (_, content, trace) in enumerate(faults.values()):
            (file := self._folder / f"fault-{number}").write_bytes(content)
            said.append(f"On the input in {file}:\n{trace[:2000]}")
        if said:
            pytest.fail("\n".join(said), pytrace=False)

    @contextlib.contextmanager
    def _capped(self):
        if self._is_wide:
            signal.setitimer(signal.ITIMER_PROF, _MOST_SECONDS)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)


def _hang(*_):
    raise Hang


@pytest.fixture
def fuzz(request, tmp_path):
    is_wide = request.config.getoption("wide")
    handler, limits = signal.signal(signal.SIGPROF, _hang), resource.getrlimit(resource.RLIMIT_AS)
    if is_wide and sys.platform == "linux" and limits[0] == resource.RLIM_INFINITY:
        most = psutil.Process().memory_info().vms + _MOST_BYTES
        resource.setrlimit(resource.RLIMIT_AS, (most, limits[1]))
    yield Fuzz(request.node.name, tmp_path, is_wide)
    resource.setrlimit(resource.RLIMIT_AS, limits)
    signal.signal(signal.SIGPROF, handler)
