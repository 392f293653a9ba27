"""What every sealer promises."""

import base64
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from qa_arena.backends import SealBroken, Settings, Unavailable, local_home, private_paths, restore
from qa_arena.backends._aws.kms import KmsSealer
from qa_arena.backends._key_file import KeyFileSealer
from tests.homes import clients, on_moto
from tests.shell import run


@pytest.fixture(params=["laptop", "moto"])
def sealer(request, tmp_path):
    if request.param == "laptop":
        yield KeyFileSealer(tmp_path / "key")
        return
    with on_moto():
        yield KmsSealer(clients(), clients().kms.create_key()["KeyMetadata"]["Arn"])


def test_what_is_sealed_opens_again_and_shows_nothing(sealer):
    for text in ("", "ends in a dot.", '비밀 "번호"\n', "가" * 3000):
        sealed = sealer.seal(text, "project#1")
        assert sealer.unseal(sealed, "project#1") == text
        assert sealed != sealer.seal(text, "project#1")
    assert b"hunter2" not in base64.b64decode(sealer.seal("hunter2", "a").partition(":")[2])


def test_it_does_not_open_in_another_context_or_once_it_is_changed(sealer):
    sealed, long = sealer.seal("hunter2", "project#1"), sealer.seal("x" * 5000, "project#1")
    form, _, text = sealed.partition(":")
    *kept, last = base64.b64decode(text)
    flipped = f"{form}:{base64.b64encode(bytes([*kept, last ^ 1])).decode()}"
    cut = long.partition(",")[0][:6000]
    for wrong in (flipped, cut, text, f"{form}:", f"{form}:비밀", "hunter2", ""):
        with pytest.raises(SealBroken):
            sealer.unseal(wrong, "project#1")
    with pytest.raises(SealBroken):
        sealer.unseal(sealed, "project#2")


def test_all_who_race_to_make_the_key_file_use_the_same_one(tmp_path):
    together = threading.Barrier(8)

    def seal(number):
        together.wait()
        return KeyFileSealer(tmp_path / "key").seal(str(number), "a")

    with ThreadPoolExecutor(8) as threads:
        sealed = [*threads.map(seal, range(8))]
    assert [KeyFileSealer(tmp_path / "key").unseal(one, "a") for one in sealed] == [*"01234567"]
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600]


def test_a_damaged_key_file_is_named_and_never_replaced(tmp_path):
    (tmp_path / "key").write_text("short")
    with pytest.raises(Unavailable, match="is not a key"):
        KeyFileSealer(tmp_path / "key").seal("hunter2", "a")


def test_the_key_is_hidden_from_suites_and_left_out_of_a_backup_until_it_is_copied(tmp_path):
    old, new = Settings(data=tmp_path / "old"), Settings(data=tmp_path / "new")
    sealed = local_home(old).sealer.seal("hunter2", "a")
    key = old.data / "secrets/sealing-key"
    assert key.parent in private_paths(old)

    assert "sealing-key" in run("backup backup --data old", tmp_path, COLUMNS="500").err
    restore(tmp_path / "backup", new.data)
    restored = local_home(new).sealer
    with pytest.raises(SealBroken):
        restored.unseal(sealed, "a")
    key.rename(new.data / "secrets/sealing-key")
    assert restored.unseal(sealed, "a") == "hunter2"
