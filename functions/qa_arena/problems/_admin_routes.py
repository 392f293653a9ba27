"""`/api/admin/problems`: writing, checking and publishing."""

from datetime import datetime
from typing import Annotated, Any

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import BaseModel, Field, model_validator

from ..backends import Api, Body, PageSize, Rate, Reason, Refusal, Role, save
from ..language import Phrase
from . import _catalogue as catalogue
from ._catalogue import CheckStatus, Entry, Publishing, Status, Version
from ._content import Content
from ._problem import Difficulty
from ._publishing import published, read_findings, start_check
from ._search import mentions

_VERSIONS = Rate("problem-versions", 600, 3600)
_NOT_FAIR = Phrase("It cannot be published: {faults}", "게시할 수 없습니다: {faults}")
_NOT_CHECKED = Phrase(
    "The check could not run. Try again.", "검사를 실행하지 못했습니다. 다시 시도하세요."
)
_OVERTAKEN = Phrase(
    "The problem has changed meanwhile: it is at version {version}.",
    "그 사이 문제가 바뀌었습니다. 현재 버전은 {version}입니다.",
)


class NewProblem(Content):
    @model_validator(mode="before")
    @classmethod
    def _without_state(cls, given: Any) -> Any:
        """So that a problem or a design that was read can be changed and sent back."""
        if not isinstance(given, dict):
            return given
        state = {"design", *CheckedProblem.model_fields} - Content.model_fields.keys()
        return {name: value for name, value in given.items() if name not in state}

    def content(self) -> Content:
        return Content(**self.model_dump(include=set(Content.model_fields)))


class Revision(NewProblem):
    base_version: Annotated[
        int | None, Field(description="The version that was edited. If it is stale: 409.")
    ] = None
    reason: Reason = ""


class ProblemDecision(Body):
    reason: Reason = ""


class ProblemState(BaseModel):
    id: int
    slug: str
    status: Status
    version: int
    published_version: int | None
    updated_at: datetime


class ProblemRow(ProblemState):
    title: str
    difficulty: Difficulty
    total_mutants: int
    is_private: bool


class ProblemRows(BaseModel):
    items: list[ProblemRow]
    total: int


class CheckReport(BaseModel):
    id: str
    status: CheckStatus
    faults: list[str]  # these block publishing
    warnings: list[str]
    caught_by: dict[str, str | None]  # each bug's id: the reference test that catches it


class CheckedProblem(ProblemState):
    check: CheckReport | None
    warnings: list[str]


class WholeProblem(Content, CheckedProblem):
    pass


def add_routes(api: Api) -> None:
    home, store = api.home, api.home.store

    def latest(name: str) -> tuple[Entry, Version]:
        entry = catalogue.managed_entry(store, name, api.caller)
        return entry, catalogue.require_version(store, entry.id, entry.latest.version)

    def checked(entry: Entry, version: Version) -> CheckedProblem:
        fields = _state(entry).model_copy(update={"version": version.number}).model_dump()
        if version.check is None:
            return CheckedProblem(**fields, check=None, warnings=[])
        findings = read_findings(home, version.check)
        report = CheckReport(
            id=version.check.id,
            status=version.check.status,
            faults=[fault.say(api.language) for fault in findings.faults],
            warnings=[warning.say(api.language) for warning in findings.warnings],
            caught_by=findings.caught_by,
        )
        return CheckedProblem(**fields, check=report, warnings=report.warnings)

    def wait_for_check(entry: Entry, version: Version) -> CheckedProblem:
        def has_ended() -> bool:
            check = catalogue.require_version(store, entry.id, version.number).check
            return check is None or check.status != "PENDING"

        api.wait_until(has_ended)
        version = catalogue.require_version(store, entry.id, version.number)
        api.answer_with(202 if version.check and version.check.status == "PENDING" else 200)
        return checked(catalogue.require_entry(store, entry.id), version)

    @api.on("GET", "/api/admin/problems", who=Role.AUTHOR)
    def list_managed_problems(
        page: Annotated[int, Query(ge=1)] = 1,
        page_size: PageSize = 50,
        search: Annotated[str, Query(max_length=200)] = "",
        status: Annotated[Status | None, Query()] = None,
    ) -> ProblemRows:
        """Problems of every status, the latest change first. An author sees their own."""
        own = [
            entry
            for entry in catalogue.entries(store)
            if entry.is_managed_by(api.caller)
            and status in (None, entry.status)
            and mentions(entry.slug, entry.latest, search)
        ]
        own.sort(key=lambda entry: entry.updated_at, reverse=True)
        rows = [
            ProblemRow(
                **_state(entry).model_dump(),
                title=entry.latest.title.say(api.language),
                difficulty=entry.latest.difficulty,
                total_mutants=entry.latest.bugs,
                is_private=entry.latest.is_private,
            )
            for entry in own[(page - 1) * page_size : page * page_size]
        ]
        return ProblemRows(items=rows, total=len(own))

    @api.on("POST", "/api/admin/problems", who=Role.AUTHOR, status=201, creates=True)
    def create_problem(body: NewProblem) -> ProblemState:
        """Make a draft"""
        entry, writes = catalogue.create(home, body.content(), api.caller.id)
        writes += catalogue.saved(store, None, entry, api.caller.id, "problem.create")
        return api.create([*writes, _VERSIONS.take(store, api.caller.id)], _state(entry))

    @api.on("GET", "/api/admin/problems/<problem>", who=Role.AUTHOR)
    def read_managed_problem(
        problem: str, version: Annotated[int | None, Query(ge=1)] = None
    ) -> WholeProblem:
        """A version with its answers; by default, the latest"""
        entry = catalogue.managed_entry(store, problem, api.caller)
        found = catalogue.require_version(store, entry.id, version or entry.latest.version)
        fields = (
            checked(entry, found).model_dump() | catalogue.read_content(home, found).model_dump()
        )
        return WholeProblem(**fields)

    @api.on("PUT", "/api/admin/problems/<problem>", who=Role.AUTHOR)
    def update_problem(problem: str, body: Revision) -> ProblemState:
        """Make a new version. Learners keep the published one until this is published."""
        (old, version), actor = latest(problem), api.caller.id
        content = body.content()
        if content.to_problem() == catalogue.read_problem(home, old.id, version.number):
            return _state(old)
        if body.base_version not in (None, version.number):
            raise Refusal(409, _OVERTAKEN.fill(version=version.number), field="base_version")
        entry = old.model_copy()
        writes = catalogue.revise(home, entry, content, actor)
        writes += catalogue.saved(store, old, entry, actor, "problem.update", body.reason)
        store.commit([*writes, _VERSIONS.take(store, actor)])
        return _state(entry)

    @api.on("POST", "/api/admin/problems/<problem>/check", who=Role.AUTHOR)
    def check_problem(problem: str) -> CheckedProblem:
        """Run the reference suite and the template on the latest version

        If that takes too long the answer is 202: read the problem until its check is not PENDING.
        """
        entry, version = latest(problem)
        start_check(home, version, api.caller.id, publishing=None)
        return wait_for_check(entry, version)

    @api.on("POST", "/api/admin/problems/<problem>/publish", who=Role.AUTHOR)
    def publish_problem(problem: str, body: ProblemDecision) -> CheckedProblem:
        """Check the latest version, and publish it if it passes

        A fault gives 422. If the check takes too long the answer is 202, and publishing follows.
        """
        entry, version = latest(problem)
        wish = Publishing(actor=api.caller.id, reason=body.reason)
        if entry.status == "published" and entry.live == entry.latest:
            return checked(entry, version)
        if version.check and version.check.status == "PASSED":
            store.commit(published(home, entry, wish))
        else:
            start_check(home, version, wish.actor, wish)
        answer = wait_for_check(entry, version)
        _refuse_unless_published(answer, catalogue.require_entry(store, entry.id))
        return answer

    @api.on("POST", "/api/admin/problems/<problem>/archive", who=Role.AUTHOR)
    def archive_problem(problem: str, body: ProblemDecision) -> ProblemState:
        """Take it out of the catalogue. Its submissions stay, and publishing brings it back."""
        old, version = latest(problem)
        entry = old.model_copy(update={"is_archived": True})
        if not old.is_archived or version.publishing:
            version.publishing = None
            writes = catalogue.saved(
                store, old, entry, api.caller.id, "problem.archive", body.reason
            )
            store.commit([*writes, save(version.key, version)])
        return _state(entry)


def _refuse_unless_published(answer: CheckedProblem, entry: Entry) -> None:
    check = answer.check
    if check and check.status == "FAILED":
        faults = [("check", Phrase(fault, fault)) for fault in check.faults]
        raise Refusal(422, _NOT_FAIR.fill(faults=" ".join(check.faults[:5])), faults=faults)
    if check and check.status == "ERROR":
        raise Refusal(503, _NOT_CHECKED)
    if check and check.status == "PASSED" and answer.published_version != answer.version:
        raise Refusal(409, _OVERTAKEN.fill(version=entry.latest.version))


def _state(entry: Entry) -> ProblemState:
    return ProblemState(
        id=entry.id,
        slug=entry.slug,
        status=entry.status,
        version=entry.latest.version,
        published_version=entry.live.version if entry.live else None,
        updated_at=entry.updated_at,
    )
