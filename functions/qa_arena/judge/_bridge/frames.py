"""The wire format: length-prefixed frames, each a few lines of JSON."""

import json
import re
from collections.abc import Iterator
from json.encoder import encode_basestring
from os import read, write
from struct import Struct
from typing import Any, NamedTuple, Protocol

MAX_FRAME_BYTES = 32 << 20
ANSWERS = ("return", "raise")

_LENGTH = Struct("!I")
_ADDRESS = re.compile(rb"""(?<= at 0x)[0-9a-f]{6,16}|(?<= id=')\d{9,20}|(?<=\.py\\", line )\d+""")
# `json.dumps` would build this anew for each message, which takes longer than the encoding.
_to_json = vars(json.encoder)["c_make_encoder"](
    None, json.JSONEncoder().default, encode_basestring, None, ":", ",", False, False, True
)
_from_json = json.JSONDecoder().raw_decode


class Malformed(Exception):
    """The other end sent something that no peer sends."""


class TooLarge(Exception):
    """A value does not fit in a frame."""


class Closed(BaseException):
    """The other end is gone. Not an `Exception`, so that users' code does not carry on."""


class Frame(NamedTuple):
    """The sections of one message, by how much a difference in them means."""

    body: bytes  # the request or the answer
    effects: bytes  # whatever else a caller can observe: shared values, output, files
    notes: bytes  # identity and bookkeeping: observable only by a test that looks for it
    asides: bytes  # depends on the garbage collector, so it is never compared
    story: bytes = b""  # in the target's log only: the message in words

    @classmethod
    def parse(cls, data: bytes) -> "Frame":
        sections = data.split(b"\n", 5)
        if not 4 <= len(sections) <= 5:
            raise Malformed("a frame has four or five sections")
        return cls(*sections)

    def pack(self) -> bytes:
        data = b"\n".join(self if self.story else self[:4])
        if len(data) > MAX_FRAME_BYTES:
            raise TooLarge
        return _LENGTH.pack(len(data)) + data

    def same_message(self, other: "Frame") -> bool:
        return self[:3] == other[:3] or (self.same_meaning(other) and self.notes == other.notes)

    def same_meaning(self, other: "Frame") -> bool:
        return alike(self.body, other.body) and alike(self.effects, other.effects)


def alike(one: bytes, other: bytes) -> bool:
    """Equal but for addresses, as in `<object at 0x7f...>`, and the lines of a traceback."""
    return one == other or without_addresses(one) == without_addresses(other)


def without_addresses(text: bytes) -> bytes:
    return _ADDRESS.sub(b"...", text)


def dump(value: object) -> bytes:
    # Lone surrogates are ordinary data in a test of Unicode handling.
    return "".join(_to_json(value, 0)).encode("utf-8", "surrogatepass") if value else b""


def load(section: bytes) -> Any:
    if not section:
        return {}
    value, end = _from_json(text := section.decode("utf-8", "surrogatepass"))
    if end < len(text):
        raise ValueError("a section has one value")  # as for any other fault of its JSON
    return value


def frame_spans(log: bytes) -> Iterator[tuple[int, int]]:
    """Where each frame's content lies. A frame that was cut off ends the log."""
    start = _LENGTH.size
    while start <= len(log):
        end = start + _LENGTH.unpack_from(log, start - _LENGTH.size)[0]
        if end > len(log):
            return
        yield start, end
        start = end + _LENGTH.size


def write_all(descriptor: int, data: bytes) -> None:
    written = write(descriptor, data)
    while written < len(data):
        written += write(descriptor, memoryview(data)[written:])


class Reassembler:
    """Cuts a stream of bytes into frames."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes) -> None:
        self._buffer += data

    def take(self) -> Frame | None:
        buffer = self._buffer
        if len(buffer) < _LENGTH.size:
            return None
        end = _LENGTH.size + _LENGTH.unpack_from(buffer)[0]
        if end > MAX_FRAME_BYTES + _LENGTH.size:
            raise Malformed("the frame is too large")
        if len(buffer) < end:
            return None
        data = bytes(buffer[_LENGTH.size : end])
        del buffer[:end]
        return Frame.parse(data)


class Link(Protocol):
    def send(self, frame: Frame) -> None: ...
    def receive(self) -> Frame: ...


class SocketLink:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self._incoming = Reassembler()

    def send(self, frame: Frame) -> None:
        try:
            write_all(self.descriptor, frame.pack())
        except OSError:
            raise Closed from None

    def receive(self) -> Frame:
        while (frame := self._incoming.take()) is None:
            try:
                data = read(self.descriptor, 1 << 16)
            except ConnectionError:
                data = b""
            if not data:
                raise Closed
            self._incoming.feed(data)
        return frame


class ReplayLink:
    """Plays the other end from a recording, for as long as this end says what it said then."""

    def __init__(
        self, recording: bytes = b"", afterwards: Link | None = None, *, lenient: bool = False
    ) -> None:
        self._frames = (Frame.parse(recording[a:b]) for a, b in frame_spans(recording))
        self._afterwards, self._lenient = afterwards, lenient
        self.upcoming = next(self._frames, None)

    def expects(self, frame: Frame) -> bool:
        return self.upcoming is not None and (self._lenient or frame.same_message(self.upcoming))

    def send(self, frame: Frame) -> None:
        if self.expects(frame):
            self.upcoming = next(self._frames, None)
        elif self.upcoming is None and self._afterwards:
            self._afterwards.send(frame)
        else:
            raise Closed

    def receive(self) -> Frame:
        if frame := self.upcoming:
            self.upcoming = next(self._frames, None)
            return frame
        if self._afterwards is None:
            raise Closed
        return self._afterwards.receive()
