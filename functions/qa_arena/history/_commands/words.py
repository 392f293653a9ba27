"""Words that several commands use."""

from typing import Any

from ...language import Language, Phrase
from .._commits import short

TEST, STATUS, REASON = Phrase("Test", "테스트"), Phrase("Status", "상태"), Phrase("Reason", "사유")
COMMIT, UNTIL = Phrase("Commit", "커밋"), Phrase("Until", "종료")
COMPONENT, WHEN = Phrase("Component", "컴포넌트"), Phrase("When", "시각")
COUNTS = Phrase(
    "passed: {passed:,}, failed: {failed:,}, errors: {errors:,}, skipped: {skipped:,}",
    "통과: {passed:,}, 실패: {failed:,}, 오류: {errors:,}, 건너뜀: {skipped:,}",
)
OUTCOMES = {
    "passed": Phrase("passed", "통과"),
    "retried": Phrase("passed on retry", "재시도 통과"),
    "mixed": Phrase("failed and passed", "실패 및 통과"),
    "failed": Phrase("failed", "실패"),
    "error": Phrase("error", "오류"),
    "skipped": Phrase("skipped", "건너뜀"),
    "held": Phrase("held", "보류"),
    "other_commit": Phrase("another commit", "다른 커밋"),
    "missing": Phrase("missing", "없음"),
}

_RUN = Phrase("Run {number}", "{number}번 실행")


def run_title(run: dict[str, Any], language: Language) -> str:
    facts = ", ".join(filter(None, [short(run["commit"]), run["branch"], run["environment"]]))
    return _RUN.say(language, number=run["number"]) + (facts and f" ({facts})")


def first_line(message: str, longest: int = 100) -> str:
    line = message.strip().partition("\n")[0]
    return line if len(line) <= longest else f"{line[: longest - 1]}…"
