"""`qa-arena history runs`, `run` and `remove-run`."""

from typing import Annotated, Any

import typer

from ...client import FolderOption, ServerOption
from ...language import Language, Phrase
from ...projects import Place, ProjectOption
from ...terminal import (
    JsonFlag,
    LanguageOption,
    local_time,
    print_json,
    print_table,
    printable,
    tell,
)
from .._commits import short
from . import words
from .reaching import history_of

_Number = Annotated[int, typer.Argument(metavar="NUMBER", min=1, show_default=False)]

_HEADS = (
    *("#", words.WHEN, words.COMMIT, Phrase("Branch", "브랜치"), Phrase("Environment", "환경")),
    *(Phrase("Passed", "통과"), Phrase("Failed", "실패"), Phrase("Errors", "오류")),
    *(Phrase("Skipped", "건너뜀"), ""),
)
_OUTAGE, _INCOMPLETE = Phrase("outage", "전체 장애"), Phrase("parts missing", "조각 누락")
_NO_MESSAGE = Phrase("(no message)", "(메시지 없음)")
_REMOVED = Phrase("Removed run {number}.", "{number}번 실행을 삭제했습니다.")


def list_runs(
    project: ProjectOption,
    language: LanguageOption,
    branch: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    limit: Annotated[int, typer.Option(min=1, max=100, metavar="N")] = 20,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the latest runs."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        runs = remote.call("GET", "/runs", branch=branch, page_size=limit)["items"]
    if as_json:
        print_json({"items": runs})
    else:
        print_table(_HEADS, (_row(run, language) for run in runs), language)


def show_run(
    number: _Number,
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show a run, with its failures grouped by cause."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        run = remote.call("GET", f"/runs/{number}")
    if as_json:
        return print_json(run)
    print(printable(f"{words.run_title(run, language)}  {_remark(run, language)}".rstrip()))
    print(words.COUNTS.say(language, **run["counts"]))
    for one in run["measurements"]:
        print(printable(f"{one['name']} = {one['value']:.12g} {one['unit']}".rstrip()))
    return print_causes(run["causes"], language)


def remove_run(
    number: _Number,
    project: ProjectOption,
    language: LanguageOption,
    reason: Annotated[str, typer.Option(help="For the audit log.")] = "",
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Remove a run that was sent by mistake."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        answer = remote.call("POST", f"/runs/{number}/removal", {"reason": reason})
    tell(answer, _REMOVED.say(language, number=number), as_json=as_json)


def print_causes(causes: list[dict[str, Any]], language: Language) -> None:
    for cause in causes:
        print(printable(f"\n{cause['count']} × {cause['cause'] or _NO_MESSAGE.say(language)}"))
        more = ["…"] if cause["count"] > len(cause["tests"]) else []
        print(printable("\n".join(f"    {test}" for test in [*cause["tests"], *more])))


def _row(run: dict[str, Any], language: Language) -> list[object]:
    origin = [text or None for text in (short(run["commit"]), run["branch"], run["environment"])]
    when, remark = local_time(run["created_at"]), _remark(run, language)
    return [run["number"], when, *origin, *run["counts"].values(), remark]


def _remark(run: dict[str, Any], language: Language) -> str:
    remarks = {_OUTAGE: run["is_outage"], _INCOMPLETE: run["missing_parts"]}
    return ", ".join(remark.say(language) for remark, is_so in remarks.items() if is_so)
