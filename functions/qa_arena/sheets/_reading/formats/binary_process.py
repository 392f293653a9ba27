"""The program that binary.py runs: a workbook in, its cells out. It imports nothing of ours."""

import contextlib
import io
import json
import sys
from collections.abc import Iterator


def tabs(content: bytes, cells_left: int, characters_left: int) -> Iterator[object]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for about in book.sheets_metadata:
        tab, rows = book.get_sheet_by_name(about.name), []
        cells_left -= (tab.total_height + 1) * (tab.total_width + 1)
        if cells_left < 0:
            raise MemoryError
        for number, row in enumerate(tab.to_python(skip_empty_area=False)):
            characters_left -= sum(len(value) for value in row if isinstance(value, str))
            if characters_left < 0:
                raise MemoryError
            rows.append((number, [(n, value) for n, value in enumerate(row) if value != ""]))
        is_hidden = about.visible != SheetVisibleEnum.Visible
        yield about.name, is_hidden, rows, tab.merged_cell_ranges or []


def main(memory: int, cells: int, characters: int) -> None:
    from python_calamine import CalamineError, PasswordError

    with contextlib.suppress(ImportError, ValueError, OSError):  # not every system has these
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    content = sys.stdin.buffer.read()
    try:
        print(json.dumps([*tabs(content, cells, characters)], default=str))
    except CalamineError as error:
        is_wrapped = "EncryptedPackage".encode("utf-16-le") in content  # as a locked XLSX is
        print(json.dumps("locked" if is_wrapped or isinstance(error, PasswordError) else "damaged"))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
