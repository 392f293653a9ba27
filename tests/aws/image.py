"""The task's image with no Docker: the Dockerfile's steps in an empty folder."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from tests.shell import environment

_FARGATE = Path(__file__).with_name("fargate.py")
_NOT_OURS_TO_RUN = ("ARG", "FROM", "WORKDIR", "VOLUME", "ENTRYPOINT")


def instructions(context):
    text = (context / "Dockerfile").read_text().replace("\\\n", " ")
    return [line.split(" ", 1) for line in text.splitlines() if line and not line.startswith("#")]


def build(context, folder):
    """`folder` stands for the WORKDIR, and this Python, without its packages, for the base.

    This machine's Chromium stands for the one that the image gets from Debian.
    """
    folder.mkdir(mode=0o755)
    # Debian's is only called python3.
    base = f'python() {{ {shlex.quote(str(Path(sys.executable).resolve()))} "$@"; }}; '
    for word, rest in instructions(context):
        if word == "COPY":
            source, place = rest.split()
            copy = shutil.copytree if (context / source).is_dir() else shutil.copy
            copy(context / source, folder / place)
        elif word == "RUN" and rest.startswith("apt-get "):
            assert " chromium-headless-shell " in rest
        elif word == "RUN":  # with our variables, which say where pip finds its index
            subprocess.run(base + rest, shell=True, check=True, cwd=folder)
        else:
            assert word in _NOT_OURS_TO_RUN, word


def start(context, folder, variables, log, *, may_switch_user=True):
    """As root it gets what Fargate gives. Otherwise it has this machine's Landlock."""
    settings = dict(instructions(context))
    command = json.loads(settings["ENTRYPOINT"])
    if os.geteuid() == 0:
        options = [folder, settings["WORKDIR"], "setuid" if may_switch_user else "no-setuid"]
        command = ["unshare", "--mount", sys.executable, "-I", _FARGATE, *options, *command]
    else:
        assert not os.environ.get("CI"), "CI runs as root"
    with log.open("a") as file:
        return subprocess.Popen(
            command, cwd=folder, env=environment(**variables), stdout=file, stderr=file
        )
