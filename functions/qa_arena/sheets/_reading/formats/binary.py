"""XLS and XLSB, read by calamine in a process of its own.

Calamine makes a full grid before it can be asked for its size, and ends the process if it cannot.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from ....language import Phrase
from ..._extra import NEEDS_THE_EXTRA, can_read_binary_workbooks
from .. import limits
from ..faults import DAMAGED, Unreadable
from ..grid import Book, Merge
from .shown import plain_number

_MEMORY, _SECONDS = 512 << 20, 20
_LOCKED = Phrase(
    "This workbook has a password. Save a copy without it.",
    "암호가 걸린 통합 문서입니다. 암호 없이 사본을 저장하세요.",
)
_TOO_LARGE = Phrase(
    "This workbook is damaged, or has a cell very far from the others. Save it as XLSX.",
    "통합 문서가 손상되었거나 아주 멀리 떨어진 셀이 있습니다. XLSX로 저장하세요.",
)
_UNFORMATTED = Phrase(
    "In this format numbers are read without their formatting, and errors such as #NAME? as empty"
    " cells. To have them as they are shown, save it as XLSX.",
    "이 형식에서는 숫자를 서식 없이, #NAME? 같은 오류를 빈 셀로 읽습니다."
    " 보이는 그대로 읽으려면 XLSX로 저장하세요.",
)


def read(content: bytes, book: Book) -> None:
    if not can_read_binary_workbooks():
        raise Unreadable(NEEDS_THE_EXTRA)
    program = str(Path(__file__).with_name("binary_process.py"))
    bounds = [_MEMORY, limits.MOST_CELLS, 2 * limits.MOST_CHARACTERS]
    try:
        done = subprocess.run(
            [sys.executable, "-P", program, *map(str, bounds)],
            input=content,
            capture_output=True,
            timeout=_SECONDS,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
    except subprocess.TimeoutExpired:
        raise Unreadable(_TOO_LARGE) from None
    if done.returncode:
        raise Unreadable(_TOO_LARGE)
    answer = json.loads(done.stdout)
    if isinstance(answer, str):
        raise Unreadable(_LOCKED if answer == "locked" else DAMAGED)
    book.warnings.append(_UNFORMATTED)
    for name, is_hidden, rows, merges in answer:
        book.add_tab(name, is_hidden=is_hidden)
        for row, cells in rows:
            book.add_row(row + 1, {column: _text(value) for column, value in cells})
        for (top, left), (bottom, right) in merges:
            book.add_merge(Merge(top + 1, left, bottom + 1, right))


def _text(value: str | float) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return value if isinstance(value, str) else plain_number(value)
