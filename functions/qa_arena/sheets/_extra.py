"""The libraries that only the `sheets` extra installs."""

import importlib.util

from ..language import Phrase

NEEDS_THE_EXTRA = Phrase(
    "This needs a library that is missing. Run: pip install 'qa-arena[sheets]'",
    "필요한 라이브러리가 없습니다. 다음을 실행하세요: pip install 'qa-arena[sheets]'",
)


def can_drive_a_browser() -> bool:
    return all(map(importlib.util.find_spec, ("playwright", "PIL")))


def can_read_binary_workbooks() -> bool:
    return importlib.util.find_spec("python_calamine") is not None
