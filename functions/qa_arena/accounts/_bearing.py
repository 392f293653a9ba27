"""What a person's token and a project's have in common. Only a secret's hash is kept."""

import secrets
from abc import abstractmethod
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from ..backends import Api, Body, Key, Record, Write, delete, digest, new_id, now, save

MOST_TOKENS = 100


class BearerToken(Record):
    id: str
    name: str
    hash: str
    created_at: datetime
    expires_at: datetime | None

    @classmethod
    def issue(cls, prefix: str, name: str, days: int | None, **own: Any) -> tuple[str, Self]:
        """With its secret."""
        secret, moment = f"{prefix}_{secrets.token_urlsafe(32)}", now()
        end = moment + timedelta(days=days) if days else None
        token = cls(
            id=new_id(), name=name, hash=digest(secret), created_at=moment, expires_at=end, **own
        )
        return secret, token

    @property
    @abstractmethod
    def keys(self) -> tuple[Key, Key]:
        """To find it by its secret, and by its owner."""

    @property
    def has_expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= now()

    def saved(self) -> list[Write]:
        return [save(key, self, self.expires_at) for key in self.keys]

    def revoked(self) -> list[Write]:
        return [*map(delete, self.keys)]


class NewToken(Body):
    name: Annotated[str, Field(pattern=r"\S", max_length=100)]
    days: Annotated[int | None, Field(ge=1, le=3650, description="Null: it never expires")] = None


class ApiToken(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: str
    name: str
    created_at: datetime
    expires_at: datetime | None


class IssuedToken(BaseModel):
    id: str
    token: Annotated[str | None, Field(description="Shown once: null if the request is repeated")]


def hand_out(api: Api, token: BearerToken, secret: str, writes: Sequence[Write]) -> IssuedToken:
    """Commits it, with `writes`."""
    answer, again = (IssuedToken(id=token.id, token=shown) for shown in (secret, None))
    return api.create([*token.saved(), *writes], answer, again)
