"""A project's members."""

from urllib.parse import unquote

from pydantic import BaseModel

from .. import accounts
from ..backends import Api, Body, Refusal
from ..language import Phrase
from . import _members as members
from ._access import ProjectRoutes
from ._project import ProjectRole

_NO_SUCH_USER = Phrase("Nobody has the username {name}.", "사용자 이름이 {name}인 계정이 없습니다.")
_NOT_A_MEMBER = Phrase("{name} is not a member.", "{name} 님은 구성원이 아닙니다.")
_FULL = Phrase(
    f"A project has {members.MOST_MEMBERS} members at most.",
    f"프로젝트의 구성원은 최대 {members.MOST_MEMBERS}명입니다.",
)
_OWNERS_REMOVE = Phrase(
    "Only an owner removes other members.", "다른 구성원은 소유자만 내보낼 수 있습니다."
)


class MemberChoice(Body):
    role: ProjectRole


class MemberView(BaseModel):
    username: str
    role: ProjectRole


class MemberList(BaseModel):
    items: list[MemberView]


def add_routes(api: Api) -> None:
    store, routes = api.home.store, ProjectRoutes(api)

    def user_called(username: str) -> accounts.User:
        """Never by address: that would tell any owner who has an account."""
        username = unquote(username)
        if "@" not in username and (user := accounts.find_by_login(store, username)):
            return user
        raise Refusal(404, _NO_SUCH_USER.fill(name=username[:50]))

    @routes.on("GET", "/members", ProjectRole.VIEWER, people_only=True)
    def list_members(project: str) -> MemberList:
        """The members, by name"""
        everyone = members.members_of(store, routes.project.id)
        named = ((members.name_of(store, member.user_id), member.role) for member in everyone)
        views = [MemberView(username=name, role=role) for name, role in named if name]
        return MemberList(items=sorted(views, key=lambda view: view.username.casefold()))

    @routes.on("PUT", "/members/<username>", ProjectRole.OWNER, people_only=True)
    def set_member(project: str, username: str, body: MemberChoice) -> MemberView:
        """Add a member, or change their role"""
        user = user_called(username)
        writes = [*members.joined(routes.project, user.id, body.role), accounts.still_exists(user)]
        if before := members.find_member(store, routes.project, user.id):
            writes += [] if before.role is body.role else members.another_owner_stays(store, before)
        elif len(members.members_of(store, routes.project.id)) >= members.MOST_MEMBERS:
            raise Refusal(409, _FULL)
        store.commit(
            routes.audited(
                writes,
                "project.member",
                old={"user": user.id, "role": before.role if before else None},
                new={"user": user.id, "role": body.role},
            )
        )
        return MemberView(username=user.username, role=body.role)

    @routes.on("DELETE", "/members/<username>", ProjectRole.VIEWER, people_only=True)
    def remove_member(project: str, username: str) -> accounts.Done:
        """Leave the project or, as an owner, remove a member"""
        user = user_called(username)
        if user.id != api.caller.id and routes.role is not ProjectRole.OWNER:
            raise Refusal(403, _OWNERS_REMOVE)
        if (member := members.find_member(store, routes.project, user.id)) is None:
            raise Refusal(404, _NOT_A_MEMBER.fill(name=user.username))
        store.commit(
            routes.audited(
                [*members.left(member), *members.another_owner_stays(store, member)],
                "project.member",
                old={"user": user.id, "role": member.role},
                new={"user": user.id, "role": None},
            )
        )
        return accounts.Done()
