"""A suite's run on a bench."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from .. import history
from ..backends import Home, Key, Record, Refusal, Store
from ..bench_messages import Firmware, Outcome, RunResult
from ..language import Phrase
from ..projects import Project
from ._claims import Hold, Want

Ending = Literal["finished", "stopped", "expired", "lost"]

RUNS = "bench-run#"

_NO_SUCH_RUN = Phrase("The project has no such run.", "이 프로젝트에는 그런 실행이 없습니다.")


class Image(Firmware):
    name: str


class Figure(BaseModel):
    name: str
    unit: str
    median: float


class Verdict(BaseModel):
    ending: Annotated[
        Ending, Field(description="`expired`: in the queue. `lost`: its bench fell silent")
    ]
    ended_at: datetime
    outcome: Outcome = "error"
    counts: history.Counts = Field(default_factory=history.Counts)
    fault: Annotated[str, Field(description="Why it did not run to its end")] = ""
    flashed: Annotated[str, Field(description="The SHA-256 of the image that was written")] = ""
    figures: list[Figure] = []
    history_run: int | None = None


class Run(Record):
    id: str
    actor: str
    created_at: datetime
    suite: str
    want: Want
    origin: history.Origin
    image: Image | None
    over_the_air: bool
    hold: Hold | None = None  # once it has ended. Until then, its claim has it
    verdict: Verdict | None = None
    result_blob: str = ""

    def key(self, project: Project) -> Key:
        return project.key(RUNS + self.id)

    def result(self, home: Home) -> RunResult:
        return (
            RunResult.unpacked(home.blobs.need(self.result_blob))
            if self.result_blob
            else RunResult()
        )


def find_run(store: Store, project: Project, run_id: str) -> Run | None:
    return store.get(Run, project.key(RUNS + run_id))


def the_run(store: Store, project: Project, run_id: str) -> Run:
    if (run := find_run(store, project, run_id)) is None:
        raise Refusal(404, _NO_SUCH_RUN)
    return run
