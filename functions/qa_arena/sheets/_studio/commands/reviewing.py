"""`qa-arena studio review`, `approve` and `defect`."""

import base64
from pathlib import Path
from typing import Annotated

import typer

from .... import terminal
from ....client import ServerOption
from ....judge import BadInput
from ....language import Language, Phrase
from ....projects import ProjectOption
from ....terminal import JsonFlag, LanguageOption
from ..._commands import options
from . import words
from .reaching import CaseArgument, SheetArgument, Studio, studio_of

_SUFFIXES = {"text": "txt", "console": "txt", "trace": "zip"}

_NOT_RUN = Phrase("{id} has not run as it is now.", "지금 내용의 {id}을(를) 실행한 적이 없습니다.")
_ANOTHER_RUN = Phrase(
    "{id} has run again since. Look at it first.", "{id}이(가) 다시 실행됐습니다. 먼저 확인하세요."
)
_RUN = Phrase("Run: {run}", "실행: {run}")
_OPENED = Phrase("The defect {defect} is open.", "{defect}번 결함을 등록했습니다.")


def review_command(
    sheet: SheetArgument,
    case: CaseArgument,
    project: ProjectOption,
    language: LanguageOption,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="For its evidence.")] = None,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what came of a case the last time, and fetch its screenshot and its trace."""
    with studio_of(project, server, language, as_json) as studio:
        path, files = _latest(studio, sheet, case, language), []
        details = studio.call("GET", path)
        for kind, pieces in details["evidence"].items():
            if out:
                parts = (
                    studio.call("GET", f"{path}/evidence/{kind}", piece=n) for n in range(pieces)
                )
                files.append(out / f"{kind}.{_SUFFIXES.get(kind, 'png')}")
                options.write(files[-1], b"".join(base64.b64decode(one["base64"]) for one in parts))
    lines = [words.line_of(details, language)]
    lines += [f"  {one['step']}: {one['detail']}" for one in details["heal_events"]]
    lines += [
        f"  {'✓' if one['outcome'] == 'met' else '✗'} {one['clause']}  {one['reason']}".rstrip()
        for one in details["checks"]
    ]
    lines += [_RUN.say(language, **details), *map(str, files)]
    terminal.tell(details, "\n".join(lines), as_json=as_json)


def approve_command(
    sheet: SheetArgument,
    case: CaseArgument,
    project: ProjectOption,
    language: LanguageOption,
    run: Annotated[
        str | None, typer.Option("--run", metavar="RUN", help="Only if this is still its latest.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take it back instead.")] = False,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Approve the screen that a held case ended on. Look at it first."""
    with studio_of(project, server, language, as_json) as studio:
        path = _latest(studio, sheet, case, language)
        if run and f"/{run}/" not in path:
            raise BadInput(_ANOTHER_RUN.say(language, id=case))
        details = studio.call("DELETE" if undo else "POST", f"{path}/approval")
    terminal.tell(details, words.line_of(details, language), as_json=as_json)


def defect_command(
    sheet: SheetArgument,
    case: CaseArgument,
    project: ProjectOption,
    language: LanguageOption,
    severity: Annotated[str, typer.Option(metavar="critical|high|medium|low")] = "medium",
    title: Annotated[str, typer.Option(metavar="TEXT", help="By default, the case's.")] = "",
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Open a defect for a case that did not pass."""
    with studio_of(project, server, language, as_json) as studio:
        path = _latest(studio, sheet, case, language)
        details = studio.call("POST", f"{path}/defect", {"severity": severity, "title": title})
    terminal.tell(details, _OPENED.say(language, **details), as_json=as_json)


def _latest(studio: Studio, sheet: str, case: str, language: Language) -> str:
    """The path of its outcome."""
    if outcome := studio.case(studio.path_of(sheet), case)["outcome"]:
        return f"/sheet-runs/{outcome['run']}/outcomes/{outcome['number']}"
    raise BadInput(_NOT_RUN.say(language, id=case))
