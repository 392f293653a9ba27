"""A version's cases, read and planned once for all who look at them. No I/O here."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import Literal

from pydantic import BaseModel

from ...backends import digest
from .._blockers import blockers_in
from .._case import Case
from .._plan import Plan, Source
from .._planner import Planner
from .._reading import Dropped, Sheet, TableMapping
from .._result import Said
from .._secrets import Secrets
from .._vocabulary import Vocabulary
from .packed import Packed
from .version import Readiness

PlanState = Literal["ready", "unread", "person"]

_MOST_BLOCKERS, _MOST_DROPPED, _COMMON_PASSWORDS = 200, 500, 50


class PreparedCase(BaseModel):
    case: Case
    title: str  # with no password in it
    test: str  # its name in history
    plan: str  # a digest: a result of another plan says nothing of this one
    state: PlanState
    account: str | None


class UnreadPhrase(BaseModel):
    phrase: str
    source: Source
    cases: int
    frees: int


class Prepared(Packed):
    cases: list[PreparedCase]
    tabs: list[str]
    mapping: list[TableMapping]
    dropped: list[Dropped]
    dropped_count: int
    warnings: list[Said]
    unread: list[UnreadPhrase]
    passwords: list[str]  # that the sheet itself gives, to be kept out of sight

    @cached_property
    def by_hash(self) -> dict[str, PreparedCase]:
        return {one.case.hash: one for one in self.cases}

    @cached_property
    def secrets(self) -> Secrets:
        return Secrets(self.passwords)

    @property
    def readiness(self) -> Readiness:
        return Readiness.model_validate(Counter(one.state for one in self.cases))

    def planner(self, vocabulary: Vocabulary) -> Planner:
        return Planner(vocabulary, [one.case for one in self.cases])


def prepared_from(
    sheet: Sheet,
    vocabulary: Vocabulary,
    suite: str,
    before: Prepared | None,
    known_passwords: Sequence[str] = (),
) -> Prepared:
    """Of `known_passwords` it keeps only those that the sheet itself has in it."""
    planner = Planner(vocabulary, sheet.cases)
    plans = {case.id: planner.plan(case) for case in sheet.cases}
    uses, text = (
        Counter(one for p in plans.values() for one in p.passwords),
        sheet.model_dump_json(),
    )
    written = [one for one in known_passwords if Secrets([one]).are_in(text)]
    passwords = [*dict.fromkeys([*written, *uses])]
    hide = Secrets(passwords).hidden_in
    # Each case may have a password of its own, and all of them in every title would take long.
    common = Secrets([*written, *(one for one, _ in uses.most_common(_COMMON_PASSWORDS))])
    titles = {
        case.hash: Secrets(one for one in plan.passwords if one in case.title).hidden_in(
            common.hidden_in(case.title)
        )
        for case, plan in zip(sheet.cases, plans.values(), strict=True)
    }
    earlier = {one.case.hash: one.test for one in before.cases} if before else {}
    names = _test_names(sheet.cases, suite, earlier, titles)
    return Prepared(
        cases=[
            PreparedCase(
                case=case,
                title=titles[case.hash],
                test=names[case.hash],
                plan=digest(f"{vocabulary.lenient} {plan.model_dump_json()}")[:16],
                state=_state_of(plan),
                account=plan.account,
            )
            for case, plan in zip(sheet.cases, plans.values(), strict=True)
        ],
        tabs=sheet.tabs,
        mapping=sheet.mapping,
        dropped=[
            one.model_copy(update={"text": hide(one.text)}) for one in sheet.dropped[:_MOST_DROPPED]
        ],
        dropped_count=len(sheet.dropped),
        warnings=[one.with_remedy() for one in sheet.remarks],
        unread=[
            UnreadPhrase(phrase=hide(b.phrase), source=b.source, cases=len(b.cases), frees=b.frees)
            for b in blockers_in(plans)[:_MOST_BLOCKERS]
        ],
        passwords=passwords,
    )


def with_edits_moved(vocabulary: Vocabulary, cases: list[Case], before: Prepared) -> Vocabulary:
    """Edits go by a case's id, and a newer file may have numbered its cases anew."""
    old = {one.case.hash: one.case.id for one in before.cases}
    taken = {old[case.hash] for case in cases if case.hash in old}
    origins = {
        case.id: old.get(case.hash) or ("" if case.id in taken else case.id) for case in cases
    }
    moved = {new: vocabulary.cases[was] for new, was in origins.items() if was in vocabulary.cases}
    return Vocabulary(**{**vocabulary.model_dump(), "cases": moved})


def _state_of(plan: Plan) -> PlanState:
    if plan.triage == "person":
        return "person"
    return "ready" if plan.checks and not plan.unread else "unread"


def _test_names(
    cases: list[Case], suite: str, earlier: Mapping[str, str], titles: Mapping[str, str]
) -> dict[str, str]:
    """By hash. A case that is as it was keeps its name, and with that its history."""
    names = {case.hash: earlier[case.hash] for case in cases if case.hash in earlier}
    taken = set(names.values())
    for case in (one for one in cases if one.hash not in earlier):
        plain = f"{suite}::" + " ".join(f"{case.id} {titles[case.hash]}".split())[:300]
        choices = (plain if number == 1 else f"{plain} ({number})" for number in count(1))
        names[case.hash] = name = next(one for one in choices if one not in taken)
        taken.add(name)
    return names
