"""`qa-arena problem import|export`: between a folder and a server."""

from pathlib import Path
from typing import Annotated, Any

import typer

from .. import backends, terminal
from ..client import Client, Refused, ServerOption, ServerTrouble, connected
from ..judge import BadInput
from ..language import Phrase
from ..terminal import Exit, JsonFlag, LanguageOption, printable
from ._bank import folder_named
from ._folder import MANIFEST, load_problem, write_problem

_STATES = {
    "published": Phrase("{slug}: version {version} is published", "{slug}: 버전 {version} 게시됨"),
    "draft": Phrase("{slug}: version {version} is a draft", "{slug}: 버전 {version} 초안"),
    "archived": Phrase("{slug}: version {version} is archived", "{slug}: 버전 {version} 보관됨"),
}
_EXPORTED = Phrase("Wrote {folder}.", "{folder}에 저장했습니다.")


def import_problems(
    folders: Annotated[list[str], typer.Argument(metavar="DIR...", show_default=False)],
    language: LanguageOption,
    publish: Annotated[bool, typer.Option("--publish", help="Check and publish each.")] = False,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Send problems to a server. A slug that it has gets a new version."""
    reports = []
    with connected(server, language, as_json=as_json) as client:
        for fields in list(map(_fields, folders)):
            state = _upload(client, fields) | {"faults": [], "warnings": []}
            reports.append(report := state | _publish(client, state) if publish else state)
            if not as_json:
                is_behind = report["published_version"] != report["version"]
                status = (
                    "draft" if is_behind and report["status"] != "archived" else report["status"]
                )
                headline = _STATES[status].say(language, **report)
                print(printable("\n  ".join([headline, *report["faults"], *report["warnings"]])))
    if as_json:
        terminal.print_json({"problems": reports})
    has_faults = any(report["faults"] for report in reports)
    terminal.finish(Exit.NOT_PASSING if has_faults else Exit.PASSING)


def _fields(name: str) -> dict[str, Any]:
    """Never a bundled problem's: a mistyped folder would undo the edits on the server."""
    from pydantic import ValidationError

    from ._content import Content

    if (folder := folder_named(name)) is None:
        raise BadInput(f"{name} is not a folder with a {MANIFEST}.")
    problem = load_problem(folder)
    try:
        return Content.from_problem(problem).model_dump()
    except ValidationError as error:
        fault = backends.Refusal.of_invalid([{**e, "loc": ("", *e["loc"])} for e in error.errors()])
        raise BadInput(f"{problem.slug}: {fault}") from None


def _upload(client: Client, fields: dict[str, Any]) -> Any:
    try:
        return client.call("PUT", f"/api/admin/problems/{fields['slug']}", fields)
    except Refused as refusal:
        if refusal.status != 404:
            raise
    return client.call("POST", "/api/admin/problems", fields)


def _is_checked(problem: Any) -> bool:
    return not problem["check"] or problem["check"]["status"] != "PENDING"


def _publish(client: Client, state: dict[str, Any]) -> dict[str, Any]:
    path = f"/api/admin/problems/{state['id']}"
    try:
        found = client.call("POST", f"{path}/publish", {})
    except Refused as refusal:
        if refusal.status != 422:
            raise
        return {"faults": [error["message"] for error in refusal.errors]}
    if not _is_checked(found):
        found = client.poll(path, _is_checked, version=state["version"])
    check = found["check"]
    if check and check["status"] == "ERROR":
        raise ServerTrouble(f"The check of {state['slug']} could not run.")
    known = {name: found[name] for name in state if name in found}
    return known | {"faults": check["faults"] if check else []}


def export_problem(
    name: Annotated[str, typer.Argument(metavar="SLUG|ID", show_default=False)],
    language: LanguageOption,
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="By default, its slug.")
    ] = None,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a server's problem into a new folder."""
    from urllib.parse import quote

    from ._content import Content

    with connected(server, language, as_json=as_json) as client:
        fields = client.call("GET", f"/api/admin/problems/{quote(name, safe='')}")
        problem = Content(**{key: fields[key] for key in Content.model_fields}).to_problem()
        write_problem(problem, folder := folder or Path(problem.slug))
    if as_json:
        terminal.print_json({"slug": problem.slug, "folder": str(folder)})
    else:
        print(printable(_EXPORTED.say(language, folder=folder)))
