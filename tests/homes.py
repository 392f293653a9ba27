"""The two homes for a test: SQLite and a folder, or moto's DynamoDB and S3."""

import contextlib
import functools
import sqlite3
import time
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from qa_arena.backends import Blobs, Store
from qa_arena.backends._aws.dynamodb import DynamoStore
from qa_arena.backends._aws.s3 import S3Blobs
from qa_arena.backends._folder import FolderBlobs
from qa_arena.backends._sqlite import SqliteStore

NAME = "qa-arena"
TABLES = (NAME, "qa-arena-audit")


class Storage(NamedTuple):
    store: Store
    blobs: Blobs
    dump: object  # gives every key and value of both as one text, read behind their backs


@contextlib.contextmanager
def on_a_laptop(folder):
    database, root = folder / "store.sqlite", folder / "blobs"

    def dump():
        with contextlib.closing(sqlite3.connect(database)) as connection:
            rows = connection.execute("SELECT pk, sk, data FROM items").fetchall()
        files = [
            (str(path), path.read_text(errors="replace"))
            for path in root.rglob("*")
            if path.is_file()
        ]
        return "\n".join(" ".join(row) for row in [*rows, *files])

    yield Storage(SqliteStore(database), FolderBlobs(root), dump)


@functools.cache
def clients():
    import boto3
    import moto  # noqa: F401 - a session that is made before this would call the real AWS

    from qa_arena.backends import Clients

    keys = {"aws_access_key_id": "testing", "aws_secret_access_key": "testing"}
    return Clients(boto3.Session(region_name="us-east-1", **keys))


@contextlib.contextmanager
def on_moto():
    from moto import mock_aws

    from tests.quicker_moto import quicken

    quicken()
    with pytest.MonkeyPatch.context() as patch, mock_aws():
        patch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        patch.setenv("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS", "true")
        dynamodb, s3 = clients().dynamodb, clients().s3
        keys = {"pk": "HASH", "sk": "RANGE"}
        for table in TABLES:
            dynamodb.create_table(
                TableName=table,
                KeySchema=[{"AttributeName": name, "KeyType": kind} for name, kind in keys.items()],
                AttributeDefinitions=[{"AttributeName": key, "AttributeType": "S"} for key in keys],
                BillingMode="PAY_PER_REQUEST",
            )
        s3.create_bucket(Bucket=NAME)

        def dump():
            scans = (dynamodb.get_paginator("scan").paginate(TableName=name) for name in TABLES)
            items = [item for scan in scans for item in scan.search("Items")]
            rows = [[item[name]["S"] for name in ("pk", "sk", "data")] for item in items]
            for found in s3.list_objects_v2(Bucket=NAME).get("Contents", []):
                content = s3.get_object(Bucket=NAME, Key=found["Key"])["Body"].read()
                rows.append([found["Key"], content.decode(errors="replace")])
            return "\n".join(" ".join(row) for row in rows)

        yield Storage(DynamoStore(clients(), *TABLES), S3Blobs(clients(), NAME), dump)


@pytest.fixture(params=["laptop", "moto"])
def storage(request, tmp_path):
    with on_a_laptop(tmp_path) if request.param == "laptop" else on_moto() as opened:
        yield opened


# For what is slow on moto, or needs threads, which moto does not keep apart.
laptop_only = pytest.mark.parametrize("storage", ["laptop"], indirect=True)


@pytest.fixture
def clock(monkeypatch):
    """The service's time stands still until a test adds to `clock.seconds`."""
    clock = SimpleNamespace(seconds=int(time.time()), time_ns=time.time_ns)
    clock.time = lambda: clock.seconds
    monkeypatch.setattr("qa_arena.backends._ids.time", clock)
    return clock
