"""The commit and the branch that are being tested, as the CI or else git has them."""

import os
import re
import subprocess
from typing import Annotated

import typer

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
    """Empty if nothing says. Buildkite may say `HEAD`, which would name every commit."""
    commit = given.strip() if given else _first_set(_COMMITS)
    return _git("rev-parse", "--verify", "HEAD") if commit in ("", "HEAD") else commit


def current_branch(given: str | None) -> str:
    if given is not None:
        return given
    branch = re.sub("^(refs/heads/|origin/)", "", _first_set(_BRANCHES))
    return branch or _git("symbolic-ref", "--short", "HEAD")


def has_local_changes() -> bool:
    """A build in CI may well rewrite tracked files, the same way each time."""
    return not _first_set(_COMMITS) and bool(_git("status", "--porcelain", "--untracked-files=no"))


def _first_set(names: tuple[str, ...]) -> str:
    return next(filter(None, map(os.environ.get, names)), "").strip()


def _git(*arguments: str) -> str:
    try:
        done = subprocess.run(["git", "--no-optional-locks", *arguments], capture_output=True)
    except OSError:
        return ""
    return "" if done.returncode else done.stdout.decode(errors="replace").strip()
