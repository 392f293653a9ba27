"""`qa-arena gate`, and `qa-arena history rules`, `waive`, `unwaive` and `release`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from ... import terminal
from ...client import FolderOption, ServerOption, path_to
from ...judge import BadInput
from ...language import Language, Phrase
from ...projects import Place, ProjectOption
from ...terminal import (
    Exit,
    JsonFlag,
    LanguageOption,
    local_time,
    print_json,
    print_table,
    printable,
    tell,
)
from .. import _gate_phrases as say
from .._commits import short
from . import words
from .checkout import CommitOption, current_commit
from .reaching import history_of

_COLOURS = {"passed": "green", "blocked": "bold red", "waived": "yellow"}
_LISTS = ("budgets", "environments")
_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_RULE, _VALUE = Phrase("Rule", "규칙"), Phrase("Value", "값")
_WAIVED = Phrase("Waived {check} until {until}: {id}", "{check} 검사를 {until}까지 면제: {id}")
_WITHDRAWN = Phrase("Withdrew the waiver.", "면제를 철회했습니다.")
_RELEASED = Phrase("Recorded the release {name}.", "{name} 릴리스를 기록했습니다.")
_BY, _NAME = Phrase("By", "승인"), Phrase("Name", "이름")


def gate_command(
    project: ProjectOption,
    language: LanguageOption,
    commit: CommitOption = None,
    markdown: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a summary for a pull request.")
    ] = None,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Exit with 0 if a commit may be released by the project's rules, or else with 1."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        verdict = remote.call("GET", "/gate", commit=current_commit(commit) or None)
        if markdown:
            with terminal.writing(markdown, language):
                markdown.write_text(verdict["markdown"], encoding="utf-8")
    print_json(verdict) if as_json else _show(verdict, language)
    terminal.finish(Exit.PASSING if verdict["passed"] is True else Exit.NOT_PASSING)


def _show(verdict: dict[str, Any], language: Language) -> None:
    from rich.text import Text  # slow to import, and --json has no use for it

    with (console := terminal.console()):
        for check in verdict["checks"]:
            status = say.STATUSES[check["status"]].say(language)
            key = "" if check["status"] == "passed" else printable(f"  [{check['key']}]")
            line = Text.assemble((status, _COLOURS[check["status"]]), "  ")
            line.append(printable(check["reason"])).append(key, "dim")
            terminal.print_indented(console, line)
            waiver = check["waiver"]
            waived = [say.WAIVED_FOR.say(language, reason=waiver["reason"])] if waiver else []
            for detail in [*waived, *(check["details"] if key else [])]:
                terminal.print_indented(console, Text(printable(detail)), 4)
        for note in verdict["notes"]:
            terminal.print_indented(console, Text(printable(note), "yellow"))
        words, colour = (say.PASSES, "green") if verdict["passed"] else (say.BLOCKS, "red")
        last = ": ".join(filter(None, [words.say(language), short(verdict["commit"])]))
        console.print(Text(f"\n{printable(last)}", f"bold {colour}"))


def rules(
    changes: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[RULE=VALUE...]",
            help="Such as min_coverage=80, phase=1, or 'budgets=heap > 200 KB; boot < 2 s'. "
            "With no value, a rule takes its default.",
            show_default=False,
        ),
    ] = None,
    *,
    project: ProjectOption,
    server: ServerOption = None,
    data: FolderOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Show the rules of the gate, or change some."""
    place = Place(server, data, language, as_json)
    with history_of(place, project, may_create=bool(changes)) as remote:
        current = remote.call("GET", "/rules")
        if changes:
            wanted = current | dict(_change(change, current) for change in changes)
            given = {rule: value for rule, value in wanted.items() if value != ""}
            current = remote.call("PUT", "/rules", given)
    rows = ((rule, _as_typed(value)) for rule, value in current.items())
    print_json(current) if as_json else print_table((_RULE, _VALUE), rows, language)


def _change(text: str, current: dict[str, Any]) -> tuple[str, object]:
    name, has_value, value = (part.strip() for part in text.partition("="))
    if (rule := name.lower().replace("-", "_")) not in current or not has_value:
        raise BadInput(f"{text!r} is not RULE=VALUE. The rules are {', '.join(current)}.")
    if rule in _LISTS:
        separated = value.replace(",", ";") if rule == "environments" else value
        return rule, [one.strip() for one in separated.split(";") if one.strip()]
    if isinstance(current[rule], bool):
        return rule, _SWITCHES.get(value.lower(), value)
    return rule, value.removesuffix("%")


def _as_typed(value: object) -> str | None:
    if isinstance(value, list):
        return "; ".join(value) or None
    if isinstance(value, float):
        return f"{value:g}"
    return value if isinstance(value, str | None) else json.dumps(value)


def waive(
    check: Annotated[
        str | None,
        typer.Argument(metavar="[CHECK]", help="As the gate shows it, such as p0:INT-05."),
    ] = None,
    *,
    project: ProjectOption,
    reason: Annotated[str | None, typer.Option(help="Why.")] = None,
    commit: CommitOption = None,
    until: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="For every commit, to the end of this day in UTC."),
    ] = None,
    server: ServerOption = None,
    data: FolderOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Let one check of the gate through. With none, list the waivers."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        if check or reason or until:
            if not (check and reason):
                raise BadInput("A waiver needs a check and --reason.")
            terms = {
                "commit": None if until and not commit else current_commit(commit) or None,
                "until": until and f"{until}T23:59:59Z",
            }
            made = remote.call("POST", "/waivers", {"check": check, "reason": reason, **terms})
            text = _WAIVED.say(language, **made | {"until": local_time(made["until"])})
            return tell(made, text, as_json=as_json)
        answer = remote.call("GET", "/waivers")
    heads = ("ID", say.HEADS[1], words.COMMIT, words.UNTIL, _BY, words.REASON)
    rows = (
        [
            *(one["id"], one["check"], one["commit"] and short(one["commit"])),
            *(local_time(one["until"]), one["granted_by"], one["reason"]),
        ]
        for one in answer["items"]
    )
    return print_json(answer) if as_json else print_table(heads, rows, language)


def unwaive(
    waiver: Annotated[str, typer.Argument(metavar="ID", show_default=False)],
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Withdraw a waiver."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        answer = remote.call("DELETE", path_to("/waivers", waiver))
    tell(answer, _WITHDRAWN.say(language), as_json=as_json)


def release(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="Such as v1.4.")] = None,
    *,
    project: ProjectOption,
    commit: CommitOption = None,
    server: ServerOption = None,
    data: FolderOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Record the release of a commit that passes the gate. With no name, list releases."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        if name:
            made = remote.call(
                "POST", "/releases", {"name": name, "commit": current_commit(commit)}
            )
            return tell(made, _RELEASED.say(language, **made), as_json=as_json)
        items = remote.every_item("/releases")
    rows = ((one["name"], short(one["commit"]), local_time(one["created_at"])) for one in items)
    heads = (_NAME, words.COMMIT, words.WHEN)
    return print_json({"items": items}) if as_json else print_table(heads, rows, language)
