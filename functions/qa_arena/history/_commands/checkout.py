"""The commit and the branch that are being tested, as the CI or else git has them."""

import functools
import os
import re
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from .._commits import is_hash, is_same_commit

CommitOption = Annotated[
    str | None, typer.Option(metavar="SHA", help="By default, from the CI's variables or git.")
]

_COMMITS = (
    "GITHUB_SHA",
    "CI_COMMIT_SHA",
    "CIRCLE_SHA1",
    "BUILD_SOURCEVERSION",
    "BITBUCKET_COMMIT",
    "BUILDKITE_COMMIT",
    "TRAVIS_COMMIT",
    "CODEBUILD_RESOLVED_SOURCE_VERSION",
    "GIT_COMMIT",
)
# Each CI's variable for a pull request comes before its usual one.
_BRANCHES = (
    *("GITHUB_HEAD_REF", "GITHUB_REF_NAME", "GITHUB_REF"),
    *("CI_MERGE_REQUEST_SOURCE_BRANCH_NAME", "CI_COMMIT_REF_NAME", "CI_COMMIT_BRANCH"),
    "CIRCLE_BRANCH",
    *("SYSTEM_PULLREQUEST_SOURCEBRANCH", "BUILD_SOURCEBRANCH"),
    "BITBUCKET_BRANCH",
    "BUILDKITE_BRANCH",
    *("TRAVIS_PULL_REQUEST_BRANCH", "TRAVIS_BRANCH"),
    "CODEBUILD_WEBHOOK_HEAD_REF",
    *("CHANGE_BRANCH", "BRANCH_NAME", "GIT_BRANCH"),
)


def current_commit(given: str | None) -> str:
    """Empty if nothing says. A branch, a tag or `HEAD`, as Buildkite may say, is looked up."""
    commit = (given or "").strip() or _first_set(_COMMITS) or "HEAD"
    if is_hash(commit):
        return commit
    found = _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{commit}^{{commit}}")
    return found or ("" if commit == "HEAD" else commit)


def current_branch(given: str | None) -> str:
    if given is not None:
        return given
    branch = re.sub("^(refs/heads/|origin/)", "", _first_set(_BRANCHES))
    return branch or _git("symbolic-ref", "--short", "HEAD")


def has_local_changes(commit: str) -> bool:
    """A build in CI may well rewrite tracked files, the same way each time."""
    if _first_set(("CI", *_COMMITS)) or not is_same_commit(commit, _git("rev-parse", "HEAD")):
        return False
    return bool(_git("status", "--porcelain", "--untracked-files=no"))


def locate(file: str, report: Path) -> str:
    """A covered file's path in the checkout. Each package's report may say `src/index.ts`."""
    root = _root(Path.cwd())
    folders = [folder for folder in report.absolute().parents if folder.is_relative_to(root)]
    places = (Path(os.path.normpath(folder / file)) for folder in [*folders, Path.cwd()])
    found = next(filter(os.path.isfile, places), Path(file))
    return found.relative_to(root).as_posix() if found.is_relative_to(root) else file


@functools.cache
def _root(folder: Path) -> Path:
    return Path(_git("-C", str(folder), "rev-parse", "--show-toplevel") or folder)


def _first_set(names: tuple[str, ...]) -> str:
    return next(filter(None, map(os.environ.get, names)), "").strip()


def _git(*arguments: str) -> str:
    try:
        done = subprocess.run(["git", "--no-optional-locks", *arguments], capture_output=True)
    except OSError:
        return ""
    return "" if done.returncode else done.stdout.decode(errors="replace").strip()
