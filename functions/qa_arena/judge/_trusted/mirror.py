"""A copy of the project for tests to run in. Mutants, and whatever they break, stay in there."""

import contextlib
import itertools
import os
import shutil
import stat
from collections.abc import Iterator, Mapping
from pathlib import Path

from .._inputs import BadInput
from .layout import Layout, is_installed_material

_LEFT_OUT = {"__pycache__", ".pytest_cache", ".hypothesis", ".mypy_cache", ".ruff_cache", ".git"}
MAX_COPIED_FILE_BYTES = 64 << 20
MAX_COPIED_BYTES = 4 << 30
MAX_COPIED_FILES = 200_000

# Python takes a cache for fresh if the size and the second agree, as they would for two mutants.
_moments = itertools.count(1_000_000_000, 2)


class Mirror:
    def __init__(self, layout: Layout, folder: Path, scratch: Path) -> None:
        self._layout, self._scratch = layout, scratch
        self._top = folder / layout.top.name
        self.root = self.of(layout.root)
        self._made: dict[str, tuple[int, ...]] = {}
        self._bytes = 0

    def of(self, path: Path) -> Path:
        return self._top / path.relative_to(self._layout.top)

    def build(self) -> None:
        layout = self._layout
        self.root.mkdir(parents=True)
        for inner in (layout.root, *layout.root.parents):
            if layout.top in inner.parents:
                for entry in inner.parent.iterdir():
                    if entry != inner and entry.name not in _LEFT_OUT:
                        self.of(entry).symlink_to(entry)
            if inner.is_relative_to(layout.top) and (inner / ".git" / "objects").is_dir():
                _borrow_history(inner / ".git", self.of(inner) / ".git")
        self._copy_folder(layout.root)

    def restore(self) -> None:
        """Takes back what tests have done to it."""
        missing = set(self._made)
        self.root.mkdir(parents=True, exist_ok=True)
        pending = [str(self.root)]
        while pending:
            with os.scandir(pending.pop()) as entries:
                for entry in list(entries):
                    if self._made.get(entry.path) == _state(entry.stat(follow_symlinks=False)):
                        missing.remove(entry.path)
                        pending += [entry.path] * entry.is_dir(follow_symlinks=False)
                    elif entry.path != str(self.root / ".git"):
                        remove(Path(entry.path))
        self._bytes = 0
        for name in sorted(missing):
            if not os.path.lexists(name):
                self._copy(self._layout.root / Path(name).relative_to(self.root))

    @contextlib.contextmanager
    def holding(self, sources: Mapping[Path, str]) -> Iterator[None]:
        """With other text in some files, which is how every import and subprocess gets it."""
        aside = {}
        for number, (path, text) in enumerate(sources.items()):
            copy = self.of(path)
            if os.path.realpath(copy) != str(copy) or not copy.is_file():
                self.restore()  # a write must never follow a link out of here
            mode = copy.stat().st_mode
            aside[copy] = copy.rename(self._top.with_name(f"{self._top.name}.{number}"))
            copy.write_bytes(text.encode())
            copy.chmod(stat.S_IMODE(mode))
            os.utime(copy, (moment := next(_moments), moment))
        try:
            yield
        finally:
            for copy, kept in aside.items():
                with contextlib.suppress(OSError):  # its folder is gone, until the next restore
                    if os.path.realpath(copy.parent) == str(copy.parent):
                        kept.replace(copy)

    def _copy_folder(self, folder: Path) -> None:
        for entry in folder.iterdir():
            if entry.name not in _LEFT_OUT and entry != self._scratch:
                self._copy(entry)

    def _copy(self, path: Path) -> None:
        copy = self.of(path)
        # What cannot be read here could not be read by a test either.
        with contextlib.suppress(PermissionError, FileNotFoundError):
            found = path.lstat()
            if stat.S_ISLNK(found.st_mode):
                real = Path(os.path.realpath(path))
                copy.symlink_to(self.of(real) if real.is_relative_to(self._layout.root) else real)
            elif stat.S_ISDIR(found.st_mode) and not is_installed_material(path):
                copy.mkdir()
                self._made[str(copy)] = _state(copy.lstat())
                self._copy_folder(path)
            elif stat.S_ISREG(found.st_mode) and found.st_size <= MAX_COPIED_FILE_BYTES:
                shutil.copy2(path, copy)
                self._bytes += found.st_size
            else:
                copy.symlink_to(path)
            self._made[str(copy)] = _state(copy.lstat())
        if self._bytes > MAX_COPIED_BYTES or len(self._made) > MAX_COPIED_FILES:
            raise BadInput(
                f"Tests run in a copy of {self._layout.root}, which has over "
                f"{MAX_COPIED_FILES:,} files or {MAX_COPIED_BYTES >> 30} GB."
            )


def remove(path: Path) -> None:
    """Whatever it is, and whatever rights a test has left on it. No link is followed."""
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    shutil.rmtree(path, ignore_errors=True)
    if path.exists():
        with contextlib.suppress(OSError):
            path.chmod(0o700)
            for inner in path.iterdir():
                remove(inner)
            path.rmdir()


def _state(found: os.stat_result) -> tuple[int, ...]:
    if stat.S_ISDIR(found.st_mode):
        return (found.st_mode,)
    return found.st_mode, found.st_size, found.st_mtime_ns


def _borrow_history(git: Path, copy: Path) -> None:
    """For tests that ask git for the version. They can read the history, and not add to it."""
    (copy / "objects" / "info").mkdir(parents=True)
    (copy / "objects" / "info" / "alternates").write_bytes(os.fsencode(git / "objects") + b"\n")
    with contextlib.suppress(OSError):
        shutil.copytree(git / "refs", copy / "refs")
    for name in ("HEAD", "packed-refs", "index", "shallow"):
        with contextlib.suppress(OSError):
            shutil.copyfile(git / name, copy / name)
