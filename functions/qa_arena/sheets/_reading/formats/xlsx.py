"""XLSX. Read here, since calamine gives errors as blanks, and no number formats."""

import posixpath
import re
from functools import lru_cache
from typing import NamedTuple

from ....language import Phrase
from .. import limits
from ..faults import DAMAGED, Unreadable, place
from ..grid import Book, Merge, letters
from .archive import Archive, Walker
from .shown import BUILT_IN_FORMATS, shown_number

_ESCAPE = re.compile(r"_x((?![dD][89a-fA-F])[0-9A-Fa-f]{4})_")
_TRUE, _DIGITS = ("1", "true"), "0123456789"
_NEVER_CALCULATED = Phrase(
    "The formula in column {column} ({place}) has no value. Open the workbook and save it again.",
    "{column}열({place})의 수식에 계산된 값이 없습니다. 통합 문서를 열어서 다시 저장하세요.",
)


class Part(NamedTuple):
    name: str
    path: str
    is_hidden: bool


class Contents(NamedTuple):
    tabs: list[Part]
    paths: dict[str, str]  # by kind
    is_from_1904: bool


class _Style(NamedTuple):
    number_format: str = ""
    is_struck: bool = False


def read(archive: Archive, book: Book) -> None:
    contents, strings, styles = contents_of(archive), _Strings(), _Styles()
    for kind, walker in {"sharedStrings": strings, "styles": styles}.items():
        if archive.has(path := contents.paths.get(kind, "")):
            archive.walk(path, walker)
    for part in contents.tabs:
        tab = book.add_tab(part.name, is_hidden=part.is_hidden)
        archive.walk(part.path, _Cells(book, strings, styles.all, contents.is_from_1904))
        tab.rows.sort(key=lambda row: row.number)


def contents_of(archive: Archive) -> Contents:
    main = dict(_relations(archive, "").values()).get("officeDocument", "")
    relations, tags = _relations(archive, main), archive.tags(main)
    tabs = [
        Part(_unescaped(given.get("name", "")), path, given.get("state", "visible") != "visible")
        for tag, given in tags
        if tag == "sheet"
        for _, path in [relations.get(given.get("id", ""), ("", ""))]
    ]
    if not tabs:
        raise Unreadable(DAMAGED)
    is_from_1904 = any(given.get("date1904") in _TRUE for _, given in tags)
    return Contents(tabs, dict(relations.values()), is_from_1904)


def column_of(reference: str) -> int:
    return _column_named(reference.rstrip(_DIGITS))


@lru_cache(1024)
def _column_named(name: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", name):
        raise ValueError(name)
    return sum(26**power * (ord(c) - ord("A") + 1) for power, c in enumerate(name[::-1])) - 1


def _relations(archive: Archive, path: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each, by its id."""
    folder, name = posixpath.split(path)
    return {
        given.get("Id", ""): (
            posixpath.basename(given.get("Type", "")),
            posixpath.normpath(posixpath.join(folder, given["Target"])).lstrip("/"),
        )
        for _, given in archive.tags(posixpath.join(folder, "_rels", f"{name}.rels"))
        if "Target" in given
    }


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text


def _is_on(attributes: dict[str, str]) -> bool:
    return attributes.get("val", "1") in _TRUE


class _RichText(Walker):
    """Gathers the runs of a text, without the readings that are printed above them."""

    def __init__(self) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._is_text = self._is_reading = self._is_struck = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._is_reading |= tag == "rPh"
        self._is_text = tag in ("t", "v") and not self._is_reading
        self._is_struck |= tag == "strike" and _is_on(attributes)

    def end(self, tag: str) -> None:
        self._is_text = False
        self._is_reading &= tag != "rPh"

    def text(self, text: str) -> None:
        if self._is_text:
            self._pieces.append(text)

    def _take(self) -> tuple[str, bool]:
        taken = _unescaped("".join(self._pieces)), self._is_struck
        self._pieces, self._is_struck = [], False
        return taken


class _Strings(_RichText):
    def __init__(self) -> None:
        super().__init__()
        self.all: list[tuple[str, bool]] = []

    def end(self, tag: str) -> None:
        super().end(tag)
        if tag == "si":
            self.all.append(self._take())
            limits.check_limit(len(self.all), limits.MOST_CELLS, limits.CELLS)


class _Styles(Walker):
    def __init__(self) -> None:
        super().__init__()
        self.all: dict[str, _Style] = {}
        self._formats, self._section = dict(BUILT_IN_FORMATS), ""
        self._fonts, self._struck_fonts = 0, set[int]()

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("numFmts", "fonts", "cellXfs", "cellStyleXfs", "dxfs"):
            self._section = tag
        match self._section, tag:
            case "numFmts", "numFmt":
                self._formats[int(attributes["numFmtId"])] = attributes.get("formatCode", "")
            case "fonts", "font":
                self._fonts += 1
            case "fonts", "strike" if _is_on(attributes):
                self._struck_fonts.add(self._fonts - 1)
            case "cellXfs", "xf":
                code = self._formats.get(int(attributes.get("numFmtId", 0)), "")
                is_struck = int(attributes.get("fontId", 0)) in self._struck_fonts
                self.all[str(len(self.all))] = _Style(code, is_struck)


class _Cells(_RichText):
    def __init__(
        self, book: Book, strings: _Strings, styles: dict[str, _Style], is_from_1904: bool
    ) -> None:
        super().__init__()
        self._book, self._tab = book, book.tabs[-1]
        self._strings, self._styles, self._is_from_1904 = strings.all, styles, is_from_1904
        self._row, self._column, self._has_formula = 0, -1, False
        self._texts: dict[int, str] = {}
        self._cell: dict[str, str] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            self._column = column_of(attributes["r"]) if "r" in attributes else self._column + 1
            self._cell, self._has_formula = attributes, False
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), -1
        elif tag == "f":
            self._has_formula = True
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self._book.add_merge(Merge(*_position(first), *_position(last or first)))
        else:
            super().start(tag, attributes)

    def end(self, tag: str) -> None:
        if tag == "c":
            self._end_cell()
        elif tag == "row":
            self._book.add_row(self._row, dict(sorted(self._texts.items())))
            self._texts = {}
        else:
            super().end(tag)

    def _end_cell(self) -> None:
        (text, is_struck), kind = self._take(), self._cell.get("t", "n")
        if not text:
            if self._has_formula and kind != "str":
                where = place(self._tab.name, self._row)
                raise Unreadable(_NEVER_CALCULATED.fill(column=letters(self._column), place=where))
            return
        style = self._styles.get(self._cell.get("s", "0")) or _Style()
        if kind == "s":
            text, is_struck = self._strings[int(text)]
        elif kind == "n":
            text = shown_number(float(text), style.number_format, self._is_from_1904)
        elif kind == "b":
            text = "TRUE" if text in _TRUE else "FALSE"
        elif kind == "d":
            text = text.removesuffix("Z").removesuffix("T00:00:00").replace("T", " ")
        if is_struck or style.is_struck:
            self._tab.struck.add(self._row)
        self._texts[self._column] = text


def _position(reference: str) -> tuple[int, int]:
    return int(reference[len(reference.rstrip(_DIGITS)) :]), column_of(reference)
