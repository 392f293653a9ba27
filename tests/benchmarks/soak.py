"""Mixed load on a real server whose processes are killed at random.

For another length than ten minutes: `python -m tests.benchmarks.soak SECONDS`.
"""

import contextlib
import ctypes
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from qa_arena.accounts import create_token
from qa_arena.backends import Role, Settings, local_home
from tests.served import COMMAND, Served

from .soak_loads import LOADS, Persistent
from .timing import Figure

_CALM = (0.4, 0.9)  # the part of the time in which nothing is killed
_VICTIMS = {"judge process": 8, "worker": 2, "server": 1}  # by their odds
_MOST_GROWTH = 10  # percent
_SECONDS_TO_SETTLE = 120
_SET_CHILD_SUBREAPER = 36


def soak(seconds=600):
    with tempfile.TemporaryDirectory() as folder:
        yield from Soak(Path(folder), seconds).figures()


class Soak:
    def __init__(self, data, seconds):
        self.site, self.seconds = Served(data, workers=2, start_broker=False), seconds
        self.kills, self.failed_steps, self.memory = Counter(), [], []
        self._chance, self._is_over = random.Random(0), threading.Event()

    def figures(self):
        with _adopting_orphans() as descendants:
            with self.site, contextlib.ExitStack() as self._clients:
                self._home = local_home(Settings(data=self.site.data))
                self.loads = [load(self._new_person) for load in LOADS]
                self.endure()
                figures = [*self._of_the_data(), *self._of_memory()]
            _until(lambda: not descendants(), 10)
            left = descendants()
        yield from figures
        yield Figure("processes left over", len(left), "", "", at_most=0)
        command = [COMMAND, "audit", "verify", "--data", self.site.data, "--lang=en"]
        audit = subprocess.run(command, env=self.site.environment, capture_output=True, text=True)
        said = (audit.stdout + audit.stderr).partition("\n")[0]
        yield Figure("exit code of audit verify", audit.returncode, "", said, at_most=0)

    def endure(self):
        with ThreadPoolExecutor(len(self.loads)) as pool:
            try:
                for load in self.loads:
                    pool.submit(self._keep_up, load)
                self._kill_or_measure()
            finally:
                self._is_over.set()
        self._kill("server")  # so that all is read back from the disk

    def _new_person(self, role):
        token = create_token(self._home, Role(role), None, "benchmark")
        self._clients.callback((person := Persistent(self.site.url, token)).close)
        return person

    def _keep_up(self, load):
        for number in range(int(self.seconds / load.pause)):
            if self._is_over.wait(load.pause):
                return
            try:
                load.step(number)
            except Exception as error:
                self.failed_steps.append(f"{type(load).__name__}: {error!r}"[:300])

    def _kill_or_measure(self):
        start = time.monotonic()
        while (share := (time.monotonic() - start) / self.seconds) < 1:
            time.sleep(self._chance.uniform(0.5, 2.5))
            with contextlib.suppress(psutil.NoSuchProcess):
                if _CALM[0] < share < _CALM[1]:
                    self.memory.append(self._megabytes())
                else:
                    self._kill(*self._chance.choices([*_VICTIMS], _VICTIMS.values()))

    def _kill(self, kind):
        """Only ever the server that was started here, or a process below it."""
        if kind == "server":
            self.site.kill()
            self.site.start()
        elif victims := self.site.workers() if kind == "worker" else self._judge_processes():
            self._chance.choice(victims).kill()
        else:
            return
        self.kills[kind] += 1

    def _judge_processes(self):
        """Those of a grading that is under way. An idle judge has only two."""
        for _ in range(200):
            for worker in self.site.workers():
                if len(found := worker.children(recursive=True)) > 4:
                    return found
            time.sleep(0.01)
        return []

    def _megabytes(self):
        """The server's, and the workers' with the two processes that each judge keeps."""
        workers = sorted(self.site.workers(), key=lambda one: one.pid)
        kept = [root for one in workers for root in one.children()]
        kept += [
            min(root.children(), key=psutil.Process.create_time, default=root) for root in kept
        ]
        groups = [psutil.Process(self.site.process.pid)], [*workers, *kept]
        return [sum(one.memory_info().rss for one in group) / 1e6 for group in groups]

    def _of_the_data(self):
        admin = self._new_person("admin")

        def jobs():
            queue = admin.read("/api/admin/queue")
            return queue["waiting_count"] + len(queue["running"])

        _until(lambda: not jobs(), _SECONDS_TO_SETTLE)
        lost, extra = map(sum, zip(*(load.differences() for load in self.loads), strict=True))
        verdicts = self.loads[0].verdicts()
        sent = {type(load).__name__.lower(): len(load.acknowledged) for load in self.loads}
        yield Figure("processes killed", self.kills.total(), "", _listed(self.kills), at_least=1)
        yield Figure("fewest steps of one load", min(sent.values()), "", _listed(sent), at_least=1)
        detail = "".join(self.failed_steps[:1])
        yield Figure("requests that failed", len(self.failed_steps), "", detail, at_most=0)
        yield Figure("acknowledged, and lost or changed", lost, "", "", at_most=0)
        yield Figure("stored twice, or unasked", extra, "", "", at_most=0)
        yield Figure("jobs that did not end", max(jobs(), verdicts["unended"]), "", "", at_most=0)
        yield Figure("wrong verdicts", verdicts["wrong"], "", _listed(verdicts), at_most=0)
        share = 100 * verdicts["right"] / max(1, verdicts.total())
        yield Figure("gradings that came to their right verdict", share, "%", "", at_least=99)

    def _of_memory(self):
        """The first fifth of the calm is for warming up. The second is compared with the last."""
        fifth = len(self.memory) // 5
        for name, sizes in zip(("server", "workers"), zip(*self.memory, strict=True), strict=True):
            early, late = map(statistics.median, (sizes[fifth : 2 * fifth], sizes[-fifth:]))
            growth, detail = max(0, 100 * (late / early - 1)), f"{early:.0f} MB, then {late:.0f} MB"
            yield Figure(f"growth in memory: {name}", growth, "%", detail, at_most=_MOST_GROWTH)


@contextlib.contextmanager
def _adopting_orphans():
    """A process whose parent is killed stays below this one, where it can be counted and ended."""
    before, prctl = set(psutil.Process().children(recursive=True)), ctypes.CDLL(None).prctl

    def living():
        found = set(psutil.Process().children(recursive=True)) - before
        return psutil.wait_procs(found, timeout=0)[1]

    prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield living
    finally:
        for process in living():
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        prctl(_SET_CHILD_SUBREAPER, 0, 0, 0, 0)


def _until(condition, seconds):
    for _ in range(seconds):
        if condition():
            return
        time.sleep(1)


def _listed(counts):
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())


if __name__ == "__main__":
    figures = [*soak(int(sys.argv[1]))]
    print(*figures, sep="\n")
    sys.exit(not all(figure.is_met for figure in figures))
