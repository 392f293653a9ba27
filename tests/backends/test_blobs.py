"""What every keeper of blobs promises."""

import errno

import pytest

from qa_arena.backends._store import StorageFull
from tests.homes import laptop_only


def test_bytes_come_back_as_they_were_put(storage):
    for name, content in {"a/all": bytes(range(256)) * 5000, "a/empty": b""}.items():
        storage.blobs.put(name, content)
        storage.blobs.put(name, content)
        assert storage.blobs.get(name) == content


def test_a_missing_blob_is_none_unless_it_is_needed(storage):
    assert storage.blobs.get("a/b") is None
    with pytest.raises(LookupError):
        storage.blobs.need("a/b")


def test_a_folder_goes_without_its_namesakes(storage):
    names = ["users/a/x", "users/a/deep/x", "users/ab/x"]
    for name in names:
        storage.blobs.put(name, b"x")
    storage.blobs.delete_below("users/a")
    storage.blobs.delete_below("users/a")
    assert [storage.blobs.get(name) for name in names] == [None, None, b"x"]


def test_a_name_cannot_leave_its_place(storage):
    blobs = storage.blobs
    for name in ["", "../x", "/x", "a//b", "a/", "A", "a/./b", "a\n"]:
        for use in (blobs.get, blobs.delete_below, lambda name: blobs.put(name, b"")):
            with pytest.raises(ValueError, match="cannot name"):
                use(name)


@laptop_only
def test_a_full_disk_leaves_no_part_of_a_blob(storage, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(StorageFull):
        storage.blobs.put("a/b", b"content")
    assert storage.dump() == ""
