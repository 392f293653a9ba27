"""Why a sheet was not read, in both languages."""

import shlex

from ...judge import BadInput
from ...language import Language, Phrase
from .sheet import NO_COLUMN, Question

_IN_FILE = Phrase("{file}: {why}", "{file}: {why}")
_ROW = Phrase("row {row}", "{row}행")
_ROW_OF_TAB = Phrase("tab {tab}, row {row}", "{tab} 탭 {row}행")
_WHICH = Phrase("Which column is `{field}` ({place})?", "`{field}` 항목은 어느 열인가요({place})?")
_ANSWERS = Phrase(
    "{question} Answer with one or more of: {options}",
    "{question} 다음 중 하나 이상을 지정하세요: {options}",
)
DAMAGED = Phrase(
    "This workbook is damaged, or is no spreadsheet. Open it and save it again as XLSX.",
    "통합 문서가 손상되었거나 스프레드시트가 아닙니다. 열어서 XLSX로 다시 저장하세요.",
)
_MOST_ASKED = 6


class Unreadable(BadInput):
    def __init__(self, why: Phrase) -> None:
        super().__init__(why.en)
        self.why = why

    def about(self, file: str, language: Language) -> None:
        self.why = _IN_FILE.fill(file=file, why=self.why)
        self.args = (self.why.say(language),)


class UnclearMapping(Unreadable):
    def __init__(self, questions: list[Question]) -> None:
        distinct = {(one.field, *one.candidates): one for one in reversed(questions)}
        self.questions = [*distinct.values()][::-1]
        asked = [_with_answers(question) for question in self.questions[:_MOST_ASKED]]
        super().__init__(Phrase(*map("\n".join, zip(*asked, strict=True))))


def place(tab: str, row: int) -> Phrase:
    return (_ROW_OF_TAB if tab else _ROW).fill(tab=tab, row=row)


def in_words(question: Question) -> Phrase:
    return _WHICH.fill(field=question.field, place=place(question.tab, question.row))


def column_option(field: str, header: str) -> str:
    return "--column " + shlex.quote(f"{field}={header}")


def _with_answers(question: Question) -> Phrase:
    headers = [*question.candidates, NO_COLUMN]
    options = ", ".join(column_option(question.field, header) for header in headers)
    return _ANSWERS.fill(question=in_words(question), options=options)
