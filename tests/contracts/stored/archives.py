"""Each home's data as an archive, and a service on it again.

`laptop` is a data folder. `moto` has each table as DynamoDB exports its data, a line of
`{"Item": …}` for each item, and the bucket's objects. Both have the sealing key in `secrets`.
"""

import contextlib
import json
import sqlite3
import tarfile
from dataclasses import replace
from pathlib import Path

from qa_arena.backends import Settings, local_home
from qa_arena.backends._key_file import KeyFileSealer
from qa_arena.entrypoints.wsgi import Site
from tests import homes
from tests.arena import Arena
from tests.bench.stand_in import Wire

KEPT = Path(__file__).parents[1] / "released/data"


@contextlib.contextmanager
def opened(home, folder, judge, **settings):
    with homes.on_moto() if home == "moto" else contextlib.nullcontext() as storage:
        if storage:
            _import_into_moto(folder)
            storage.store.stamp()
        else:
            local = local_home(Settings(data=folder))
            storage = homes.Storage(local.store, local.blobs, None)
        arena = Arena(storage, judge)
        (folder / "secrets").mkdir(exist_ok=True)
        arena.sealer = KeyFileSealer(folder / "secrets/sealing-key")
        arena.configure(**settings)
        arena.home = replace(arena.home, link=Wire())
        arena.site = Site(arena.home)
        yield arena


def pack(home, folder, archive):
    if home == "moto":
        _export_from_moto(folder)
    else:
        with contextlib.closing(sqlite3.connect(folder / "store.sqlite")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with tarfile.open(archive, "w:xz") as packed:
        for file in sorted(folder.rglob("*")):
            if file.is_file() and not file.name.startswith("store.sqlite-"):
                packed.add(file, file.relative_to(folder), filter=_of_nobody)


def _of_nobody(member):
    member.uid = member.gid = member.mtime = 0
    member.uname = member.gname = ""
    return member


def unpack(archive, folder):
    with tarfile.open(archive) as packed:
        for member in packed:
            (file := folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(packed.extractfile(member).read())


def _export_from_moto(folder):
    dynamodb, s3 = homes.clients().dynamodb, homes.clients().s3
    for table in homes.TABLES:
        items = dynamodb.get_paginator("scan").paginate(TableName=table).search("Items")
        lines = (json.dumps({"Item": item}) + "\n" for item in items)
        (folder / f"{table}.json").write_text("".join(lines))
    for key in (
        s3.get_paginator("list_objects_v2").paginate(Bucket=homes.NAME).search("Contents[].Key")
    ):
        (file := folder / "bucket" / key).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(s3.get_object(Bucket=homes.NAME, Key=key)["Body"].read())


def _import_into_moto(folder):
    dynamodb, s3 = homes.clients().dynamodb, homes.clients().s3
    for table in folder.glob("*.json"):
        puts = [{"PutRequest": json.loads(line)} for line in table.read_text().splitlines()]
        for start in range(0, len(puts), 25):
            dynamodb.batch_write_item(RequestItems={table.stem: puts[start : start + 25]})
    for file in filter(Path.is_file, (folder / "bucket").rglob("*")):
        key = file.relative_to(folder / "bucket").as_posix()
        s3.put_object(Bucket=homes.NAME, Key=key, Body=file.read_bytes())
