"""What a suite's run on a bench comes to."""

import gzip
import io
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field

from ._actions import Message
from ._link import CHUNK_BYTES, MOST_CHUNKS

Outcome = Literal["passed", "failed", "error", "skipped"]

_MOST_BYTES, _MOST_PACKED_BYTES = 32 << 20, MOST_CHUNKS * CHUNK_BYTES

_Label = Annotated[str, Field(max_length=200)]


class Sample(Message):
    device: _Label
    name: Annotated[str, Field(min_length=1, max_length=100)]
    value: float
    unit: Annotated[str, Field(max_length=20)] = ""
    at: Annotated[float, Field(description="By the bench's clock, in seconds since 1970")]


class Edge(Message):
    source: _Label
    target: _Label
    event: _Label


class Move(Edge):
    """`target` is where the simulation went."""

    reached: Annotated[_Label, Field(description="Where the device went")]


class Walk(Message):
    """A scenario's graph, and the paths that a device was taken along."""

    title: _Label
    entry: _Label
    steps: Annotated[list[_Label], Field(max_length=2000)]
    edges: Annotated[list[Edge], Field(max_length=20_000)]
    paths: list[list[Move]]


class CaseResult(Message):
    name: Annotated[str, Field(min_length=1, max_length=1000, description="As history has it")]
    ids: Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=50)] = []
    priority: Literal["P0", "P1", "P2"] | None = None
    outcome: Outcome
    seconds: Annotated[float, Field(ge=0, le=10**6)] = 0
    message: Annotated[str, Field(max_length=1000)] = ""
    detail: Annotated[str, Field(max_length=8000)] = ""
    log: Annotated[str, Field(max_length=32_000, description="The end of the devices' output")] = ""
    samples: list[Sample] = []
    walks: list[Walk] = []


class RunResult(Message):
    cases: Annotated[list[CaseResult], Field(max_length=10_000)] = []
    fault: Annotated[str, Field(max_length=8000, description="Why it did not run to its end")] = ""
    flashed: Annotated[str, Field(max_length=64, description="The written image's SHA-256")] = ""

    @property
    def outcome(self) -> Outcome:
        """A run in which nothing ran has not passed."""
        seen = {case.outcome for case in self.cases}
        if "failed" in seen:
            return "failed"
        return "error" if self.fault or "error" in seen or "passed" not in seen else "passed"

    def packed(self) -> bytes:
        """The same bytes each time, so that an upload can be taken up again."""
        for result in self._ever_shorter():
            text = result.model_dump_json().encode()
            packed = gzip.compress(text, compresslevel=6, mtime=0)
            if len(text) <= _MOST_BYTES and len(packed) <= _MOST_PACKED_BYTES:
                return packed
        return RunResult(fault="The run's result is too large to be carried.").packed()

    def _ever_shorter(self) -> Iterator["RunResult"]:
        """Logs give way, those of passes first. Outcomes and figures never do."""
        yield self
        for spared in (("failed", "error"), ()):
            cut = {"log": "", "detail": ""}
            cases = [c if c.outcome in spared else c.model_copy(update=cut) for c in self.cases]
            yield self.model_copy(update={"cases": cases})

    @classmethod
    def unpacked(cls, content: bytes) -> Self:
        text = gzip.GzipFile(fileobj=io.BytesIO(content)).read(_MOST_BYTES + 1)
        if len(text) > _MOST_BYTES:
            raise ValueError("a run's result has 32 MB at most")
        return cls.model_validate_json(text)
