"""Scanning an app or its repository for a draft of a brief."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ....backends import Api, Body, Rate, Refusal, SentFile, new_id, now
from ....language import Phrase
from ....projects import ProjectRole, ProjectRoutes
from ..recon import Recon, ReconKind, Scanning, recon_key
from ..repository import MOST_BYTES, TOO_LARGE
from ..setup import defaults_of
from ..sheet import require_sheet
from ..starting import usable_setup

_SCANS = Rate("sheet-recon", 60, 3600)
_NO_REPOSITORY = Phrase(
    "Name a repository in the Studio's settings, or upload one as a ZIP file.",
    "스튜디오 설정에 저장소를 입력하거나 ZIP 파일로 올리세요.",
)


class NewRecon(Body):
    kind: ReconKind
    file: Annotated[SentFile | None, Field(description="A repository, as a ZIP file")] = None


class ReconView(BaseModel):
    id: str
    kind: ReconKind
    status: Literal["scanning", "done", "failed"]
    at: datetime
    brief: Annotated[str, Field(description="A draft: keep it with a new version's `brief`")]
    pages: dict[str, str]
    trouble: str


class Recons(BaseModel):
    app: ReconView | None
    repository: ReconView | None


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)

    def view_of(one: Recon) -> ReconView:
        return ReconView.model_validate(vars(one) | {"trouble": one.trouble.say(api.language)})

    @routes.on("GET", "/sheets/<sheet>/recon", ProjectRole.VIEWER)
    def read_recon(project: str, sheet: str) -> Recons:
        """The latest scan of each kind"""
        kept = require_sheet(store, routes.project, sheet)
        app = store.get(Recon, recon_key(routes.project, kept.id, "app"))
        code = store.get(Recon, recon_key(routes.project, kept.id, "repository"))
        return Recons(app=view_of(app) if app else None, repository=view_of(code) if code else None)

    @routes.on("POST", "/sheets/<sheet>/recon", ProjectRole.TESTER, status=202, creates=True)
    def start_recon(project: str, sheet: str, body: NewRecon) -> ReconView:
        """Scan the live app without changing it, or read its repository"""
        here = routes.project
        kept, defaults = require_sheet(store, here, sheet), defaults_of(store, here)
        allowance = _SCANS.take(store, api.caller.id)
        recon = Recon(id=new_id(), sheet=kept.id, kind=body.kind, at=now(), language=api.language)
        if earlier := store.get(Recon, recon.key(here)):
            recon.revision = earlier.revision
        if body.kind == "app":
            usable_setup(home, kept, defaults)
        elif body.file:
            if len(content := body.file.content(home, here)) > MOST_BYTES:
                raise Refusal(422, TOO_LARGE, field="file")
            home.blobs.put(f"{recon.upload_folder(here)}/zip", content)
        elif repository := kept.setup.over(defaults.setup).repository:
            recon.repository = repository
        else:
            raise Refusal(409, _NO_REPOSITORY, field="file")
        writes = [*Scanning(home).begin(here, recon), allowance]
        audited = routes.audited(writes, "sheet.recon", new={"sheet": kept.id, "kind": body.kind})
        view = api.create(audited, view_of(recon))
        home.jobs.ring()
        if body.file:
            body.file.drop_pieces(home, here)
        return view
