"""Builds the web app into a wheel, where there is a Node.js to do it with."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_PAGES = "functions/qa_arena/entrypoints/pages"
_SETTINGS = ("index.html", "vite.config.ts", "tsconfig.json", "package-lock.json")
_STEPS = (
    ("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"),
    ("run", "build"),
)


class Pages(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable" or _is_current(root):  # a checkout has `make web`
            return
        # Pages of an earlier commit would be worse than none.
        shutil.rmtree(root / _PAGES, ignore_errors=True)
        npm = shutil.which("npm")
        if not npm or any(subprocess.run([npm, *s], cwd=root / "web").returncode for s in _STEPS):
            # Grading, the API and benches need no pages, and `serve` says how to get them.
            self.app.display_warning("The web app is left out: it needs Node.js 22.12 or later.")


def _is_current(root: Path) -> bool:
    front, web = root / _PAGES / "index.html", root / "web"
    sources = (
        *(web / name for name in _SETTINGS),
        *(web / "src").rglob("*"),
        *(web / "public").rglob("*"),
    )
    built_at = front.stat().st_mtime if front.is_file() else None
    return built_at is not None and all(one.stat().st_mtime <= built_at for one in sources)
