"""Runs `qa-arena` as its users do: as a process, in a folder of their files."""

import contextlib
import fcntl
import json
import os
import pty
import shlex
import struct
import subprocess
import sys
import termios
import textwrap
from pathlib import Path
from typing import NamedTuple

COMMAND = str(Path(sys.executable).with_name("qa-arena"))


class Done(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def write(folder, files):
    for name, content in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        file.write_bytes(textwrap.dedent(content).lstrip("\n").encode() if is_text else content)


def environment(**settings):
    names = ("PATH", "LD_LIBRARY_PATH", "COVERAGE_PROCESS_CONFIG")
    kept = {name: os.environ[name] for name in names if name in os.environ}
    return {**kept, "LANG": "C.UTF-8", **settings}


def run(line, folder, **settings):
    done = subprocess.run(
        [COMMAND, *shlex.split(line)],
        cwd=folder,
        env=environment(**settings),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return Done(done.returncode, done.stdout, done.stderr)


def run_in_terminal(line, folder, columns=80, **settings):
    """All that the command writes to a terminal, escape sequences included."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, columns, 0, 0))
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    variables = environment(TERM="xterm", **settings)
    with subprocess.Popen([COMMAND, *shlex.split(line)], cwd=folder, env=variables, **streams):
        os.close(theirs)
        written = b""
        # Linux ends a terminal's output with an error.
        with open(ours, "rb", buffering=0) as screen, contextlib.suppress(OSError):
            while chunk := screen.read(4096):
                written += chunk
    return written.decode().replace("\r\n", "\n")
