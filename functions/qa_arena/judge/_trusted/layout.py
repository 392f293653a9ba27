"""Where a project is, which of its files are the target, and how they are imported."""

import fnmatch
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .._inputs import BadInput
from .._loading.settings import pytest_settings

_TEST_FILES = ("test_*.py", "*_test.py", "tests.py", "conftest.py")
_TEST_FOLDERS = ("test", "tests")
_CHORES = ("setup.py", "noxfile.py", "build", "dist", "docs")  # at a project's root


@dataclass(frozen=True)
class Layout:
    suite: Path
    target: Path
    root: Path  # what is copied
    top: Path  # up to here, the root's surroundings are linked to
    start: Path  # where pytest is started
    test_files: tuple[str, ...]

    def source_files(self) -> Iterator[Path]:
        """Never a test: its mutants would be caught by itself, and swell the score."""
        if self.target.is_file():
            yield self.target
            return
        for folder, folders, files in os.walk(self.target):
            here = Path(folder)
            folders[:] = sorted(name for name in folders if self._may_hold_source(here / name))
            for name in sorted(files):
                is_test = any(fnmatch.fnmatch(name, pattern) for pattern in self.test_files)
                if name.endswith(".py") and not is_test and self._is_source(here / name):
                    yield here / name

    def _may_hold_source(self, folder: Path) -> bool:
        is_apart = folder.name in _TEST_FOLDERS or is_installed_material(folder)
        return not is_apart and self._is_source(folder)

    def _is_source(self, path: Path) -> bool:
        is_chore = path.parent == self.root and path.name in _CHORES
        return not (path == self.suite or is_chore or path.name[0] == "." or path.is_symlink())


def find_layout(suite: Path, target: Path) -> Layout:
    suite, target, here = suite.resolve(strict=True), target.resolve(strict=True), Path.cwd()
    if target.is_file() and target.suffix != ".py":
        raise BadInput(f"{target} is not a Python file or a folder.")
    if target == suite and target.is_file():
        raise BadInput(f"{target} is both the suite and the target.")
    settings = pytest_settings(_folder_of(suite))
    package = _folder_of(target)
    while (package / "__init__.py").is_file() and package != package.parent:
        package = package.parent
    root = Path(os.path.commonpath([settings.root, package]))
    if root == root.parent:
        raise BadInput(f"{suite} and {target} are not in one project.")
    for path in (suite, target):
        for folder in (path, *path.parents):
            if root in folder.parents and is_installed_material(folder):
                raise BadInput(f"{path} is installed in {folder}. Name the project's own source.")
    upwards = (root, *root.parents[:-1])
    checkout = next((folder for folder in upwards if (folder / ".git").exists()), root)
    top = here if here in checkout.parents[:-1] else checkout
    patterns = settings.values.get("python_files", [])
    patterns = patterns.split() if isinstance(patterns, str) else patterns
    # A project that collects `*.py`, for its doctests, does not mean that all of it is tests.
    test_files = (*_TEST_FILES, *(str(one) for one in patterns if one not in ("*.py", "*")))
    start = here if here.is_relative_to(root) or (here in upwards and top != root) else root
    return Layout(suite, target, root, top, start, test_files)


def is_installed_material(folder: Path) -> bool:
    marks = ("pyvenv.cfg", "conda-meta")
    is_named_so = folder.name in ("node_modules", "site-packages", ".tox", ".nox")
    return is_named_so or any(os.path.exists(folder / mark) for mark in marks)


def _folder_of(path: Path) -> Path:
    return path if path.is_dir() else path.parent
