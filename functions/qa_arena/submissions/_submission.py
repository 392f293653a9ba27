"""A submission in the store: its record, and a copy in each list that it appears in."""

from datetime import datetime, timedelta
from typing import Literal

from .. import accounts
from ..backends import Blobs, Caller, Key, Record, Refusal, Role, Store, Write, now, overwrite, save
from ..judge import Result
from ..language import Language, Phrase
from ._terms import terms_of

Status = Literal["PENDING", "RUNNING", "SUCCESS", "FAILURE", "ERROR"]

TRIALS_KEPT_FOR = timedelta(days=1)
ASSESSED = "assessed#"

_NO_SUCH_SUBMISSION = Phrase("There is no such submission.", "그런 제출이 없습니다.")


class Submission(Record):
    id: str
    user_id: str
    username: str
    problem_id: int
    problem_slug: str
    version: int  # that it was graded on, or is first to be
    is_trial: bool
    code_digest: str
    created_at: datetime
    status: Status = "PENDING"
    wanted_version: int | None  # set while a grading is due
    finished_at: datetime | None = None
    score: int | None = None
    killed_mutants: int | None = None
    total_mutants: int | None = None
    skills: dict[str, tuple[int, int]] = {}  # bugs caught, and all, of each
    result_id: str | None = None
    language: Language = Language.EN  # that it was sent in
    assessment_id: str | None = None  # or that of a competition's round, which has terms too
    competition_id: str | None = None
    entry_id: str | None = None

    @property
    def key(self) -> Key:
        return Key(f"submission#{self.id}")

    @property
    def listed_at(self) -> list[Key]:
        own = accounts.partition_of(self.user_id)
        if self.is_trial:
            return [Key(own, f"trial#{self.id}")]  # only so that an erasure finds it
        if self.assessment_id:  # the ordinary lists know nothing of disclosure
            return [Key(own, f"{ASSESSED}{self.assessment_id}#{self.id}")]
        return [
            Key(own, f"submission#{self.id}"),
            Key(own, f"{attempts_prefix(self.problem_id)}{self.id}"),
            Key(problems_partition(self.problem_id), self.id),
        ]

    @property
    def folder(self) -> str:
        """It holds nobody else's blobs."""
        return users_folder(self.user_id, trials_of=self.created_at if self.is_trial else None)

    @property
    def expires_at(self) -> datetime | None:
        return self.created_at + TRIALS_KEPT_FOR if self.is_trial else None

    @property
    def is_scored(self) -> bool:
        return not self.is_trial and self.status in ("SUCCESS", "FAILURE")

    def own_write(self) -> Write:
        return save(self.key, self, self.expires_at)

    def writes(self) -> list[Write]:
        copies = (overwrite(key, self, self.expires_at) for key in self.listed_at)
        return [self.own_write(), *copies]


class _StoredResult(Record):
    result: Result


def attempts_prefix(problem_id: int) -> str:
    return f"attempt#{problem_id}#"


def problems_partition(problem_id: int) -> str:
    return f"problem#{problem_id}#submissions"


def users_folder(user_id: str, trials_of: datetime | None = None) -> str:
    return f"{trials_folder(trials_of) if trials_of else 'users'}/{user_id}"


def trials_folder(day: datetime) -> str:
    return f"trials/{day:%Y-%m-%d}"


def find_submission(store: Store, submission_id: str) -> Submission | None:
    """The store may keep an expired trial for longer than its blobs are kept."""
    found = store.get(Submission, Key(f"submission#{submission_id}"))
    return None if found and found.expires_at and found.expires_at <= now() else found


def require_submission(store: Store, submission_id: str, caller: Caller) -> Submission:
    """Somebody else's is not even admitted to exist."""
    submission = find_submission(store, submission_id)
    if submission is None or not _may_read(store, submission, caller):
        raise Refusal(404, _NO_SUCH_SUBMISSION)
    return submission


def _may_read(store: Store, submission: Submission, caller: Caller) -> bool:
    if caller.is_admin or caller.id == submission.user_id:
        return True
    if submission.assessment_id is None or not caller.role.includes(Role.AUTHOR):
        return False
    return caller.id == terms_of(store, submission.assessment_id).organiser


def submissions_in(store: Store, user_id: str, assessment_id: str) -> list[Submission]:
    """The oldest first, without trial runs."""
    found = store.each(Submission, accounts.partition_of(user_id), f"{ASSESSED}{assessment_id}#")
    return [submission for _, submission in found]


def write_code(blobs: Blobs, submission: Submission, code: str) -> None:
    blobs.put(f"{submission.folder}/code-{submission.code_digest}", code.encode())


def read_code(blobs: Blobs, submission: Submission) -> str:
    return blobs.need(f"{submission.folder}/code-{submission.code_digest}").decode()


def write_result(blobs: Blobs, submission: Submission, result: Result) -> None:
    content = _StoredResult(result=result).model_dump_json().encode()
    blobs.put(f"{submission.folder}/result-{submission.result_id}", content)


def read_result(blobs: Blobs, submission: Submission) -> Result | None:
    if submission.result_id is None:
        return None
    content = blobs.need(f"{submission.folder}/result-{submission.result_id}")
    return _StoredResult.model_validate_json(content).result
