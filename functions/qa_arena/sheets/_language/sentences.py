"""Cuts what somebody wrote into clauses, and finds the reading that leaves least unread."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from ...language import Phrase
from . import limits

Reading = TypeVar("Reading")

_MOST_PIECES_IN_A_CLAUSE = 6
_BETWEEN = re.compile(
    r"((?:(?<!\be\.g)(?<!\bi\.e)[.;!] |,? (?:and then|and|"
    r"then|but|while|&|그리고) |, | ?(?:→|->|=>) ?| > |"
    r",? (?:후에?|뒤에?|다음에?(?= (?!버튼|페이지|화면|클릭|단계))),? |"
    r"(?:(?<=[하되르않있없이뜨지나리열]고)|(?<=[하되으이뜨지나리]며)|"
    r"(?<=하여)|(?<=[하르]면)|(?<=눌러)),? )"
    r"(?:then |and )?)",
    re.IGNORECASE,
)
_SUBJECT = re.compile(
    r"^(?:(?:and|then|now|next|finally|please|when|given),? )*"
    r"(?:(?:(?:the )?(?:user|tester)|i|we) (?=[a-z]+ ))?(?:(?:try|tries|attempts?) to )?",
    re.IGNORECASE,
)
# "Try again" and "다시 보내기" are labels.
_INCIDENTAL = (
    r"^사용자[가는] |^다시 (?=[⟦/])|(?<=[⟧을를에로]) 다시(?= )|"
    r"(?:(?<=[⟧/])|(?<=button)|(?<=link)|(?<=page)) again$"
)
_VERIFY = re.compile(
    r"^(?:verify|check|ensure|confirm|assert|validate|observe|make sure|expect)(?: that| if)? ",
    re.IGNORECASE,
)
_VERIFY_KOREAN = re.compile(r"(?: 것을|를|을)? 확인(?:한다|합니다|함|하고)?$")
_OF_A_CHECK = re.compile(
    r"^(?:(?:the|an?|it|there|no|all|each|every)\b|\d+ |⟦\d+⟧ [a-z])|"  # a subject, and no order
    r"\b(?:verif(?:y|ies)|(?:check|ensure|confirm|assert|validate|observe|expect|compare|see)s?|"
    r"makes? (?:sure|certain)|(?:tests?|notes?|notices?) that|looks? for|should|must|is|are|"
    r"(?:appear|disappear|show|display|contain|equal|become|remain|pop)s|shown|displayed)\b|"
    r"확인(?! ?버튼)|검증|비교|여부 ?체크|[는은인한]지\b|야 [한함합]|(?:표시|노출)(?:$|[된됨되])|"
    r"(?:[된뜬힌진온]|열린|보인|있|없|같|이)다$|[됨뜸]$|나타",
    re.IGNORECASE,
)


class Piece(NamedTuple, Generic[Reading]):
    words: str
    reading: Reading | None


def as_an_order(words: str) -> str:
    """Without who does it, or when."""
    words = re.sub(_INCIDENTAL, "", words)
    return _SUBJECT.sub("", words, count=1)


def as_a_statement(words: str) -> str:
    """Without "verify that"."""
    words = re.sub(r"^(?:then|and) ", "", words, flags=re.IGNORECASE)
    words = re.sub(
        r"^wait (?:until (.+)|for (.+) to (appear|disappear))$", _awaited, words, flags=re.I
    )
    return _VERIFY_KOREAN.sub("", _VERIFY.sub("", words))


def may_ask_for_a_check(hidden: str) -> bool:
    return bool(_OF_A_CHECK.search(as_an_order(hidden)))


def _awaited(found: re.Match[str]) -> str:
    return found[1] or f"{found[2]} {found[3]}s"


def spelt_out(result: str) -> str:
    """An expected result with its asides as clauses of their own."""
    result = re.sub(
        r"^(?:after (?:saving|submitting|clicking),? |(?:저장|제출|클릭|등록) 후,? )",
        "",
        result,
        flags=re.I,
    )
    result = re.sub(r" \(([^()]* [^()]*)\)$", r"; \1", result)
    with_a_control = r"\b(displayed|shown|opens|appears) with ((?:an?|the) ⟦\d+⟧ \w+)$"
    return re.sub(with_a_control, r"\1; \2 is shown", result)


def limit_passed_by(hidden: str) -> Phrase | None:
    pieces = _BETWEEN.split(hidden)[::2]
    if len(pieces) > limits.MOST_CLAUSES:
        return limits.TOO_MANY_CLAUSES
    return limits.CLAUSE_TOO_LONG if max(map(len, pieces)) > limits.LONGEST_CLAUSE else None


def read_in_clauses(
    hidden: str, read: Callable[[str, Sequence[str]], Reading | None]
) -> list[Piece[Reading]]:
    """`read` is given a clause and its neighbours, from which it may borrow a verb."""
    parts = _BETWEEN.split(hidden.strip().rstrip(".;!"))  # pieces, and what is between them
    if (count := len(parts) // 2 + 1) > limits.MOST_CLAUSES:
        return [Piece(hidden, None)]
    # For each start, the best reading of the rest: by how much is unread, and then the finest.
    best: dict[int, tuple[int, list[tuple[int, int, Reading | None]]]] = {count: (0, [])}
    for start in reversed(range(count)):
        unread, rest = best[start + 1]
        options: list[tuple[int, list[tuple[int, int, Reading | None]]]] = []
        for end in range(start + 1, min(start + _MOST_PIECES_IN_A_CLAUSE, count) + 1):
            words = "".join(parts[2 * start : 2 * end - 1]).strip()
            if len(words) > limits.LONGEST_CLAUSE:
                break
            others = [*parts[: 2 * start : 2][::-1], *parts[2 * end :: 2]][:8]
            if (reading := read(words, others)) is not None:
                options.append((best[end][0], [(start, end, reading), *best[end][1]]))
        options.append((unread + 1, [(start, start + 1, None), *rest]))
        best[start] = min(options, key=lambda option: option[0])
    spans: list[tuple[int, int, Reading | None]] = []
    for start, end, reading in best[0][1]:
        if reading is None and spans and spans[-1][2] is None:
            start = spans.pop()[0]
        spans.append((start, end, reading))
    return [Piece("".join(parts[2 * a : 2 * b - 1]).strip(), reading) for a, b, reading in spans]
