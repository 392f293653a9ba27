"""Submissions as the API lists them."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ..backends import Api, Page
from ._submission import Status, Submission
from ._terms import Disclosure


class SubmissionRow(BaseModel):
    id: str
    user_id: str
    username: str
    problem_id: int
    problem_slug: str
    version: int
    is_trial: bool
    is_being_regraded: bool
    assessment_id: str | None
    competition_id: Annotated[
        str | None, Field(description="With it, `assessment_id` stands for a round of it")
    ]
    status: Annotated[
        Literal[Status, "WITHHELD"],
        Field(description="WITHHELD: it was received, and its assessment tells no more"),
    ]
    score: int | None
    killed_mutants: int | None
    total_mutants: int | None
    created_at: datetime
    finished_at: datetime | None

    @classmethod
    def of(
        cls, submission: Submission, disclosure: Disclosure = Disclosure.SCORE
    ) -> "SubmissionRow":
        is_due_again = submission.wanted_version is not None and submission.finished_at is not None
        row = cls(**vars(submission), is_being_regraded=is_due_again)
        # An ERROR is always told, since its attempt is given back.
        if disclosure is Disclosure.NOTHING and submission.status != "ERROR":
            # How long a grading takes would show whether the suite passed on the golden code.
            row.status, row.finished_at = "WITHHELD", None
            row.score = row.killed_mutants = row.total_mutants = None
        return row


def page_of_rows(
    api: Api, partition: str, prefix: str, cursor: str | None, size: int
) -> Page[SubmissionRow]:
    after = api.position(cursor)
    found = api.home.store.query(
        Submission, partition, prefix, after=after, reverse=True, limit=size + 1
    )
    return Page[SubmissionRow].of([(at, SubmissionRow.of(one)) for at, one in found], size)
