"""A firmware image is kept in pieces, each named by its hash, so none is stored twice."""

import hashlib
from collections.abc import Sequence

from ..backends import Home, Refusal
from ..bench_messages import CHUNK_BYTES, MOST_CHUNKS
from ..language import Phrase
from ..projects import Project
from ._run import Image

PIECE_BYTES = 8 * CHUNK_BYTES
MOST_PIECES = MOST_CHUNKS * CHUNK_BYTES // PIECE_BYTES

_MISSING = Phrase("A piece has not been uploaded.", "업로드되지 않은 조각이 있습니다.")
_UNEVEN = Phrase(
    f"Each piece but the last has {PIECE_BYTES:,} bytes.",
    f"마지막을 뺀 모든 조각은 {PIECE_BYTES:,}바이트여야 합니다.",
)


def keep_piece(home: Home, project: Project, content: bytes) -> str:
    piece = hashlib.sha256(content).hexdigest()
    home.blobs.put(_blob(project, piece), content)
    return piece


def image_of(home: Home, project: Project, name: str, pieces: Sequence[str]) -> Image:
    """The hash that is recorded is one that the service worked out itself."""
    whole, size = hashlib.sha256(), 0
    for piece in pieces:
        if size % PIECE_BYTES:
            raise Refusal(422, _UNEVEN, field="firmware.pieces")
        if (content := home.blobs.get(_blob(project, piece))) is None:
            raise Refusal(422, _MISSING, field="firmware.pieces")
        whole.update(content)
        size += len(content)
    return Image(name=name, sha256=whole.hexdigest(), size=size)


def chunk_of(home: Home, project: Project, pieces: Sequence[str], index: int) -> bytes:
    number, start = divmod(index * CHUNK_BYTES, PIECE_BYTES)
    content = home.blobs.need(_blob(project, pieces[number])) if number < len(pieces) else b""
    return content[start : start + CHUNK_BYTES]


def _blob(project: Project, piece: str) -> str:
    return f"{project.folder}/firmware/{piece}"
