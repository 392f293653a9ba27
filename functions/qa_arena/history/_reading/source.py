"""A file as a stream of text, whatever it was saved as."""

import codecs
import hashlib
import re
from collections.abc import Callable, Iterator
from typing import IO

from ...backends import Refusal, marked_encoding
from ...language import Phrase

_CHUNK = 1 << 18
_DECLARED = re.compile(rb"\s*<\?xml[^>]*?encoding\s*=\s*[\"']([\w.:-]+)[\"']")
_IN_FILE = Phrase("{file}: {why}", "{file}: {why}")
_ON_LINE = Phrase("{file}, line {line}: {why}", "{file} {line}번째 줄: {why}")
_TOO_LARGE = Phrase("It is over the limit of {size} MB.", "{size} MB 제한을 넘습니다.")
_UNKNOWN_ENCODING = Phrase(
    "Its encoding, {encoding}, is unknown. Save it as UTF-8.",
    "알 수 없는 인코딩입니다({encoding}). UTF-8로 저장하세요.",
)


class Source:
    def __init__(self, name: str, stream: IO[bytes], most_bytes: int, earlier: int = 0) -> None:
        """`earlier` bytes, of other files, count towards the limit too."""
        self.name, self._stream, self._most_bytes = name, stream, most_bytes
        self._hash, self.size = hashlib.sha256(), earlier
        self.locate: Callable[[str], str] = str  # where a file is that it gives the coverage of
        self._first = self._read()
        self._encoding = self._find_encoding()

    @property
    def beginning(self) -> str:
        return self._first[:4096].decode(self._encoding, "replace").lstrip()

    @property
    def digest(self) -> str:
        """Once it has been read."""
        return self._hash.hexdigest()

    def chunks(self) -> Iterator[str]:
        """A log in a report may hold any bytes, and those must not cost the results."""
        decoder, chunk = codecs.getincrementaldecoder(self._encoding)("replace"), self._first
        while chunk:
            yield decoder.decode(chunk)
            chunk = self._read()
        yield decoder.decode(b"", final=True)

    def refusal(self, why: Phrase, line: int | None = None) -> Refusal:
        return refusal(self.name, why, line)

    def _read(self) -> bytes:
        chunk = self._stream.read(_CHUNK)
        self.size += len(chunk)
        if self.size > self._most_bytes:
            raise self.refusal(_TOO_LARGE.fill(size=self._most_bytes >> 20))
        self._hash.update(chunk)
        return chunk

    def _find_encoding(self) -> str:
        """The bytes come before the declaration: a shell's `>` changes the one, not the other."""
        if marked := marked_encoding(self._first):
            return marked
        if 0 in self._first[:2] and any(self._first[:2]):
            return "utf-16-le" if self._first[0] else "utf-16-be"
        declared = _DECLARED.match(self._first[:500])
        name = declared[1].decode().lower() if declared else "utf-8"
        try:
            is_like_ascii = b"<?xml".decode(name, "replace") == "<?xml"
        except (LookupError, UnicodeError):
            raise self.refusal(_UNKNOWN_ENCODING.fill(encoding=name[:40])) from None
        return name if is_like_ascii and "ascii" not in name and "escape" not in name else "utf-8"


def refusal(file: str, why: Phrase, line: int | None = None) -> Refusal:
    where = _ON_LINE if line else _IN_FILE
    return Refusal(422, where.fill(file=file, line=line, why=why), field="files")
