"""The store: get, an ordered query, and one transaction. Both homes have DynamoDB's limits."""

import random
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

FORMAT = 1  # of the store as a whole. It rises when an earlier release could misread it
MAX_ITEM_BYTES = 400 * 1024
MAX_WRITES = 100
MAX_TRANSACTION_BYTES = 4 * 1024 * 1024
_MAX_PARTITION_BYTES, _MAX_SORT_BYTES = 2048, 1024
_ITEM_OVERHEAD = 100  # attribute names, the revision and the expiry
_ATTEMPTS = 30
_PAGE = 200


class Conflict(Exception):
    """Something that the transaction relied on has changed. Nothing was written."""


class TooLarge(ValueError):
    pass


class Unavailable(Exception):
    """The storage cannot be used just now."""


class StorageFull(Unavailable):
    pass


class TooNew(Unavailable):
    def __init__(self, what: object) -> None:
        super().__init__(f"{what} was written by a newer QA Arena")


class Key(NamedTuple):
    partition: str
    sort: str = "-"

    def fits(self) -> bool:
        partition, sort = (len(part.encode()) for part in self)
        return 0 < partition <= _MAX_PARTITION_BYTES and 0 < sort <= _MAX_SORT_BYTES


class Record(BaseModel):
    model_config = ConfigDict(defer_build=True)  # a function uses few of the kinds that it imports

    format: Literal[1] = 1
    revision: str = Field(default="", exclude=True)  # as it was read; empty for a new one


class _Stamp(Record):
    version: int


class Item(NamedTuple):
    key: Key
    data: str
    revision: str


class Write(NamedTuple):
    action: Literal["put", "delete", "check"]
    item: Item
    expected: str | None  # the revision that it must have: "" for none at all, None for any
    expires: datetime | None = None  # it is removed some time after this

    @property
    def size(self) -> int:
        return _ITEM_OVERHEAD + sum(len(text.encode()) for text in (*self.item.key, self.item.data))


def save(key: Key, record: Record, expires: datetime | None = None) -> Write:
    """Only if what is stored is still what was read; for a new record, only if nothing is."""
    item = Item(key, record.model_dump_json(), secrets.token_hex(8))
    return Write("put", item, record.revision, expires)


def overwrite(key: Key, record: Record, expires: datetime | None = None) -> Write:
    return save(key, record, expires)._replace(expected=None)


def delete(key: Key, as_read: Record | None = None) -> Write:
    return Write("delete", Item(key, "", ""), as_read.revision if as_read else None)


def unchanged(key: Key, as_read: Record | None) -> Write:
    return Write("check", Item(key, "", ""), as_read.revision if as_read else "")


R = TypeVar("R", bound=Record)
T = TypeVar("T")


def retrying(attempt: Callable[[], T]) -> T:
    """For a function that reads and then commits."""
    for failures in range(_ATTEMPTS):
        try:
            return attempt()
        except Conflict:
            time.sleep(random.uniform(0, min(0.2, 0.002 * 2**failures)))
    return attempt()


class Store(ABC):
    """Every read sees every commit that came before it."""

    def stamp(self) -> None:
        """Notes which format it has, and refuses a later one. A SQLite file has its own mark."""
        stamp = self.get(_Stamp, key := Key("format"))
        if stamp is None:
            self.commit([save(key, _Stamp(version=FORMAT))])
        elif stamp.version > FORMAT:
            raise TooNew("The table")

    def get(self, kind: type[R], key: Key) -> R | None:
        item = self._get(key) if key.fits() else None
        return None if item is None else _parse(kind, item)

    def query(
        self,
        kind: type[R],
        partition: str,
        prefix: str = "",
        *,
        after: str | None = None,
        reverse: bool = False,
        limit: int,
    ) -> list[tuple[str, R]]:
        """Records with their sort keys. `after` is the last sort key of the page before."""
        is_foreign = after is not None and not (after and after.startswith(prefix))
        if is_foreign or not Key(partition, after or prefix or "-").fits():
            return []
        items = self._query(partition, prefix, after, reverse, limit)
        return [(item.key.sort, _parse(kind, item)) for item in items]

    def each(
        self, kind: type[R], partition: str, prefix: str = "", *, reverse: bool = False
    ) -> Iterator[tuple[str, R]]:
        after = None
        while True:
            page = self.query(kind, partition, prefix, after=after, reverse=reverse, limit=_PAGE)
            yield from page
            if len(page) < _PAGE:
                return
            after = page[-1][0]

    def clear(self, partition: str, prefix: str = "") -> None:
        """In as many transactions as it takes."""
        while page := self.query(Record, partition, prefix, limit=MAX_WRITES):
            self.commit([delete(Key(partition, sort)) for sort, _ in page])

    def commit(self, writes: Sequence[Write]) -> None:
        """All of them, or none."""
        sizes = [write.size for write in writes]
        if len(writes) > MAX_WRITES or sum(sizes) > MAX_TRANSACTION_BYTES:
            raise TooLarge("a transaction has 100 items and 4 MB at most")
        if any(size > MAX_ITEM_BYTES for size in sizes):
            raise TooLarge("an item has 400 KB at most")
        if not all(write.item.key.fits() for write in writes):
            raise TooLarge("a key is empty or too long")
        if len({write.item.key for write in writes}) < len(writes):
            raise ValueError("a transaction may touch an item only once")
        if writes:
            self._commit(writes)

    @abstractmethod
    def _get(self, key: Key) -> Item | None: ...

    @abstractmethod
    def _query(
        self, partition: str, prefix: str, after: str | None, reverse: bool, limit: int
    ) -> list[Item]: ...

    @abstractmethod
    def _commit(self, writes: Sequence[Write]) -> None: ...


def _parse(kind: type[R], item: Item) -> R:
    try:
        record = kind.model_validate_json(item.data)
    except ValidationError as error:
        if any(one["loc"] == ("format",) for one in error.errors()):
            raise TooNew(f"A record of the kind {kind.__name__}") from None
        raise
    record.revision = item.revision
    return record
