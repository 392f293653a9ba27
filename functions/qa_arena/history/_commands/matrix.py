"""`qa-arena history matrix`."""

import base64
from pathlib import Path
from typing import Annotated, Any

import typer

from ...client import FolderOption, ServerOption
from ...judge import BadInput, read_bytes
from ...language import Language, Phrase
from ...projects import Place, ProjectOption
from ...terminal import JsonFlag, LanguageOption, print_json, print_table, printable, tell
from .._commits import short
from . import words
from .checkout import CommitOption, current_commit
from .reaching import history_of

_MOST_BYTES = 2 << 20
_TALLY = (Phrase("Planned", "계획"), Phrase("Present", "실행"), Phrase("Passing", "통과"))
_LAYER, _COVERAGE = Phrase("Layer", "계층"), Phrase("Coverage", "커버리지")
_TARGETS, _PRIORITY = Phrase("Targets by phase", "단계별 목표"), Phrase("Priority", "우선순위")
_BASES = {"lines": Phrase("of lines", "줄 기준"), "plan": Phrase("of the plan", "계획 기준")}
_IMPORTED = Phrase(
    "Planned tests: {tests} (P0: {p0}, no priority: {without_priority}). "
    "Components with targets: {components}.",
    "매트릭스: 테스트 {tests}개 (P0 {p0}개, 우선순위 없음 {without_priority}개), "
    "컴포넌트 {components}개.",
)
_REMOVED = Phrase("The project has no matrix.", "이 프로젝트에는 매트릭스가 없습니다.")
_TOTAL = Phrase(
    "Commit {commit}: {planned} planned, {present} present, {passing} passing\n",
    "{commit} 커밋: 계획 {planned}개, 실행 {present}개, 통과 {passing}개\n",
)


def matrix(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE...]", help="YAML, CSV or Markdown.", show_default=False),
    ] = None,
    *,
    project: ProjectOption,
    commit: CommitOption = None,
    remove: Annotated[bool, typer.Option("--remove", help="Have no matrix.")] = False,
    server: ServerOption = None,
    data: FolderOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Import the matrix from files. With none, show how far a commit meets it."""
    place = Place(server, data, language, as_json)
    with place.refusals_as_messages():
        if files and remove:
            raise BadInput("Give files or --remove, not both.")
        sent = [
            {"name": str(file), "base64": base64.b64encode(read_bytes(file, _MOST_BYTES)).decode()}
            for file in files or []
        ]
    with history_of(place, project, may_create=bool(sent)) as remote:
        if sent:
            receipt = remote.call("PUT", "/matrix", {"files": sent})
            tell(receipt, _IMPORTED.say(language, **receipt), as_json=as_json)
        elif remove:
            tell(remote.call("DELETE", "/matrix"), _REMOVED.say(language), as_json=as_json)
        else:
            progress = remote.call("GET", "/matrix", commit=current_commit(commit) or None)
            print_json(progress) if as_json else _show(progress, language)


def _show(progress: dict[str, Any], language: Language) -> None:
    if not (progress["tests"] or progress["components"]):
        print(_REMOVED.say(language))
        return
    commit = short(progress["commit"]) or "-"
    print(printable(_TOTAL.say(language, commit=commit, **progress["total"])))
    print_table((_LAYER, *_TALLY), map(_tally, reversed(progress["layers"])), language)
    if components := progress["components"]:
        print()
        rows = ([*_tally(one), *_coverage(one, language)] for one in components)
        print_table((words.COMPONENT, *_TALLY, _COVERAGE, _TARGETS), rows, language)
    if behind := [row for row in progress["tests"] if row["state"] != "passed"]:
        print()
        rows = (
            [row["id"], row["priority"], words.OUTCOMES[row["state"]].say(language), row["title"]]
            for row in sorted(behind, key=lambda row: row["priority"] or "P9")
        )
        print_table(("ID", _PRIORITY, words.STATUS, words.TEST), rows, language)


def _tally(tally: dict[str, Any]) -> list[object]:
    return [tally["name"] or None, tally["planned"], tally["present"], tally["passing"]]


def _coverage(component: dict[str, Any], language: Language) -> list[object]:
    percent, basis = component["percent"], _BASES[component["basis"]].say(language)
    targets = (
        f"{target['phase']}: {target['percent']:g}% {'✓' if target['is_met'] else '✗'}"
        for target in component["targets"]
    )
    return [None if percent is None else f"{percent:.1f}% {basis}", ", ".join(targets) or None]
