"""A run's results, on disk as each test ends, so that a crash of anything loses none of them."""

from pathlib import Path

from pydantic import ValidationError

from qa_arena.bench_messages import CaseResult, Message, RunResult

MOST_CASES = 10_000


class Entry(Message):
    """One line of the file. It has one of these."""

    planned: list[CaseResult] | None = None
    begun: str | None = None
    ended: CaseResult | None = None
    touched: list[str] = []  # devices, by the test that has ended
    is_complete: bool = False


class Journal:
    """The reading side. It may be asked while the file grows."""

    def __init__(self, file: Path) -> None:
        self.file, self._read_bytes = file, 0
        self.planned: list[CaseResult] = []
        self.ended: list[CaseResult] = []
        self.touched: set[str] = set()
        self.current = ""
        self.is_complete = False

    def catch_up(self) -> list[CaseResult]:
        """The cases that have ended since the last time."""
        known = len(self.ended)
        try:
            with self.file.open("rb") as stream:
                stream.seek(self._read_bytes)
                for line in filter(lambda line: line.endswith(b"\n"), stream):
                    self._take(Entry.model_validate_json(line))
                    self._read_bytes += len(line)
        except (FileNotFoundError, ValidationError):
            pass  # it has not been begun, or its last line is half written
        return self.ended[known:]

    def _take(self, entry: Entry) -> None:
        self.planned += entry.planned or []
        self.current = entry.begun or ""
        self.ended += [entry.ended] if entry.ended else []
        self.touched.update(entry.touched)
        self.is_complete |= entry.is_complete

    def result(self, fault: str) -> RunResult:
        """A test that was planned and has not ended is an error, so that it is not just missing."""
        self.catch_up()
        ended = {case.name for case in self.ended}
        why = fault.partition("\n")[0][:900] or "The run ended before it."
        cut_off = [
            case.model_copy(update={"outcome": "error", "message": f"Not run to its end. {why}"})
            for case in self.planned
            if case.name not in ended
        ]
        return RunResult(cases=[*self.ended, *cut_off][:MOST_CASES], fault=fault[:8000])
