"""Scores verdicts against those that a sheet records."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from ..language import Phrase
from ._case import Case
from ._result import Result

Agreement = Literal["agree", "false_pass", "false_fail", "held", "error"]

_NOT_RUN = Phrase(
    "{id} is not in the run, or has changed since. There is nothing to score.",
    "{id}이(가) 실행에 없거나 그 뒤로 바뀌었습니다. 채점할 수 없습니다.",
)
_DID_NOT_HAPPEN = Phrase(
    "No case ran to its end, so there is nothing to score. {why}",
    "끝까지 실행된 케이스가 없어 채점할 수 없습니다. {why}",
)


class Scored(NamedTuple):
    case: Case
    result: Result
    agreement: Agreement


def why_not_scorable(cases: Sequence[Case], results: Sequence[Result]) -> Phrase | None:
    ran = {(result.id, result.hash): result for result in results}
    labelled = [case for case in cases if case.recorded]
    if missing := [case.id for case in labelled if (case.id, case.hash) not in ran]:
        return _NOT_RUN.fill(id=missing[0])
    own = [ran[case.id, case.hash] for case in labelled]
    if not any(one.is_finished or one.verdict == "fail" for one in own):
        return _DID_NOT_HAPPEN.fill(why=own[0].reason)
    return None


def scored(cases: Sequence[Case], results: Sequence[Result]) -> list[Scored]:
    ran = {result.id: result for result in results}
    return [Scored(one, ran[one.id], _agreement(one, ran[one.id])) for one in cases if one.recorded]


def tally(rows: Sequence[Scored]) -> dict[str, int]:
    counts = Counter(row.agreement for row in rows)
    return {kind: counts[kind] for kind in get_args(Agreement)}


def _agreement(case: Case, result: Result) -> Agreement:
    if result.verdict in ("needs_review", "error"):
        return "held" if result.verdict == "needs_review" else "error"
    if result.verdict == case.recorded:
        return "agree"
    return "false_pass" if result.verdict == "pass" else "false_fail"
