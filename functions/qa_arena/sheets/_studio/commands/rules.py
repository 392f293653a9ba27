"""`qa-arena studio rules` and `recon`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from .... import terminal
from ....client import ServerOption
from ....judge import BadInput
from ....language import Language, Phrase
from ....projects import ProjectOption
from ....terminal import JsonFlag, LanguageOption
from ..._commands import options
from ..._commands.reading import ColumnOption, choices_in, content_of
from . import words
from .reaching import SheetArgument, studio_of

_HEADS = (
    Phrase("Version", "버전"),
    Phrase("When", "시각"),
    Phrase("Who", "누가"),
    Phrase("How", "방법"),
    Phrase("State", "상태"),
    Phrase("Note", "메모"),
)
_HAS_EDITS = Phrase(
    "{file} has `cases`. In the Studio, edit one case's plan on its page.",
    "{file}에 `cases`가 있습니다. 스튜디오에서는 케이스 화면에서 계획을 편집하세요.",
)
_NOTHING_TO_UNDO = Phrase("There is no change to take back.", "되돌릴 변경이 없습니다.")
_HOW_TO_KEEP = Phrase(
    "This is a draft. Put what is right under `brief` and `pages` in the vocabulary.",
    "초안입니다. 맞는 내용만 어휘 파일의 `brief`와 `pages`에 옮기세요.",
)


def wording_in(file: Path, language: Language) -> dict[str, Any]:
    if (vocabulary := options.vocabulary_in(file)).cases:
        raise BadInput(_HAS_EDITS.say(language, file=file))
    return vocabulary.model_dump(exclude={"cases"})


def rules_command(
    sheet: SheetArgument,
    project: ProjectOption,
    language: LanguageOption,
    vocabulary: Annotated[Path | None, typer.Option(metavar="FILE", help="Replace it.")] = None,
    columns: ColumnOption = None,
    wish: Annotated[str, typer.Option(metavar="TEXT", help="For a model to propose.")] = "",
    accept: Annotated[int | None, typer.Option(metavar="N", help="A model's proposal.")] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take the last change back.")] = False,
    restore: Annotated[int | None, typer.Option(metavar="N", help="An earlier version.")] = None,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List a sheet's versions, or change its rules and see what that does to the plans."""
    with studio_of(project, server, language, as_json) as studio:
        found = studio.sheet(sheet)
        path = f"/sheets/{found['id']}/versions"
        if accept is not None:
            words.report_version(
                studio.call("POST", f"{path}/{accept}/accept"), language, as_json=as_json
            )
        if undo and found["version"]:
            restore = studio.prepared(found["id"], found["version"])["follows"]
        if undo and not restore:
            raise BadInput(_NOTHING_TO_UNDO.say(language))
        given = {
            "vocabulary": vocabulary and wording_in(vocabulary, language),
            "columns": columns and choices_in(columns, [], language).columns,
            "wish": wish,
            "restore": restore,
        }
        if change := {name: one for name, one in given.items() if one}:
            words.report_version(studio.changed(found, **change), language, as_json=as_json)
        versions = studio.remote.every_item(path)
    if as_json:
        terminal.print_json({"in_force": found["version"], "items": versions})
        return
    rows = (
        (
            f"{one['number']} *" if one["number"] == found["version"] else one["number"],
            terminal.local_time(one["at"]),
            *(one[name] or "" for name in ("by", "kind", "status")),
            one["trouble"] or one["note"] or one["source_name"],
        )
        for one in versions
    )
    terminal.print_table(_HEADS, rows, language)


def recon_command(
    sheet: SheetArgument,
    project: ProjectOption,
    language: LanguageOption,
    repository: Annotated[
        bool, typer.Option("--from-repository", help="Not the live app.")
    ] = False,
    archive: Annotated[
        Path | None, typer.Option("--zip", metavar="FILE", help="This repository.")
    ] = None,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Scan the app without changing it, or read its repository, into a draft of a brief."""
    with studio_of(project, server, language, as_json) as studio:
        path, kind = (
            f"{studio.path_of(sheet)}/recon",
            "repository" if repository or archive else "app",
        )
        file = archive and studio.remote.sent_ahead(archive.name, content_of(archive, language))
        studio.call("POST", path, {"kind": kind, "file": file})
        scan = studio.remote.poll(path, lambda scans: scans[kind]["status"] != "scanning")[kind]
    if scan["trouble"]:
        terminal.fail(scan["trouble"], terminal.Exit.COULD_NOT_RUN, as_json=as_json)
    pages = "\n".join(f"{name}: {route}" for name, route in scan["pages"].items())
    parts = filter(None, [scan["brief"], pages, _HOW_TO_KEEP.say(language)])
    terminal.tell(scan, "\n\n".join(parts), as_json=as_json)
