"""Who is calling, and with what standing."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, Protocol, Self


class Ranked(StrEnum):
    """Roles, listed from the lowest."""

    def includes(self, other: Self) -> bool:
        order = list(type(self))
        return order.index(self) >= order.index(other)


class Role(Ranked):
    """Each may do all that the ones before it may."""

    LEARNER = "learner"
    AUTHOR = "author"
    ADMIN = "admin"
    SUPER_ADMIN = "super-admin"


class Caller(NamedTuple):
    id: str
    role: Role
    token_id: str

    @property
    def is_admin(self) -> bool:
        return self.role.includes(Role.ADMIN)


class Guard(Protocol):
    """For a route about something with members of its own, such as a project."""

    @property
    def needs(self) -> str:
        """What it asks of a caller, for the API's description."""

    def identify(self, token: str) -> Caller | None:
        """The bearer of a token that is no person's, and that opens no route without a guard."""

    def admit(self, caller: Caller, route_arguments: Mapping[str, str]) -> None:
        """It raises a refusal, or lets the handler run."""
