"""Reads a problem's folder, and starts a new one."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from .. import sheets
from ..judge import BadInput, parse_toml, read_module, read_python, read_text
from ..language import Phrase
from ._problem import MAX_SLUG, SLUG_PATTERN, Kind, Problem, ProblemBug

if TYPE_CHECKING:
    from ._manifest import BugEntry

MANIFEST = "problem.toml"

_SKELETON = Path(__file__).with_name("skeleton")


class _Layout(NamedTuple):
    """The files of a kind of problem."""

    code: str  # their suffixes
    suite: str
    read_code: Callable[[Path], str]
    read_suite: Callable[[Path], str]


def _read_sheet(file: Path) -> str:
    """A sheet of the same name in any other format stands for the CSV file."""
    if not file.exists() and (others := sorted(file.parent.glob(f"{file.stem}.*"))):
        return sheets.load_grid(others[0])
    return read_text(file)


def _layout_of(kind: Kind) -> _Layout:
    if kind == "web":
        return _Layout(".html", ".csv", read_text, _read_sheet)
    return _Layout(".py", ".py", read_module, read_python)


def load_problem(folder: Path) -> Problem:
    from ._manifest import parse_manifest  # pydantic is slow to import

    file = folder / MANIFEST
    text = read_text(file)
    try:
        fields = parse_toml(text)
    except ValueError as error:
        raise BadInput(f"{file} is not valid TOML: {error}") from None
    manifest = parse_manifest(fields, str(file))
    layout = _layout_of(manifest.kind)
    golden = layout.read_code(folder / f"golden{layout.code}")
    bugs = [
        ProblemBug(
            bug.id,
            _bug_code(bug, golden, folder, layout),
            bug.weight,
            bug.skill,
            Phrase(bug.description.en, bug.description.ko),
            Phrase(bug.hint.en, bug.hint.ko),
        )
        for bug in manifest.bugs
    ]
    listed = {bug.id for bug in bugs}
    for stray in sorted(folder.glob(f"bugs/*{layout.code}")):
        if stray.stem not in listed:
            raise BadInput(f"{stray} is not among the bugs in {MANIFEST}.")
    return Problem(
        slug=manifest.slug or folder.resolve().name,
        title=Phrase(manifest.title.en, manifest.title.ko),
        description=Phrase(
            *(read_text(folder / f"description.{code}.md") for code in Phrase._fields)
        ),
        kind=manifest.kind,
        difficulty=manifest.difficulty,
        skills=tuple(manifest.skills),
        tags=tuple(manifest.tags),
        golden=golden,
        template=layout.read_suite(folder / f"template{layout.suite}"),
        reference=layout.read_suite(folder / f"reference{layout.suite}"),
        bugs=tuple(bugs),
        signature=manifest.signature,
        also_correct=tuple(map(layout.read_code, sorted(folder.glob(f"correct/*{layout.code}")))),
        is_private=manifest.private,
        folder=folder.resolve(),
    )


def _bug_code(bug: "BugEntry", golden: str, folder: Path, layout: _Layout) -> str:
    whole = folder / "bugs" / f"{bug.id}{layout.code}"
    about = f"{folder / MANIFEST}: the bug {bug.id}"
    if os.path.exists(whole) == bool(bug.edits):
        raise BadInput(f"{about} needs either edits or the file {whole}, and not both.")
    code = golden if bug.edits else layout.read_code(whole)
    for edit in bug.edits:
        if (count := code.count(edit.old)) != 1:
            times = f"{count} times. Quote more of its line" if count else "nowhere"
            raise BadInput(f"{about} replaces {edit.old!r}, which golden{layout.code} has {times}.")
        code = code.replace(edit.old, edit.new)
    return code


def create_problem(folder: Path, *, is_web: bool = False) -> None:
    """A small problem that already passes its check, to be rewritten."""
    if not re.fullmatch(SLUG_PATTERN, folder.name) or len(folder.name) > MAX_SLUG:
        raise BadInput(f"{folder.name!r} cannot name a problem. Use a name like ticket-price.")
    files = filter(Path.is_file, (_SKELETON / "web" if is_web else _SKELETON).iterdir())
    _write_folder(folder, {file.name: file.read_text("utf-8") for file in files})


def write_problem(problem: Problem, folder: Path) -> None:
    """It reads back as the same problem, whatever the folder is called."""
    import tomli_w

    manifest = {
        "format": 1,
        "slug": problem.slug,
        "kind": problem.kind,
        "difficulty": problem.difficulty,
        "skills": problem.skills,
        "tags": problem.tags,
        **({} if problem.signature is None else {"signature": problem.signature}),
        "private": problem.is_private,
        "title": problem.title._asdict(),
        "bugs": [
            {"id": bug.id, "weight": bug.weight, "skill": bug.skill}
            | {"description": bug.description._asdict(), "hint": bug.hint._asdict()}
            for bug in problem.bugs
        ],
    }
    code, suite, *_ = _layout_of(problem.kind)
    files = {
        MANIFEST: tomli_w.dumps(manifest),
        f"golden{code}": problem.golden,
        f"template{suite}": problem.template,
        f"reference{suite}": problem.reference,
        **{f"description.{key}.md": text for key, text in problem.description._asdict().items()},
        **{f"correct/{n}{code}": one for n, one in enumerate(problem.also_correct, start=1)},
        **{f"bugs/{bug.id}{code}": bug.code for bug in problem.bugs},
    }
    _write_folder(folder, files)


def _write_folder(folder: Path, files: dict[str, str]) -> None:
    if os.path.lexists(folder):
        raise BadInput(f"{folder} already exists.")
    try:
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
    except OSError as error:
        raise BadInput(f"{folder} cannot be made: {error.strerror}.") from None
