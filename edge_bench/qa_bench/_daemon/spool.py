"""What the bench has begun and what it owes, on disk, so that a restart loses nothing."""

import contextlib
import fcntl
import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from qa_arena.bench_messages import Answer, RunResult

from .._errors import BenchFault
from .._suite_run import journal_in

_FORMAT = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS commands (id TEXT PRIMARY KEY, at REAL NOT NULL, answer TEXT);
CREATE INDEX IF NOT EXISTS by_age ON commands (at);
PRAGMA user_version = {_FORMAT};
"""
_COMMANDS_KEPT_SECONDS = 3600  # a client gives up on one long before
_RUNS_KEPT_SECONDS = 30 * 24 * 3600
_CUT_OFF = "The bench restarted during this command, which may or may not have been carried out."


class RunFolder:
    """That it is there means that the run was begun."""

    def __init__(self, path: Path) -> None:
        self.path, self.id = path, path.name
        self.image, self.result = path / "image.bin", path / "result.json.gz"
        self._flashed, self._delivered = path / "flashed", path / "delivered"

    @property
    def is_owed(self) -> bool:
        return not self._delivered.exists()

    def note_flashed(self, sha256: str) -> None:
        _write(self._flashed, sha256.encode())

    def keep(self, result: RunResult) -> bytes:
        result.flashed = self._flashed.read_text() if self._flashed.exists() else ""
        packed = result.packed()
        with contextlib.suppress(OSError):  # with a full disk it is still sent
            self.image.unlink(missing_ok=True)
            _write(self.result, packed)
        return packed

    def salvage(self) -> bytes:
        """After a restart."""
        if self.result.exists():
            return self.result.read_bytes()
        return self.keep(journal_in(self.path).result("The bench restarted during the run."))

    def mark_delivered(self, *, is_refused: bool) -> None:
        _write(self._delivered, b"")
        for file in [] if is_refused else self.path.iterdir():
            if file.is_file() and file != self._delivered:
                file.unlink()


class Spool:
    def __init__(self, folder: Path) -> None:
        self._runs, self._lock = folder / "runs", threading.Lock()
        try:
            self._runs.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._mine = (folder / "lock").open("a")
            fcntl.flock(self._mine, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self._database = sqlite3.connect(
                folder / "commands.sqlite", isolation_level=None, check_same_thread=False
            )
            if self._database.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
                raise BenchFault(f"{folder} was written by a newer qa-bench.")
            self._database.executescript(_SCHEMA)
        except BlockingIOError:
            raise BenchFault(f"Another qa-bench is running with the spool {folder}.") from None
        except (OSError, sqlite3.Error) as error:
            raise BenchFault(f"The spool {folder} cannot be used: {error}.") from None

    def close(self) -> None:
        with self._lock, self._mine:
            self._database.close()

    def begin_command(self, id: str) -> Answer | None:
        """None if it is new, and is to be carried out. Otherwise, what came of it."""
        with self._lock:
            found = self._database.execute("SELECT answer FROM commands WHERE id = ?", [id])
            if row := found.fetchone():
                return Answer.model_validate_json(row[0]) if row[0] else Answer(fault=_CUT_OFF)
            self._database.execute("INSERT INTO commands VALUES (?, ?, NULL)", [id, time.time()])
        return None

    def end_command(self, id: str, answer: Answer) -> None:
        with self._lock:
            row = [answer.model_dump_json(), id]
            self._database.execute("UPDATE commands SET answer = ? WHERE id = ?", row)

    def begin_run(self, id: str) -> RunFolder | None:
        """None if it was begun before."""
        try:
            (self._runs / id).mkdir()
        except FileExistsError:
            return None
        _sync(self._runs)
        return RunFolder(self._runs / id)

    def owed_runs(self) -> Iterator[RunFolder]:
        return (folder for folder in self._run_folders() if folder.is_owed)

    def forget_the_old(self) -> None:
        with self._lock:
            cutoff = time.time() - _COMMANDS_KEPT_SECONDS
            self._database.execute("DELETE FROM commands WHERE at < ?", [cutoff])
        for folder in self._run_folders():
            if (
                not folder.is_owed
                and folder.path.stat().st_mtime < time.time() - _RUNS_KEPT_SECONDS
            ):
                shutil.rmtree(folder.path, ignore_errors=True)

    def _run_folders(self) -> Iterator[RunFolder]:
        return map(RunFolder, sorted(self._runs.glob("[0-9a-f]" * 32)))


def _write(file: Path, content: bytes) -> None:
    with (partial := file.with_suffix(".partial")).open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    partial.replace(file)
    _sync(file.parent)


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
