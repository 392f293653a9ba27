"""Which lines are new since a commit, as git sees it."""

import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from .._inputs import BadInput

_HUNK = re.compile(r"^@@ -\S+ \+(\d+)(?:,(\d+))? @@", re.MULTILINE)
# Whatever the user's settings say.
_PLAIN = ("--no-color", "--no-ext-diff", "--no-textconv", "--find-renames", "--no-relative")
_ONLY_CHANGES = ("--unified=0", "--inter-hunk-context=0", "--text", "--ignore-cr-at-eol")
EVERY_LINE = range(1, 1 << 30)


def changed_lines(ref: str, folder: Path, files: Iterable[Path]) -> dict[Path, list[range]]:
    """From where this branch left `ref`, up to the files as they are on the disk."""
    found = _git(folder, "rev-parse", "--show-toplevel")
    if found.returncode:
        raise BadInput(f"--since needs a git repository, and git says: {_complaint(found)}")
    top = Path(os.fsdecode(found.stdout.removesuffix(b"\n"))).resolve()
    base = _merge_base(ref, top)
    tracked = set(_output(top, "ls-files", "-z").split("\0"))
    earlier = _earlier_names(top, base)
    changes = {}
    for file in files:
        name = file.relative_to(top).as_posix()
        if name in earlier:
            names = dict.fromkeys([earlier[name], name])
            patch = _output(top, "diff-index", *_PLAIN, *_ONLY_CHANGES, base, "--", *names)
            hunks = [(int(start), int(count or 1)) for start, count in _HUNK.findall(patch)]
            changes[file] = [range(start, start + count) for start, count in hunks if count]
        elif name not in tracked:
            changes[file] = [EVERY_LINE]
    return {file: lines for file, lines in changes.items() if lines}


def _merge_base(ref: str, top: Path) -> str:
    commit = _git(top, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if commit.returncode:
        fault = f"git knows no commit named {ref!r}."
    else:
        base = _git(top, "merge-base", commit.stdout.decode().strip(), "HEAD")
        if not base.returncode:
            return base.stdout.decode().strip()
        fault = f"{ref!r} and HEAD have no commit in common."
    if _output(top, "rev-parse", "--is-shallow-repository").strip() == "true":
        fault += " This clone is shallow: fetch that branch, and run `git fetch --unshallow`."
    raise BadInput(fault)


def _earlier_names(top: Path, base: str) -> dict[str, str]:
    """For each file that may have changed. `diff-index`, since `diff` rewrites git's index."""
    fields = iter(_output(top, "diff-index", *_PLAIN, "--name-status", "-z", base).split("\0")[:-1])
    names = {}
    for status in fields:
        before = next(fields)
        names[next(fields) if status[0] in "RC" else before] = before
    return names


def _output(top: Path, *arguments: str) -> str:
    done = _git(top, *arguments)
    if done.returncode:
        raise BadInput(f"git {arguments[0]} failed: {_complaint(done)}")
    return os.fsdecode(done.stdout)


def _git(folder: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    command = ["git", "--literal-pathspecs", "--no-optional-locks", *arguments]
    environment = {name: value for name, value in os.environ.items() if name != "GIT_DIFF_OPTS"}
    try:
        return subprocess.run(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True
        )
    except OSError as error:
        raise BadInput(f"--since needs git, which cannot be run: {error.strerror}.") from None


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    return done.stderr.decode(errors="replace").strip()
