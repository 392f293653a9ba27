"""Builds a ledger with no store."""

from qa_arena.backends import now
from qa_arena.history._findings import columns_to_read, findings_of, main_branch_of
from qa_arena.history._ledger import Ledger
from qa_arena.history._report import Note, Report
from qa_arena.history._rules import GateRules
from qa_arena.history._run import RunSummary


def results(names, marks):
    """`X` is a failure that two retries repeated."""
    notes = {at: Note(failed_tries=3) for at, mark in enumerate(marks) if mark == "X"}
    return Report.model_construct(
        names=[*names], marks=marks.replace("X", "F"), millis=[1000] * len(marks), notes=notes
    )


def summary(number, commit="c", branch="main", environment="", **facts):
    usual = {"is_dirty": False, "uploads": 1, "parts": 1, "missing_parts": [], "created_at": now()}
    return RunSummary.model_construct(
        number=number, commit=commit, branch=branch, environment=environment, **usual | facts
    )


class Past:
    def __init__(self):
        self.ledger, self._runs = Ledger(), 0

    def run(self, *parts, **origin):
        """Each part is a dict of marks. The commit is a new one unless it is given."""
        self._runs += 1
        reports = [results(part, "".join(part.values())) for part in parts]
        self.ledger.add(summary(self._runs, **{"commit": f"c{self._runs}"} | origin), reports)
        return self

    def of(self, marks, **origin):
        """A run for each mark of the test `it`."""
        for mark in marks:
            self.run({"it": mark, "steady": "P"}, **origin)
        return self

    def findings(self, threshold=None):
        main_branch = main_branch_of(self.ledger.columns, None)
        found = findings_of(
            self.ledger,
            columns_to_read(self.ledger),
            main_branch,
            threshold or GateRules().flip_threshold,
        )
        return {finding.test: finding for finding in found}

    def status(self, threshold=None):
        finding = self.findings(threshold).get("it")
        return finding and (finding.status, finding.since)
