"""Runs a suite on devices. pytest is a process of its own, so that it can hang, leak or crash."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from qa_arena.bench_messages import Answer, Call, CaseResult, RunResult

from ._config import CHECKS, SuiteConfig
from ._driver import Driver
from ._journal import Journal
from ._switchboard import serving

_LOOK_SECONDS = 0.05
_CLEAN_UP_SECONDS = 5
_SHOWN_BYTES = 6000
_ALL_PASSED, _SOME_FAILED = 0, 1  # of pytest's exit codes


def journal_in(folder: Path) -> Journal:
    return Journal(folder / "journal.jsonl")


class SuiteRun:
    def __init__(self, suite: SuiteConfig, drivers: Sequence[Driver], folder: Path) -> None:
        """What the devices do from this moment on is the run's to answer for."""
        self._suite, self._folder = suite, folder
        self._performers = {one.name: partial(_perform, one, one.cursor) for one in drivers}
        self.journal = journal_in(folder)
        self._stop = threading.Event()
        self._why_stopped = ""

    def stop(self, why: str) -> None:
        self._why_stopped = self._why_stopped or why
        self._stop.set()

    def carry_out(self, on_case: Callable[[CaseResult], None] | None = None) -> RunResult:
        def tell() -> None:
            for case in self.journal.catch_up():
                if on_case:
                    on_case(case)

        if not self._suite.path.exists():
            return RunResult(fault=f"The suite's {self._suite.path.name} is not on the bench.")
        deadline = time.monotonic() + 60 * self._suite.minutes
        with serving(self._performers) as socket:
            pytest = self._start(socket)
            try:
                while pytest.poll() is None and not self._stop.wait(_LOOK_SECONDS):
                    tell()
                    if time.monotonic() > deadline:
                        self.stop(f"The suite took over {self._suite.minutes:g} minutes.")
            finally:
                _end(pytest)
        tell()
        return self.journal.result(self._fault(pytest.returncode))

    def _fault(self, exit_code: int) -> str:
        has_failures = any(case.outcome in ("failed", "error") for case in self.journal.ended)
        is_explained = exit_code == _ALL_PASSED or (exit_code == _SOME_FAILED and has_failures)
        if not (self.journal.is_complete and is_explained):
            return self._why_stopped or self._last_words()
        idle = [name for name in self._performers if name not in self.journal.touched]
        if idle and len(self._performers) > 1 and not has_failures:
            return f"No test used {', '.join(idle)}. To test each device, start a run for each."
        return ""

    def _start(self, socket: str) -> "subprocess.Popen[bytes]":
        path = self._suite.path.absolute()
        root = path if path.is_dir() else path.parent
        options = ["-p", "qa_bench", "-p", "no:cacheprovider", "-q", f"--rootdir={root}"]
        options += [f"--bench-socket={socket}", f"--bench-journal={self.journal.file.absolute()}"]
        if path.is_relative_to(CHECKS):  # whatever else is installed or configured here
            options += ["--disable-plugin-autoload", "-c", os.devnull, f"--confcutdir={CHECKS}"]
            options.append("--bench-in-order")  # so that all of them are of one board
        with (self._folder / "pytest.txt").open("wb") as output:
            return subprocess.Popen(
                [sys.executable, "-m", "pytest", *options, *self._suite.arguments, str(path)],
                cwd=self._folder if path.is_relative_to(CHECKS) else root,
                env={k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )

    def _last_words(self) -> str:
        with (self._folder / "pytest.txt").open("rb") as output:
            output.seek(max(output.seek(0, os.SEEK_END) - _SHOWN_BYTES, 0))
            words = output.read().decode(errors="replace").strip()
        return f"pytest did not run the suite to its end.\n{words}".strip()


def _perform(driver: Driver, start: int, call: Call) -> Answer:
    return driver.perform(call.model_copy(update={"after": start}) if call.after is None else call)


def _end(pytest: "subprocess.Popen[bytes]") -> None:
    """First as by Ctrl-C, so that the suite's fixtures can clean up."""
    if pytest.poll() is None:
        pytest.send_signal(signal.SIGINT)
        with contextlib.suppress(subprocess.TimeoutExpired):
            pytest.wait(_CLEAN_UP_SECONDS)
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(pytest.pid, signal.SIGKILL)
    pytest.wait()
