"""`/api/v1/submissions`."""

from collections.abc import Callable
from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import BaseModel, Field

from .. import accounts, problems
from ..backends import Api, Body, Cursor, Home, Page, PageSize, Refusal, Role
from ..language import Language, Phrase
from . import _admin_routes, _sheet_routes, _standing_routes
from ._disclosure import BugDiff, bug_diffs, disclosed, disclosure_of
from ._erasure import minding_erasure
from ._grading import intake_allowance, take_in
from ._report import (
    OUR_FAULT,
    OUR_FAULT_IN_AN_ASSESSMENT,
    Coached,
    ExecutionLog,
    Feedback,
    FeedbackSource,
    execution_log,
)
from ._rows import SubmissionRow, page_of_rows
from ._submission import (
    Status,
    Submission,
    attempts_prefix,
    read_code,
    read_result,
    require_submission,
)
from ._terms import Disclosure, may_practise

_BEING_ASSESSED = Phrase(
    "This problem is in an assessment that you are sitting. Send your tests there.",
    "응시 중인 평가에 포함된 문제입니다. 평가 화면에서 제출하세요.",
)


class NewSubmission(Body):
    problem_id: problems.ProblemName
    code: problems.Code
    trial: Annotated[bool, Field(description="Run on the golden code alone, for no score")] = False


class Accepted(BaseModel):
    submission_id: str
    status: Status


class SubmissionPage(SubmissionRow):
    kind: Annotated[problems.Kind, Field(description="Its problem's. For `web`, `code` is CSV")]
    code: str
    feedback_json: Feedback | None
    feedback_source: Annotated[
        FeedbackSource | None, Field(description="`pending`: a model's words are still to come")
    ]
    execution_log: ExecutionLog | None
    disclosure: Annotated[Disclosure, Field(description="How much this reader is told")]
    bug_diffs: Annotated[list[BugDiff], Field(description="Where an assessment shows them")]


def add_routes(
    api: Api, feedback_for: Callable[[Home, Submission, Language], Coached | None]
) -> None:
    home, store = api.home, api.home.store
    _standing_routes.add_routes(api)
    _admin_routes.add_routes(api)
    _sheet_routes.add_routes(api)

    @api.on("POST", "/api/v1/submissions", who=Role.LEARNER, status=202, creates=True)
    def submit(body: NewSubmission) -> Accepted:
        """Have a suite graded. Read the submission until it is neither PENDING nor RUNNING."""
        entry, live = problems.visible_entry(store, body.problem_id)
        if not may_practise(store, api.caller.id, entry.id):
            raise Refusal(409, _BEING_ASSESSED)
        allowance = intake_allowance(home, api.caller.id, is_trial=body.trial)
        user = accounts.calling_user(api)
        submission, writes = take_in(
            home, user, entry, live.version, body.code, is_trial=body.trial, language=api.language
        )
        answer = Accepted(submission_id=submission.id, status=submission.status)
        with minding_erasure(home, submission):
            api.create([*writes, allowance], answer)
        home.jobs.ring()
        return answer

    @api.on("GET", "/api/v1/submissions", who=Role.LEARNER)
    def list_submissions(
        problem_id: Annotated[
            str | None, Query(max_length=100, description="An id or a slug")
        ] = None,
        cursor: Cursor = None,
        page_size: PageSize = 20,
    ) -> Page[SubmissionRow]:
        """One's own submissions, newest first"""
        prefix = "submission#"
        if problem_id:
            prefix = attempts_prefix(problems.once_published_entry(store, problem_id).id)
        return page_of_rows(api, accounts.partition_of(api.caller.id), prefix, cursor, page_size)

    @api.on("GET", "/api/v1/submissions/<submission_id>", who=Role.LEARNER)
    def read_submission(submission_id: str) -> SubmissionPage:
        """One's own submission; for an organiser, their candidates'; for an admin, anybody's"""
        submission, language = require_submission(store, submission_id, api.caller), api.language
        disclosure = disclosure_of(store, submission, api.caller)
        log, advice, diffs = None, None, []
        problem = problems.read_problem(home, submission.problem_id, submission.version)
        if result := read_result(home.blobs, submission):
            log = disclosed(execution_log(result, problem, language), disclosure)
            if disclosure.includes(Disclosure.HINTS):
                advice = feedback_for(home, submission, language)
            if disclosure.includes(Disclosure.DIFFS):
                diffs = bug_diffs(problem, language)
        elif submission.status == "ERROR":
            is_attempt = submission.assessment_id and not submission.is_trial
            why = OUR_FAULT_IN_AN_ASSESSMENT if is_attempt else OUR_FAULT
            log = ExecutionLog(cause="internal", message=why.say(language))
        return SubmissionPage(
            **SubmissionRow.of(submission, disclosure).model_dump(),
            kind=problem.kind,
            code=read_code(home.blobs, submission),
            feedback_json=advice.feedback if advice else None,
            feedback_source=advice.source if advice else None,
            execution_log=log,
            disclosure=disclosure,
            bug_diffs=diffs,
        )
