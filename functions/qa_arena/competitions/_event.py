"""A competition as one request or job sees it, and the two ways to change it.

A *contribution*, such as a score, commits only if nothing was decided since it began. A *decision*,
such as closing a round, commits only if nothing was decided or contributed since it began. The
loser runs again. So whatever races a decision is either counted in it or refused.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Self, TypeVar

from .. import accounts
from ..backends import Home, Key, Record, Refusal, Write, delete, overwrite, save, unchanged
from ..language import Phrase
from ._records import (
    LISTINGS,
    Competition,
    Entry,
    Kept,
    Listing,
    Member,
    OfRound,
    Part,
    Round,
    Seat,
    advice_partition,
    entry_sort,
    folder_of,
    member_sort,
    partition_of,
    seat_key,
)

NO_SUCH_COMPETITION = Phrase("There is no such competition.", "그런 대회가 없습니다.")
NO_SUCH_ENTRY = Phrase("There is no such entry.", "그런 참가작이 없습니다.")
NO_SUCH_MEMBER = Phrase("There is no such person.", "그런 구성원이 없습니다.")

_DECIDED, _CONTRIBUTED = "mark#decided", "mark#contributed"
_ADVICE = ("advice#", "summary#", "asking#")
_NO_SUCH_ROUND = Phrase("There is no such round.", "그런 라운드가 없습니다.")

K = TypeVar("K", bound=Kept)
Single = TypeVar("Single", bound=OfRound)


class Event:
    """What it has read it keeps, so a change to a record shows in all that is worked out next."""

    def __init__(self, home: Home, competition: Competition, marks: dict[str, Record]) -> None:
        self.home, self.competition, self._marks = home, competition, marks
        self.id = competition.id
        self.partition, self.folder = partition_of(self.id), folder_of(self.id)
        self.subject = f"competition:{self.id}"
        self._read: dict[str, Kept] = {}
        self._usernames: dict[str, str | None] = {}

    @classmethod
    def find(cls, home: Home, competition_id: str) -> Self | None:
        partition = partition_of(competition_id)
        marks = dict(home.store.each(Record, partition, "mark#"))  # before all that they guard
        competition = home.store.get(Competition, Key(partition, "competition"))
        return cls(home, competition, marks) if competition and marks else None

    def decision(self, writes: Sequence[Write]) -> list[Write]:
        """A record that several steps have saved is written as the last one left it."""
        return [
            *{one.item.key: one for one in writes}.values(),
            save(self.key(_DECIDED), self._marks.get(_DECIDED, Record())),
            unchanged(self.key(_CONTRIBUTED), self._marks.get(_CONTRIBUTED)),
        ]

    def contribution(self, writes: Sequence[Write]) -> list[Write]:
        return [*self.aside(writes), overwrite(self.key(_CONTRIBUTED), Record())]

    def aside(self, writes: Sequence[Write]) -> list[Write]:
        """A contribution on which no decision rests, such as a draft, so that it delays none."""
        return [*writes, unchanged(self.key(_DECIDED), self._marks[_DECIDED])]

    def ending(self) -> list[Write]:
        """After this it is not found, and nothing more commits to it."""
        mark = delete(self.key(_DECIDED), self._marks[_DECIDED])
        return [mark, self.delete(self.competition), delete(Key(LISTINGS, self.id))]

    def key(self, sort: str) -> Key:
        return Key(advice_partition(self.id) if sort.startswith(_ADVICE) else self.partition, sort)

    def get(self, kind: type[K], sort: str) -> K | None:
        found = self._read.get(sort) or self.home.store.get(kind, self.key(sort))
        if not isinstance(found, kind):
            return None
        self._read[sort] = found
        return found

    def stored(self, blank: K) -> K:
        """The record in its place, or else the blank one."""
        return self.get(type(blank), blank.sort) or self.keep(blank)

    def keep(self, record: K) -> K:
        self._read[record.sort] = record
        return record

    def each(self, kind: type[K], prefix: str) -> Iterator[K]:
        for sort, found in self.home.store.each(kind, self.key(prefix).partition, prefix):
            known = self._read.setdefault(sort, found)
            yield known if isinstance(known, kind) else found

    def of_round(self, kind: type[Single], round: Round) -> Single:
        return self.stored(kind(round=round.key))

    def save(self, record: Kept) -> Write:
        return save(self.key(record.sort), record)

    def delete(self, record: Kept) -> Write:
        return delete(self.key(record.sort), record)

    def listing(self) -> Write:
        return overwrite(Key(LISTINGS, self.id), Listing(is_public=self.is_public))

    @cached_property
    def rounds(self) -> list[Round]:
        found = {one.key: one for one in self.each(Round, "round#")}
        return [found[key] for key in self.competition.round_keys if key in found]

    def round(self, key: str) -> Round:
        if found := next((one for one in self.rounds if one.key == key), None):
            return found
        raise Refusal(404, _NO_SUCH_ROUND)

    def before(self, round: Round) -> list[Round]:
        return self.rounds[: [one.key for one in self.rounds].index(round.key)]

    @property
    def begun(self) -> list[Round]:
        return [one for one in self.rounds if one.status != "planned"]

    @property
    def open_round(self) -> Round | None:
        return next((one for one in self.rounds if one.status == "open"), None)

    @property
    def is_public(self) -> bool:
        return self.competition.is_listed and bool(self.begun)

    @property
    def is_finished(self) -> bool:
        return all(one.status == "closed" for one in self.rounds)

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {one.id: one for one in self.each(Entry, "entry#")}

    def entry(self, entry_id: str) -> Entry:
        if (found := self.get(Entry, entry_sort(entry_id))) and found.id == entry_id:
            return found
        raise Refusal(404, NO_SUCH_ENTRY)

    def entrants(self, round: Round) -> list[Entry]:
        if round.type == "intake":
            return [one for one in self.entries.values() if not one.is_withdrawn]
        entries = self.entries
        return [entries[one] for one in round.entrants]

    def is_in(self, round: Round, entry: Entry) -> bool:
        return not entry.is_withdrawn if round.type == "intake" else entry.id in round.entrants

    def last_round_of(self, entry: Entry) -> Round:
        return next((r for r in reversed(self.begun) if entry.id in r.entrants), self.rounds[0])

    @cached_property
    def staff(self) -> dict[str, Member]:
        """With those who were removed, whose reviews may stand."""
        return {one.id: one for one in self.each(Member, "staff#")}

    def judges(self, jury: str) -> list[Member]:
        return [one for one in self.staff.values() if one.jury == jury and one.status != "removed"]

    def teammates(self, entry_id: str | None = None) -> list[Member]:
        return [*self.each(Member, f"teammate#{entry_id}-" if entry_id else "teammate#")]

    def member(self, member_id: str, part: Part | None = None) -> Member:
        found = self.get(Member, member_sort(member_id))
        if found and found.status != "removed" and part in (None, found.part):
            return found
        raise Refusal(404, NO_SUCH_MEMBER)

    def members_of(self, user_id: str) -> list[Member]:
        seat = self.home.store.get(Seat, seat_key(user_id, self.id)) or Seat()
        found = (self.get(Member, member_sort(one)) for one in seat.members)
        return [one for one in found if one and one.status != "removed"]

    def username(self, user_id: str | None) -> str | None:
        """None for a person who was erased."""
        if user_id and user_id not in self._usernames:
            user = accounts.find_user(self.home.store, user_id)
            self._usernames[user_id] = user.username if user else None
        return self._usernames.get(user_id or "")
