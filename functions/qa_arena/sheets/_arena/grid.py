"""A suite for a web problem is CSV text, a row for each case."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from ...judge import read_bytes
from ...language import Language, Phrase
from .._case import Case
from .._reading import MOST_BYTES, Sheet, UnclearMapping, Unreadable, read_sheet
from .._reading.faults import in_words

MOST_CASES = 30

_ALWAYS = ("ID", "Title", "Steps", "Expected result")
_NAME = Phrase("The sheet", "시트")
_TOO_MANY = Phrase(
    "{name} has {count} cases, and a problem takes {most} at most.",
    "{name}의 케이스가 {count}개입니다. 문제 하나에는 {most}개까지 낼 수 있습니다.",
)
_UNCLEAR = Phrase(
    "{name}: {question} Call the columns ID, Title, Steps and Expected result.",
    "{name}: {question} 열 이름을 ID, 제목, 테스트 스텝, 기대 결과로 바꾸세요.",
)


class TooManyCases(Unreadable):
    pass


def read_cases(content: bytes, name: str, language: Language = Language.EN) -> Sheet:
    """Of a file in any format. Raises `Unreadable`, whose text is in the language."""
    try:
        sheet = read_sheet(content, name, language=language)
    except UnclearMapping as unclear:  # its own advice is an option that only `sheet` has
        refusal = Unreadable(_UNCLEAR.fill(name=name, question=in_words(unclear.questions[0])))
    else:
        if (count := len(sheet.cases)) <= MOST_CASES:
            # No columns or tabs can be chosen here, so the remedies would be of no use.
            sheet.warnings = [one.fact.say(language) for one in sheet.remarks]
            return sheet
        refusal = TooManyCases(_TOO_MANY.fill(name=name, count=count, most=MOST_CASES))
    refusal.args = (refusal.why.say(language),)
    raise refusal


def read_suite(suite: str, language: Language = Language.EN) -> Sheet:
    return read_cases(suite.encode("utf-8-sig", "replace"), _NAME.say(language), language)


def cases_of(suite: str) -> list[Case]:
    """None, if it cannot be read."""
    try:
        return read_suite(suite).cases
    except Unreadable:
        return []


def load_grid(file: Path, language: Language = Language.EN) -> str:
    return as_grid(read_cases(read_bytes(file, MOST_BYTES), str(file), language).cases)


def as_grid(cases: Sequence[Case]) -> str:
    """It reads back as cases that do and expect the same."""
    rows = [_cells(case) for case in cases]
    header = [name for name in _cells(Case(id="")) if name in _ALWAYS or any(r[name] for r in rows)]
    text = io.StringIO()
    writer = csv.DictWriter(text, header, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _cells(case: Case) -> dict[str, str]:
    steps, expected = case.steps, case.expected
    if case.expected_after:
        steps = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
        after = zip(case.expected_after, expected, strict=True)
        expected = [f"Step {number}: {text}" for number, text in after]
    return {
        "ID": case.id,
        "Title": case.title,
        "Preconditions": "\n".join(case.preconditions),
        "Steps": "\n".join(steps),
        "Test data": "\n".join(case.data),
        "Expected result": "\n".join(expected),
    }
