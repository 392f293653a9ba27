"""Putting files in an entry's slots, and downloading them."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from ...backends import (
    Body,
    NewPiece,
    PieceReceipt,
    Rate,
    Reason,
    Refusal,
    SentFile,
    Write,
    keep_piece,
)
from ...language import Phrase
from .._documents import Document, StoredFile, Version, documents_of, filed, keep_file
from .._records import Round
from .._rounds.collecting import Collecting
from .._rules.forms import Slot
from .access import ENTRY, JUDGE, MENTOR, ORGANISER, TEAM, Routes
from .entries import OnBehalf, note_change
from .entry_page import EntryPage, entry_page, is_inside, require_sight
from .views import NO_SUCH_FILE, FilePart, PartNumber, need_reason, part_of

_SLOT = f"{ENTRY}/documents/<round_key>/<slot_key>"
_UPLOADS = Rate("competition-files", 1000, 3600)
_NO_SUCH_SLOT = Phrase("That round has no such slot.", "그 라운드에 없는 서류 칸입니다.")
_NEEDED = Phrase(
    "The entry is handed in and needs “{title}”. Replace the file instead.",
    "이미 제출했고 “{title}”은(는) 필수입니다. 지우는 대신 파일을 바꾸세요.",
)


class NewDocument(Body):
    file: SentFile
    reason: Annotated[Reason, Field(description="An organiser gives one")] = ""


def slot_in(config: Collecting, slot_key: str) -> Slot:
    if slot := config.slot(slot_key):
        return slot
    raise Refusal(404, _NO_SUCH_SLOT)


def taken_in(
    routes: Routes, file: SentFile, fault_in: Callable[[bytes], Phrase | None]
) -> StoredFile:
    """It is kept once, however often the handler is run."""

    def keep() -> StoredFile:
        routes.api.spend((_UPLOADS, routes.api.caller.id))
        if fault := fault_in(content := file.content(routes.home, routes.event)):
            file.drop_pieces(routes.home, routes.event)
            raise Refusal(422, fault, field="file")
        return keep_file(routes.event, file.name, content)

    return routes.api.once("file", keep)


def add_routes(routes: Routes) -> None:
    api = routes.api

    def opened(
        entry_id: str, round_key: str, slot_key: str, reason: str
    ) -> tuple[Round, Collecting, Slot, Document]:
        entry, (round, config) = routes.managed_entry(entry_id), routes.round(round_key, Collecting)
        slot = slot_in(config, slot_key)
        if routes.is_organiser:
            need_reason(reason)
        else:
            note_change(routes, round, config, entry)
        blank = Document(entry=entry.id, round=round.key, slot=slot.key)
        return round, config, slot, routes.event.stored(blank)

    def commit(action: str, document: Document, write: Write, reason: str) -> EntryPage:
        event, file = routes.event, document.versions[-1].file
        new = {
            **document.model_dump(include={"entry", "round", "slot"}),
            "file": file.id,
            "sha256": file.sha256,
        }
        # With the entry, so that handing in cannot cross the removal of what it needs.
        routes.contribute(
            write,
            event.save(event.entry(document.entry)),
            *routes.audit(action, new=new, reason=reason),
        )
        return entry_page(routes, document.entry)

    @routes.on("POST", "/pieces", ORGANISER, MENTOR, TEAM, status=201)
    def send_competition_piece(competition: str, body: NewPiece) -> PieceReceipt:
        """Send a part of a file that is too large for one request"""
        return keep_piece(api, routes.event, body)

    @routes.on("PUT", _SLOT, ORGANISER, TEAM)
    def put_document(
        competition: str, entry_id: str, round_key: str, slot_key: str, body: NewDocument
    ) -> EntryPage:
        """Put a file in a slot. What was there is kept as an earlier version

        A team can while the round takes work, and an organiser at any time.
        """
        _, config, slot, document = opened(entry_id, round_key, slot_key, body.reason)
        version = Version(
            file=taken_in(
                routes,
                body.file,
                lambda content: slot.fault_in(body.file.name, content, config.max_file_size_mb),
            ),
            at=routes.arrival,
            by=api.caller.id,
            source="organiser" if routes.is_organiser else "team",
            reason=body.reason,
        )
        page = commit(
            "document.upload", document, filed(routes.event, document, version), body.reason
        )
        body.file.drop_pieces(routes.home, routes.event)
        return page

    @routes.on("POST", f"{_SLOT}/removal", ORGANISER, TEAM)
    def remove_document(
        competition: str, entry_id: str, round_key: str, slot_key: str, body: OnBehalf
    ) -> EntryPage:
        """Empty a slot. Judges no longer see its file"""
        round, _, slot, document = opened(entry_id, round_key, slot_key, body.reason)
        if document.current is None:
            raise Refusal(404, NO_SUCH_FILE)
        is_needed = slot.is_required and round.key in routes.event.entry(entry_id).handed_in
        if is_needed and not routes.is_organiser:
            raise Refusal(409, _NEEDED.fill(title=slot.title))
        document.is_removed = True
        return commit("document.remove", document, routes.event.save(document), body.reason)

    @routes.on("GET", f"{ENTRY}/files/<file_id>", ORGANISER, JUDGE, MENTOR, TEAM)
    def download_document(
        competition: str, entry_id: str, file_id: str, part: PartNumber = 0
    ) -> FilePart:
        """One part of one of its files"""
        entry, sight = require_sight(routes, entry_id)
        files = (
            version.file
            for document in documents_of(routes.event, entry.id)
            for version in document.versions
            if document.round in sight.documents
            and (version is document.current or is_inside(routes, entry))
        )
        return part_of(routes.event, next((one for one in files if one.id == file_id), None), part)
