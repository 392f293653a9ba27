"""The part of the pytest plugin that writes the journal, when qa-bench runs a suite."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Generator
from pathlib import Path

import pytest

from qa_arena.bench_messages import CaseResult, Outcome, Sample

from ._errors import DeviceCrashed, DeviceSilent
from ._fixtures import TROUBLE, log_of, records, touched_by
from ._journal import MOST_CASES, Entry
from ._switchboard import end_with_the_switchboard

_WORST_FIRST: tuple[Outcome, ...] = ("failed", "error", "skipped", "passed")
_LONGEST_NAME = 900  # history adds the suite's
_MOST_SAMPLES = 5000


class Journalist:
    def __init__(self, file: str, socket: str) -> None:
        self._file = Path(file)
        self._cases: dict[str, CaseResult] = {}
        end_with_the_switchboard(socket)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if len(session.items) > MOST_CASES:
            raise pytest.UsageError(f"A suite on a bench has {MOST_CASES:,} tests at most.")
        self._write(Entry(planned=[_planned(item) for item in session.items]))

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        """A whole module would otherwise vanish."""
        name = _name(f"{report.nodeid}::(module)")
        if report.skipped:
            message = _skip_reason(report)
            self._write(Entry(ended=CaseResult(name=name, outcome="skipped", message=message)))
        elif report.failed:
            message, detail = "It cannot be collected.", _plain(report.longreprtext)[-8000:]
            case = CaseResult(name=name, outcome="error", message=message, detail=detail)
            self._write(Entry(ended=case))

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self._write(Entry(begun=_name(nodeid)))

    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        self._item, self._raised = item, call.excinfo

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        item = self._item
        case = self._cases.setdefault(item.nodeid, _planned(item, "passed"))
        case.seconds += report.duration
        outcome = self._outcome(report)
        if _WORST_FIRST.index(outcome) < _WORST_FIRST.index(case.outcome):
            case.outcome, case.message = outcome, _plain(self._message(report))[:1000]
            case.detail = _plain(report.longreprtext)[-8000:] if report.failed else ""
        if report.when == "teardown":
            samples = [sample for record in records(item) for sample in record.samples]
            case.samples = _thinned(samples)
            case.walks = [walk for record in records(item) for walk in record.walks]
            case.log = _plain(log_of(item))
            self._write(Entry(ended=self._cases.pop(item.nodeid), touched=touched_by(item)))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self) -> Generator[None, object, object]:
        outcome = yield
        self._write(Entry(is_complete=True))
        return outcome

    def _outcome(self, report: pytest.TestReport) -> Outcome:
        if not report.failed:
            return "passed" if report.passed else "skipped"
        cause = self._item.stash.get(TROUBLE, None) or (self._raised and self._raised.value)
        is_the_devices = isinstance(cause, DeviceCrashed | DeviceSilent)  # also in a fixture
        return "failed" if report.when == "call" or is_the_devices else "error"

    def _message(self, report: pytest.TestReport) -> str:
        if report.skipped:
            return _skip_reason(report)
        cause = self._item.stash.get(TROUBLE, None) or (self._raised and self._raised.value)
        if not cause:
            return report.longreprtext.partition("\n")[0]
        words = str(cause).strip().partition("\n")[0]
        is_plain = isinstance(cause, AssertionError) or TROUBLE in self._item.stash
        return words if words and is_plain else f"{type(cause).__name__}: {words}".rstrip(": ")

    def _write(self, entry: Entry) -> None:
        with self._file.open("ab") as stream:
            stream.write(entry.model_dump_json(exclude_defaults=True).encode() + b"\n")
            stream.flush()
            os.fsync(stream.fileno())


def _planned(item: pytest.Item, outcome: Outcome = "error") -> CaseResult:
    ids = [str(value)[:100] for name, value in item.user_properties if name == "matrix"]
    priority = dict(item.user_properties).get("priority")
    fields = {"name": _name(item.nodeid), "ids": ids[:50], "priority": priority, "outcome": outcome}
    return CaseResult.model_validate(fields)


def _name(nodeid: str) -> str:
    """As pytest's JUnit report has it."""
    address, bracket, parameters = _plain(nodeid).partition("[")
    file, *scopes, test = address.split("::")
    name = ".".join([file.removesuffix(".py").replace("/", "."), *scopes]) + f"::{test}"
    name += bracket + parameters
    if len(name) <= _LONGEST_NAME:
        return name
    return f"{name[: _LONGEST_NAME - 17]}…{hashlib.sha256(name.encode()).hexdigest()[:16]}"


def _thinned(samples: list[Sample]) -> list[Sample]:
    """A long series keeps the least and the most of each stretch, since budgets look at those."""
    if len(samples) <= _MOST_SAMPLES:
        return samples
    stretch, kept = 2 * len(samples) // _MOST_SAMPLES + 1, list[Sample]()
    series = defaultdict[tuple[str, str, str], list[Sample]](list)
    for sample in samples:
        series[sample.device, sample.name, sample.unit].append(sample)
    for one in series.values():
        for start in range(0, len(one), stretch):
            ordered = sorted(one[start : start + stretch], key=lambda sample: sample.value)
            kept += [ordered[0], *ordered[1:][-1:]]
    return sorted(kept, key=lambda sample: sample.at)


def _skip_reason(report: pytest.TestReport | pytest.CollectReport) -> str:
    if isinstance(report.longrepr, tuple):
        return report.longrepr[2].removeprefix("Skipped: ")[:1000]
    return f"expected to fail: {getattr(report, 'wasxfail', '')}".rstrip(": ")[:1000]


def _plain(text: str) -> str:
    return text.encode(errors="replace").decode()  # JSON has no room for half a character
