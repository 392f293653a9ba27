"""Benches are reached through a server, never through a data folder: only a server has a link."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from ...client import connected
from ...judge import BadInput, unreadable_as_bad_input
from ...language import Language
from ...projects import Remote


@contextlib.contextmanager
def benches_of(
    project: str, server: str | None, language: Language, as_json: bool
) -> Iterator[Remote]:
    with connected(server, language, as_json=as_json) as client:
        yield Remote(client, project)


def read_file(file: Path, most_bytes: int, too_large: str) -> bytes:
    with unreadable_as_bad_input(), file.open("rb") as stream:
        content = stream.read(most_bytes + 1)
    if not content or len(content) > most_bytes:
        raise BadInput(f"{file} is {too_large if content else 'empty'}.")
    return content
