"""Each case once, under an id that no other has."""

from ...language import Phrase
from .._case import Case
from .faults import place
from .grid import Row
from .remarks import Remarks
from .sheet import Reason

_RENAMED = Phrase(
    "Some ids are used for several cases. The later ones are now: {these}.",
    "여러 케이스에 같은 ID가 쓰였습니다. 뒤쪽 케이스의 새 ID: {these}.",
)
_UNLIKE_COPIES = Phrase(
    "Left out as duplicates, although their category, note or recorded verdict differs: {these}."
    " To keep one, give it a title of its own.",
    "분류, 비고 또는 기록된 결과가 다르지만 중복으로 제외했습니다: {these}."
    " 남기려면 제목을 다르게 쓰세요.",
)
_SHORTEST_SUFFIX = 6


def distinct(cases: list[Case], remarks: Remarks) -> list[Case]:
    """An id that is made up comes from the content, so that moving rows changes none."""
    kept: dict[str, Case] = {}
    written, given = {case.id for case in cases}, set[str]()
    for case in cases:
        if first := kept.get(case.hash):
            _drop(case, first, remarks)
            continue
        if not case.id or case.id in given:
            is_repeated, stem, size = bool(case.id), case.id or "case", _SHORTEST_SUFFIX
            while (name := f"{stem}-{case.hash.ljust(size, '0')[:size]}") in written:
                size += 1
            case.id = name
            written.add(name)
            if is_repeated:
                remarks.warn(_RENAMED, name)
        given.add(case.id)
        kept[case.hash] = case
    return [*kept.values()]


def _drop(copy: Case, first: Case, remarks: Remarks) -> None:
    texts = filter(None, [copy.id, copy.title, *copy.steps[:1]])
    remarks.drop(
        copy.tab, Row(copy.row, dict(enumerate(texts))), Reason.DUPLICATE, repeats=first.id
    )
    if (copy.category, copy.note, copy.recorded) != (first.category, first.note, first.recorded):
        remarks.warn(_UNLIKE_COPIES, copy.id or place(copy.tab, copy.row))
