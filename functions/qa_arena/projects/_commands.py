"""`qa-arena project ...`."""

from typing import Annotated, Literal

import typer

from ..client import FolderOption, ServerOption, path_to
from ..judge import BadInput
from ..language import Phrase
from ..terminal import JsonFlag, LanguageOption, local_time, print_json, print_table, tell
from ._reaching import PROJECTS, Place, ProjectOption

commands = typer.Typer(help="A team's projects, members and tokens.", no_args_is_help=True)

_Name = Annotated[str, typer.Argument(metavar="NAME", show_default=False)]
_Username = Annotated[str, typer.Argument(metavar="USERNAME", show_default=False)]
_Role = Annotated[Literal["viewer", "reporter", "tester", "owner"], typer.Option()]

_NAME, _ROLE = Phrase("Name", "이름"), Phrase("Role", "역할")
_MADE, _ENDS = Phrase("Made", "만든 때"), Phrase("Expires", "만료")
_CREATED = Phrase("Made the project {name}.", "{name} 프로젝트를 만들었습니다.")
_REMOVED = Phrase("Removed {name}.", "{name}을(를) 삭제했습니다.")
_JOINED = Phrase("{username} has the role {role}.", "{username} 님의 권한은 {role}입니다.")
_LEFT = Phrase("{name} is no longer a member.", "{name} 님은 이제 구성원이 아닙니다.")
_REVOKED = Phrase("Revoked the token.", "토큰을 폐기했습니다.")


@commands.command("list")
def list_projects(
    language: LanguageOption,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List your projects."""
    with Place(server, data, language, as_json).client() as client:
        items = client.every_item(PROJECTS)
    rows = ((one["name"], one["role"], local_time(one["created_at"])) for one in items)
    print_json({"items": items}) if as_json else print_table((_NAME, _ROLE, _MADE), rows, language)


@commands.command("create")
def create_project(
    name: _Name,
    language: LanguageOption,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a project. The first import does so too."""
    with Place(server, data, language, as_json).client(may_create=True) as client:
        project = client.call("POST", PROJECTS, {"name": name})
    tell(project, _CREATED.say(language, name=project["name"]), as_json=as_json)


@commands.command("delete")
def delete_project(
    name: _Name,
    language: LanguageOption,
    yes: Annotated[bool, typer.Option("--yes", help="It cannot be undone.")] = False,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Remove a project with all its runs and defects."""
    with Place(server, data, language, as_json).project(name) as remote:
        if not yes:
            raise BadInput(f"This removes {name} with all its runs, for good. To go on, add --yes.")
        answer = remote.call("DELETE", "")
    tell(answer, _REMOVED.say(language, name=name), as_json=as_json)


@commands.command("members")
def list_members(
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the members."""
    with Place(server, data, language, as_json).project(project) as remote:
        answer = remote.call("GET", "/members")
    rows = ((member["username"], member["role"]) for member in answer["items"])
    print_json(answer) if as_json else print_table((_NAME, _ROLE), rows, language)


@commands.command("add-member")
def add_member(
    username: _Username,
    project: ProjectOption,
    language: LanguageOption,
    role: _Role = "tester",
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Add a member, or change their role."""
    with Place(server, data, language, as_json).project(project) as remote:
        member = remote.call("PUT", path_to("/members", username), {"role": role})
    tell(member, _JOINED.say(language, **member), as_json=as_json)


@commands.command("remove-member")
def remove_member(
    username: _Username,
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Remove a member, or leave."""
    with Place(server, data, language, as_json).project(project) as remote:
        answer = remote.call("DELETE", path_to("/members", username))
    tell(answer, _LEFT.say(language, name=username), as_json=as_json)


@commands.command("tokens")
def list_tokens(
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the tokens."""
    with Place(server, data, language, as_json).project(project) as remote:
        answer = remote.call("GET", "/tokens")
    rows = (
        (one["id"], one["name"], one["role"], one["expires_at"] and local_time(one["expires_at"]))
        for one in answer["items"]
    )
    print_json(answer) if as_json else print_table(("ID", _NAME, _ROLE, _ENDS), rows, language)


@commands.command("add-token")
def add_token(
    name: _Name,
    project: ProjectOption,
    language: LanguageOption,
    role: _Role = "reporter",
    days: Annotated[int | None, typer.Option(help="By default it never expires.")] = None,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a new token that reaches only this project, for QA_ARENA_TOKEN in CI."""
    with Place(server, data, language, as_json).project(project) as remote:
        issued = remote.call("POST", "/tokens", {"name": name, "role": role, "days": days})
    tell(issued, str(issued["token"]), as_json=as_json)


@commands.command("revoke-token")
def revoke_token(
    token_id: Annotated[str, typer.Argument(metavar="ID", show_default=False)],
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Revoke a token."""
    with Place(server, data, language, as_json).project(project) as remote:
        answer = remote.call("DELETE", path_to("/tokens", token_id))
    tell(answer, _REVOKED.say(language), as_json=as_json)
