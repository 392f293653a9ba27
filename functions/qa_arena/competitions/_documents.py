"""An entry's files. A slot keeps every version, and who put each there."""

import hashlib
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from ..backends import Refusal, Write, new_id
from ..language import Phrase, printable
from ._event import Event
from ._records import Kept

Source = Literal["team", "organiser", "promotion"]

_MOST_VERSIONS = 30
_PART_BYTES = 3 << 20  # as Base64, it fits in one answer of a Lambda function
_TOO_MANY = Phrase(
    f"A slot keeps {_MOST_VERSIONS} versions at most.",
    f"한 칸에는 {_MOST_VERSIONS}개 버전까지 올립니다.",
)


class StoredFile(BaseModel):
    id: str
    name: str
    size: int
    sha256: str

    @property
    def parts(self) -> int:
        return -(-self.size // _PART_BYTES)


class Version(BaseModel):
    file: StoredFile
    at: datetime
    by: str  # an account
    source: Source
    reason: str = ""


class Document(Kept):
    entry: str
    round: str
    slot: str
    versions: list[Version] = []
    is_removed: bool = False

    @property
    def sort(self) -> str:
        return f"document#{self.entry}#{self.round}#{self.slot}"

    @property
    def current(self) -> Version | None:
        return self.versions[-1] if self.versions and not self.is_removed else None


def documents_of(event: Event, entry_id: str | None = None) -> list[Document]:
    return [*event.each(Document, f"document#{entry_id}#" if entry_id else "document#")]


def filed(event: Event, document: Document, version: Version) -> Write:
    """Organisers have as many versions again, so that a team cannot lock them out."""
    if len(document.versions) >= _MOST_VERSIONS * (2 if version.source == "organiser" else 1):
        raise Refusal(409, _TOO_MANY)
    document.versions.append(version)
    document.is_removed = False
    return event.save(document)


def keep_file(event: Event, name: str, content: bytes) -> StoredFile:
    plain = " ".join(printable(name.replace("\\", "/").rpartition("/")[2]).split())[-200:]
    sha256 = hashlib.sha256(content).hexdigest()
    file = StoredFile(id=new_id(), name=plain or "file", size=len(content), sha256=sha256)
    for part in range(file.parts):
        start = part * _PART_BYTES
        event.home.blobs.put(_place(event, file, part), content[start : start + _PART_BYTES])
    return file


def read_part(event: Event, file: StoredFile, part: int) -> bytes:
    return event.home.blobs.need(_place(event, file, part))


def read_file(event: Event, file: StoredFile) -> bytes:
    return b"".join(read_part(event, file, part) for part in range(file.parts))


def _place(event: Event, file: StoredFile, part: int) -> str:
    return f"{event.folder}/files/{file.id}/{part}"
