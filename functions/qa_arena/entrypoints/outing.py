"""An outing on a laptop: a process of its own, so that it can die without its worker.

It is started as `python -m qa_arena.entrypoints.outing SERVER FOLDER`. Its token is the first line
of its standard input, where no other user can read it. The end of that means that its worker is
gone, and it then removes its temporary folder itself.
"""

import contextlib
import logging
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from urllib.parse import urlsplit

from .. import backends, sheets

_COMMAND = (sys.executable, "-P", "-m", "qa_arena.entrypoints.outing")
_CLEAR_UP = "--clear-up"

_log = logging.getLogger(__name__)


def send(server: str, outing: backends.Outing) -> bool:
    if not sheets.can_drive_a_browser():
        _log.error("No sheet can be run. %s", sheets.NEEDS_THE_EXTRA.en)
        return False
    # A killed one cannot clear up after itself.
    with tempfile.TemporaryDirectory(prefix="qa-arena-", ignore_cleanup_errors=True) as folder:
        own = {"TMPDIR": folder, "no_proxy": urlsplit(server).hostname or ""}
        command = [*_COMMAND, server, folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE, env=os.environ | own) as process:
            assert process.stdin
            os.write(process.stdin.fileno(), f"{outing.token}\n".encode())
            return process.wait() == 0


def main(server: str, folder: str) -> int:
    logging.basicConfig(format="%(asctime)s browser: %(message)s")
    token = os.read(0, 4096).decode().strip()
    threading.Thread(target=_leave_with_the_worker, args=(folder,), daemon=True).start()
    return 0 if sheets.go_out(server, token, backends.read_settings().chromium) else 1


def _leave_with_the_worker(folder: str) -> None:
    os.read(0, 1)
    # That stops every thread at once, and keeps our children ours. Playwright's driver sees its
    # pipes close, and closes the browser.
    os.execv(sys.executable, [*_COMMAND, _CLEAR_UP, folder])


def _clear_up(folder: str) -> int:
    """The browser writes there until its driver has ended."""
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    shutil.rmtree(folder, ignore_errors=True)
    return 1


if __name__ == "__main__":
    sys.exit(_clear_up(sys.argv[2]) if sys.argv[1] == _CLEAR_UP else main(*sys.argv[1:]))
