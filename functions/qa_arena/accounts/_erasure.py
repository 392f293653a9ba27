"""Erases a person: their account at once, and all that they left behind in a job."""

from collections.abc import Callable, Sequence

from .. import audit
from ..backends import Home, Shard
from ..judge import Result
from ._tokens import tokens_of
from ._users import User, partition_of, remove_user

ERASURE = "erasure"


def erase(home: Home, user: User, *, actor: str, reason: str) -> None:
    old: dict[str, str | int | bool | None] = {"role": user.role}
    home.store.commit(
        [
            *remove_user(home.store, user),
            *home.jobs.enqueue(ERASURE, user.id, owner=user.id),
            *audit.record(home.store, actor, "user.erase", user.subject, old=old, reason=reason),
        ]
    )
    home.jobs.ring()


class Erasure:
    """`erasers` remove what other capabilities keep of a person outside their partition."""

    def __init__(self, home: Home, erasers: Sequence[Callable[[Home, str], None]]) -> None:
        self._home, self._erasers = home, erasers

    def plan(self, subject: str) -> list[Shard]:
        return []

    def merge(self, subject: str, results: Sequence[Result]) -> None:
        store = self._home.store
        self._home.passwords.forget(subject)
        for eraser in self._erasers:
            eraser(self._home, subject)
        for token in tokens_of(store, subject):
            store.commit(token.revoked())
        store.clear(partition_of(subject))

    def fail(self, subject: str) -> None:
        """There is nobody to tell, so the log shows that it has to be looked into."""
        store = self._home.store
        store.commit(audit.record(store, audit.SYSTEM, "user.erase-failed", f"user:{subject}"))
