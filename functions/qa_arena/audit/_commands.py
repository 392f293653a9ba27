"""`qa-arena audit ...`."""

import re
import sys
from typing import Annotated

import typer

from .. import backends, terminal
from ..client import FolderOption, ServerOption, connected, means_a_folder
from ..judge import BadInput
from ..language import Phrase
from ..terminal import Exit, JsonFlag, LanguageOption, StackOption, printable

commands = typer.Typer(help="Verify and export the audit log.", no_args_is_help=True)

_INTACT = Phrase(
    "The log is intact: {events} events.\nAnchor: {anchor}",
    "감사 로그가 온전합니다: 이벤트 {events}건.\n앵커: {anchor}",
)
_COMPARED = Phrase("It matches its locked copies.", "잠긴 사본과도 일치합니다.")
_COPIED = Phrase("Copied {count} events.", "이벤트 {count}건을 복사했습니다.")
_PATH = "/api/admin/audit/verification"
_BROKEN = Phrase("The log has been tampered with:", "감사 로그가 변조됐습니다:")


@commands.command("verify")
def verify_log(
    language: LanguageOption,
    data: FolderOption = None,
    stack: StackOption = None,
    server: ServerOption = None,
    anchor: Annotated[
        str | None, typer.Option(help="What an earlier verification printed.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check that no event was changed or removed."""
    from ._verification import ANCHOR, verify

    with terminal.bad_input_as_message(as_json=as_json):
        if anchor and not re.match(ANCHOR, anchor):
            raise BadInput("That is not an anchor as `audit verify` prints it.")
    if stack or means_a_folder(data, server):
        with backends.operated_home(data, stack, as_json=as_json) as home:
            report = verify(home.store, anchor, language, vault=home.vault).model_dump()
    else:
        with connected(server, language, as_json=as_json) as client:
            report = client.call("GET", _PATH, anchor=anchor)
            while cursor := report["next_cursor"]:
                page = client.call("GET", _PATH, anchor=anchor, cursor=cursor)
                report = page | {"faults": report["faults"] + page["faults"]}
    if as_json:
        terminal.print_json(report)
    elif report["is_intact"]:
        print(_INTACT.say(language, **report))
        if report["has_copies"]:
            print(_COMPARED.say(language))
    else:
        print(printable("\n  ".join([_BROKEN.say(language), *report["faults"]])))
    terminal.finish(Exit.PASSING if report["is_intact"] else Exit.NOT_PASSING)


@commands.command("copy")
def copy_log(
    language: LanguageOption,
    stack: Annotated[str, typer.Option(metavar="NAME", show_default=False)],
    as_json: JsonFlag = False,
) -> None:
    """On AWS, make the locked copies that are missing."""
    from ._copies import copy_missing

    with backends.operated_home(None, stack, as_json=as_json) as home:
        assert home.vault
        count = copy_missing(home.store, home.vault)
    terminal.print_json({"copied": count}) if as_json else print(_COPIED.say(language, count=count))


@commands.command("export")
def export_log(
    language: LanguageOption,
    server: ServerOption = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="CSV instead of JSON lines.")] = False,
    actor: Annotated[str | None, typer.Option(metavar="ID")] = None,
    action: Annotated[str | None, typer.Option(help="Or its beginning, such as user.")] = None,
    subject: Annotated[str | None, typer.Option(metavar="KIND:ID")] = None,
) -> None:
    """Print a server's events, newest first."""
    wanted = {"actor": actor, "action": action, "subject": subject}
    wanted["format"] = "csv" if as_csv else "jsonl"
    with connected(server, language, as_json=False) as client:
        while True:
            answer = client.send("GET", "/api/admin/audit/export", None, **wanted)
            sys.stdout.buffer.write(answer.content)
            if not (cursor := answer.headers.get("x-next-cursor")):
                return
            wanted["cursor"] = cursor
