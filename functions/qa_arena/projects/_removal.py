"""The job that clears away what a removed project held."""

from collections.abc import Sequence

from .. import audit
from ..backends import Home, Shard
from ..judge import Result
from ._members import left, members_of
from ._project import folder_of, partition_of
from ._tokens import tokens_of

REMOVAL = "project-removal"


class Removal:
    def __init__(self, home: Home) -> None:
        self._home = home

    def plan(self, subject: str) -> list[Shard]:
        return []

    def merge(self, subject: str, results: Sequence[Result]) -> None:
        store = self._home.store
        for member in members_of(store, subject):
            store.commit(left(member))
        for token in tokens_of(store, subject):
            store.commit(token.revoked())
        store.clear(partition_of(subject))
        self._home.blobs.delete_below(folder_of(subject))

    def fail(self, subject: str) -> None:
        """There is nobody to tell, so the log shows that it has to be looked into."""
        store, action = self._home.store, "project.remove-failed"
        store.commit(audit.record(store, audit.SYSTEM, action, f"project:{subject}"))
