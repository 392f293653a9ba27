"""Runs Espressif's esptool, as a program of its own: it is large, and exits when it pleases."""

import importlib.util
import subprocess
import sys

from ._config import DeviceConfig
from ._errors import BenchFault

_MOST_SECONDS = 1800  # 16 MB at 115,200 baud take 25 minutes


def esptool(config: DeviceConfig, *arguments: object) -> None:
    """Each of its commands ends by resetting the board."""
    if importlib.util.find_spec("esptool") is None:
        raise BenchFault("esptool is missing. Install it: pip install 'qa-arena[bench]'")
    options = ["--port", config.serial, "--baud", config.baud, *config.esptool, *arguments]
    try:
        ran = subprocess.run(
            [sys.executable, "-P", "-m", "esptool", *map(str, options)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=_MOST_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise BenchFault(f"esptool did not end in {_MOST_SECONDS} s.") from None
    if ran.returncode:
        raise BenchFault(f"esptool failed:\n{ran.stdout.strip()[-600:]}")
