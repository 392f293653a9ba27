"""Reads source files as editors save them."""

import codecs
import contextlib
import io
import re
import stat
import tokenize
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._code import compile_module
from .._inputs import MAX_SOURCE_BYTES, BadInput, declared_as_utf8

_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# tomllib takes time and memory by the square of a key's parts.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_ENDLESS_KEY = re.compile(rf"(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{100}}", re.MULTILINE)


@contextlib.contextmanager
def unreadable_as_bad_input() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise BadInput(f"{error.filename} does not exist.") from None
    except OSError as error:
        raise BadInput(f"{error.filename or 'A file'} cannot be read: {error.strerror}.") from None


@unreadable_as_bad_input()
def read_bytes(path: Path, limit: int = MAX_SOURCE_BYTES) -> bytes:
    if stat.S_ISDIR(path.stat().st_mode):
        raise BadInput(f"{path} is a folder. Name a file.")
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise BadInput(f"{path} is larger than the limit of {limit >> 20} MB.")
    return data


def read_text(path: Path) -> str:
    """UTF-8 with or without a mark, or UTF-16 with one. Any newlines."""
    return _decode(read_bytes(path), "utf-8-sig", path)


def read_python(path: Path) -> str:
    """Obeys a `coding` line, and then makes it say UTF-8, which is how the text travels on."""
    data = read_bytes(path)
    try:
        encoding = tokenize.detect_encoding(io.BytesIO(data).readline)[0]
    except SyntaxError:
        encoding = "utf-8-sig"  # decoding will name the line
    return declared_as_utf8(_decode(data, encoding, path))


def read_module(path: Path) -> str:
    """Python that compiles."""
    source = read_python(path)
    compile_module(source, str(path))
    return source


def parse_toml(text: str) -> dict[str, Any]:
    """Whatever is wrong with it is a `ValueError`."""
    if _ENDLESS_KEY.search(text):
        raise ValueError("a key has over 100 parts")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _decode(data: bytes, encoding: str, path: Path) -> str:
    encoding = "utf-16" if data.startswith(_WIDE_MARKS) else encoding
    try:
        text = data.decode(encoding)
    except (UnicodeError, LookupError) as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        name = encoding.removesuffix("-sig").upper()
        raise BadInput(f"{path}, line {line}, is not {name}. Save it as UTF-8.") from None
    if "\0" in text:
        raise BadInput(f"{path} is not text, or is UTF-16 with no mark. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
