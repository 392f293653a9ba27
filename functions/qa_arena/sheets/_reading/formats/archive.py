"""The XML inside a zipped workbook, read as a stream and within limits."""

import contextlib
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NoReturn
from xml.parsers import expat

from .. import limits
from ..faults import DAMAGED, Unreadable

_MOST_MEMBERS, _CHUNK = 50_000, 1 << 20
_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    expat.ExpatError,
    EOFError,
    OSError,
    RuntimeError,  # a member with a password
    ValueError,
    LookupError,
    ArithmeticError,
)


class Walker:
    """Is told of each tag, by its name without a prefix."""

    def __init__(self) -> None:
        self.parser = expat.ParserCreate()

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        pass

    def end(self, tag: str) -> None:
        pass

    def text(self, text: str) -> None:
        pass


class Archive:
    def __init__(self, content: bytes) -> None:
        with _faults_as_damage():
            self.zip = zipfile.ZipFile(io.BytesIO(content))
        members = self.zip.infolist()
        # Only with these two methods does zipfile unpack no more than a member's declared size.
        is_plain = {m.compress_type for m in members} <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
        if len(members) > _MOST_MEMBERS or not is_plain:
            raise Unreadable(DAMAGED)
        unpacked = sum(member.file_size for member in members)
        limits.check_unpacked(unpacked, limits.MOST_UNPACKED_BYTES)
        self._members = {_key(member.filename): member for member in members}
        self._walked = self._tags = 0

    def has(self, path: str) -> bool:
        return _key(path) in self._members

    def member(self, path: str) -> zipfile.ZipInfo:
        return self._members[_key(path)]

    def walk(self, path: str, walker: Walker) -> None:
        parser, start, end = walker.parser, walker.start, walker.end
        parser.buffer_text = True
        parser.StartElementHandler = lambda tag, attributes: start(local(tag), attributes)
        parser.EndElementHandler = lambda tag: end(local(tag))
        parser.CharacterDataHandler = walker.text
        parser.EntityDeclHandler = _refuse
        with _faults_as_damage():
            self._walked += self.member(path).file_size
            limits.check_unpacked(self._walked, limits.MOST_XML_BYTES)
            for chunk in self.chunks(path):
                self._tags += chunk.count(b"<")
            limits.check_limit(self._tags / 4, limits.MOST_CELLS, limits.CELLS)
            for chunk in self.chunks(path):
                parser.Parse(chunk)
            parser.Parse(b"", True)
        # In a cycle with its walker, a whole book would wait for the garbage collector.
        parser.StartElementHandler = parser.EndElementHandler = parser.CharacterDataHandler = None

    def tags(self, path: str) -> list[tuple[str, dict[str, str]]]:
        """Those of a small part, in order."""
        found: list[tuple[str, dict[str, str]]] = []
        self.walk(path, _Listener(found.append))
        return found

    def chunks(self, path: str) -> Iterator[bytes]:
        with _faults_as_damage(), self.zip.open(self.member(path)) as stream:
            while chunk := stream.read(_CHUNK):
                yield chunk


class _Listener(Walker):
    def __init__(self, tell: Callable[[tuple[str, dict[str, str]]], None]) -> None:
        super().__init__()
        self._tell, self._count = tell, 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if self._count > 10 * _MOST_MEMBERS:
            _refuse()
        self._tell((tag, {local(name): value for name, value in attributes.items()}))


@lru_cache(256)
def local(name: str) -> str:
    return name.rpartition(":")[2]


def _key(path: str) -> str:
    return path.replace("\\", "/").lower()


def _refuse(*_: object) -> NoReturn:
    raise Unreadable(DAMAGED)


@contextlib.contextmanager
def _faults_as_damage() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except _FAULTS:
        raise Unreadable(DAMAGED) from None
