"""From a request to a version that waits to be prepared."""

from typing import Annotated

from pydantic import Field

from ....backends import Api, Body, Rate, Refusal, SentFile, Write, new_id, now, save
from ....language import Phrase
from ....projects import ProjectRoutes
from ..._reading import Choices, Unreadable
from ..._reading.limits import check_bytes
from ..._reading.sheet import Field as CaseField
from ..._vocabulary import Wording
from ..preparing import Preparing
from ..sheet import KeptSheet, folder_of
from ..version import Rules, Source, Version, VersionKind

_VERSIONS = Rate("sheet-versions", 600, 3600)
_LARGEST_RULES = 1 << 20

_ONE_SOURCE = Phrase(
    "Give either a file or a Google Sheets link.", "파일과 Google 시트 링크 중 하나만 입력하세요."
)
_RULES_TOO_LARGE = Phrase("A sheet's rules may have 1 MB.", "시트의 규칙은 최대 1 MB입니다.")


class NewSource(Body):
    file: Annotated[SentFile | None, Field(description="Pasted cells go in its `text`")] = None
    link: Annotated[str, Field(max_length=1000, description="To a Google sheet")] = ""
    columns: dict[CaseField, Annotated[str, Field(max_length=1000)]] | None = None
    tabs: list[Annotated[str, Field(max_length=200)]] | None = None
    vocabulary: Wording | None = None

    def choices_after(self, old: Choices) -> Choices:
        return Choices(
            columns=old.columns if self.columns is None else self.columns,
            tabs=old.tabs if self.tabs is None else self.tabs,
        )


class Drafts:
    def __init__(self, api: Api) -> None:
        self._api, self._home, self._routes = api, api.home, ProjectRoutes(api)

    def source_in(self, body: NewSource, sheet: KeptSheet) -> Source:
        if bool(file := body.file) == bool(link := body.link.strip()):
            raise Refusal(422, _ONE_SOURCE, field="file")
        if file is None:
            return Source(name="Google Sheets", link=link)

        def keep() -> Source:
            content = file.content_to_read(self._home, project := self._routes.project)
            try:
                check_bytes(len(content))
            except Unreadable as error:
                raise Refusal(422, error.why, field="file") from None
            self._home.blobs.put(blob := f"{folder_of(project, sheet.id)}/{new_id()}", content)
            return Source(name=file.name, blob=blob)

        return self._api.once("source", keep)

    def draft(
        self, sheet: KeptSheet, kind: VersionKind, source: Source, rules: Rules, note: str = ""
    ) -> tuple[Version, list[Write]]:
        home, project, caller = self._home, self._routes.project, self._api.caller.id
        if len(rules.model_dump_json().encode()) > _LARGEST_RULES:
            raise Refusal(422, _RULES_TOO_LARGE, field="vocabulary")
        allowance = _VERSIONS.take(home.store, caller)
        sheet.versions += 1
        version = Version(
            sheet=sheet.id,
            number=sheet.versions,
            follows=sheet.version,
            kind=kind,
            note=note,
            by=caller,
            at=now(),
            source=source,
            rules=rules.keep(home.blobs, folder_of(project, sheet.id)),
        )
        job = Preparing(home).order(
            project, sheet.id, version.number, lane="model" if kind == "wish" else None
        )
        saved = [save(sheet.key(project), sheet), save(version.key(project), version)]
        return version, [*saved, *job, allowance]

    def set_off(self, body: NewSource) -> None:
        """After the commit."""
        self._home.jobs.ring()
        if body.file:
            body.file.drop_pieces(self._home, self._routes.project)
