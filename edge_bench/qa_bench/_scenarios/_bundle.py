"""A firmware bundle: the folder that is copied to a board's file system."""

import hashlib
import json
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

from qa_arena.judge import BadInput

from ._assets import plain_path
from ._compiled import compiled, json_bytes
from ._model import SCHEMA_VERSION, Scenario

_MANIFEST = "manifest.json"


def export(scenario: Scenario, assets: Path, folder: Path) -> dict[str, Any]:
    """Gives the manifest. An earlier bundle is replaced, and only once the new one is whole."""
    folder = folder.resolve()
    if assets.resolve().is_relative_to(folder) or not _is_replaceable(folder):
        raise BadInput(f"{folder} holds something other than a bundle. Name a new folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        manifest = _fill(Path(scratch, "new"), scenario, assets)
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        Path(scratch, "new").rename(folder)
    return manifest


def _fill(folder: Path, scenario: Scenario, assets: Path) -> dict[str, Any]:
    """Printables are for paper, and would only take up flash."""
    listed = sorted(scenario.assets.get("audio", {}).items())
    packs = {id: [plain_path(file.text) for file in files] for id, files in listed}
    folder.mkdir()
    (folder / "scenario.json").write_bytes(compiled(scenario))
    for path in {path for paths in packs.values() for path in paths}:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(assets / path, folder / path)
    manifest = {
        "format": 1,
        "schema_version": SCHEMA_VERSION,
        "scenario": {"id": scenario.id, "version": scenario.version},
        "audio_packs": packs,
        "files": [_entry(folder, path) for path in _files_in(folder)],
    }
    (folder / _MANIFEST).write_bytes(json_bytes(manifest))
    return manifest


def _entry(folder: Path, path: str) -> dict[str, Any]:
    with (folder / path).open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
        return {"path": path, "bytes": stream.tell(), "sha256": digest}


def _files_in(folder: Path) -> list[str]:
    files = (Path(place, name) for place, _, names in os.walk(folder) for name in names)
    return sorted(file.relative_to(folder).as_posix() for file in files)


def _is_replaceable(folder: Path) -> bool:
    """It holds nothing that its own manifest does not list."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return True
    try:
        listed = {file["path"] for file in json.loads((folder / _MANIFEST).read_bytes())["files"]}
    except (OSError, ValueError, LookupError, TypeError):
        return False
    return "scenario.json" in listed and set(_files_in(folder)) <= {*listed, _MANIFEST}
