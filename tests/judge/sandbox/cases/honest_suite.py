"""What ordinary tests do with files, threads and signals. None of it may trip a guard."""

import asyncio
import concurrent.futures
import datetime
import os
import secrets
import shutil
import signal
import sqlite3
import stat
import tarfile
import tempfile
import zoneinfo

import pytest
import target


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "file"
    path.write_text("content")
    return path


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_target_shares_tmp_path(file, tmp_path):
    target.back_up(str(file), str(tmp_path / "copy"))
    assert (tmp_path / "copy").read_text() == "content"
    assert mode(tmp_path / "copy") == 0o400
    assert (tmp_path / "copy").stat().st_mtime_ns == file.stat().st_mtime_ns


def test_copying_keeps_modes(file, tmp_path_factory):
    file.chmod(0o640)
    other = tmp_path_factory.mktemp("other")
    (file.parent / "link").symlink_to(file)
    shutil.copy(file, other / "copy")
    shutil.copytree(file.parent, other / "tree", symlinks=True)
    shutil.move(other / "tree", file.parent / "moved")
    assert mode(other / "copy") == mode(file.parent / "moved" / "file") == 0o640


def test_chmod_in_each_form(file):
    with file.open() as opened:
        os.fchmod(opened.fileno(), 0o604)
    assert mode(file) == 0o604
    os.chmod("file", 0o000, dir_fd=os.open(file.parent, os.O_RDONLY))
    with pytest.raises(PermissionError):
        file.read_text()
    with pytest.raises(FileNotFoundError):
        os.chmod(file.with_name("missing"), 0o600)


def test_utime_in_each_form(file):
    os.utime(file, (1_700_000_001, 1_700_000_003.25))
    assert file.stat().st_atime_ns == 1_700_000_001_000_000_000
    assert file.stat().st_mtime_ns == 1_700_000_003_250_000_000
    os.utime(file, ns=(0, 7))
    assert file.stat().st_mtime_ns == 7
    file.touch()
    assert file.stat().st_mtime > 1_700_000_003


def test_truncate(file):
    os.truncate(file, 3)
    assert file.read_text() == "con"


def test_temporary_files_and_the_working_folder():
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as anonymous:
        os.mkdir(os.path.join(folder, "closed"), 0o000)
        assert anonymous.write(b"1") == 1
    assert not os.path.exists(folder)
    with open("here", "w") as here, open(os.devnull, "w") as nowhere:
        assert here.write("1") == nowhere.write("1")


def test_archives_and_databases(file, tmp_path):
    with tarfile.open(tmp_path / "all.tgz", "w:gz") as archive:
        archive.add(file, "packed")
    with tarfile.open(tmp_path / "all.tgz") as archive:
        archive.extraction_filter = lambda member, _: member  # 3.11.2 has no `filter`
        archive.extractall(tmp_path)
    database = sqlite3.connect(tmp_path / "data.db")
    with database:
        database.execute("create table t as select ? as c", [(tmp_path / "packed").read_text()])
    assert database.execute("select c from t").fetchall() == [("content",)]
    database.close()


def test_asyncio():
    async def main():
        await asyncio.sleep(0.001)
        return await asyncio.to_thread(sum, [1, 2])

    assert asyncio.run(main()) == 3
    assert target.in_event_loop(3) == 3


def test_threads():
    with concurrent.futures.ThreadPoolExecutor(8) as pool:
        assert list(pool.map(abs, range(-20, 0))) == list(range(20, 0, -1))
    assert target.in_threads([-1, -2]) == [1, 2]


def test_signals_to_itself():
    heard = []
    signal.signal(signal.SIGUSR1, lambda *_: heard.append(1))
    os.kill(os.getpid(), signal.SIGUSR1)
    signal.raise_signal(signal.SIGUSR1)
    assert len(heard) == 2


def test_entropy_and_time_zones():
    assert len(secrets.token_bytes(4)) == 4
    if os.path.exists("/usr/share/zoneinfo/Asia/Seoul"):
        offset = zoneinfo.ZoneInfo("Asia/Seoul").utcoffset(datetime.datetime(2024, 1, 1))
        assert offset == datetime.timedelta(hours=9)
