"""A quarantined test still runs and shows, but does not count against the pass rate."""

from datetime import UTC, date, datetime, time, timedelta

from ..backends import Key, Record, Store, digest, now
from ..projects import Project

LONGEST_QUARANTINE = timedelta(days=366)
_SHOWN_AFTER_ITS_END = timedelta(days=30)


class Quarantine(Record):
    test: str
    owner: str
    reason: str
    until: date  # its last day, in UTC
    created_at: datetime

    @property
    def is_active(self) -> bool:
        return now().date() <= self.until

    @property
    def forgotten_at(self) -> datetime:
        return datetime.combine(self.until, time(), UTC) + _SHOWN_AFTER_ITS_END


def quarantine_key(project: Project, test: str) -> Key:
    return project.key(f"quarantine#{digest(test)}")


def quarantines_of(store: Store, project: Project) -> list[Quarantine]:
    """With those that ended lately. The first to end comes first."""
    found = (one for _, one in store.each(Quarantine, project.partition, "quarantine#"))
    kept = (one for one in found if now() < one.forgotten_at)
    return sorted(kept, key=lambda one: (one.until, one.test))


def quarantined_tests(store: Store, project: Project) -> set[str]:
    return {one.test for one in quarantines_of(store, project) if one.is_active}
