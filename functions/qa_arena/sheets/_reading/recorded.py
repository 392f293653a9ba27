"""The verdicts that testers write down."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

Recorded = Literal["pass", "fail"] | None

_PASS = "pass passed p o ok success successful ○ ◯ ⭕ ✓ ✔ ✅ 성공 통과 합격 정상 적합"
_FAIL = "fail failed failure f x ng nok × ✗ ✘ ✕ ❌ 실패 불합격 비정상 부적합"
_NEITHER = """na nt - blocked block skip skipped untested notrun nottested notexecuted pending todo
    retest hold inprogress 미수행 미실행 미진행 보류 진행중 해당없음 대기"""
_WORDS: dict[str, Recorded] = {
    **dict.fromkeys(_PASS.split(), "pass"),
    **dict.fromkeys(_FAIL.split(), "fail"),
    **dict.fromkeys(_NEITHER.split(), None),
}
_NOISE = re.compile(r"[\s./!\ufe0f]")
_LONGEST = 20


def verdict_in(text: str) -> Recorded:
    return _WORDS.get(_word(text))


def is_status(text: str) -> bool:
    """A verdict, or a reason for having none."""
    return _word(text) in _WORDS


def overall(texts: Iterable[str]) -> Recorded:
    """Of a case whose steps each have one."""
    verdicts = {verdict_in(text) for text in texts}
    return "fail" if "fail" in verdicts else "pass" if verdicts == {"pass"} else None


def _word(text: str) -> str:
    word = _NOISE.sub("", unicodedata.normalize("NFKC", text[:_LONGEST])).casefold()
    is_decorated = word[:1] in "✓✔✅✗✘❌" and _WORDS.get(word[:1]) == _WORDS.get(word[1:], "")
    return word[1:] if is_decorated else word
