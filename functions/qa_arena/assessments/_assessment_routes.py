"""`/api/admin/assessments`: setting one up."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field, ValidationInfo, field_validator

from .. import accounts, audit, problems, submissions
from ..backends import (
    Api,
    Body,
    Cursor,
    Page,
    PageSize,
    Reason,
    Refusal,
    Role,
    Store,
    delete,
    new_id,
    now,
    save,
)
from ..language import Phrase
from ..submissions import Disclosure
from . import _choosing as choosing
from ._assessment import (
    MOST_PROBLEMS,
    Assessment,
    AssessmentSettings,
    Listing,
    managed_assessment,
    managed_assessments,
)
from ._candidate import candidates_of
from ._clock import phase_of
from ._webhook import find_webhook, webhook_key

_ENDS_FIRST = Phrase("must be after the opening", "시작 시각보다 뒤여야 합니다")
_ALREADY_CLOSED = Phrase("That time has passed.", "이미 지난 시각입니다.")
_STILL_HAS_TIME = Phrase(
    "The window has closed, but {name} can still submit, and would see this. Wait until they end.",
    "응시 기간은 끝났지만 {name} 님은 아직 제출할 수 있어 이 내용을 보게 됩니다. "
    "끝난 뒤에 바꾸세요.",
)
_HAS_CANDIDATES = Phrase("Remove its candidates first.", "응시자를 먼저 삭제하세요.")
# Free text could name somebody, and the audit log is never erased.
_AUDITED = AssessmentSettings.model_fields.keys() - {"title", "instructions_md"}


class _GivenSettings(Body, AssessmentSettings):
    @field_validator("closes_at")
    @classmethod
    def _after_the_opening(cls, closes_at: datetime, known: ValidationInfo) -> datetime:
        if "opens_at" in known.data and closes_at <= known.data["opens_at"]:
            raise ValueError(_ENDS_FIRST)
        return closes_at

    def settings(self) -> dict[str, object]:
        return self.model_dump(include=set(AssessmentSettings.model_fields))


class NewAssessment(_GivenSettings):
    problems: Annotated[list[problems.ProblemName], Field(min_length=1, max_length=MOST_PROBLEMS)]


class AssessmentChange(_GivenSettings):
    reason: Reason = ""


class AssessmentRow(BaseModel):
    id: str
    title: str
    opens_at: datetime
    closes_at: datetime
    duration_minutes: int
    candidates: int


class AssessedProblem(BaseModel):
    id: int
    slug: str
    title: str
    version: int


class AssessmentPage(AssessmentSettings):
    id: str
    candidates: int
    problems: list[AssessedProblem]
    webhook_url: str | None
    warnings: list[str]


def _check_that_none_is_left(store: Store, assessment: Assessment) -> None:
    """Whoever tells more after the window means it for afterwards, and may forget extra time."""
    if (moment := now()) < assessment.closes_at:
        return
    for candidate in candidates_of(store, assessment.id):
        if phase_of(assessment, candidate, moment) in ("ready", "running"):
            raise Refusal(409, _STILL_HAS_TIME.fill(name=candidate.name), field="disclosure")


def add_routes(api: Api) -> None:
    home, store = api.home, api.home.store

    def page(assessment: Assessment) -> AssessmentPage:
        webhook, language = find_webhook(store, assessment.id), api.language
        warnings = choosing.warnings_about(store, assessment.problems)
        return AssessmentPage(
            **assessment.model_dump(exclude={"problems"}),
            problems=[
                AssessedProblem(**one.model_dump(exclude={"title"}), title=one.title.say(language))
                for one in assessment.problems
            ],
            webhook_url=webhook.url if webhook else None,
            warnings=[warning.say(language) for warning in warnings],
        )

    @api.on("GET", "/api/admin/assessment-problems", who=Role.AUTHOR)
    def list_problem_choices() -> choosing.ProblemChoices:
        """The problems that one may set, the private ones first"""
        return choosing.choices_for(store, api.caller, api.language)

    @api.on("GET", "/api/admin/assessments", who=Role.AUTHOR)
    def list_assessments(cursor: Cursor = None, page_size: PageSize = 20) -> Page[AssessmentRow]:
        """One's own assessments, newest first; for an admin, everybody's"""
        found = managed_assessments(store, api.caller, api.position(cursor), page_size + 1)
        rows = [(at, AssessmentRow(**vars(one))) for at, one in found]
        return Page[AssessmentRow].of(rows, page_size)

    @api.on("POST", "/api/admin/assessments", who=Role.AUTHOR, status=201, creates=True)
    def create_assessment(body: NewAssessment) -> AssessmentPage:
        """Set an assessment, on the versions of its problems that are published now"""
        if body.closes_at <= now():
            raise Refusal(422, _ALREADY_CLOSED, field="closes_at")
        actor, pinned = api.caller.id, choosing.pin(home, body.problems, api.caller)
        if body.disclosure is Disclosure.DIFFS:
            choosing.check_may_show_diffs(store, pinned, api.caller)
        fixed = {"id": new_id(), "organiser": actor, "created_at": now(), "problems": pinned}
        assessment = Assessment.model_validate(body.settings() | fixed)
        new = assessment.model_dump(mode="json", include=_AUDITED)
        new["problems"] = " ".join(f"{one.id}@{one.version}" for one in pinned)
        writes = [
            *assessment.writes(),
            *(save(key, Listing(assessment_id=assessment.id)) for key in assessment.listed_at),
            *audit.record(store, actor, "assessment.create", assessment.subject, new=new),
        ]
        return api.create(writes, page(assessment))

    @api.on("GET", "/api/admin/assessments/<assessment_id>", who=Role.AUTHOR)
    def read_assessment(assessment_id: str) -> AssessmentPage:
        """One assessment, with warnings about problems whose answers can be had elsewhere"""
        return page(managed_assessment(store, assessment_id, api.caller))

    @api.on("PUT", "/api/admin/assessments/<assessment_id>", who=Role.AUTHOR)
    def change_assessment(assessment_id: str, body: AssessmentChange) -> AssessmentPage:
        """Change its settings

        Caps and disclosure hold at once. Whoever has started keeps their deadline.
        """
        before = managed_assessment(store, assessment_id, api.caller)
        if body.disclosure is Disclosure.DIFFS and before.disclosure is not Disclosure.DIFFS:
            choosing.check_may_show_diffs(store, before.problems, api.caller)
        after = before.model_copy(update=body.settings())
        if not before.disclosure.includes(after.disclosure):
            _check_that_none_is_left(store, after)
        changed = {name for name in _AUDITED if getattr(before, name) != getattr(after, name)}
        old, new = (one.model_dump(mode="json", include=changed) for one in (before, after))
        actor, subject = api.caller.id, after.subject
        event = audit.record(
            store, actor, "assessment.change", subject, old=old, new=new, reason=body.reason
        )
        store.commit([*after.writes(), *event])
        return page(after)

    @api.on("DELETE", "/api/admin/assessments/<assessment_id>", who=Role.AUTHOR)
    def delete_assessment(assessment_id: str) -> accounts.Done:
        """Delete one that has no candidates"""
        assessment = managed_assessment(store, assessment_id, api.caller)
        if assessment.candidates:
            raise Refusal(409, _HAS_CANDIDATES)
        others = [submissions.terms_key(assessment.id), webhook_key(assessment.id)]
        store.commit(
            [
                delete(assessment.key, assessment),
                *map(delete, [*others, *assessment.listed_at]),
                *audit.record(store, api.caller.id, "assessment.delete", assessment.subject),
            ]
        )
        return accounts.Done()
