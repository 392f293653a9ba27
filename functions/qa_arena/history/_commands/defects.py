"""`qa-arena defect ...`."""

import os
import time
from typing import Annotated, Any, Literal

import typer

from ...client import FolderOption, ServerOption
from ...judge import BadInput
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
from . import words
from .reaching import history_of

defect_commands = typer.Typer(help="Track defects that tests found.", no_args_is_help=True)

_Severity = Literal["critical", "high", "medium", "low"]
_Number = Annotated[int, typer.Argument(metavar="NUMBER", min=1, show_default=False)]
_Text = Annotated[str | None, typer.Option()]

# GitHub asks for a second between requests that create something.
_PAUSE_SECONDS = 1
_WORDS = {
    "critical": Phrase("critical", "치명적"),
    "high": Phrase("high", "높음"),
    "medium": Phrase("medium", "보통"),
    "low": Phrase("low", "낮음"),
    "open": Phrase("open", "열림"),
    "acknowledged": Phrase("acknowledged", "확인됨"),
    "resolved": Phrase("resolved", "해결됨"),
    "response": Phrase("RESPONSE OVERDUE", "응답 기한 초과"),
    "resolution": Phrase("RESOLUTION OVERDUE", "해결 기한 초과"),
}
_HEADS = (
    *("#", Phrase("Severity", "심각도"), words.STATUS, Phrase("Resolve by", "해결 기한")),
    *(words.COMPONENT, Phrase("Title", "제목")),
)
_NEXT_RELEASE = Phrase("next release", "다음 릴리스")
_SUMMARY = Phrase(
    "Defect {number} ({severity}, {status}): {title}\nRespond by {respond}. Resolve by {resolve}.",
    "{number}번 결함 ({severity}, {status}): {title}\n응답 기한 {respond}, 해결 기한 {resolve}.",
)


@defect_commands.command("open")
def open_defect(
    test: Annotated[str, typer.Argument(metavar="TEST", show_default=False)],
    project: ProjectOption,
    severity: Annotated[_Severity, typer.Option(case_sensitive=False, show_default=False)],
    language: LanguageOption,
    run: Annotated[
        int | None, typer.Option(metavar="N", help="By default, the test's last failure.")
    ] = None,
    title: Annotated[str, typer.Option(help="By default, the test and its message.")] = "",
    component: Annotated[str, typer.Option(help="By default, the matrix's.")] = "",
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a defect from a test's failure."""
    body = {"test": test, "severity": severity, "run": run, "title": title, "component": component}
    with history_of(Place(server, data, language, as_json), project) as remote:
        defect = remote.call("POST", "/defects", body)
    tell(defect, _summary(defect, language), as_json=as_json)


@defect_commands.command("list")
def list_defects(
    project: ProjectOption,
    language: LanguageOption,
    every: Annotated[bool, typer.Option("--all", help="The resolved ones too.")] = False,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the open defects, the overdue first."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        items = remote.every_item("/defects", show="all" if every else "open", page_size=100)
    rows = (
        [
            *(one["number"], _WORDS[one["severity"]].say(language), _status(one, language)),
            *(_resolve_by(one, language), one["component"] or None, one["title"]),
        ]
        for one in items
    )
    print_json({"items": items}) if as_json else print_table(_HEADS, rows, language)


@defect_commands.command("show")
def show_defect(
    number: _Number,
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show a defect. With --json, `issue` is what an export sends."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        defect = remote.call("GET", f"/defects/{number}")
    lines = [_summary(defect, language), defect["test"], defect["issue_url"]]
    lines.append(f"\n{defect['detail'] or defect['message']}".rstrip())
    tell(defect, "\n".join(filter(None, lines)), as_json=as_json)


@defect_commands.command("change")
def change_defect(
    number: _Number,
    project: ProjectOption,
    language: LanguageOption,
    status: Annotated[Literal["open", "acknowledged", "resolved"] | None, typer.Option()] = None,
    severity: Annotated[_Severity | None, typer.Option(case_sensitive=False)] = None,
    title: _Text = None,
    component: _Text = None,
    reason: Annotated[str, typer.Option(help="For the audit log.")] = "",
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Acknowledge, resolve, reopen or edit a defect."""
    changes = {"status": status, "severity": severity, "title": title, "component": component}
    with history_of(Place(server, data, language, as_json), project) as remote:
        if all(value is None for value in changes.values()):
            raise BadInput("Say what to change, such as --status resolved.")
        defect = remote.call("PUT", f"/defects/{number}", {**changes, "reason": reason})
    tell(defect, _summary(defect, language), as_json=as_json)


@defect_commands.command("export")
def export_defects(
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="[NUMBER...]", help="By default, all open ones.")
    ] = None,
    *,
    project: ProjectOption,
    repository: Annotated[
        str, typer.Option(metavar="OWNER/NAME", envvar="GITHUB_REPOSITORY", show_default=False)
    ],
    api_url: Annotated[
        str, typer.Option(metavar="URL", envvar="GITHUB_API_URL", help="For GitHub Enterprise.")
    ] = "https://api.github.com",
    server: ServerOption = None,
    data: FolderOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Make a GitHub issue of each defect that has none, with the token in GITHUB_TOKEN."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        if not (token := os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN")):
            raise BadInput("Put a token that may write the repository's issues in GITHUB_TOKEN.")
        chosen = [remote.call("GET", f"/defects/{number}") for number in numbers or []]
        body, items, pause = {"repository": repository, "token": token, "api_url": api_url}, [], 0
        for defect in chosen or remote.every_item("/defects", page_size=100):
            if is_new := not defect["issue_url"]:
                time.sleep(pause)
                pause = _PAUSE_SECONDS
                defect = remote.call("POST", f"/defects/{defect['number']}/export", body)
            items.append({key: defect[key] for key in ("number", "issue_url")} | {"is_new": is_new})
            if not as_json:
                print(printable(f"{defect['number']}  {defect['issue_url']}"))
    if as_json:
        print_json({"items": items})


def _status(defect: dict[str, Any], language: Language) -> str:
    return ", ".join(_WORDS[word].say(language) for word in [defect["status"], *defect["overdue"]])


def _resolve_by(defect: dict[str, Any], language: Language) -> str:
    return local_time(moment) if (moment := defect["resolve_by"]) else _NEXT_RELEASE.say(language)


def _summary(defect: dict[str, Any], language: Language) -> str:
    return _SUMMARY.say(
        language,
        **defect | {"severity": _WORDS[defect["severity"]], "status": _status(defect, language)},
        respond=local_time(defect["respond_by"]),
        resolve=_resolve_by(defect, language),
    )
