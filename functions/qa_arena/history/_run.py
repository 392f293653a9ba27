"""A run: where it came from, and what it adds up to. Its results are blobs, one for each part."""

import unicodedata
from datetime import datetime
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from ..backends import Home, Key, Record, Refusal, Store, digest
from ..language import Phrase
from ..projects import Project
from ._commits import as_commit, is_same_commit, stem
from ._report import Counts, MutationScore, Report, joined

MOST_PARTS = 1000
_MOST_RUNS_OF_A_COMMIT = 500

_ONE_LINE = Phrase("must be one line of plain text", "한 줄의 일반 텍스트여야 합니다")
_BAD_PART = Phrase(
    "part K of N needs a run's id, and K is from 1 to N",
    "N개 중 K번째 조각에는 실행 ID가 필요하며, K는 1부터 N까지입니다",
)
_NO_SUCH_RUN = Phrase(
    "The project has no run {number}.", "이 프로젝트에 {number}번 실행이 없습니다."
)
_AMBIGUOUS = Phrase(
    "More than one commit begins with {commit}. Give more of it.",
    "{commit}(으)로 시작하는 커밋이 여럿입니다. 더 길게 입력하세요.",
)
_TOO_MANY_RUNS = Phrase(
    f"This commit has over {_MOST_RUNS_OF_A_COMMIT} runs, which is too many to judge.",
    f"이 커밋의 실행이 {_MOST_RUNS_OF_A_COMMIT}개를 넘어 판정할 수 없습니다.",
)


def _plain(text: str) -> str:
    if not (text := unicodedata.normalize("NFC", text.strip())).isprintable():
        raise ValueError(_ONE_LINE)
    return text


Label = Annotated[str, Field(max_length=200), AfterValidator(_plain)]
Commit = Annotated[str, Field(max_length=100), AfterValidator(_plain), AfterValidator(as_commit)]


class Origin(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    commit: Commit = ""
    branch: Label = ""
    environment: Label = ""
    is_dirty: Annotated[bool, Field(description="Tracked files differed from the commit")] = False
    run_id: Annotated[Label, Field(description="Uploads with the same id are one run")] = ""
    part: Annotated[int, Field(ge=1, le=MOST_PARTS)] = 1
    parts: Annotated[int, Field(ge=1, le=MOST_PARTS)] = 1

    @model_validator(mode="after")
    def _is_a_part_of_something(self) -> Self:
        if self.part > self.parts or (self.parts > 1 and not self.run_id):
            raise ValueError(_BAD_PART)
        return self


class RunSummary(BaseModel):
    model_config = ConfigDict(defer_build=True)

    number: int
    commit: str
    branch: str
    environment: str
    is_dirty: bool
    run_id: str
    created_at: datetime
    parts: int
    missing_parts: list[int]
    uploads: int
    counts: Counts
    retried: Annotated[int, Field(description="Tests that passed only on a retry")]
    seconds: Annotated[float, Field(description="The tests' times, added up")]
    is_outage: Annotated[bool, Field(description="Most of it, or of one of its parts, failed")]
    coverage: Annotated[float | None, Field(description="The percentage of lines")]
    mutation: list[MutationScore]


class Run(RunSummary, Record):
    def keys(self, project: Project) -> list[Key]:
        """Itself, and its copies in the lists of its branch and of its commit."""
        prefixes = ("run#", _branch_prefix(self.branch), _commit_prefix(self.commit))
        return [project.key(f"{prefix}{self.number:012}") for prefix in prefixes]


class Part(Record):
    """All that was sent as one part of a run."""

    blob: str
    counts: Counts
    retried: int
    millis: int
    is_outage: bool
    has_coverage: bool

    @property
    def folder(self) -> str:
        """It also holds what the part was before each rerun."""
        return self.blob.rpartition("/")[0]

    def report(self, home: Home) -> Report:
        return Report.unpacked(home.blobs.need(self.blob))


def part_key(project: Project, run: int, part: int) -> Key:
    return project.key(f"part#{run:012}#{part:04}")


def parts_of(store: Store, project: Project, run: int) -> dict[int, Part]:
    found = store.each(Part, project.partition, f"part#{run:012}#")
    return {int(sort[-4:]): part for sort, part in found}


def report_of(home: Home, project: Project, run: int) -> Report:
    """All its parts as one."""
    return joined(part.report(home) for part in parts_of(home.store, project, run).values())


def find_run(store: Store, project: Project, number: int) -> Run | None:
    return store.get(Run, project.key(f"run#{number:012}"))


def require_run(store: Store, project: Project, number: int) -> Run:
    if run := find_run(store, project, number):
        return run
    raise Refusal(404, _NO_SUCH_RUN.fill(number=number))


def newest_runs(
    store: Store,
    project: Project,
    limit: int,
    *,
    branch: str | None = None,
    after: str | None = None,
) -> list[tuple[str, Run]]:
    prefix = "run#" if branch is None else _branch_prefix(branch)
    return store.query(Run, project.partition, prefix, after=after, reverse=True, limit=limit)


def runs_of_commit(store: Store, project: Project, commit: str) -> list[Run]:
    """Oldest first. A hash may be given, or may have been sent, in short."""
    limit = _MOST_RUNS_OF_A_COMMIT + 1
    found = store.query(Run, project.partition, _commit_prefix(commit), limit=limit)
    if len(found) == limit:
        raise Refusal(409, _TOO_MANY_RUNS)
    runs = [run for _, run in found if is_same_commit(run.commit, commit)]
    longest = max((run.commit for run in runs), key=len, default="")
    if not all(longest.startswith(run.commit) for run in runs):
        raise Refusal(409, _AMBIGUOUS.fill(commit=commit), field="commit")
    return runs


def _branch_prefix(branch: str) -> str:
    return f"branch#{digest(branch)[:32]}#"


def _commit_prefix(commit: str) -> str:
    return f"commit#{digest(stem(commit))[:32]}#"
