"""What a newer release wrote is refused, and left as it is."""

import contextlib
import sqlite3
from typing import Literal

import pytest

from qa_arena.backends import Key, Record, Unavailable, overwrite
from tests.arena import ok, refused
from tests.shell import run


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("command", ["serve --port 0", "token create", "backup ../copy"])
def test_a_newer_data_folder(tmp_path, command):
    with contextlib.closing(sqlite3.connect(tmp_path / "store.sqlite")) as database:
        database.executescript("CREATE TABLE future (thing); PRAGMA user_version = 2;")
    before, done = contents(tmp_path), run(f"{command} --data .", tmp_path)
    assert (done.code, "newer QA Arena" in done.err) == (3, True), done.err
    assert contents(tmp_path) == before


def test_a_newer_table(storage, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr("qa_arena.backends._store.FORMAT", 2)
        storage.store.stamp()
        storage.store.stamp()
    before = storage.dump()
    with pytest.raises(Unavailable, match="newer QA Arena"):
        storage.store.stamp()
    assert storage.dump() == before


def test_a_newer_record(arena, caplog):
    class Later(Record):
        format: Literal[2] = 2

    author = arena.person("author")
    id = ok(author.post("/api/v1/competitions", json={"title": "Prize"}), 201)["id"]
    arena.store.commit([overwrite(Key(f"competition#{id}", "competition"), Later())])
    before = arena.dump()
    assert refused(author.delete(f"/api/v1/competitions/{id}")) == (503,)
    assert ("newer QA Arena" in caplog.text, arena.dump()) == (True, before)
