"""How large a sheet may be."""

from ...language import Phrase
from .faults import Unreadable

MOST_BYTES = 50 << 20  # screenshots make a workbook large
MOST_UNPACKED_BYTES = 200 << 20
MOST_XML_BYTES = 80 << 20
MOST_TABS = 2_000
MOST_ROWS = 100_000
MOST_COLUMNS = 500
MOST_CELLS = 2_000_000
MOST_CHARACTERS = 30_000_000
LONGEST_CELL = 32_767  # as in Excel
MOST_CASES = 20_000

MEGABYTES = Phrase("MB", "MB")
UNPACKED = Phrase("MB unpacked", "MB(압축 해제 기준)")
TABS = Phrase("tabs", "개 탭")
ROWS = Phrase("rows", "개 행")
CELLS = Phrase("cells", "개 셀")
CHARACTERS = Phrase("characters", "자")
CASES = Phrase("cases", "개 케이스")

_OVER = Phrase(
    "It is over the limit of {most:,} {unit}. Split it into smaller files.",
    "제한({most:,}{unit})을 넘습니다. 더 작은 파일로 나누세요.",
)


def check_limit(count: float, most: int, unit: Phrase) -> None:
    if count > most:
        raise Unreadable(_OVER.fill(most=most, unit=unit))


def check_bytes(size: int) -> None:
    check_limit(size / (1 << 20), MOST_BYTES >> 20, MEGABYTES)


def check_unpacked(size: int, most: int) -> None:
    check_limit(size / (1 << 20), most >> 20, UNPACKED)
