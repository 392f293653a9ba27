"""A browser's process on a laptop."""

import socket
import subprocess

from qa_arena.entrypoints import outing


def test_when_its_worker_goes_it_leaves_and_takes_its_folder_along(tmp_path):
    (folder := tmp_path / "own").mkdir()
    (folder / "profile").touch()
    with socket.create_server(("127.0.0.1", 0)) as silent:
        command = [*outing._COMMAND, f"http://127.0.0.1:{silent.getsockname()[1]}", folder]
        done = subprocess.run(command, input=b"token\n", timeout=120, check=False)
    assert (done.returncode, [*tmp_path.iterdir()]) == (1, [])
