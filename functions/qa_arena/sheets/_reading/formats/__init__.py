"""Each kind of file as tabs of text. The kind goes by the content, never by the name."""

from enum import Enum, auto

from ....language import Phrase
from ..faults import DAMAGED, Unreadable
from ..grid import Book
from ..limits import check_bytes
from . import binary, delimited, markdown, ods, xlsx
from .archive import Archive
from .text import decoded

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PAGE_STARTS = ("<!doctype", "<html", "<?xml", "<table", "<meta", "%pdf", "{\\rtf", "mime-version")
_NO_SPREADSHEET = Phrase(
    "This is a web page or a document, whatever its name. Open it and save it as XLSX or CSV.",
    "이름과 달리 웹 페이지나 문서입니다. 열어서 XLSX나 CSV로 저장하세요.",
)


class Kind(Enum):
    XLSX = auto()
    ODS = auto()
    BINARY = auto()
    MARKDOWN = auto()
    DELIMITED = auto()


def book_in(content: bytes) -> tuple[Kind, Book]:
    check_bytes(len(content))
    book = Book()
    if content.startswith(_ZIP):
        archive = Archive(content)
        if archive.has(ods.CONTENT):
            ods.read(archive, book)
            return Kind.ODS, book
        if not archive.has("_rels/.rels"):
            raise Unreadable(DAMAGED)
        if not archive.has("xl/workbook.bin"):
            xlsx.read(archive, book)
            return Kind.XLSX, book
    if content.startswith((_ZIP, _COMPOUND_FILE)):
        binary.read(content, book)
        return Kind.BINARY, book
    text, warnings = decoded(content)
    book.warnings += warnings
    if text[:1000].lstrip().lower().startswith(_PAGE_STARTS):
        raise Unreadable(_NO_SPREADSHEET)
    if markdown.has_table(text):
        markdown.read(text, book)
        return Kind.MARKDOWN, book
    delimited.read(text, book)
    return Kind.DELIMITED, book
