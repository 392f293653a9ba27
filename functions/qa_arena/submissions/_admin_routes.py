"""Other people's submissions, regrading and kill rates."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import BaseModel

from .. import accounts, audit, problems
from ..backends import Api, Body, Cursor, Page, PageSize, Reason, Refusal, Role
from ..language import Phrase
from ._regrading import REGRADING, regrade
from ._rows import SubmissionRow, page_of_rows
from ._standings import tally_of
from ._submission import problems_partition, require_submission

_NOT_PUBLISHED = Phrase("The problem has no published version.", "게시된 버전이 없습니다.")
_PRIVATE = Phrase(
    "The published version is private, and a regrade would show it to learners.",
    "게시된 버전이 비공개라서, 재채점하면 학습자에게 드러납니다.",
)
_A_TRIAL = Phrase("A trial run has no score.", "시험 실행에는 점수가 없습니다.")
_PINNED = Phrase(
    "An assessment keeps the version that it was set with.",
    "평가의 제출은 출제 당시 버전으로만 채점합니다.",
)


class RegradeOrder(Body):
    reason: Reason = ""


class Regrade(BaseModel):
    version: int


class KillRate(BaseModel):
    id: str
    description: str
    weight: int
    kills: int


class KillRates(BaseModel):
    version: int
    graded: int  # submissions that passed on the golden code
    bugs: list[KillRate]


def add_routes(api: Api) -> None:
    home, store = api.home, api.home.store

    def live_version(entry: problems.Entry) -> int:
        if entry.live is None:
            raise Refusal(409, _NOT_PUBLISHED)
        if entry.live.is_private:
            raise Refusal(409, _PRIVATE)
        return entry.live.version

    @api.on("GET", "/api/admin/users/<user_id>/submissions", who=Role.ADMIN)
    def list_users_submissions(
        user_id: str, cursor: Cursor = None, page_size: PageSize = 20
    ) -> Page[SubmissionRow]:
        """One person's submissions, newest first"""
        return page_of_rows(api, accounts.partition_of(user_id), "submission#", cursor, page_size)

    @api.on("GET", "/api/admin/problems/<problem>/submissions", who=Role.ADMIN)
    def list_problems_submissions(
        problem: str, cursor: Cursor = None, page_size: PageSize = 20
    ) -> Page[SubmissionRow]:
        """One problem's submissions, newest first"""
        partition = problems_partition(problems.require_entry(store, problem).id)
        return page_of_rows(api, partition, "", cursor, page_size)

    @api.on("GET", "/api/admin/problems/<problem>/kill-rates", who=Role.AUTHOR)
    def read_kill_rates(
        problem: str, version: Annotated[int | None, Query(ge=1)] = None
    ) -> KillRates:
        """How often each bug is caught; by default, in the published version"""
        entry = problems.managed_entry(store, problem, api.caller)
        version = version or (entry.live or entry.latest).version
        bugs, tally = (
            problems.read_problem(home, entry.id, version).bugs,
            tally_of(store, entry.id, version),
        )
        rates = [
            KillRate(
                id=bug.id,
                description=bug.description.say(api.language),
                weight=bug.weight,
                kills=tally.kills.get(bug.id, 0),
            )
            for bug in bugs
        ]
        return KillRates(version=version, graded=tally.graded, bugs=rates)

    @api.on("POST", "/api/admin/submissions/<submission_id>/regrade", who=Role.ADMIN, status=202)
    def regrade_submission(submission_id: str, body: RegradeOrder) -> Regrade:
        """Grade one submission again, on the published version"""
        submission = require_submission(store, submission_id, api.caller)
        if submission.is_trial:
            raise Refusal(409, _A_TRIAL)
        if submission.assessment_id:
            raise Refusal(409, _PINNED)
        version = live_version(problems.require_entry(store, submission.problem_id))
        event = audit.record(
            store,
            api.caller.id,
            "submission.regrade",
            f"submission:{submission.id}",
            old={"version": submission.version},
            new={"version": version},
            reason=body.reason,
        )
        store.commit([*regrade(home, submission, version), *event])
        home.jobs.ring()
        return Regrade(version=version)

    @api.on("POST", "/api/admin/problems/<problem>/regrade", who=Role.ADMIN, status=202)
    def regrade_problem(problem: str, body: RegradeOrder) -> Regrade:
        """Grade again each submission that is on an older version, or ended in ERROR"""
        entry, actor = problems.require_entry(store, problem), api.caller.id
        version = live_version(entry)
        event = audit.record(
            store,
            actor,
            "problem.regrade",
            entry.subject,
            new={"version": version},
            reason=body.reason,
        )
        store.commit([*home.jobs.enqueue(REGRADING, str(entry.id), owner=actor), *event])
        home.jobs.ring()
        return Regrade(version=version)
