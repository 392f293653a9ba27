"""Tokens that reach one project and nothing else."""

from .. import accounts
from ..backends import Caller, Key, Role, Store, digest
from ._members import TOKEN_ACTOR
from ._project import Project, ProjectRole, partition_of


class ProjectToken(accounts.BearerToken):
    project_id: str
    role: ProjectRole

    @property
    def keys(self) -> tuple[Key, Key]:
        return _secret_key(self.hash), Key(partition_of(self.project_id), f"token#{self.id}")


def issue(
    project: Project, name: str, role: ProjectRole, days: int | None
) -> tuple[str, ProjectToken]:
    return ProjectToken.issue("qap", name, days, project_id=project.id, role=role)


def bearer_of(store: Store, secret: str) -> Caller | None:
    token = store.get(ProjectToken, _secret_key(digest(secret)))
    if token and not token.has_expired:
        return Caller(TOKEN_ACTOR + token.id, Role.LEARNER, token.id)
    return None


def find_token(store: Store, project: Project, token_id: str) -> ProjectToken | None:
    return store.get(ProjectToken, project.key(f"token#{token_id}"))


def tokens_of(store: Store, project_id: str) -> list[ProjectToken]:
    return [token for _, token in store.each(ProjectToken, partition_of(project_id), "token#")]


def _secret_key(hashed: str) -> Key:
    return Key(f"project-token#{hashed}")
