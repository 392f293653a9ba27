"""Routes under a project. Each declares the role in it that its caller needs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar
from urllib.parse import unquote

from .. import audit
from ..backends import Api, Caller, Refusal, Role, Store, Write
from ..language import Phrase
from ._members import TOKEN_ACTOR, find_member
from ._project import NO_SUCH_PROJECT, Project, ProjectRole, find_project
from ._tokens import bearer_of, find_token

PROJECTS = "/api/v1/projects"

Handler = TypeVar("Handler", bound=Callable[..., Any])

_NEEDS = Phrase(
    "This needs the role {role} in the project.", "프로젝트의 {role} 권한이 필요합니다."
)
_PEOPLE_ONLY = Phrase(
    "This needs a person, not a project's token.", "프로젝트 토큰이 아니라 사람이 해야 합니다."
)


def role_in(store: Store, project: Project, caller: Caller) -> ProjectRole | None:
    if caller.id.startswith(TOKEN_ACTOR):
        token = find_token(store, project, caller.token_id)
        return token.role if token else None
    if caller.is_admin:
        return ProjectRole.OWNER
    member = find_member(store, project, caller.id)
    return member.role if member else None


@dataclass(frozen=True)
class _Membership:
    api: Api
    needs: ProjectRole
    people_only: bool

    def identify(self, token: str) -> Caller | None:
        return bearer_of(self.api.home.store, token)

    def admit(self, caller: Caller, route_arguments: Mapping[str, str]) -> None:
        store, name = self.api.home.store, unquote(route_arguments["project"])
        project = find_project(store, name)
        if not (project and (role := role_in(store, project, caller))):
            raise Refusal(404, NO_SUCH_PROJECT.fill(name=name[:64]))
        if self.people_only and caller.id.startswith(TOKEN_ACTOR):
            raise Refusal(403, _PEOPLE_ONLY)
        if not role.includes(self.needs):
            raise Refusal(403, _NEEDS.fill(role=self.needs))
        self.api.context.update(project=project, project_role=role)


class ProjectRoutes:
    def __init__(self, api: Api) -> None:
        self._api = api

    def on(
        self,
        method: Literal["GET", "POST", "PUT", "DELETE"],
        path: str,
        needs: ProjectRole,
        *,
        people_only: bool = False,
        status: int = 200,
        creates: bool = False,
    ) -> Callable[[Handler], Handler]:
        """`path` goes on from the project's own. The handler takes the name as `project`."""
        return self._api.on(
            method,
            f"{PROJECTS}/<project>{path}",
            who=Role.LEARNER,
            guard=_Membership(self._api, needs, people_only),
            status=status,
            creates=creates,
        )

    @property
    def project(self) -> Project:
        project: Project = self._api.context["project"]
        return project

    @property
    def role(self) -> ProjectRole:
        role: ProjectRole = self._api.context["project_role"]
        return role

    def audited(
        self,
        writes: Sequence[Write],
        action: str,
        *,
        old: audit.Values | None = None,
        new: audit.Values | None = None,
        reason: str = "",
    ) -> list[Write]:
        """With the event that tells of them, and only while the project is there."""
        store, actor, subject = self._api.home.store, self._api.caller.id, self.project.subject
        event = audit.record(store, actor, action, subject, old=old, new=new, reason=reason)
        return [*writes, self.project.still_exists(), *event]
