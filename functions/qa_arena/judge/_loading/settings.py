"""Finds a suite's project as pytest would, and keeps the settings that can change a verdict."""

import configparser
import os
import shlex
from pathlib import Path
from typing import Any, NamedTuple

from .._inputs import BadInput
from .text import parse_toml, read_text

_KEPT = (
    *("filterwarnings", "xfail_strict", "strict_xfail", "usefixtures", "markers", "log_level"),
    *("python_classes", "python_functions", "asyncio_mode", "empty_parameter_set_mark"),
)
_SECTIONS = {
    "pytest.toml": "pytest",
    ".pytest.toml": "pytest",
    "pytest.ini": "pytest",
    ".pytest.ini": "pytest",
    "pyproject.toml": "tool.pytest",
    "tox.ini": "pytest",
    "setup.cfg": "tool:pytest",
}


class Settings(NamedTuple):
    root: Path  # no conftest.py above this counts
    values: dict[str, Any]

    def as_ini(self) -> bytes | None:
        lines = [f"{key} = {_as_ini(self.values[key])}" for key in _KEPT if key in self.values]
        return "\n".join(["[pytest]", *lines, ""]).encode() if lines else None

    def import_roots(self) -> list[Path]:
        value = self.values.get("pythonpath", [])
        try:
            folders = value if isinstance(value, list) else shlex.split(str(value))
        except ValueError as error:
            raise BadInput(f"pytest's pythonpath in {self.root} cannot be read: {error}.") from None
        return [Path(os.path.abspath(self.root / str(folder))) for folder in folders]


def pytest_settings(folder: Path) -> Settings:
    upwards = (folder, *folder.parents)
    for parent in upwards:
        for name, section in _SECTIONS.items():
            if (parent / name).is_file() and (found := _read(parent / name, section)) is not None:
                return Settings(parent, found)
    marked = (
        up for name in ("pyproject.toml", "setup.py") for up in upwards if (up / name).is_file()
    )
    return Settings(next(marked, Path.cwd() if Path.cwd() in upwards[:-1] else folder), {})


def _read(path: Path, section: str) -> dict[str, Any] | None:
    found: Any
    text = read_text(path)
    try:
        if path.suffix == ".toml":
            found = parse_toml(text)
            for key in section.split("."):
                found = found.get(key) if isinstance(found, dict) else None
            found = found.get("ini_options", found) if isinstance(found, dict) else None
        else:
            parser = configparser.ConfigParser(interpolation=None, strict=False)
            parser.read_string(text, path.name)
            found = dict(parser[section]) if parser.has_section(section) else None
    except (ValueError, configparser.Error) as error:
        raise BadInput(f"{path} cannot be read: {error}") from None
    # A file of pytest's own counts even when it is empty.
    return found if isinstance(found, dict) else {} if "pytest" in path.name else None


def _as_ini(value: object) -> str:
    lines = "\n".join(map(str, value)) if isinstance(value, list) else str(value)
    return "\n    ".join(lines.splitlines())
