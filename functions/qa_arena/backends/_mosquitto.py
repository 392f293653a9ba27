"""The Mosquitto that a local server runs for its benches."""

import contextlib
import logging
import os
import shutil
import subprocess
import threading
from pathlib import Path

from ..bench_messages import MOST_BYTES, topic
from ._authority import SERVICE, Authority

_LOOPBACK = frozenset({"127.0.0.1", "localhost", "::1"})
_USUAL_PLACES = ("/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin")
_RESTART_SECONDS = 1
# It ends when its input is closed, and so also when the server is killed.
_TETHERED = ["sh", "-c", 'exec 3<&0; (read _ <&3; kill 0) >/dev/null 2>&1 & exec "$@"', "sh"]

_RULES = f"""\
user {SERVICE}
topic read {topic("{prefix}", "+", "up")}
topic write {topic("{prefix}", "+", "down")}

pattern write {topic("{prefix}", "%u", "up")}
pattern read {topic("{prefix}", "%u", "down")}
"""
_CONFIGURATION = f"""\
# Written at each start of QA Arena. Run it in this folder.
listener {{port}} {{address}}
cafile authority.crt
crlfile revoked.crl
certfile broker.crt
keyfile broker.key
require_certificate true
use_identity_as_username true
use_username_as_clientid true
acl_file topics.acl
message_size_limit {MOST_BYTES}
retain_available false
set_tcp_nodelay true
log_dest stderr
log_type error
# Started as root, it would become a user that cannot read these files.
user root
"""

_log = logging.getLogger(__name__)


def find_mosquitto() -> str | None:
    return shutil.which("mosquitto", path=os.pathsep.join([*os.get_exec_path(), *_USUAL_PLACES]))


def configure(authority: Authority, prefix: str, host: str, port: int) -> None:
    """It listens beyond this machine only if benches are told to find it there."""
    authority.issue_own("broker", _LOOPBACK | {host})
    (authority.folder / "topics.acl").write_text(_RULES.format(prefix=prefix))
    address = "127.0.0.1" if host in _LOOPBACK else ""
    text = _CONFIGURATION.format(port=port, address=address)
    (authority.folder / "mosquitto.conf").write_text(text)


class Mosquitto:
    """It is started again whenever it ends."""

    def __init__(self, program: str, folder: Path) -> None:
        self._command, self._folder = [*_TETHERED, program, "-c", "mosquitto.conf"], folder
        self._process: subprocess.Popen[str] | None = None
        self._lock, self._is_closed = threading.Lock(), threading.Event()
        self.complaint = ""
        threading.Thread(target=self._keep_running, daemon=True).start()

    def restart(self) -> None:
        """Nothing less ends a connection whose certificate has been revoked."""
        with self._lock:
            if process := self._process:
                process.terminate()
        if process:
            process.wait()

    def close(self) -> None:
        self._is_closed.set()
        self.restart()

    def _keep_running(self) -> None:
        while True:
            with self._lock:
                if self._is_closed.is_set():
                    return
                process = self._process = subprocess.Popen(
                    self._command,
                    cwd=self._folder,
                    stdin=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    text=True,
                    errors="replace",
                    start_new_session=True,
                )
            last_words = ""
            with contextlib.suppress(OSError), process:
                for line in process.stderr or ():
                    last_words = line.partition(": ")[2].strip()
            if process.returncode > 0:
                if last_words != self.complaint:
                    _log.error("Mosquitto has ended: %s", last_words)
                self.complaint = last_words
                self._is_closed.wait(_RESTART_SECONDS)
