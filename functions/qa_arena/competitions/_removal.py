"""The job that clears away what a deleted competition held."""

from collections.abc import Sequence

from .. import audit, submissions
from ..backends import Home, Shard, delete
from ..judge import Result
from ._attempts import terms_id
from ._audience import BOOTHS, booth_partition
from ._people import uninvited
from ._records import Member, advice_partition, folder_of, partition_of, seat_key

REMOVAL = "competition-removal"


class Removal:
    """Its subject is `COMPETITION/ROUNDS`, with the number of rounds that it ever had."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def plan(self, subject: str) -> list[Shard]:
        return []

    def merge(self, subject: str, results: Sequence[Result]) -> None:
        store, (competition_id, _, rounds) = self._home.store, subject.partition("/")
        partition = partition_of(competition_id)
        for prefix in ("staff#", "teammate#"):
            for _, member in store.each(Member, partition, prefix):
                seat = [delete(seat_key(member.user_id, competition_id))] if member.user_id else []
                if writes := [*seat, *uninvited(member)]:
                    store.commit(writes)
        for number in range(1, int(rounds) + 1):
            store.commit([delete(submissions.terms_key(terms_id(competition_id, f"r{number}")))])
        for booth in range(BOOTHS):
            store.clear(booth_partition(competition_id, booth))
        store.clear(advice_partition(competition_id))
        store.clear(partition)
        self._home.blobs.delete_below(folder_of(competition_id))

    def fail(self, subject: str) -> None:
        """There is nobody to tell, so the log shows that it has to be looked into."""
        store, about = self._home.store, f"competition:{subject.partition('/')[0]}"
        store.commit(audit.record(store, audit.SYSTEM, "competition.delete-failed", about))
