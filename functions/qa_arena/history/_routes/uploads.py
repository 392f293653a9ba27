"""Sending a run."""

import gzip
import io
import zlib
from collections.abc import Iterator
from typing import IO, Annotated, cast

from pydantic import BaseModel, Field

from ...backends import Api, Rate, SentFile
from ...language import Phrase
from ...projects import ProjectRole, ProjectRoutes
from .._intake import receive
from .._measurements import Measurement
from .._reading.reports import read_reports
from .._reading.source import Source, refusal
from .._report import Counts, MutationScore, Report
from .._run import Origin, RunSummary

_MOST_BYTES = 150 << 20  # of all files together, unpacked
_GZIP_START = b"\x1f\x8b"
_UPLOADS = Rate("runs", 3000, 3600)

_BAD_GZIP = Phrase("Its gzip is damaged or cut off.", "gzip이 손상됐거나 잘려 있습니다.")


class NewRun(Origin):
    files: Annotated[
        list[SentFile],
        Field(max_length=5000, description="JUnit XML, Cobertura XML or LCOV, maybe gzipped"),
    ] = []
    measurements: Annotated[list[Measurement], Field(max_length=1000)] = []
    mutation: MutationScore | None = None


class RunReceipt(BaseModel):
    run: RunSummary
    counts: Annotated[Counts, Field(description="Of this upload alone")]
    is_repeat: bool
    warnings: list[str]


def add_routes(api: Api) -> None:
    home, routes = api.home, ProjectRoutes(api)

    def content_of(file: SentFile) -> IO[bytes]:
        stream = io.BytesIO(content := file.content_to_read(home, routes.project, "files"))
        is_packed = content.startswith(_GZIP_START)
        return cast(IO[bytes], gzip.GzipFile(fileobj=stream)) if is_packed else stream

    def read_files(files: list[SentFile]) -> Report:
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
        for file in body.files:
            file.drop_pieces(home, routes.project)
        if is_repeat:
            api.answer_with(200)
        warnings = [warning.say(api.language) for warning in report.warnings]
        return RunReceipt(run=run, counts=report.counts, is_repeat=is_repeat, warnings=warnings)
