"""A firmware image is kept under its hash, in blocks, since a bench asks for a little at a time."""

import hashlib

from ..backends import Home, Rate, Refusal
from ..bench_messages import CHUNK_BYTES, MOST_CHUNKS
from ..language import Phrase, printable
from ..projects import Project
from ._run import Image

MOST_BYTES = MOST_CHUNKS * CHUNK_BYTES
IMAGES = Rate("firmware-images", 1000, 24 * 3600)

_BLOCK_BYTES = 8 * CHUNK_BYTES
_WRONG_SIZE = Phrase("An image has from one byte to 16 MB.", "이미지는 1바이트~16 MB여야 합니다.")


def image_of(name: str, content: bytes) -> Image:
    """The hash that is recorded is one that the service worked out itself."""
    if not 0 < len(content) <= MOST_BYTES:
        raise Refusal(422, _WRONG_SIZE, field="firmware")
    sha256 = hashlib.sha256(content).hexdigest()
    return Image(name=printable(name)[-200:], sha256=sha256, size=len(content))


def keep_image(home: Home, project: Project, image: Image, content: bytes) -> None:
    for block, start in enumerate(range(0, image.size, _BLOCK_BYTES)):
        home.blobs.put(_blob(project, image, block), content[start : start + _BLOCK_BYTES])


def chunk_of(home: Home, project: Project, image: Image | None, index: int) -> bytes:
    if image is None or index * CHUNK_BYTES >= image.size:
        return b""
    block, start = divmod(index * CHUNK_BYTES, _BLOCK_BYTES)
    return home.blobs.need(_blob(project, image, block))[start : start + CHUNK_BYTES]


def _blob(project: Project, image: Image, block: int) -> str:
    return f"{project.folder}/firmware/{image.sha256}/{block}"
