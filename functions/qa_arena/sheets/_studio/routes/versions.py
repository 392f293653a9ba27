"""A sheet's versions: changing its file or its rules, seeing what that did, and going back."""

from datetime import datetime
from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import BaseModel, Field, ValidationError

from .... import model
from ....backends import Api, Body, Cursor, Page, PageSize, Refusal
from ....language import Phrase
from ....projects import ProjectRole, ProjectRoutes, name_of
from ..._reading import Dropped, Question, TableMapping
from ..._reading.sheet import Field as CaseField
from ..._secrets import Secrets
from ..._vocabulary import LONGEST_BRIEF, Vocabulary, Wording
from ..changes import ChangeKind, Changes
from ..editing import PlanEdit, edited
from ..meanings import check_meanings
from ..prepared import Prepared, UnreadPhrase
from ..preparing import OVERTAKEN, put_in_force
from ..sheet import KeptSheet, require_sheet, setup_in_effect
from ..version import (
    ChangeCounts,
    Readiness,
    Rules,
    Version,
    VersionKind,
    VersionStatus,
    require_version,
    versions_of,
)
from .cases import CaseText, text_of
from .drafts import Drafts, NewSource
from .views import Number

_PREVIEWED = 20

_ONE_WAY = Phrase(
    "Change something, in one way: by a wish, an edit, a brief, restoring, or else directly.",
    "요청, 편집, 개요, 복원, 직접 변경 중 한 가지 방법으로 변경하세요.",
)
_NOT_READY = Phrase(
    "The version {number} was never in force.", "{number}번 버전은 적용된 적이 없습니다."
)
_NOT_PROPOSED = Phrase("This version is not a proposal.", "이 버전은 제안 상태가 아닙니다.")
_LONG_BRIEF = Phrase(
    f"A brief has {LONGEST_BRIEF:,} characters at most, and this would have {{count:,}}.",
    f"개요는 {LONGEST_BRIEF:,}자까지인데 {{count:,}}자가 됩니다.",
)
_NO_MODEL = Phrase(
    "No model is set up. Change the rules in the form.",
    "설정된 모델이 없습니다. 양식에서 규칙을 바꾸세요.",
)


class ReviewedBrief(Body):
    text: Annotated[str, Field(description="It replaces the brief")]
    pages: Annotated[dict[str, str], Field(description="They join the vocabulary's")] = {}


class NewSheetVersion(NewSource):
    """What is left out stays as it is in `based_on`."""

    based_on: Annotated[
        int, Field(ge=1, description="The version in force, or a later one that is not")
    ]
    edit: PlanEdit | None = None
    brief: ReviewedBrief | None = None
    wish: Annotated[str, Field(max_length=2000, description="For a model to propose")] = ""
    restore: Annotated[int | None, Field(ge=1, description="An earlier version")] = None


class SheetVersionSummary(BaseModel):
    number: int
    follows: Annotated[int, Field(description="To undo it, restore this one")]
    kind: VersionKind
    note: str
    by: str | None
    at: datetime
    status: VersionStatus
    source_name: str
    link: str
    change_counts: ChangeCounts
    readiness: Readiness
    trouble: str
    reply: Annotated[str, Field(description="A model's, to a wish")]


class PlanChange(BaseModel):
    kind: ChangeKind
    id: str
    title: str
    before: list[str]
    after: list[str]


class SheetReading(BaseModel):
    all_tabs: list[str]
    mapping: list[TableMapping]
    preview: list[CaseText]
    dropped: list[Dropped]
    dropped_count: int
    warnings: list[str]
    unread: list[UnreadPhrase]


class SheetVersion(SheetVersionSummary):
    columns: Annotated[dict[CaseField, str], Field(description="That were chosen by hand")]
    tabs: Annotated[list[str], Field(description="All, if none is named")]
    vocabulary: Wording
    questions: Annotated[list[Question], Field(description="To answer in `columns`")]
    reading: SheetReading | None
    changes: Annotated[list[PlanChange], Field(description="The first 200")]


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)
    drafts = Drafts(api)

    def summary_of(version: Version) -> SheetVersionSummary:
        own = {
            "by": name_of(store, version.by),
            "source_name": version.source.name,
            "link": version.source.link,
            "trouble": version.trouble.say(api.language),
        }
        return SheetVersionSummary.model_validate(vars(version) | own)

    def reading_of(prepared: Prepared) -> SheetReading:
        own = {
            "all_tabs": prepared.tabs,
            "preview": [text_of(one.case, prepared) for one in prepared.cases[:_PREVIEWED]],
            "warnings": [one.say(api.language) for one in prepared.warnings],
        }
        return SheetReading.model_validate(vars(prepared) | own)

    def view_of(version: Version) -> SheetVersion:
        blobs, language = home.blobs, api.language
        rules = Rules.read(blobs, version.rules)
        changes = Changes.read(blobs, version.changes).cases if version.changes else []
        return SheetVersion(
            **vars(summary_of(version)),
            **vars(rules.choices),
            vocabulary=Wording(**rules.vocabulary.model_dump(exclude={"cases"})),
            questions=version.questions,
            reading=reading_of(Prepared.read(blobs, version.prepared))
            if version.prepared
            else None,
            changes=[PlanChange(**one.model_dump(context=language)) for one in changes],
        )

    def base_for(sheet: KeptSheet, body: NewSheetVersion) -> Version:
        base = require_version(store, routes.project, sheet.id, body.based_on)
        if sheet.version not in (base.number, base.follows):
            raise Refusal(409, OVERTAKEN, field="based_on")
        if body.restore is None:
            return base
        earlier = require_version(store, routes.project, sheet.id, body.restore)
        if earlier.status != "ready":
            raise Refusal(409, _NOT_READY.fill(number=earlier.number), field="restore")
        return earlier

    def rules_after(body: NewSheetVersion, base: Version) -> tuple[Rules, str]:
        """With the version's note."""
        old, note = Rules.read(home.blobs, base.rules), body.wish.strip() or str(body.restore or "")
        words = old.vocabulary.model_dump()
        words |= body.vocabulary.model_dump() if body.vocabulary else {}
        if body.brief:
            if len(body.brief.text) > LONGEST_BRIEF:
                raise Refusal(422, _LONG_BRIEF.fill(count=len(body.brief.text)), field="brief.text")
            words |= {"brief": body.brief.text, "pages": words["pages"] | body.brief.pages}
        if body.edit:
            if not base.prepared:
                raise Refusal(409, _NOT_READY.fill(number=base.number), field="based_on")
            prepared = Prepared.read(home.blobs, base.prepared)
            words["cases"], note = edited(old.vocabulary, prepared, body.edit)
        choices = body.choices_after(old.choices)
        try:
            rules = Rules(choices=choices, vocabulary=Vocabulary(**words))
        except ValidationError as error:
            faults = [{**one, "loc": ("body", "vocabulary", *one["loc"])} for one in error.errors()]
            raise Refusal.of_invalid(faults) from None
        # Another file, or other columns, may bring the test data that a meaning needs.
        has_same_cases = _kind_of(body) == "form" and choices == old.choices
        if body.vocabulary and base.prepared and has_same_cases:
            cases = [one.case for one in Prepared.read(home.blobs, base.prepared).cases]
            check_meanings(old.vocabulary, rules.vocabulary, cases)
        return rules, note

    def without_passwords(wish: str, sheet: KeptSheet, base: Version) -> str:
        setup = setup_in_effect(store, routes.project, sheet)
        written = Prepared.read(home.blobs, base.prepared).passwords if base.prepared else []
        return Secrets([*written, *setup.passwords(home, routes.project)]).hidden_in(wish)

    @routes.on("GET", "/sheets/<sheet>/versions", ProjectRole.VIEWER)
    def list_sheet_versions(
        project: str, sheet: str, cursor: Cursor = None, page_size: PageSize = 50
    ) -> Page[SheetVersionSummary]:
        """A sheet's versions, the newest first"""
        partition, after = routes.project.partition, api.position(cursor)
        prefix = versions_of(require_sheet(store, routes.project, sheet).id)
        found = store.query(
            Version, partition, prefix, after=after, reverse=True, limit=page_size + 1
        )
        return Page[SheetVersionSummary].of([(at, summary_of(v)) for at, v in found], page_size)

    @routes.on("POST", "/sheets/<sheet>/versions", ProjectRole.TESTER, status=202, creates=True)
    def add_sheet_version(project: str, sheet: str, body: NewSheetVersion) -> SheetVersionSummary:
        """Change a sheet's file or its rules

        A job prepares the version, and puts it in force if it can be read. A wish is only proposed.
        """
        kept = require_sheet(store, routes.project, sheet)
        kind, base = _kind_of(body), base_for(kept, body)
        if kind == "wish" and not model.is_set_up(home):
            raise Refusal(409, _NO_MODEL, field="wish")
        rules, note = rules_after(body, base)
        note = without_passwords(note, kept, base) if kind == "wish" else note
        source = drafts.source_in(body, kept) if kind == "source" else base.source
        version, writes = drafts.draft(kept, kind, source, rules, note)
        summary = api.create([*writes, routes.project.still_exists()], summary_of(version))
        drafts.set_off(body)
        return summary

    @routes.on("GET", "/sheets/<sheet>/versions/<number>", ProjectRole.VIEWER)
    def read_sheet_version(
        project: str,
        sheet: str,
        number: Number,
        wait: Annotated[int, Query(ge=0, le=20, description="Seconds, while it is prepared")] = 0,
    ) -> SheetVersion:
        """A version: its rules, how the file was read, and what it changed in the plans"""

        def latest() -> Version:
            return require_version(store, routes.project, sheet, number)

        require_sheet(store, routes.project, sheet)
        api.wait_until(lambda: latest().status != "preparing", wait)
        return view_of(latest())

    @routes.on(
        "POST", "/sheets/<sheet>/versions/<number>/accept", ProjectRole.TESTER, people_only=True
    )
    def accept_sheet_version(project: str, sheet: str, number: Number) -> SheetVersion:
        """Put a model's proposal in force"""
        here = routes.project
        kept, version = (
            require_sheet(store, here, sheet),
            require_version(store, here, sheet, number),
        )
        if kept.version != number:
            if version.status != "proposed":
                raise Refusal(409, _NOT_PROPOSED)
            if kept.version != version.follows:
                raise Refusal(409, OVERTAKEN)
            store.commit(put_in_force(store, here, kept, version, api.caller.id))
        return view_of(version)


def _kind_of(body: NewSheetVersion) -> VersionKind:
    has_source = bool(body.file or body.link.strip())
    has_form = any(one is not None for one in (body.columns, body.tabs, body.vocabulary))
    ways: dict[VersionKind, object] = {
        "source" if has_source else "form": has_source or has_form,
        "edit": body.edit,
        "brief": body.brief,
        "wish": body.wish.strip(),
        "undo": body.restore,
    }
    if len(taken := [kind for kind, given in ways.items() if given]) != 1:
        raise Refusal(422, _ONE_WAY, field="body")
    return taken[0]
