"""Findings as they are kept. There may be tens of thousands, and a page needs only its own."""

import gzip
import json
from collections.abc import Sequence
from typing import NamedTuple

from ._findings import Finding, Status


class Entry(NamedTuple):
    test: str
    status: Status
    cause: str
    text: bytes

    def finding(self) -> Finding:
        return Finding.model_validate_json(self.text)


def packed(findings: Sequence[Finding]) -> bytes:
    """A line to search them by, and then a line for each."""
    index = json.dumps([(one.test, one.status, one.cause) for one in findings])
    lines = [index, *(one.model_dump_json() for one in findings)]
    return gzip.compress("\n".join(lines).encode(), compresslevel=1, mtime=0)


def unpacked(content: bytes) -> list[Entry]:
    index, *lines = gzip.decompress(content).split(b"\n")
    return [Entry._make([*keys, line]) for keys, line in zip(json.loads(index), lines, strict=True)]
