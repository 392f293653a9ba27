"""The latest runs of each sheet, with their evidence, in the data folder."""

import shutil
from pathlib import Path

from pydantic import ValidationError

from ..backends import Home, digest, marked_encoding
from ..judge import BadInput, read_bytes
from ._result import Run

_KEPT = 20
_LARGEST_BYTES = 200 << 20


class KeptRuns:
    def __init__(self, home: Home, sheet: str) -> None:
        self._root = home.settings.data.expanduser().absolute() / "sheet-runs"
        self._folder = self._root / digest(sheet)[:12]

    def begin(self, run_id: str) -> Path:
        self._root.mkdir(mode=0o700, exist_ok=True)  # screens may show what is private
        for old in sorted(self._folder.glob("*"))[: 1 - _KEPT]:
            shutil.rmtree(old, ignore_errors=True)
        (folder := self._folder / run_id).mkdir(parents=True)
        return folder

    def keep(self, run: Run) -> None:
        (partial := self._folder / run.id / "run.partial").write_text(
            run.model_dump_json(), "utf-8"
        )
        partial.replace(partial.with_suffix(".json"))

    def newest_first(self) -> list[Path]:
        return sorted(self._folder.glob("*/run.json"), reverse=True)


def read_run(file: Path) -> Run:
    """One that was kept, or that `sheet run --json` printed."""
    content = read_bytes(file, _LARGEST_BYTES)
    try:
        return Run.model_validate_json(content.decode(marked_encoding(content) or "utf-8"))
    except (ValidationError, UnicodeError):
        raise BadInput(f"{file} is not the output of `sheet run --json`.") from None
