"""`bench.toml`: the devices, the suites, and what the bench's owner lets the service do."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from qa_arena.bench_messages import MOST_DEVICES, Name, Permission
from qa_arena.judge import BadInput

from ._profile import Profile, load_profile
from ._toml import Table, in_words, read_toml

CHECKS = Path(__file__).with_name("checks")


def _beside_the_file(path: Path, info: ValidationInfo) -> Path:
    try:
        return Path(info.context or "") / path.expanduser()
    except RuntimeError:
        raise ValueError("names the home folder of an unknown user") from None


_Path = Annotated[Path, AfterValidator(_beside_the_file), Field(validate_default=True)]


class DeviceConfig(Table):
    serial: str = ""  # any URL of pyserial's
    baud: Annotated[int, Field(ge=50, le=12_000_000)] = 115_200
    release_lines: bool = False
    url: str = ""
    token: SecretStr | None = None
    token_variable: str = ""
    profile: Annotated[Profile, Field(default="reference", validate_default=True)]
    tags: Annotated[list[Name], Field(max_length=20)] = []
    allow: list[Permission] = ["console", "http", "reset"]
    reset: Literal["esptool", "command"] = "esptool"
    esptool: list[str] = []  # its own options, such as --chip esp32s3
    flash_offset: Annotated[int, Field(ge=0)] = 0
    variables: Annotated[
        dict[Name, Annotated[str, Field(max_length=200)]], Field(max_length=50)
    ] = {}

    @field_validator("profile", mode="before")
    @classmethod
    def _by_name(cls, value: object, info: ValidationInfo) -> object:
        return load_profile(value, Path(info.context or "")) if isinstance(value, str) else value

    @field_validator("url")
    @classmethod
    def _is_an_origin(cls, url: str) -> str:
        if url and not (re.fullmatch(r"https?://[\w.:\[\]-]+/?", url) and urlsplit(url).port != 0):
            raise ValueError("should be like http://192.168.4.1:8080")
        return url.rstrip("/")

    @model_validator(mode="after")
    def _is_reachable(self) -> Self:
        if not (self.serial or self.url):
            raise ValueError("give `serial`, `url` or both")
        if self.token_variable:
            if not (token := os.environ.get(self.token_variable)):
                raise ValueError(f"the variable {self.token_variable} is not set")
            self.token = SecretStr(token)
        if not re.fullmatch(r"[!-~]*", self.secret):
            raise ValueError("a token is ASCII, with no spaces")
        return self

    @classmethod
    def of(cls, **fields: Any) -> Self:
        """From a command's options. What is None keeps its default."""
        try:
            return cls.model_validate({k: v for k, v in fields.items() if v is not None})
        except ValidationError as error:
            raise BadInput("; ".join(in_words(error))) from None

    @property
    def secret(self) -> str:
        return self.token.get_secret_value() if self.token else ""

    @property
    def all_tags(self) -> list[str]:
        ways = {"serial": self.serial, "http": self.url}
        return sorted({*self.tags, *(tag for tag, address in ways.items() if address)})


class SuiteConfig(Table):
    path: _Path = CHECKS
    arguments: list[str] = []  # for pytest
    minutes: Annotated[float, Field(gt=0, le=7 * 24 * 60)] = 180


class BenchConfig(Table):
    format: Literal[1] = 1
    identity: _Path = Path("bench-identity.json")
    key: _Path = Path("bench.key")
    spool: _Path = Path("spool")
    devices: Annotated[dict[Name, DeviceConfig], Field(max_length=MOST_DEVICES)] = {}
    suites: Annotated[dict[Name, SuiteConfig], Field(max_length=100)] = {}

    @model_validator(mode="after")
    def _no_port_is_shared(self) -> Self:
        owners: dict[str, str] = {}
        for name, device in self.devices.items():
            is_real = device.serial and not device.serial.startswith("loop://")
            if is_real and (other := owners.setdefault(device.serial, name)) != name:
                raise ValueError(f"{other} and {name} have the same serial port")
        return self


def read_config(file: Path) -> BenchConfig:
    return read_toml(BenchConfig, file)
