"""Importing entries from a spreadsheet."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field

from ...backends import Body, Rate, Refusal, SentFile, retrying, turn_of
from ...language import Phrase
from .._entries import new_entry, saved_entry
from .._event import NO_SUCH_COMPETITION, Event
from .._importing import Imported, read_entries
from .._people import new_teammate
from .._records import MOST_ENTRIES, EntryCount, HandIn
from .._rounds.intake import IntakeConfig
from .access import ORGANISER, Routes, check_status
from .views import listed

_IMPORTS = Rate("competition-imports", 120, 3600)
_BATCH_ROWS, _BATCH_BYTES = 30, 2 << 20  # a transaction takes a hundred writes, and 4 MB
_NO_ROOM = Phrase(
    f"A competition has {MOST_ENTRIES:,} entries at most, and has room for {{room}} more.",
    f"참가작은 {MOST_ENTRIES:,}개까지이며 {{room}}개를 더 받을 수 있습니다.",
)


class EntryImport(Body):
    file: SentFile
    tab: Annotated[str, Field(max_length=200)] | None = None
    takes_first_tab: Annotated[
        bool, Field(description="If none is named and several have entries. Otherwise, 422")
    ] = False
    is_dry_run: bool = False
    hands_in: Annotated[
        bool, Field(description="Whether they count as handed in, with or without documents")
    ] = True


class RowNote(BaseModel):
    row: int
    text: str


class ImportedRow(BaseModel):
    row: int
    id: Annotated[str | None, Field(description="Null unless it was imported")]
    title: str
    team: str
    category: str | None


class EntryImportReport(BaseModel):
    is_imported: Annotated[bool, Field(description="With any fault, nothing is")]
    tab: Annotated[str, Field(description="That was read")]
    tabs: Annotated[list[str], Field(description="All that have entries")]
    entries: list[ImportedRow]
    skipped: list[RowNote]
    faults: list[RowNote]
    columns: Annotated[dict[str, str], Field(description="Each field, with its header")]
    unused: Annotated[list[str], Field(description="Headers that were not understood")]
    warnings: list[str]


def add_routes(routes: Routes) -> None:
    api, home = routes.api, routes.home

    def add(batch: Sequence[Imported], *, hands_in: bool) -> list[str]:
        """In a transaction of its own. An import that breaks off skips these when it is rerun."""
        if (event := Event.find(home, routes.event.id)) is None:
            raise Refusal(404, NO_SUCH_COMPETITION)
        check_status(intake := event.rounds[0], "planned", "open")
        ids, writes = [], []
        for form, contact, email in batch:
            entry = new_entry(event, form)
            if hands_in:
                entry.handed_in = {intake.key: HandIn(at=routes.arrival, timing="on_time")}
            ids.append(entry.id)
            writes += saved_entry(event, entry)
            writes += [event.save(new_teammate(entry.id, contact, email))] if contact else []
        record = routes.audit("entry.import", new={"entries": listed(ids), "hands_in": hands_in})
        home.store.commit(
            event.contribution([*writes, event.save(event.stored(EntryCount())), *record])
        )
        return ids

    def notes(found: Sequence[tuple[int, Phrase]]) -> list[RowNote]:
        return [RowNote(row=row, text=why.say(api.language)) for row, why in found]

    @routes.on("POST", "/entry-imports", ORGANISER)
    def import_entries(competition: str, body: EntryImport) -> EntryImportReport:
        """Make an entry of each row of a spreadsheet, but for those that are there already"""
        event, ids = routes.event, {}
        routes.round(event.rounds[0].key, IntakeConfig, "planned", "open")
        api.spend((_IMPORTS, api.caller.id))
        content = body.file.content_to_read(home, event)
        with turn_of(f"{event.partition}#import"):  # or two at once would not see each other's
            reading = read_entries(event, content, body.tab, takes_first=body.takes_first_tab)
            if len(reading.rows) > (room := MOST_ENTRIES - len(event.entries)):
                raise Refusal(409, _NO_ROOM.fill(room=room), field="file")
            if is_imported := not (body.is_dry_run or reading.faults):
                batches = _batches([*reading.rows.values()])
                made = [
                    one
                    for batch in batches
                    for one in retrying(partial(add, batch, hands_in=body.hands_in))
                ]
                ids = dict(zip(reading.rows, made, strict=True))
        body.file.drop_pieces(home, event)
        return EntryImportReport(
            is_imported=is_imported,
            tab=reading.tab,
            tabs=reading.tabs,
            entries=[
                ImportedRow(row=row, id=ids.get(row), **vars(one.form))
                for row, one in reading.rows.items()
            ],
            skipped=notes(reading.skipped),
            faults=notes(reading.faults),
            columns=reading.columns,
            unused=reading.unused,
            warnings=[one.say(api.language) for one in reading.warnings],
        )


def _batches(rows: Sequence[Imported]) -> Iterator[list[Imported]]:
    batch: list[Imported] = []
    size = 0
    for row in rows:
        batch.append(row)
        size += len(row.form.model_dump_json().encode())
        if len(batch) == _BATCH_ROWS or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
