"""Which problems an organiser may set, and what they should know before they do."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from .. import audit, problems
from ..backends import Caller, Home, Refusal, Store
from ..language import Language, Phrase
from ._assessment import Pinned

Exposure = Literal["private", "once_public", "catalogue", "bundled"]

_NOT_TO_BE_HAD = Phrase(
    "{name} is neither in the catalogue nor a published problem of yours.",
    "{name}: 문제 목록에 있는 문제나 직접 게시한 문제가 아닙니다.",
)
_TWICE = Phrase("{name} is named twice.", "{name}: 두 번 들어 있습니다.")
_NOT_YOURS_TO_SHOW = Phrase(
    "Only its author may show the bugs of {name}.", "{name}의 버그는 출제자만 공개할 수 있습니다."
)
_WARNINGS = {
    "bundled": Phrase(
        "{name} comes with QA Arena, so its answers are public.",
        "{name}: QA Arena에 기본으로 들어 있는 문제라 정답이 공개되어 있습니다.",
    ),
    "catalogue": Phrase(
        "{name} is in the catalogue, where anybody can practise it and take hints.",
        "{name}: 문제 목록에 있어 누구나 연습하고 힌트를 받을 수 있습니다.",
    ),
    "once_public": Phrase(
        "{name} was in the catalogue, so people may have practised it and taken hints.",
        "{name}: 문제 목록에 있던 동안 누군가 연습하고 힌트를 받았을 수 있습니다.",
    ),
}


class ProblemChoice(BaseModel):
    id: int
    slug: str
    title: str
    version: int
    difficulty: problems.Difficulty
    exposure: Annotated[Exposure, Field(description="Who else can get at its answers")]


class ProblemChoices(BaseModel):
    items: list[ProblemChoice]


def may_set(entry: problems.Entry, caller: Caller) -> bool:
    return bool(entry.listed) or (entry.status == "published" and entry.is_managed_by(caller))


def exposure_of(entry: problems.Entry) -> Exposure:
    if entry.owner == audit.SYSTEM:
        return "bundled"
    if entry.listed:
        return "catalogue"
    return "once_public" if entry.was_ever_listed else "private"


def choices_for(store: Store, caller: Caller, language: Language) -> ProblemChoices:
    choices = [
        ProblemChoice(
            id=entry.id,
            slug=entry.slug,
            title=entry.live.title.say(language),
            version=entry.live.version,
            difficulty=entry.live.difficulty,
            exposure=exposure_of(entry),
        )
        for entry in problems.entries(store)
        if entry.live and may_set(entry, caller)
    ]
    return ProblemChoices(items=sorted(choices, key=lambda one: one.exposure != "private"))


def pin(
    home: Home, names: Sequence[int | str], caller: Caller, already: Sequence[Pinned] = ()
) -> list[Pinned]:
    """A problem that somebody else has set `already` may stay, as it is."""
    kept = {one.id: one for one in already}
    pinned: dict[int, Pinned] = {}
    for name in names:
        entry = problems.find_entry(home.store, name)
        if entry and entry.id in pinned:
            raise Refusal(422, _TWICE.fill(name=name), field="problems")
        if entry and entry.id in kept and not may_set(entry, caller):
            pinned[entry.id] = kept[entry.id]
            continue
        if entry is None or entry.live is None or not may_set(entry, caller):
            raise Refusal(422, _NOT_TO_BE_HAD.fill(name=name), field="problems")
        bugs = problems.read_problem(home, entry.id, entry.live.version).bugs
        pinned[entry.id] = Pinned(
            id=entry.id,
            slug=entry.slug,
            version=entry.live.version,
            title=entry.live.title,
            bugs_by_skill=Counter(bug.skill for bug in bugs),
        )
    return list(pinned.values())


def check_may_show_diffs(store: Store, pinned: Sequence[Pinned], caller: Caller) -> None:
    """Or any author could invite themselves, and read the answers to somebody else's problem."""
    for problem in pinned:
        entry = problems.require_entry(store, problem.id)
        is_public = problems.is_as_bundled(store, problem.id, problem.version)
        if not (is_public or entry.is_managed_by(caller)):
            raise Refusal(403, _NOT_YOURS_TO_SHOW.fill(name=problem.slug), field="disclosure")


def warnings_about(store: Store, pinned: Sequence[Pinned]) -> list[Phrase]:
    """As things stand now: a private problem may have been put in the catalogue since."""
    exposures = ((one, exposure_of(problems.require_entry(store, one.id))) for one in pinned)
    return [_WARNINGS[kind].fill(name=one.title) for one, kind in exposures if kind in _WARNINGS]
