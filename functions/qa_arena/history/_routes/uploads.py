"""Sending a run."""

import gzip
import io
import zlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import IO, Annotated, cast

from pydantic import BaseModel, Field

from ...backends import Api, Body, Rate, Record, delete, new_id, now, overwrite
from ...language import Phrase
from ...projects import ProjectRole, ProjectRoutes
from .._intake import receive
from .._measurements import Measurement
from .._reading.reports import read_reports
from .._reading.source import Source, refusal
from .._report import Counts, MutationScore, Report
from .._run import Origin, RunSummary
from .files import SentFile, decoded

_MOST_PIECES = 20
_MOST_BYTES = 150 << 20  # of all files together, unpacked
_GZIP_START = b"\x1f\x8b"
_PIECES_LAST = timedelta(days=1)
_UPLOADS = Rate("runs", 3000, 3600)
_PIECES = Rate("pieces", 1000, 3600)

_LOST_PIECE = Phrase(
    "One of its pieces is not there, or was used. Send it again.",
    "조각 하나가 없거나 이미 쓰였습니다. 다시 보내세요.",
)
_BAD_GZIP = Phrase("Its gzip is damaged or cut off.", "gzip이 손상됐거나 잘려 있습니다.")


class ReportFile(SentFile):
    """JUnit XML, Cobertura XML or LCOV. Its bytes may be gzipped."""

    pieces: Annotated[
        list[Annotated[str, Field(pattern="^[0-9a-f]{32}$")]],
        Field(max_length=_MOST_PIECES, description="Bytes that were sent before the rest"),
    ] = []


class NewRun(Origin):
    files: Annotated[list[ReportFile], Field(max_length=5000)] = []
    measurements: Annotated[list[Measurement], Field(max_length=1000)] = []
    mutation: MutationScore | None = None


class RunReceipt(BaseModel):
    run: RunSummary
    counts: Annotated[Counts, Field(description="Of this upload alone")]
    is_repeat: bool
    warnings: list[str]


class NewPiece(Body):
    base64: Annotated[str, Field(min_length=1)]


class PieceReceipt(BaseModel):
    id: str


class _Piece(Record):
    sent_at: datetime


def add_routes(api: Api) -> None:
    home, store, routes = api.home, api.home.store, ProjectRoutes(api)

    def folder_of(piece: str) -> str:
        return f"{routes.project.folder}/pieces/{piece}"

    def drop(piece: str) -> None:
        home.blobs.delete_below(folder_of(piece))
        store.commit([delete(routes.project.key(f"piece#{piece}"))])

    def content_of(file: ReportFile) -> IO[bytes]:
        content = b""
        for piece in file.pieces:
            if not store.get(_Piece, routes.project.key(f"piece#{piece}")):
                raise refusal(file.name, _LOST_PIECE)
            content += home.blobs.need(f"{folder_of(piece)}/bytes")
        stream = io.BytesIO(content := content + file.content())
        is_packed = content.startswith(_GZIP_START)
        return cast(IO[bytes], gzip.GzipFile(fileobj=stream)) if is_packed else stream

    def read_files(files: list[ReportFile]) -> Report:
        names = []

        def sources() -> Iterator[Source]:
            earlier = 0
            for file in files:
                names.append(file.name)
                yield (source := Source(file.name, content_of(file), _MOST_BYTES, earlier))
                earlier = source.size

        try:
            return read_reports(sources())
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise refusal(names[-1], _BAD_GZIP) from None

    @routes.on("POST", "/runs", ProjectRole.REPORTER, status=201)
    def import_run(project: str, body: NewRun) -> RunReceipt:
        """Record a run, or a part of one

        All the files are taken, or none. The same upload again answers 200, and changes nothing.
        """
        api.spend((_UPLOADS, api.caller.id))
        report = read_files(body.files)
        report.measurements = [*report.measurements, *body.measurements]
        report.mutation = [*report.mutation, *filter(None, [body.mutation])]
        origin = Origin(**body.model_dump(include=set(Origin.model_fields)))
        run, is_repeat = receive(home, routes.project, api.caller.id, origin, report)
        for piece in {piece for file in body.files for piece in file.pieces}:
            drop(piece)
        if is_repeat:
            api.answer_with(200)
        warnings = [warning.say(api.language) for warning in report.warnings]
        return RunReceipt(run=run, counts=report.counts, is_repeat=is_repeat, warnings=warnings)

    @routes.on("POST", "/pieces", ProjectRole.REPORTER, status=201)
    def send_piece(project: str, body: NewPiece) -> PieceReceipt:
        """Send the next piece of a file that is too large for one request. It lasts a day."""
        api.spend((_PIECES, api.caller.id))
        piece, content = new_id(), decoded("base64", body.base64)
        for sort, old in store.query(_Piece, routes.project.partition, "piece#", limit=20):
            if old.sent_at + _PIECES_LAST < now():
                drop(sort.removeprefix("piece#"))
        home.blobs.put(f"{folder_of(piece)}/bytes", content)
        store.commit([overwrite(routes.project.key(f"piece#{piece}"), _Piece(sent_at=now()))])
        return PieceReceipt(id=piece)
