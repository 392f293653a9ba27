"""The phrases that nothing could read, those that hold up the most cases first."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ._language.quotes import QUOTE, Quotes
from ._language.sentences import as_an_order
from ._plan import Plan, Source
from ._text import squashed


class Blocker(NamedTuple):
    phrase: str
    source: Source
    cases: list[str]
    frees: int  # the cases that nothing else holds up


def blockers_in(plans: Mapping[str, Plan]) -> list[Blocker]:
    """Phrases that differ only in what they quote are one, with holes: one answer does for all."""
    found: dict[tuple[Source, str], dict[str, list[str]]] = {}
    own: dict[str, set[tuple[Source, str]]] = {}
    for case, plan in plans.items():
        for part in plan.unread if plan.triage == "auto" else ():
            key = (part.source, squashed(as_an_order(_with_holes(part.text))))
            found.setdefault(key, {}).setdefault(part.text, []).append(case)
            own.setdefault(case, set()).add(key)
    blockers = []
    for key, wordings in found.items():
        cases, first = (
            [*dict.fromkeys(c for some in wordings.values() for c in some)],
            next(iter(wordings)),
        )
        is_one_wording = len({squashed(as_an_order(one)) for one in wordings}) == 1
        frees = sum(own[case] == {key} for case in cases)
        blockers.append(
            Blocker(first if is_one_wording else _with_holes(first), key[0], cases, frees)
        )
    return sorted(blockers, key=lambda one: (-len(one.cases), -one.frees))


def _with_holes(text: str) -> str:
    first, *rest = re.split(QUOTE, Quotes().hide(text))
    return first + "".join(f'"{{text{n}}}"{piece}' for n, piece in enumerate(rest, 1))
