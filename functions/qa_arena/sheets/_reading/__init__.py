"""From the bytes of a spreadsheet to its test cases. docs/sheet-files.md has the rules."""

from .faults import UnclearMapping, Unreadable
from .google import ONE_TAB, download, is_link
from .limits import MOST_BYTES
from .reader import read_sheet
from .sheet import (
    FIELDS,
    NO_COLUMN,
    Choices,
    Dropped,
    Question,
    Reason,
    Remark,
    Sheet,
    TableMapping,
)

__all__ = [
    "FIELDS",
    "MOST_BYTES",
    "NO_COLUMN",
    "ONE_TAB",
    "Choices",
    "Dropped",
    "Question",
    "Reason",
    "Remark",
    "Sheet",
    "TableMapping",
    "UnclearMapping",
    "Unreadable",
    "download",
    "is_link",
    "read_sheet",
]
