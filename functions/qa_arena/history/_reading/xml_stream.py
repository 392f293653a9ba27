"""XML as a stream of events. Nothing is expanded or fetched, and no tree is built."""

import re
from collections.abc import Iterator
from pyexpat import ExpatError, ParserCreate, errors
from typing import NoReturn

from ...backends import Refusal
from ...language import Phrase
from .source import Source

DEEPEST = 100
TOO_DEEP = Phrase(
    f"Its elements are nested more than {DEEPEST} deep.", f"요소의 중첩이 {DEEPEST}단계를 넘습니다."
)

_LONGEST_TAG = 16 << 20
# XML forbids these, and tools write them all the same: colours, in a log or a message.
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r"))
_CONTROL_REFERENCE = re.compile(
    rb"&#(?:x0{0,3}(?:[0-8bcef]|1[0-9a-f]|fff[ef])|0{0,3}(?:[0-8]|1[124-9]|2\d|3[01]));", re.I
)
_ENDS_EARLY = {
    errors.codes[text]
    for text in (
        errors.XML_ERROR_NO_ELEMENTS,
        errors.XML_ERROR_UNCLOSED_TOKEN,
        errors.XML_ERROR_PARTIAL_CHAR,
        errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}
_CUT_OFF = Phrase(
    "The file is cut off here, so none of it was taken.",
    "파일이 여기서 잘려 있어 아무것도 가져오지 않았습니다.",
)
_MALFORMED = Phrase("This is not well-formed XML ({why}).", "올바른 XML이 아닙니다({why}).")
_DECLARES = Phrase(
    "It declares entities or attributes of its own, and those are never expanded.",
    "엔티티나 속성을 직접 선언하고 있습니다. 이런 선언은 확장하지 않습니다.",
)
_LONG_TAG = Phrase(
    f"One tag is over {_LONGEST_TAG >> 20} MB.", f"태그 하나가 {_LONGEST_TAG >> 20} MB를 넘습니다."
)


class XmlStream:
    """A reader sets the handlers of `parser`, and may change them on the way."""

    def __init__(self, source: Source) -> None:
        self.source, self._lines_dropped = source, 0
        self.parser = ParserCreate("utf-8")
        self.parser.buffer_text = True
        self.parser.EntityDeclHandler = self.parser.AttlistDeclHandler = self._on_declaration

    def run(self) -> None:
        fed = 0
        try:
            for piece in self._pieces():
                self.parser.Parse(piece)
                fed += len(piece)
                if fed - self.parser.CurrentByteIndex > _LONGEST_TAG:
                    raise self.refusal(_LONG_TAG)
            self.parser.Parse(b"", True)
        except ExpatError as error:
            malformed = _MALFORMED.fill(why=errors.messages[error.code])
            raise self.refusal(_CUT_OFF if error.code in _ENDS_EARLY else malformed) from None
        finally:
            # In a cycle with its readers, a whole report would wait for the garbage collector.
            parser = self.parser
            parser.StartElementHandler = parser.EndElementHandler = None
            parser.CharacterDataHandler = None
            parser.EntityDeclHandler = parser.AttlistDeclHandler = None

    def refusal(self, why: Phrase) -> Refusal:
        return self.source.refusal(why, self.parser.CurrentLineNumber + self._lines_dropped)

    def _pieces(self) -> Iterator[bytes]:
        kept, has_begun = b"", False
        for text in self.source.chunks():
            piece = kept + text.encode(errors="replace").translate(None, _CONTROLS)
            if not has_begun:  # expat wants the declaration at the very first byte
                blank = len(piece) - len(piece.lstrip())
                self._lines_dropped += piece.count(b"\n", 0, blank)
                has_begun = bool(piece := piece[blank:])
            # A reference may go on in the next chunk.
            cut = piece.find(b"&", -10)
            piece, kept = (piece, b"") if cut < 0 else (piece[:cut], piece[cut:])
            yield _CONTROL_REFERENCE.sub(b"", piece)
        yield kept

    def _on_declaration(self, *details: object) -> NoReturn:
        raise self.refusal(_DECLARES)
