"""A person's own meaning for one clause of one case. No I/O here."""

from typing import Annotated

from pydantic import Field

from ...backends import Body, Refusal
from ...language import Phrase
from .._move import Check
from .._plan import Source
from .._secrets import HIDDEN
from .._vocabulary import Vocabulary
from .prepared import Prepared, PreparedCase

_LONGEST_CLAUSE = 300

_NO_SUCH_CASE = Phrase("The sheet has no such case.", "시트에 그런 케이스가 없습니다.")
_NO_SUCH_PART = Phrase("The plan has no such part.", "계획에 그런 부분이 없습니다.")
_TOO_LONG = Phrase(
    "This clause is too long to edit. Shorten it in the sheet.",
    "편집하기에는 너무 긴 문장입니다. 시트에서 줄이세요.",
)
_UNREAD = Phrase(
    'No rule reads "{sentence}" here. Write it like: {example}',
    '여기서 "{sentence}"을(를) 읽을 수 있는 규칙이 없습니다. 예: {example}',
)
_A_STEP = Phrase('Click "Save"', '"저장" 버튼을 클릭한다')
_A_RESULT = Phrase('"Saved" is shown', '"저장됨" 문구가 표시된다')
_EMPTY = Phrase(
    "Only a precondition may come to nothing. Say what to do or to check.",
    "사전 조건만 비워 둘 수 있습니다. 할 일이나 확인할 것을 적으세요.",
)
_PASSWORD = Phrase(
    HIDDEN + " only hides a password. Write {account.password} instead.",
    HIDDEN + "는 비밀번호를 가린 표시입니다. 대신 {account.password}로 쓰세요.",
)


class PlanEdit(Body):
    case: Annotated[str, Field(max_length=64, description="Its hash")]
    part: Annotated[int, Field(ge=0, description="Its place in the plan")]
    sentences: Annotated[
        Annotated[list[Annotated[str, Field(max_length=1000)]], Field(max_length=50)] | None,
        Field(description="Null takes an edit back"),
    ]


def require_case(prepared: Prepared | None, case_hash: str) -> PreparedCase:
    if found := prepared and prepared.by_hash.get(case_hash):
        return found
    raise Refusal(404, _NO_SUCH_CASE)


def unread(sentence: str, source: Source) -> Phrase:
    example = _A_RESULT if source == "expected" else _A_STEP
    return _UNREAD.fill(sentence=sentence[:200], example=example)


def edited(
    vocabulary: Vocabulary, prepared: Prepared, edit: PlanEdit
) -> tuple[dict[str, dict[str, list[str]]], str]:
    """The vocabulary's new `cases`, and the id of the case."""
    case = require_case(prepared, edit.case).case
    parts = prepared.planner(vocabulary).plan(case).parts
    if edit.part >= len(parts):
        raise Refusal(422, _NO_SUCH_PART, field="edit.part")
    part = parts[edit.part]

    def cases_with(sentences: list[str] | None) -> dict[str, dict[str, list[str]]]:
        own = {k: v for k, v in vocabulary.cases.get(case.id, {}).items() if k != part.text}
        own |= {} if sentences is None else {part.text: sentences}
        return {id: one for id, one in {**vocabulary.cases, case.id: own}.items() if one}

    if edit.sentences is None:
        return cases_with(None), case.id
    sentences = [one.strip() for one in edit.sentences if one.strip()]
    if part.is_cut or len(part.text) > _LONGEST_CLAUSE:
        raise Refusal(422, _TOO_LONG, field="edit.part")
    if not sentences and part.source != "precondition":
        raise Refusal(422, _EMPTY, field="edit.sentences")
    for sentence in sentences:
        if HIDDEN in sentence:
            raise Refusal(422, _PASSWORD, field="edit.sentences")
        trial = vocabulary.model_copy(update={"cases": cases_with([sentence])})
        moves = prepared.planner(trial).plan(case).parts[edit.part].moves
        is_a_result = part.source == "expected"
        if moves is None or (is_a_result and not all(isinstance(one, Check) for one in moves)):
            raise Refusal(422, unread(sentence, part.source), field="edit.sentences")
    return cases_with(sentences), case.id
