"""Adding, listing, renaming and removing sheets, and the files that their steps upload."""

import re
from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from ....accounts import Done
from ....backends import (
    Api,
    Body,
    Cursor,
    Page,
    PageSize,
    Refusal,
    Search,
    SentFile,
    delete,
    new_id,
    now,
    page_of,
    save,
)
from ....history import Label
from ....language import Phrase
from ....projects import ProjectRole, ProjectRoutes
from ..._reading import Choices
from ..._vocabulary import Vocabulary
from ..line import line_key, line_of
from ..outcomes import VerdictCounts
from ..removal import Removing
from ..run import require_run
from ..schedules import schedule_key
from ..setup import Defaults, defaults_of
from ..sheet import (
    Attachment,
    KeptSheet,
    folder_of,
    free_suite,
    require_sheet,
    sheets_of,
    suite_key,
)
from ..standings import tally_of
from ..version import Readiness, Rules
from .drafts import Drafts, NewSource
from .settings import SheetSetup, setup_of

_MOST_ATTACHMENTS, _MOST_ATTACHED_MB = 50, 20

_IS_RUNNING = Phrase(
    "This sheet is in a run. Stop that first.", "이 시트가 실행 중입니다. 먼저 실행을 중지하세요."
)
_TOO_MANY_FILES = Phrase(
    f"A sheet may have {_MOST_ATTACHMENTS} files, of {_MOST_ATTACHED_MB} MB together.",
    f"시트 하나에 파일 {_MOST_ATTACHMENTS}개, 합계 {_MOST_ATTACHED_MB} MB까지 둘 수 있습니다.",
)
_BAD_NAME = Phrase(
    "A file's name has no slash, does not begin with a dot, and has up to 200 bytes.",
    "파일 이름은 슬래시 없이, 점으로 시작하지 않게, 200바이트 이내로 쓰세요.",
)
_NO_SUCH_FILE = Phrase("The sheet has no such file.", "시트에 그런 파일이 없습니다.")

_Name = Annotated[Label, Field(pattern=r"\S", max_length=100)]


class NewSheet(NewSource):
    name: _Name


class SheetChange(Body):
    name: _Name


class NewAttachment(Body):
    file: SentFile


class AttachmentView(BaseModel):
    id: str
    name: str
    size: int


class SheetSummary(BaseModel):
    id: str
    name: str
    version: Annotated[int, Field(description="That is in force; 0 until the sheet is read")]
    latest_version: int
    counts: VerdictCounts
    readiness: Readiness
    last_run_at: datetime | None


class SheetView(SheetSummary):
    setup: SheetSetup
    attachments: list[AttachmentView]


class StudioOverview(BaseModel):
    sheets: int
    counts: VerdictCounts
    has_url: Annotated[bool, Field(description="Among the project's defaults")]
    runs_under_way: Annotated[list[str], Field(description="In the order of their turns")]


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)
    drafts = Drafts(api)

    def summary_of(sheet: KeptSheet, defaults: Defaults) -> SheetSummary:
        tally = tally_of(home, routes.project, sheet, defaults)
        return SheetSummary(
            id=sheet.id,
            name=sheet.name,
            version=sheet.version,
            latest_version=sheet.versions,
            counts=tally.counts,
            readiness=tally.readiness,
            last_run_at=tally.at,
        )

    def view_of(sheet: KeptSheet) -> SheetView:
        defaults = defaults_of(store, routes.project)
        return SheetView(
            **vars(summary_of(sheet, defaults)),
            setup=setup_of(sheet.setup, defaults),
            attachments=[AttachmentView(id=one.id, **vars(one)) for one in sheet.attachments],
        )

    def changed(sheet: KeptSheet, action: str, name: str) -> SheetView:
        writes = [save(sheet.key(routes.project), sheet)]
        store.commit(routes.audited(writes, action, new={"sheet": sheet.id, "name": name}))
        return view_of(require_sheet(store, routes.project, sheet.id))

    @routes.on("GET", "/studio", ProjectRole.VIEWER)
    def read_studio(project: str) -> StudioOverview:
        """What all of the project's sheets add up to"""
        here = routes.project
        defaults, sheets = defaults_of(store, here), sheets_of(store, here)
        return StudioOverview(
            sheets=len(sheets),
            counts=VerdictCounts.sum_of(tally_of(home, here, s, defaults).counts for s in sheets),
            has_url=bool(defaults.setup.url),
            runs_under_way=line_of(store, here).runs,
        )

    @routes.on("GET", "/sheets", ProjectRole.VIEWER)
    def list_sheets(
        project: str, search: Search = "", cursor: Cursor = None, page_size: PageSize = 50
    ) -> Page[SheetSummary]:
        """The project's sheets, by name"""
        defaults, wanted = defaults_of(store, routes.project), search.casefold()
        sheets = [one for one in sheets_of(store, routes.project) if wanted in one.name.casefold()]
        sheets.sort(key=lambda one: one.name.casefold())
        shown, next_cursor = page_of(api, sheets, cursor, page_size)
        items = [summary_of(one, defaults) for one in shown]
        return Page[SheetSummary](items=items, next_cursor=next_cursor)

    @routes.on("POST", "/sheets", ProjectRole.TESTER, status=201, creates=True)
    def add_sheet(project: str, body: NewSheet) -> SheetView:
        """Add a sheet. A job reads it: follow its version 1."""
        here = routes.project
        suite, claim = free_suite(store, here, body.name)
        sheet = KeptSheet(id=api.once("id", new_id), name=body.name, suite=suite, created_at=now())
        words = Vocabulary(**dict(body.vocabulary or {}))
        rules = Rules(choices=body.choices_after(Choices()), vocabulary=words)
        _, writes = drafts.draft(sheet, "source", drafts.source_in(body, sheet), rules)
        new = {"sheet": sheet.id, "name": sheet.name}
        view = api.create(
            routes.audited([*writes, claim], "sheet.add", new={**new}), view_of(sheet)
        )
        drafts.set_off(body)
        return view

    @routes.on("GET", "/sheets/<sheet>", ProjectRole.VIEWER)
    def read_sheet(project: str, sheet: str) -> SheetView:
        """A sheet"""
        return view_of(require_sheet(store, routes.project, sheet))

    @routes.on("PUT", "/sheets/<sheet>", ProjectRole.TESTER)
    def rename_sheet(project: str, sheet: str, body: SheetChange) -> SheetView:
        """Rename a sheet. Its cases keep their names in history."""
        kept = require_sheet(store, routes.project, sheet)
        kept.name = body.name
        return changed(kept, "sheet.rename", body.name)

    @routes.on("DELETE", "/sheets/<sheet>", ProjectRole.TESTER)
    def remove_sheet(project: str, sheet: str) -> Done:
        """Remove a sheet with its rules. Its runs stay, and so do approvals."""
        here = routes.project
        kept, line = require_sheet(store, here, sheet), line_of(store, here)
        if any(kept.id in require_run(store, here, one).sheets for one in line.runs):
            raise Refusal(409, _IS_RUNNING)
        writes = [
            delete(kept.key(here), kept),
            delete(suite_key(here, kept.suite)),
            delete(schedule_key(here, kept.id)),
            save(line_key(here), line),
            *Removing(home).order(here, kept.id),
        ]
        old = {"sheet": kept.id, "name": kept.name}
        store.commit(routes.audited(writes, "sheet.remove", old={**old}))
        home.jobs.ring()
        return Done()

    @routes.on("POST", "/sheets/<sheet>/files", ProjectRole.TESTER)
    def attach_file(project: str, sheet: str, body: NewAttachment) -> SheetView:
        """Keep a file for steps to upload, in place of any of its name"""
        here, name = routes.project, body.file.name
        kept, content = require_sheet(store, here, sheet), body.file.content(home, here)
        if not re.fullmatch(r"[^./\\\0][^/\\\0]*", name) or len(name.encode()) > 200:
            raise Refusal(422, _BAD_NAME, field="file.name")
        new = Attachment(
            name=name, size=len(content), folder=f"{folder_of(here, sheet)}/{new_id()}"
        )
        kept.attachments = [*(one for one in kept.attachments if one.name != name), new]
        size = sum(one.size for one in kept.attachments)
        if len(kept.attachments) > _MOST_ATTACHMENTS or size > _MOST_ATTACHED_MB << 20:
            raise Refusal(422, _TOO_MANY_FILES, field="file")
        home.blobs.put(new.blob, content)
        view = changed(kept, "sheet.attach", name)
        body.file.drop_pieces(home, here)
        return view

    @routes.on("DELETE", "/sheets/<sheet>/files/<file>", ProjectRole.TESTER)
    def detach_file(project: str, sheet: str, file: str) -> SheetView:
        """Remove a file that steps may upload"""
        kept = require_sheet(store, routes.project, sheet)
        if (gone := next((one for one in kept.attachments if one.id == file), None)) is None:
            raise Refusal(404, _NO_SUCH_FILE)
        kept.attachments.remove(gone)
        view = changed(kept, "sheet.detach", gone.name)
        home.blobs.delete_below(gone.folder)
        return view
