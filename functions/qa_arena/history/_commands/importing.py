"""`qa-arena history import`."""

import gc
import glob
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ... import terminal
from ...client import FolderOption, ServerOption
from ...judge import BadInput, unreadable_as_bad_input
from ...language import Language, Phrase
from ...projects import Place, ProjectOption
from ...terminal import JsonFlag, LanguageOption
from . import checkout
from .checkout import CommitOption
from .sending import Sender
from .words import COUNTS, run_title

if TYPE_CHECKING:
    from .._measurements import Measurement
    from .._reading.source import Source

_MOST_BYTES = 2 << 30
_SUFFIXES = (".xml", ".info", ".lcov")
_REPEAT = Phrase("These files were imported before.", "이미 가져온 파일입니다.")
_WAITING = Phrase("Parts still to come: {parts}", "아직 오지 않은 조각: {parts}")
_COVERED = Phrase("Line coverage: {percent:.1f}%", "줄 커버리지: {percent:.1f}%")
_PASSED_OVER = Phrase(
    "{file} is no report of tests or coverage, and was passed over.",
    "{file}은(는) 테스트나 커버리지 보고서가 아니어서 건너뛰었습니다.",
)


def import_reports(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="FILE...",
            help="JUnit XML, Cobertura XML or LCOV, or folders of them.",
            show_default=False,
        ),
    ] = None,
    *,
    project: ProjectOption,
    commit: CommitOption = None,
    branch: Annotated[str | None, typer.Option(metavar="NAME", help="The same.")] = None,
    env: Annotated[str, typer.Option(metavar="NAME", help="Where the tests ran.")] = "",
    run_id: Annotated[
        str, typer.Option(metavar="ID", help="Uploads with the same id are one run.")
    ] = "",
    part: Annotated[
        str, typer.Option(metavar="K/N", help="Which of the run's shards this is.")
    ] = "1/1",
    measure: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=FIGURE", help="Such as boot_heap=245KB. Repeatable."),
    ] = None,
    server: ServerOption = None,
    data: FolderOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Record a run from its reports.

    It exits with 0 once they are stored, whatever they say. `qa-arena gate` decides.
    """
    from .._reading.reports import read_reports

    gc.disable()  # a large report is many objects, of which none is garbage
    place = Place(server, data, language, as_json)
    with place.refusals_as_messages():
        if not (files or measure):
            raise BadInput("Name the reports to import.")
        if not (split := re.fullmatch(r" *(\d{1,9}) */ *(\d{1,9}) *", part)):
            raise BadInput(f"--part is like 2/4, not {part!r}.")
        origin = {"environment": env, "run_id": run_id, "part": split[1], "parts": split[2]}
        sender = Sender.of_this_checkout(place, project, commit, branch, **origin)
        measurements = [*map(_measurement, measure or [])]
        with unreadable_as_bad_input():
            report = read_reports(_sources(files or [], language))
        report.measurements = [*report.measurements, *measurements]
        run, is_repeat = sender.send(report)
    terminal.warn(warning.say(language) for warning in report.warnings)
    counts = report.counts.model_dump()
    terminal.tell(counts, "\n".join(_lines(run, counts, is_repeat, language)), as_json=as_json)


def _measurement(text: str) -> "Measurement":
    from .._measurements import Measurement

    name, _, figure = text.partition("=")
    if measurement := Measurement.read(name, figure):
        return measurement
    raise BadInput(f"--measure is like latency=12.5ms, with no separator of thousands: {text!r}.")


def _sources(paths: Sequence[Path], language: Language) -> Iterator["Source"]:
    from .._reading.reports import is_something_else
    from .._reading.source import Source

    for given in (one for path in paths for one in _matching(path)):
        is_folder, has_reports = given.is_dir(), False
        inside = (one for one in given.rglob("*") if one.suffix.lower() in _SUFFIXES)
        for path in sorted(filter(Path.is_file, inside)) if is_folder else [given]:
            with path.open("rb") as file:
                source = Source(str(path), file, _MOST_BYTES)
                source.locate = partial(checkout.locate, report=path)
                if is_folder and is_something_else(source):
                    terminal.warn([_PASSED_OVER.say(language, file=path)])
                else:
                    has_reports = True
                    yield source
        if not has_reports:
            raise BadInput(f"{given} holds no JUnit XML, Cobertura XML or LCOV.")


def _matching(path: Path) -> list[Path]:
    """A CI's configuration often passes a pattern on unexpanded."""
    found = [] if path.exists() else sorted(glob.glob(str(path), recursive=True))
    return [*map(Path, found)] or [path]


def _lines(
    run: dict[str, Any], counts: dict[str, int], is_repeat: bool, language: Language
) -> Iterator[str]:
    yield run_title(run, language)
    if any(counts.values()):
        yield COUNTS.say(language, **counts)
    if run["coverage"] is not None:
        yield _COVERED.say(language, percent=run["coverage"])
    if run["missing_parts"]:
        yield _WAITING.say(language, parts=", ".join(map(str, run["missing_parts"])))
    if is_repeat:
        yield _REPEAT.say(language)
