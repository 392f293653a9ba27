"""What the firmware is run on."""

import os
import shutil
from pathlib import Path

import pytest

BOTH = ["cpython", "micropython"]

_BUILT = Path(__file__).parents[2] / "build/micropython/bin/micropython"


def micropython():
    if not (found := shutil.which("micropython") or shutil.which(_BUILT)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("MicroPython is not installed")
    return found


def program_for(name):
    return micropython() if name == "micropython" else None
