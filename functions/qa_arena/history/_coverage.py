"""Line coverage. Lines are kept, not totals, so that shards and suites add up rightly."""

import fnmatch
import re
from collections.abc import Iterable, Sequence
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
    """Each of `paths` is a folder, a file or a pattern, and may begin at any folder of a path."""
    wanted = re.compile("|".join(map(_expression, paths or ["*"])))
    covered = total = 0
    for file, (possible, run) in coverage.items():
        if wanted.match(f"/{file}/"):
            total += int(possible, 16).bit_count()
            covered += (int(possible, 16) & int(run, 16)).bit_count()
    return Lines(covered, total)


def _either(one: str, other: str) -> str:
    return f"{int(one, 16) | int(other, 16):x}"


def _expression(path: str) -> str:
    plain = path.replace("\\", "/").removeprefix("./").replace("**/", "*").strip("/")
    return fnmatch.translate(f"*/{plain}/*")
