"""What a trusted grading is given: a project's files, and their mutants."""

import functools
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from .._inputs import BadInput, Bug, Target
from .._loading.modules import identify
from .._loading.text import read_python, unreadable_as_bad_input
from .changes import EVERY_LINE, changed_lines
from .ignores import Ignore, find_ignores
from .layout import Layout, find_layout


class Mutant(NamedTuple):
    path: Path
    target: Target
    bug: Bug  # its id starts with its file
    ignore: Ignore | None = None


@dataclass
class Repository:
    layout: Layout
    since: str | None
    files: list[Path]  # all of the target's, with mutants or not
    mutants: list[Mutant] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @functools.cached_property
    def scored(self) -> list[tuple[Target, Bug]]:
        """In the order of a result's `mutants`."""
        return [(one.target, one.bug) for one in self.mutants if not one.ignore]


@unreadable_as_bad_input()
def load_repository(suite: Path, target: Path, since: str | None = None) -> Repository:
    from .._mutation.generate import generate  # libcst is slow to import

    layout = find_layout(suite, target)
    repository = Repository(layout, since, list(layout.source_files()))
    if not repository.files:
        raise BadInput(f"{target} has no Python files, other than tests.")
    wanted = {path: [EVERY_LINE] for path in repository.files}
    if since is not None:
        folder = layout.target if layout.target.is_dir() else layout.target.parent
        wanted = changed_lines(since, folder, repository.files)
    for path, lines in wanted.items():
        name = path.relative_to(layout.start if layout.start in path.parents else layout.root)
        shown = os.fsencode(name).decode(errors="replace")
        try:
            module = Target(read_python(path), identify(path).name, shown)
            bugs = generate(module.source, shown)
        except BadInput as error:
            if layout.target.is_file():
                raise
            reason = str(error).removesuffix(" Give its bugs with --bug.")
            repository.warnings.append(f"Left out of the score: {reason}")
        else:
            repository.mutants += _mutants(path, module, bugs, lines, repository.warnings)
    if since is None and not repository.mutants:
        raise BadInput(" ".join([f"{target} has nothing to mutate.", *repository.warnings]))
    return repository


def _mutants(
    path: Path, module: Target, bugs: Sequence[Bug], lines: Sequence[range], warnings: list[str]
) -> Iterator[Mutant]:
    starts = [bug.line(module.source) for bug in bugs]
    ignored: dict[Bug, Ignore] = {}
    for ignore in find_ignores(module.source):
        on_line = (bug for bug, line in zip(bugs, starts, strict=True) if line == ignore.line)
        covered = list(filter(ignore.covers, on_line))
        if fault := ignore.fault() or (None if covered else "is stale: no such mutant starts here"):
            warnings.append(f"{module.file}:{ignore.line}: the ignore has no effect. It {fault}.")
        else:
            ignored |= dict.fromkeys(covered, ignore)
    for bug, first in zip(bugs, starts, strict=True):
        last = first + module.source.count("\n", bug.start, bug.end)
        if any(first < span.stop and span.start <= last for span in lines):
            yield Mutant(path, module, replace(bug, id=f"{module.file}:{bug.id}"), ignored.get(bug))
