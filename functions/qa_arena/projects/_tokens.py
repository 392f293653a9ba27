"""Tokens that reach one project and nothing else. Only their hashes are kept."""

import secrets
from datetime import datetime, timedelta

from ..backends import Caller, Key, Record, Role, Store, Write, delete, digest, new_id, now, save
from ._members import TOKEN_ACTOR
from ._project import Project, ProjectRole, partition_of


class ProjectToken(Record):
    id: str
    project_id: str
    name: str
    role: ProjectRole
    hash: str
    created_at: datetime
    expires_at: datetime | None

    @property
    def keys(self) -> tuple[Key, Key]:
        """To find it by its secret, and by its project."""
        return _secret_key(self.hash), Key(partition_of(self.project_id), f"token#{self.id}")

    @property
    def is_valid(self) -> bool:
        return self.expires_at is None or now() < self.expires_at


def issue(
    project: Project, name: str, role: ProjectRole, days: int | None
) -> tuple[str, ProjectToken, list[Write]]:
    secret = f"qap_{secrets.token_urlsafe(32)}"
    token = ProjectToken(
        id=new_id(),
        project_id=project.id,
        name=name,
        role=role,
        hash=digest(secret),
        created_at=now(),
        expires_at=now() + timedelta(days=days) if days else None,
    )
    return secret, token, [save(key, token, token.expires_at) for key in token.keys]


def bearer_of(store: Store, secret: str) -> Caller | None:
    token = store.get(ProjectToken, _secret_key(digest(secret)))
    if token and token.is_valid:
        return Caller(TOKEN_ACTOR + token.id, Role.LEARNER, token.id)
    return None


def find_token(store: Store, project: Project, token_id: str) -> ProjectToken | None:
    return store.get(ProjectToken, project.key(f"token#{token_id}"))


def tokens_of(store: Store, project_id: str) -> list[ProjectToken]:
    return [token for _, token in store.each(ProjectToken, partition_of(project_id), "token#")]


def revoke(token: ProjectToken) -> list[Write]:
    return [*map(delete, token.keys)]


def _secret_key(hashed: str) -> Key:
    return Key(f"project-token#{hashed}")
