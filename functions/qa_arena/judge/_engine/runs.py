"""Watches one run of the suite from outside, and notes how it went."""

import os
import select
import signal
import time
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Literal, NamedTuple

from .._bridge.frames import load
from .._inputs import MAX_TESTS
from .._inside.orders import ASK_WHERE
from .errors import JudgeFault
from .logs import Log
from .meter import Meter, Usage

COLLECTION = "(collection)"
HUNG: Final = ("hang", "never returned")

# "cut": the supervisor had seen enough. "slow": the run as a whole took too long, and no one test.
Ending = Literal["done", "cut", "broken", "left", "hung", "slept", "slow", "disk", "flood"]

_MAX_EVENT_BYTES = 32 << 20
_MAX_NAME = 300
_OUTCOMES = ("passed", "failed", "skipped", "xfailed")
_ANSWER_WAIT = Usage(cpu=0.5, asleep=0.5)


class Place(NamedTuple):
    """Where and why a test failed, in the suite's own words."""

    cause: str = ""
    file: str = ""
    line: int = 0
    source: str = ""

    @classmethod
    def parse(cls, fields: Mapping[str, Any] | None) -> "Place | None":
        if not fields:
            return None
        cause, file, source = (
            str(fields.get(key, ""))[:5000] for key in ("cause", "file", "source")
        )
        return cls(cause, file, int(fields.get("line", 0)), source)


@dataclass
class Step:
    """One test, or the collection that comes before them."""

    id: str
    first_frame: int = 0
    can_fork: bool = False
    line: int = 0
    outcome: str | None = None
    failure: Place | None = None
    usage: Usage = field(default_factory=Usage)


@dataclass
class Run:
    steps: list[Step]
    is_ready: bool = False
    ending: Ending = "left"
    place: Place | None = None  # where it ended, if not at the end
    exit_status: int = 0
    was_killed: bool = False  # one of its two processes, and not by the supervisor
    target_fate: tuple[Literal["hang", "crash"], str] | None = None
    log: Log = field(default_factory=lambda: Log(b""))

    def failed_steps(self) -> list[Step]:
        failed = [step for step in self.steps if step.outcome == "failed"]
        if self.ending not in ("done", "cut") and self.steps[-1].outcome != "failed":
            failed.append(self.steps[-1])
        return failed


class Limits(NamedTuple):
    total: Usage
    for_step: Callable[[str], Usage]
    while_talking: Usage = Usage()  # more, while calls keep crossing: each costs time of ours


class Stop(NamedTuple):
    """When the supervisor has seen enough. The suite is not told."""

    after: Collection[str] = ()  # once these have ended, and the next test begins
    at_first_result: bool = False
    at_failure_outside: Collection[str] | None = None


class Watcher:
    def __init__(
        self,
        events: int,
        suite_pid: int,
        meter: Meter,
        check: Callable[[], Ending | None],
        tidy: Callable[[str], str],
        is_talking: Callable[[], bool] = lambda: False,
    ) -> None:
        """`check` is called on every tick, and may end the run or raise."""
        self._tidy, self._is_talking = tidy, is_talking
        self._namesakes = Counter([COLLECTION])
        self._awaited: set[str] = set()
        self._events, self._suite_pid, self._meter, self._check = events, suite_pid, meter, check
        self._poll = select.poll()
        self._poll.register(events, select.POLLIN)
        self._pending, self._bytes = b"", 0
        self._ending: Ending | None = None
        self._stop = Stop()
        self._run = Run([Step(COLLECTION)])

    def watch(self, limits: Limits, stop: Stop) -> Run:
        run, total, self._stop = self._run, Usage(), stop
        self._awaited = set(stop.after)
        patience = 60 + 20 * sum(limits.total)
        while True:
            self._read(self._meter.until_tick())
            if self._ending:
                run.ending = self._ending
                return run
            if self._meter.until_tick():
                continue
            used, step = self._meter.tick(), run.steps[-1]
            step.usage, total = step.usage.plus(used), total.plus(used)
            limit = limits.for_step(step.id)
            if self._is_talking():
                limit = limit.plus(limits.while_talking)
            if step.usage.exceeds(limit):
                self._ending = "hung" if step.usage.cpu > limit.cpu else "slept"
            else:
                self._ending = "slow" if total.exceeds(limits.total) else self._check()
            if time.monotonic() - self._meter.started > patience:
                raise JudgeFault("the machine is too busy to run the suite")

    def ask_where(self) -> None:
        """Have a run that is out of time say which of the user's lines it is on."""
        os.kill(self._suite_pid, ASK_WHERE)
        self._ending, waited = None, Usage()
        while not self._ending and not waited.exceeds(_ANSWER_WAIT):
            self._read(self._meter.until_tick())
            if not self._meter.until_tick():
                waited = waited.plus(self._meter.tick())

    def _read(self, timeout: float) -> None:
        if self._ending or not self._poll.poll(timeout * 1000):
            return
        data = os.read(self._events, 1 << 16)
        self._bytes += len(data)
        *lines, self._pending = (self._pending + data).split(b"\n")
        try:
            for line in lines:
                self._ending = self._ending or self._note(*load(line))
        except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            self._ending = "left"  # the suite wrote over our events
        if not data:
            self._ending = "left"
        elif self._bytes > _MAX_EVENT_BYTES or len(self._pending) > 1 << 20:
            self._ending = "flood"

    def _note(self, event: str, *fields: Any) -> Ending | None:
        run, step = self._run, self._run.steps[-1]
        match event, fields:
            case "ready", []:
                run.is_ready = True
                return None
            case "collected", [int(count)]:
                if count > MAX_TESTS:
                    return "flood"
                return self._finish(step, "passed" if count else "failed")
            case "test", [str(id), int(frames), bool(can_fork), int(line)]:
                if self._stop.after and not self._awaited:
                    return "cut"
                run.steps.append(
                    Step(self._name(id), max(frames, step.first_frame), can_fork, line)
                )
                return "flood" if len(run.steps) > MAX_TESTS + 1 else None
            case "result", [outcome, failure] if outcome in _OUTCOMES:
                step.failure = Place.parse(failure)
                return self._finish(step, outcome)
            case "broken" | "stopped", [failure]:
                run.place = Place.parse(failure)
                return "broken" if event == "broken" else "left"
            case "asked", []:
                return "cut"
            case "done", []:
                return "done"
        return "left"

    def _finish(self, step: Step, outcome: str) -> Ending | None:
        step.outcome = outcome
        self._awaited.discard(step.id)
        ignored = self._stop.at_failure_outside
        if outcome == "failed" and ignored is not None and step.id not in ignored:
            return "cut"
        return "cut" if self._stop.at_first_result else None

    def _name(self, claimed: str) -> str:
        """The same in every lane, and no two alike in a run."""
        name = self._tidy(claimed)[:_MAX_NAME]
        self._namesakes[name] += 1
        while (count := self._namesakes[name]) > 1:
            name = f"{name} ({count})"
            self._namesakes[name] += 1
        return name


def describe_exit(status: int) -> str:
    if status >= 0:
        return f"ended its process with status {status}"
    return f"crashed ({signal.strsignal(-status) or f'signal {-status}'})"
