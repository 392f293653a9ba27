"""How versions, runs and outcomes read in a terminal."""

from typing import Any, NoReturn

from .... import terminal
from ....judge import BadInput
from ....language import Language, Phrase

_COUNTS = Phrase(
    "{passed} passed, {failed} failed, {needs_review} to review, {errors} in error, "
    "{not_run} not run.",
    "통과 {passed}, 실패 {failed}, 검토 필요 {needs_review}, 오류 {errors}, 실행 안 됨 {not_run}.",
)
_APPROVED = Phrase("Approved by {by}, {at}.", "{at}에 {by}이(가) 승인했습니다.")
_IN_FORCE = Phrase("Version {number} is in force.", "{number}번 버전이 적용됐습니다.")
_PROPOSED = Phrase(
    "Version {number} is proposed. Put it in force with --accept {number}.",
    "{number}번 버전이 제안됐습니다. --accept {number}(으)로 적용하세요.",
)
_READINESS = Phrase(
    "{ready} cases are planned, {unread} have phrases that were not read, {person} need a person.",
    "계획 완료 {ready}개, 읽지 못한 문구가 있음 {unread}개, 사람이 필요함 {person}개.",
)
_CHANGES = Phrase(
    "{added} added, {removed} removed, {rewritten} rewritten, {replanned} with another plan.",
    "추가 {added}, 삭제 {removed}, 수정 {rewritten}, 계획 변경 {replanned}.",
)
_MOST_CHANGES = 20


def counts_in_words(counts: Any, language: Language) -> str:
    return _COUNTS.say(language, **counts)


def verdict_of(outcome: Any, language: Language) -> str:
    from ..._result import VERDICTS

    return VERDICTS[outcome["verdict"]].say(language) if outcome else "-"


def why(outcome: Any, language: Language) -> str:
    if approval := outcome["approval"]:
        at = terminal.local_time(approval["at"])
        return _APPROVED.say(language, by=approval["by"] or "?", at=at)
    return str(outcome["reason"])


def line_of(outcome: Any, language: Language) -> str:
    heading = " ".join(
        f"{verdict_of(outcome, language)}: {outcome['id']} {outcome['title']}".split()
    )
    return terminal.printable(f"{heading}\n    {why(outcome, language)}".rstrip())


def report_version(version: Any, language: Language, *, as_json: bool) -> NoReturn:
    from ..._reading import Question, UnclearMapping

    if version["questions"]:
        unclear = UnclearMapping([Question(**one) for one in version["questions"]])
        raise BadInput(unclear.why.say(language))
    if version["status"] == "failed":
        raise BadInput(version["trouble"])
    lines = [version["reply"]]
    for change in version["changes"][:_MOST_CHANGES]:
        lines.append(f"{change['id']} {change['title']}")
        lines += [f"  - {one}" for one in change["before"]] + [
            f"  + {one}" for one in change["after"]
        ]
    lines += [_CHANGES.say(language, **version["change_counts"])] if version["follows"] else []
    lines.append(_READINESS.say(language, **version["readiness"]))
    state = _PROPOSED if version["status"] == "proposed" else _IN_FORCE
    lines.append(state.say(language, number=version["number"]))
    terminal.warn(version["reading"]["warnings"])
    terminal.tell(version, "\n".join(filter(None, lines)), as_json=as_json)
    terminal.finish(terminal.Exit.PASSING)
