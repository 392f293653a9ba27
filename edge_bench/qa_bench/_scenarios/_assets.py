"""The audio and the printables that a scenario lists, and whether their files are there."""

import os
import posixpath
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from qa_arena.language import Phrase

from ._model import AssetKind, Finding, Mention, Scenario
from ._names import Suggestions, quoted

_SUFFIXES: dict[AssetKind, tuple[str, ...]] = {
    "audio": (".mp3", ".wav", ".ogg", ".opus", ".flac", ".aac", ".m4a"),
    "printables": (".pdf", ".png", ".jpg", ".jpeg", ".svg", ".html", ".md", ".txt"),
}

_NOT_LISTED = Phrase(
    "{id} is not listed in assets.{kind}.", "assets.{kind}에 {id} 항목이 없습니다."
)
_UNCHECKED = Phrase(
    "No audio file was looked for, since assets.audio is not given.",
    "assets.audio가 없어 오디오 파일은 확인하지 않았습니다.",
)
_OUTSIDE = Phrase(
    "{path} is outside {folder}. Write it relative to that folder, or name another with --assets.",
    "{path} 파일이 {folder} 밖에 있습니다. 상대 경로로 쓰거나 --assets로 다른 폴더를 지정하세요.",
)
_WRONG_KIND = Phrase(
    "{path} should end in one of: {ends}.", "{path}: 가능한 확장자는 {ends}입니다."
)
_NO_FILE = Phrase(
    "The file {path} is missing from {folder}, or is empty.",
    "{path} 파일이 {folder}에 없거나 비어 있습니다.",
)


def plain_path(written: str) -> str:
    return posixpath.normpath(written.replace("\\", "/"))


def asset_findings(scenario: Scenario, folder: Path) -> Iterator[Finding]:
    steps = scenario.steps.values()
    packs = [step.audio_pack for step in steps if step.audio_pack.text]
    if "audio" in scenario.assets:
        yield from _unlisted(scenario, "audio", packs)
    elif packs:
        yield Finding(packs[0].line, "unchecked_assets", _UNCHECKED, is_error=False)
    yield from _unlisted(scenario, "printables", [one for step in steps for one in step.printables])
    for kind, listed in scenario.assets.items():
        for written, line in (file for files in listed.values() for file in files):
            if fault := _fault_of(plain_path(written), kind, folder):
                ends = " ".join(_SUFFIXES[kind])
                said = fault.fill(path=quoted(written), folder=folder.absolute(), ends=ends)
                yield Finding(line, "missing_asset", said)


def _unlisted(scenario: Scenario, kind: AssetKind, used: list[Mention]) -> Iterator[Finding]:
    listed = scenario.assets.get(kind, {})
    suggestions = Suggestions(listed)
    for id, line in used:
        if id not in listed:
            said = suggestions.added_to(_NOT_LISTED.fill(id=quoted(id), kind=kind), id)
            yield Finding(line, "missing_asset", said)


def _fault_of(path: str, kind: AssetKind, folder: Path) -> Phrase | None:
    """A bundle holds copies of these files, so a scenario may not name one from just anywhere."""
    if not path.lower().endswith(_SUFFIXES[kind]):
        return _WRONG_KIND
    if "\0" in path:
        return _NO_FILE
    file = os.path.realpath(folder / path)
    is_inside = Path(file).is_relative_to(os.path.realpath(folder))
    if PureWindowsPath(path).anchor or path.startswith("../") or not is_inside:
        return _OUTSIDE
    return None if os.path.isfile(file) and os.path.getsize(file) else _NO_FILE
