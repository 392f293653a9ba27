"""The store on a laptop."""

import contextlib
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from ._store import FORMAT, Conflict, Item, Key, StorageFull, Store, TooNew, Unavailable, Write

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS items (
    pk TEXT NOT NULL, sk TEXT NOT NULL, data TEXT NOT NULL, revision TEXT NOT NULL, expires INTEGER,
    PRIMARY KEY (pk, sk)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS expiring ON items (expires) WHERE expires IS NOT NULL;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_BUSY_SECONDS = 30


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._threads = threading.local()
        # SQLite has a waiting writer sleep and try again, which is slower than a lock.
        self._writing = threading.Lock()
        with self._connection() as database:
            (found,) = database.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise TooNew(path)
            if not found:
                self._create(database)

    def _create(self, database: sqlite3.Connection) -> None:
        # The switch to WAL does not wait for another process that is making the same switch.
        for _ in range(100):
            with contextlib.suppress(sqlite3.OperationalError):
                database.execute("PRAGMA journal_mode = WAL")
                break
            time.sleep(0.02)
        database.executescript(_SCHEMA)

    @contextlib.contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            if not hasattr(self._threads, "database"):
                database = sqlite3.connect(self._path, _BUSY_SECONDS, isolation_level=None)
                database.execute("PRAGMA synchronous = FULL")  # what was acknowledged is on disk
                self._threads.database = database
            yield self._threads.database
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE):
                raise StorageFull(f"the disk of {self._path} is full") from error
            raise Unavailable(f"{self._path}: {error}") from error

    def _get(self, key: Key) -> Item | None:
        with self._connection() as database:
            sql = "SELECT data, revision FROM items WHERE pk = ? AND sk = ?"
            row = database.execute(sql, key).fetchone()
        return Item(key, *row) if row else None

    def _query(
        self, partition: str, prefix: str, after: str | None, reverse: bool, limit: int
    ) -> list[Item]:
        # One bound at each end, so that SQLite seeks to the right one. No text has the byte FF.
        low, high = prefix.encode(), prefix.encode() + b"\xff"
        if after is not None:
            low, high = (low, after.encode()) if reverse else (after.encode() + b"\0", high)
        sql = (
            "SELECT sk, data, revision FROM items "
            "WHERE pk = ? AND sk >= CAST(? AS TEXT) AND sk < CAST(? AS TEXT) "
            f"ORDER BY sk {'DESC' if reverse else 'ASC'} LIMIT ?"
        )
        with self._connection() as database:
            rows = database.execute(sql, (partition, low, high, limit)).fetchall()
        return [Item(Key(partition, sort), data, revision) for sort, data, revision in rows]

    def _commit(self, writes: Sequence[Write]) -> None:
        with self._writing, self._connection() as database, database:
            database.execute("BEGIN IMMEDIATE")
            for action, (key, data, revision), expected, expires in writes:
                if expected is not None:
                    found = self._get(key)
                    if (found.revision if found else "") != expected:
                        raise Conflict(key)
                if action == "put":
                    row = (*key, data, revision, expires and int(expires.timestamp()))
                    database.execute("REPLACE INTO items VALUES (?, ?, ?, ?, ?)", row)
                elif action == "delete":
                    database.execute("DELETE FROM items WHERE pk = ? AND sk = ?", key)

    def remove_expired(self) -> None:
        """DynamoDB does this by itself."""
        with self._writing, self._connection() as database:
            database.execute("DELETE FROM items WHERE expires < ?", (time.time(),))

    def copy_to(self, path: Path) -> None:
        """As it was at one moment, while others go on writing."""
        with self._connection() as database:
            database.execute("VACUUM INTO ?", (str(path),))
