"""CSV as spreadsheets save it, and cells that a spreadsheet opens safely."""

import codecs
import re

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads Korean

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ROWS_THAT_MAY_PRECEDE_A_HEADER = 30


def text_cell(value: object) -> str:
    """Users' text stays text: what would be run as a formula gets an apostrophe."""
    text = "" if value is None else str(value)
    return f"'{text}" if text.lstrip(" ").startswith(_FORMULA_STARTS) else text


def xml_cell(text: str) -> str:
    """With what XML cannot hold escaped, as XLSX does it."""
    return _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def marked_encoding(content: bytes) -> str | None:
    return next((name for mark, name in _MARKS.items() if content.startswith(mark)), None)


def likely_separator(text: str) -> str:
    """The one that most often splits the first rows: a title may have any."""
    first = text.split("\n", _ROWS_THAT_MAY_PRECEDE_A_HEADER)[:_ROWS_THAT_MAY_PRECEDE_A_HEADER]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in first]
    return max(
        "\t;,|",
        key=lambda one: (sum(one in line for line in unquoted), "".join(unquoted).count(one)),
    )
