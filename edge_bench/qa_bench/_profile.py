"""How one kind of device talks. Nothing else in the daemon or the plugin knows its commands."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from qa_arena.judge import BadInput

from ._toml import Table, read_toml

_BUNDLED = Path(__file__).with_name("profiles")


def _compiled(pattern: object) -> object:
    """pydantic expects `re.error` alone."""
    try:
        return re.compile(pattern) if isinstance(pattern, str) else pattern
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"should be a regular expression ({error})") from None


def _tells_lines_apart(pattern: re.Pattern[str]) -> re.Pattern[str]:
    """One left empty, or ending in `|`, would take a refusal for a success."""
    if pattern.search("") and pattern.search("any line"):
        raise ValueError("matches every line")
    return pattern


_Pattern = Annotated[
    re.Pattern[str], BeforeValidator(_compiled), AfterValidator(_tells_lines_apart)
]
_Route = Annotated[str, Field(pattern=r"^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS) /\S*$")]
_Template = Annotated[str, Field(max_length=200)]


class Crashes(Table):
    """By default, the words of the ESP32's ROM, of ESP-IDF and of MicroPython."""

    watchdog: _Pattern = re.compile(
        r"Task watchdog got triggered|Interrupt wdt timeout|rst:0x\w+ \(\w*WDT"
    )
    brownout: _Pattern = re.compile(r"Brownout detector was triggered|rst:0x\w+ \(\w*BROWN")
    panic: _Pattern = re.compile(
        r"Guru Meditation Error|abort\(\) was called|assert failed: |CORRUPT HEAP"
        r"|A stack overflow in task|Stack smashing protect failure|Traceback \(most recent call"
    )
    reboot: _Pattern = re.compile(r"rst:0x\w+ \(")


class Profile(Table):
    name: Annotated[str, Field(max_length=64)] = ""
    line_end: Literal["\n", "\r", "\r\n"] = "\r\n"
    prompt: Annotated[str, Field(max_length=100)] = ""
    echo: bool = False
    success: _Pattern | None = None
    failure: _Pattern | None = None
    log: _Pattern | None = re.compile(r"[EWIDV] \(\d+\) [^\s:]+: ")
    ready: _Pattern | None = None
    boot_seconds: Annotated[float, Field(gt=0, le=600)] = 20
    requests_per_second: Annotated[int, Field(ge=1)] | None = None
    crashes: Crashes = Field(default_factory=Crashes)
    commands: Annotated[dict[_Template, _Template], Field(max_length=100)] = {}
    routes: Annotated[dict[_Template, _Route], Field(max_length=100)] = {}

    @model_validator(mode="after")
    def _answers_end(self) -> Self:
        if not (self.success or self.prompt):
            raise ValueError("give `success` or `prompt`, to tell where an answer ends")
        return self


def load_profile(name: str, folder: Path = Path()) -> Profile:
    """A bundled one by its name, or a file."""
    bundled = sorted(file.stem for file in _BUNDLED.glob("*.toml"))
    file = _BUNDLED / f"{name}.toml" if name in bundled else folder / name
    if not os.path.isfile(file):  # which a name that is too long does not upset
        raise BadInput(f"The profile {name} is no file, and none of: {', '.join(bundled)}.")
    profile = read_toml(Profile, file)
    return profile.model_copy(update={"name": profile.name or file.stem[:64]})
