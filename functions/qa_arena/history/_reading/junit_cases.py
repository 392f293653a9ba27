"""Which test a JUnit case is. Tools name them differently, and mean different things by repeats."""

import hashlib
import re
from dataclasses import dataclass

from .._marks import ERROR, FAILING, PASSED, RETRIED, together
from .._report import LONGEST_MILLIS, LONGEST_NAME, MOST_RESULTS, Note, Report
from .._reruns import ERROR_OF_A_SUITE, INTERRUPTED

_SCRIPT = re.compile(r"\.[cm]?[jt]sx?$")


@dataclass(frozen=True, slots=True)
class Suite:
    name: str = ""
    suffix: str = ""
    has_numbered_root: bool = False
    is_pytests: bool = False

    def inner(self, tag: str, attributes: dict[str, str]) -> "Suite":
        if tag == "testsuites":  # its name is the tool's, or the run's
            return Suite("", "", "id" in attributes, attributes.get("name") == "pytest tests")
        name, host = attributes.get("name", self.name), attributes.get("hostname")
        # Playwright runs each test in every browser, and calls the browser the host.
        is_playwright = self.has_numbered_root and host and _SCRIPT.search(name)
        suffix = f" [{host}]" if is_playwright else ""
        return Suite(name, suffix, self.has_numbered_root, self.is_pytests or name == "pytest")


class Cases:
    def __init__(self) -> None:
        self.as_written: list[str] = []
        self.tries_written_as_passes = 0
        self._positions: dict[str, int] = {}
        self._suite, self._first_of_suite = Suite(), 0
        self._namesakes: dict[str, int] = {}
        self._marks: list[str] = []
        self._millis: list[int] = []
        self._notes: dict[int, Note] = {}

    def add(
        self, suite: Suite, case: dict[str, str], mark: str, millis: int, note: Note | None
    ) -> bool:
        """True if that was one too many."""
        own = case.get("name") or "(unnamed)"
        group = case.get("classname") or case.get("file") or suite.name
        if suite is not self._suite:
            self._suite, self._first_of_suite = suite, len(self._marks)
        if suite.is_pytests and not case.get("classname"):
            if "name" not in case:  # all that it writes of the test that it was stopped in
                own, mark, note = INTERRUPTED, ERROR, Note("pytest was interrupted.")
            elif mark == ERROR:  # a module that could not be collected
                group, own = own, ERROR_OF_A_SUITE
        name = f"{group}::{own}{suite.suffix}" if group and group != own else own + suite.suffix
        if len(name) > LONGEST_NAME - 20:
            name = f"{name[:900]}…{hashlib.sha256(name.encode()).hexdigest()[:16]}"
        self.as_written.append(mark)
        at = self._positions.setdefault(name, len(self._marks))
        if at < len(self._marks):
            if self._is_another_try(at, suite, group, own):
                self._add_try(at, suite, mark, note)
                return len(self.as_written) > MOST_RESULTS
            at = self._positions[self._numbered(name)] = len(self._marks)
        self._marks.append(mark)
        self._millis.append(millis)
        if note:
            self._notes[at] = note
        return len(self.as_written) > MOST_RESULTS

    def report(self) -> Report:
        return Report.model_construct(
            names=[*self._positions],
            marks="".join(self._marks),
            millis=self._millis,
            notes=self._notes,
        )

    def _is_another_try(self, at: int, suite: Suite, group: str, own: str) -> bool:
        """pytest's names are unique. Gradle repeats a failed case. Elsewhere it is another test."""
        if own == "(unnamed)":
            return False
        is_of_a_class = suite.name == group and not _SCRIPT.search(group)
        return suite.is_pytests or (is_of_a_class and self._marks[at] in FAILING)

    def _add_try(self, at: int, suite: Suite, mark: str, note: Note | None) -> None:
        earlier, kept = self._marks[at], self._notes.setdefault(at, Note())
        if suite.is_pytests and at >= self._first_of_suite and earlier in (PASSED, RETRIED):
            # Its rerun plugins write a failed try as a case with no verdict.
            self._marks[at] = RETRIED if mark == PASSED else mark
            kept.failed_tries += 1
            self.tries_written_as_passes += 1
        else:
            self._marks[at] = together(earlier, mark)
        if note:
            kept.message, kept.detail = kept.message or note.message, kept.detail or note.detail
            kept.matrix_ids = kept.matrix_ids or note.matrix_ids
            kept.failed_tries += note.failed_tries

    def _numbered(self, name: str) -> str:
        numbered = name
        while numbered in self._positions:
            self._namesakes[name] = self._namesakes.get(name, 1) + 1
            numbered = f"{name} ({self._namesakes[name]})"
        return numbered


def millis_of(seconds: str) -> int:
    """A time that cannot be read is none: it decides nothing."""
    if "," in seconds:  # 0,25 and 1.234,5, or Surefire's 1,234.5
        is_decimal = seconds.rfind(",") > seconds.rfind(".")
        seconds = seconds.replace("." if is_decimal else ",", "").replace(",", ".")
    try:
        millis = round(float(seconds) * 1000)
    except (ValueError, OverflowError):
        return 0
    return millis if 0 <= millis <= LONGEST_MILLIS else 0
