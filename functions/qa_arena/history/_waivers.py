"""A waiver lets one check of the gate through, for one commit or for a time."""

from datetime import datetime, timedelta

from ..backends import Key, Record, Store, now
from ..projects import Project
from ._commits import is_same_commit

LONGEST_WAIVER = timedelta(days=90)


class Waiver(Record):
    """The store drops it when it ends. The audit log keeps it."""

    id: str
    check: str
    commit: str | None
    until: datetime
    reason: str
    granted_by: str
    created_at: datetime

    def covers(self, commit: str) -> bool:
        return self.commit is None or is_same_commit(self.commit, commit)


def waiver_key(project: Project, waiver_id: str) -> Key:
    return project.key(f"waiver#{waiver_id}")


def waivers_of(store: Store, project: Project) -> list[Waiver]:
    """Those that have not ended."""
    waivers = store.each(Waiver, project.partition, "waiver#")
    return [waiver for _, waiver in waivers if now() < waiver.until]
