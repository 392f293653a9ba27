"""Line coverage. Lines are kept, not totals, so that shards and suites add up rightly."""

import fnmatch
import posixpath
import re
from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

LAST_LINE = 1_000_000
MOST_FILES = 100_000
LONGEST_PATH = 1000

# A set of line numbers as the bits of a number, in hexadecimal.
_Bits = Annotated[str, Field(pattern="^[0-9a-f]+$", max_length=LAST_LINE // 4 + 1)]
# By file: the lines that could run, and those that did.
Coverage = Annotated[
    dict[Annotated[str, Field(max_length=LONGEST_PATH)], tuple[_Bits, _Bits]],
    Field(max_length=MOST_FILES),
]


class Lines(NamedTuple):
    covered: int
    total: int

    @property
    def percent(self) -> float | None:
        return 100 * self.covered / self.total if self.total else None


def as_bits(lines: Sequence[int]) -> str:
    bits = bytearray(max(lines, default=0) // 8 + 1)
    for line in lines:
        bits[line >> 3] |= 1 << (line & 7)
    return f"{int.from_bytes(bits, 'little'):x}"


def joined_coverage(parts: Iterable[Coverage]) -> Coverage:
    whole: Coverage = {}
    for part in parts:
        for file, (possible, run) in part.items():
            if known := whole.get(file):
                possible, run = _either(known[0], possible), _either(known[1], run)
            whole[file] = possible, run
    return whole


def lines_of(coverage: Coverage, paths: Sequence[str] | None = None) -> Lines:
    """Each of `paths` is a folder, a file or a pattern."""
    files = {file for path in paths for file in _files_in(path, coverage)} if paths else coverage
    bits = [(int(coverage[file][0], 16), int(coverage[file][1], 16)) for file in files]
    return Lines(
        covered=sum((possible & run).bit_count() for possible, run in bits),
        total=sum(possible.bit_count() for possible, _ in bits),
    )


def _either(one: str, other: str) -> str:
    return f"{int(one, 16) | int(other, 16):x}"


def _files_in(path: str, files: Collection[str]) -> list[str]:
    """From the checkout's root, or else from the deepest folder that holds all the files.

    A report from another machine may begin `/builds/api/`, which is not the component in `api`.
    """
    plain = path.replace("\\", "/").removeprefix("./").replace("**/", "*").strip("/")
    matches = re.compile(fnmatch.translate(f"{plain}/*")).match
    shared = posixpath.commonprefix([*files])
    roots = [at + 1 for at, letter in enumerate(shared) if letter == "/"]
    for root in [0, *reversed(roots)]:
        if found := [file for file in files if matches(f"{file[root:]}/")]:
            return found
    return []
