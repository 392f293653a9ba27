"""Who belongs to a project."""

from collections.abc import Iterator

from .. import accounts, audit
from ..backends import Home, Key, Record, Refusal, Store, Write, delete, overwrite, unchanged
from ..language import Phrase
from ._project import Project, ProjectRole, partition_of

MOST_MEMBERS = 500
TOKEN_ACTOR = "project-token:"

_LAST_OWNER = Phrase(
    "This is the project's last owner. Make another first.",
    "프로젝트의 마지막 소유자입니다. 먼저 다른 소유자를 지정하세요.",
)


class Member(Record):
    """It is kept twice: under the project, and under the person."""

    project_id: str
    project_name: str
    user_id: str
    role: ProjectRole

    @property
    def keys(self) -> tuple[Key, Key]:
        return (
            Key(partition_of(self.project_id), f"member#{self.user_id}"),
            Key(f"memberships#{self.user_id}", f"{self.project_name.casefold()}#{self.project_id}"),
        )


def find_member(store: Store, project: Project, user_id: str) -> Member | None:
    return store.get(Member, project.key(f"member#{user_id}"))


def members_of(store: Store, project_id: str) -> list[Member]:
    return [member for _, member in store.each(Member, partition_of(project_id), "member#")]


def memberships_of(store: Store, user_id: str) -> Iterator[Member]:
    return (member for _, member in store.each(Member, f"memberships#{user_id}"))


def joined(project: Project, user_id: str, role: ProjectRole) -> list[Write]:
    member = Member(project_id=project.id, project_name=project.name, user_id=user_id, role=role)
    return [overwrite(key, member) for key in member.keys]


def left(member: Member) -> list[Write]:
    return [*map(delete, member.keys)]


def another_owner_stays(store: Store, member: Member) -> list[Write]:
    """To commit when a member stops being what they are."""
    if member.role is not ProjectRole.OWNER:
        return []
    for other in members_of(store, member.project_id):
        if other.role is ProjectRole.OWNER and other.user_id != member.user_id:
            return [unchanged(other.keys[0], other)]
    raise Refusal(409, _LAST_OWNER)


def erase_memberships(home: Home, user_id: str) -> None:
    """A project that loses its last owner stays, for admins: it holds a team's results."""
    for member in memberships_of(home.store, user_id):
        home.store.commit(left(member))


def name_of(store: Store, actor: str) -> str | None:
    """What to show for who did something. None for a person who was erased."""
    if actor in (audit.OPERATOR, audit.SYSTEM) or actor.startswith(TOKEN_ACTOR):
        return actor.partition(":")[0]
    user = accounts.find_user(store, actor)
    return user.username if user else None
