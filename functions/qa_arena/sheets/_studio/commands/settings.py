"""`qa-arena studio settings` and `schedule`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from .... import terminal
from ....client import ServerOption
from ....judge import BadInput
from ....language import Phrase
from ....projects import ProjectOption
from ....terminal import JsonFlag, LanguageOption
from ..._commands import options
from .reaching import studio_of

_Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="Of this sheet alone.")]
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_SETTING_HEADS = (Phrase("Setting", "설정"), Phrase("Value", "값"))
_SCHEDULE_HEADS = (
    Phrase("Sheet", "시트"),
    Phrase("Times", "시각"),
    Phrase("Days", "요일"),
    Phrase("Next", "다음 실행"),
    Phrase("Trouble", "문제"),
)
_PROJECT_WIDE = Phrase(
    "--retention, --timeout and --model are of the whole project. Leave out --sheet.",
    "--retention, --timeout, --model은 프로젝트 전체의 설정입니다. --sheet를 빼세요.",
)
_BAD_DAY = Phrase("--day is one of: {days}", "--day는 다음 중 하나입니다: {days}")


def settings_command(
    project: ProjectOption,
    language: LanguageOption,
    sheet: _Sheet = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="The app under test.")
    ] = None,
    env: Annotated[str | None, typer.Option(metavar="NAME", help="For history: staging.")] = None,
    repository: Annotated[str | None, typer.Option(metavar="URL", help="For recon.")] = None,
    accounts: Annotated[
        Path | None, typer.Option(metavar="FILE", help="As for `sheet run`.")
    ] = None,
    retention: Annotated[int | None, typer.Option(metavar="DAYS", help="Of evidence.")] = None,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="For a page to settle.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="off|text|vision", help="What a model may be shown.")
    ] = None,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show or change what sheets run against. An empty value takes an override back."""
    with studio_of(project, server, language, as_json) as studio:
        shared = {"retention_days": retention, "patience": timeout, "model": model}
        if sheet and any(one is not None for one in shared.values()):
            raise BadInput(_PROJECT_WIDE.say(language))
        given = {"url": url, "environment": env, "repository": repository, **shared}
        changes = {name: one for name, one in given.items() if one is not None}
        path = studio.path_of(sheet) if sheet else "/studio/settings"

        def current() -> Any:
            return studio.call("GET", path)["setup"]["own"] if sheet else studio.call("GET", path)

        if changes or accounts:
            body = current() | changes | ({"accounts": _accounts_in(accounts)} if accounts else {})
            studio.call("PUT", f"{path}/setup" if sheet else path, body)
        settings = current()
    if as_json:
        terminal.print_json(settings)
    else:
        names = ", ".join(one["username"] for one in settings["accounts"])
        terminal.print_table(_SETTING_HEADS, (settings | {"accounts": names}).items(), language)


def _accounts_in(file: Path) -> list[dict[str, str]]:
    listed = sorted(options.accounts_in(file), key=lambda one: not one.default)
    return [
        {
            "role": a.role or a.name,
            "username": a.username,
            "password": a.password.get_secret_value(),
        }
        for a in listed
    ]


def schedule_command(
    project: ProjectOption,
    language: LanguageOption,
    sheet: _Sheet = None,
    at: Annotated[list[str] | None, typer.Option(metavar="HH:MM", help="Repeatable.")] = None,
    day: Annotated[
        list[str] | None, typer.Option(metavar="mon…sun", help="By default, all. Repeatable.")
    ] = None,
    zone: Annotated[str, typer.Option(metavar="NAME", help="Such as Asia/Seoul.")] = "UTC",
    off: Annotated[bool, typer.Option("--off", help="End the schedule.")] = False,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the schedules, or set the one of all sheets or of one."""
    with studio_of(project, server, language, as_json) as studio:
        path = f"/sheet-schedules/{studio.sheet(sheet)['id'] if sheet else 'all'}"
        if not (wanted := {one.lower()[:3] for one in day or _DAYS}) <= {*_DAYS}:
            raise BadInput(_BAD_DAY.say(language, days=", ".join(_DAYS)))
        if off:
            studio.call("DELETE", path)
        elif at or day:
            days = sorted(map(_DAYS.index, wanted))
            studio.call("PUT", path, {"times": at or [], "days": days, "zone": zone})
        schedules = studio.remote.every_item("/sheet-schedules")
        names = {one["id"]: one["name"] for one in studio.remote.every_item("/sheets")}
    if as_json:
        terminal.print_json({"items": schedules})
        return
    rows = (
        (
            names.get(one["sheet"], "*"),
            " ".join([*one["timetable"]["times"], one["timetable"]["zone"]]),
            " ".join(_DAYS[number] for number in one["timetable"]["days"]),
            terminal.local_time(one["next_at"]),
            one["trouble"],
        )
        for one in schedules
    )
    terminal.print_table(_SCHEDULE_HEADS, rows, language)
