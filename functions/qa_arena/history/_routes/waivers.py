"""Waivers of the gate's checks."""

import re
from datetime import datetime
from typing import Annotated

from pydantic import AwareDatetime, BaseModel, Field

from ... import accounts, audit
from ...backends import Api, Body, Refusal, delete, new_id, now, save
from ...language import Phrase
from ...projects import ProjectRole, ProjectRoutes, name_of
from .._run import Commit
from .._waivers import LONGEST_WAIVER, Waiver, waiver_key, waivers_of
from .flaky import NeededReason

_MOST_WAIVERS = 500
_CHECK = re.compile(
    r"pass-rate|coverage|phase|mutation|(?:run|defect):\d+|(?:p0|coverage|budget|environment):.+"
)
_NO_SUCH_CHECK = Phrase(
    "Name one check as the gate shows it, such as pass-rate or p0:INT-05. "
    "Having no results cannot be waived.",
    "pass-rate나 p0:INT-05처럼 게이트에 표시된 검사 하나를 지정하세요. "
    "결과가 없는 것은 면제할 수 없습니다.",
)
_NO_BOUND = Phrase(
    "A waiver is for one commit, or until a time.", "면제에는 커밋이나 종료 시각이 필요합니다."
)
_BAD_END = Phrase(
    f"A waiver ends in the next {LONGEST_WAIVER.days} days.",
    f"면제는 앞으로 {LONGEST_WAIVER.days}일 안에 끝나야 합니다.",
)
_FULL = Phrase(
    f"The project has {_MOST_WAIVERS} waivers. Withdraw one first.",
    f"면제가 이미 {_MOST_WAIVERS}개입니다. 먼저 하나를 철회하세요.",
)
_NO_SUCH_WAIVER = Phrase("The project has no such waiver.", "이 프로젝트에는 그런 면제가 없습니다.")


class NewWaiver(Body):
    check: Annotated[str, Field(max_length=600, description="A check's `key`")]
    reason: NeededReason
    commit: Annotated[Commit | None, Field(description="Null: any commit")] = None
    until: Annotated[AwareDatetime | None, Field(description="With a commit, 90 days")] = None


class WaiverView(BaseModel):
    id: str
    check: str
    reason: str
    commit: str | None
    until: datetime
    granted_by: Annotated[str | None, Field(description="A username; null once it is erased")]
    created_at: datetime


class WaiverList(BaseModel):
    items: list[WaiverView]


def add_routes(api: Api) -> None:
    store, routes = api.home.store, ProjectRoutes(api)

    def view_of(waiver: Waiver) -> WaiverView:
        return WaiverView(
            **waiver.model_dump(exclude={"granted_by"}),
            granted_by=name_of(store, waiver.granted_by),
        )

    @routes.on("GET", "/waivers", ProjectRole.VIEWER)
    def list_waivers(project: str) -> WaiverList:
        """The waivers in force"""
        return WaiverList(items=[*map(view_of, waivers_of(store, routes.project))])

    @routes.on("POST", "/waivers", ProjectRole.OWNER, people_only=True, status=201, creates=True)
    def grant_waiver(project: str, body: NewWaiver) -> WaiverView:
        """Let one check through, for one commit or for a time"""
        if not _CHECK.fullmatch(body.check):
            raise Refusal(422, _NO_SUCH_CHECK, field="check")
        if not (body.commit or body.until):
            raise Refusal(422, _NO_BOUND, field="until")
        if body.until and not now() < body.until <= now() + LONGEST_WAIVER:
            raise Refusal(422, _BAD_END, field="until")
        if len(waivers_of(store, routes.project)) >= _MOST_WAIVERS:
            raise Refusal(409, _FULL)
        waiver = Waiver(
            id=new_id(),
            check=body.check,
            commit=body.commit or None,
            until=body.until or now() + LONGEST_WAIVER,
            reason=body.reason,
            granted_by=api.caller.id,
            created_at=now(),
        )
        write = save(waiver_key(routes.project, waiver.id), waiver, waiver.until)
        writes = routes.audited([write], "gate.waive", new=_terms(waiver), reason=body.reason)
        return api.create(writes, view_of(waiver))

    @routes.on("DELETE", "/waivers/<waiver_id>", ProjectRole.OWNER, people_only=True)
    def withdraw_waiver(project: str, waiver_id: str) -> accounts.Done:
        """Withdraw a waiver"""
        if (waiver := store.get(Waiver, key := waiver_key(routes.project, waiver_id))) is None:
            raise Refusal(404, _NO_SUCH_WAIVER)
        store.commit(routes.audited([delete(key, waiver)], "gate.unwaive", old=_terms(waiver)))
        return accounts.Done()


def _terms(waiver: Waiver) -> audit.Values:
    return waiver.model_dump(mode="json", include={"id", "check", "commit", "until"})
