"""Gives entries to judges, as a flow of least cost.

Caps and conflicts are the network's capacities, so they never break. Of the aims, each outranks
all that follow it:

1. Place as many reviews as can be.
2. Give every entry its first review before any has its second, and so on.
3. Go beyond soft caps as little, and as evenly, as can be.
4. Honour intents.
5. Even out the loads, and keep to each judge's ratio of categories.

Entries that differ in nothing but their names are one node, which keeps the network small.
One that is very large all the same is thinned by lot. That may cost a little of aims 3 and 5, and
never a review: if one is left over while a judge has room, the whole network is solved.

A load of n costs n squared, as arcs of one review that cost 1, 3, 5 and so on. With a ratio, each
category's load costs its square over its share. For one total, that is least at just that ratio.
Such a ladder of arcs is what makes the solver slow, so a long one is priced roughly at first.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple, get_args

from .policy import Terms

# What an organiser can most easily mend comes first.
Shortfall = Literal[
    "NOT_ASSIGNED_YET", "SOFT_BUFFER_EXHAUSTED", "ALL_HARD_CAPPED", "COI_CONFLICT", "TOO_FEW_JUDGES"
]
Hindrance = Literal["COI_CONFLICT", "CAP_REACHED", "ENTRY_FULL", "NOT_ACTIVE", "NOT_IN_ROUND"]

_WHOLE = 100  # what a review costs a judge with no ratio; shares are fractions of it
_ROUGH_STEPS = 32  # in which a ladder is priced at first
_NEAR = 12  # rungs on each side of a load, which are then priced one by one
_MOST_CHOICES = 40_000
_SOURCE, _SINK = ("source",), ("sink",)

_Node = tuple[str, ...]
_Flows = dict[_Node, dict[_Node, dict[int, int]]]  # from, to, and which of the arcs between


class Review(NamedTuple):
    entry: str
    judge: str


@dataclass(frozen=True)
class Demand:
    entries: Mapping[str, str]  # each with its category
    judges: Mapping[str, Terms]
    reviews_each: int
    conflicts: Collection[Review] = frozenset()
    intents: Collection[Review] = frozenset()
    kept: Collection[Review] = frozenset()  # that stand. One by a judge who has left counts too

    @cached_property
    def barred(self) -> frozenset[Review]:
        return frozenset([*self.conflicts, *self.kept])


class Unplaced(NamedTuple):
    entry: str
    reason: Shortfall


class BlockedIntent(NamedTuple):
    review: Review
    cause: Hindrance
    reason: Literal["INTENT_BLOCKED"] = "INTENT_BLOCKED"


class Proposal(NamedTuple):
    placed: list[Review]  # beside those that were kept
    unplaced: list[Unplaced]  # one for each missing review
    blocked: list[BlockedIntent]


class _Arc(NamedTuple):
    start: _Node
    end: _Node
    aim: int  # of those listed above, the one that its cost belongs to
    cost: int
    capacity: int = 1


def assign(demand: Demand) -> Proposal:
    """The same demand always gives the same proposal, so a preview is what gets applied."""
    groups = _alike(demand)
    choices, onward = [*_entry_arcs(demand, groups)], [*_judge_arcs(demand)]

    def placed_along(arcs: list[_Arc]) -> list[Review]:
        shares = _shares([*arcs, *onward])
        return [review for group in groups for review in _dealt(group, shares[group[0]])]

    placed = placed_along(fewer := _thinned(choices))
    wanted = sum(arc.capacity for arc in choices if arc.start == _SOURCE)
    room = sum(arc.end == _SINK for arc in onward)
    if len(fewer) < len(choices) and len(placed) < min(wanted, room):
        placed = placed_along(choices)
    return proposal_of(demand, sorted(placed))


def proposal_of(demand: Demand, placed: list[Review]) -> Proposal:
    """With none placed, it says what is missing as things stand."""
    reviews = {*placed, *demand.kept}
    return Proposal(placed, [*_unplaced(demand, reviews)], [*_blocked(demand, reviews)])


def cost_per_square(terms: Terms, category: str) -> int:
    """A category with no share is avoided, but not barred: a review matters more."""
    if not (parts := sum(terms.ratio.values())):
        return _WHOLE
    return _WHOLE * parts // share if (share := terms.ratio.get(category)) else _WHOLE**3


def _desk(demand: Demand, judge: str, category: str) -> _Node:
    """Where a judge's reviews are counted for balance."""
    return ("desk", judge, category if any(demand.judges[judge].ratio.values()) else "")


def _alike(demand: Demand) -> list[list[str]]:
    ties = defaultdict(set)
    for kind, reviews in enumerate([demand.conflicts, demand.intents, demand.kept]):
        for entry, judge in reviews:
            ties[entry].add((kind, judge))
    groups = defaultdict(list)
    for entry, category in sorted(demand.entries.items()):
        groups[category, frozenset(ties[entry])].append(entry)
    return [*groups.values()]


def _entry_arcs(demand: Demand, groups: list[list[str]]) -> Iterator[_Arc]:
    """The first of each group stands for all."""
    has, intents = Counter(one.entry for one in demand.kept), set(demand.intents)
    for entry, size in ((group[0], len(group)) for group in groups):
        if has[entry] >= demand.reviews_each:
            continue
        for number in range(has[entry], demand.reviews_each):
            yield _Arc(_SOURCE, ("entry", entry), 2, number, size)
        for judge in sorted(demand.judges):
            if (review := Review(entry, judge)) not in demand.barred:
                desk = _desk(demand, judge, demand.entries[entry])
                yield _Arc(("entry", entry), desk, 4, review not in intents, size)


def _thinned(arcs: list[_Arc]) -> list[_Arc]:
    """In a very large network, each entry may go only to some judges by lot, and its intents."""
    if len(arcs) <= _MOST_CHOICES:
        return arcs
    lot, share = random.Random(0), _MOST_CHOICES / len(arcs)
    return [a for a in arcs if a.aim != 4 or not a.cost or lot.random() < share * a.capacity]


def _judge_arcs(demand: Demand) -> Iterator[_Arc]:
    loads = Counter(one.judge for one in demand.kept)
    standing = Counter(
        _desk(demand, judge, demand.entries[entry])
        for entry, judge in demand.kept
        if judge in demand.judges and entry in demand.entries
    )
    sizes = Counter(demand.entries.values())
    for judge, terms in sorted(demand.judges.items()):
        most = len(demand.entries) + loads[judge] if terms.most is None else terms.most
        room = min(most - loads[judge], len(demand.entries))
        for load in range(loads[judge] + 1, loads[judge] + room + 1):
            yield _Arc(("judge", judge), _SINK, 3, terms.overflow_at(load))
        desks = Counter[_Node]()
        for category, size in sorted(sizes.items()):
            desks[_desk(demand, judge, category)] += size
        for desk, size in desks.items():
            for load in range(standing[desk], standing[desk] + min(size, room)):
                yield _Arc(
                    desk, ("judge", judge), 5, (2 * load + 1) * cost_per_square(terms, desk[2])
                )


def _shares(arcs: Sequence[_Arc]) -> dict[str, dict[str, int]]:
    """How many of each group's reviews go to each judge.

    Costs only rise along a ladder. So once the rungs on both sides of every load have their true
    prices, no exchange can gain, and the flow is the cheapest at the true prices too.
    """
    others, ladders = [arc for arc in arcs if arc.start[0] != "desk"], defaultdict(list)
    for arc in (one for one in arcs if one.start[0] == "desk"):
        ladders[arc.start].append(arc)
    cuts = {
        desk: {*range(0, len(rungs), max(1, len(rungs) // _ROUGH_STEPS)), len(rungs)}
        for desk, rungs in ladders.items()
    }
    is_exact = False
    while not is_exact:
        rough = [
            ladders[desk][(low + high) // 2]._replace(capacity=high - low)
            for desk, own in cuts.items()
            for low, high in pairwise(sorted(own))
        ]
        flows, is_exact = _cheapest([*others, *rough]), True
        for desk, rungs in ladders.items():
            load, every = sum(flows[desk][rungs[0].end].values()), range(len(rungs) + 1)
            is_exact &= cuts[desk].issuperset(every[max(0, load - 1) : load + 2])
            cuts[desk].update(every[max(0, load - _NEAR) : load + _NEAR + 1])
    shares: dict[str, dict[str, int]] = defaultdict(dict)
    for arc in others:
        if arc.start[0] == "entry" and (flow := flows[arc.start][arc.end][0]):
            shares[arc.start[1]][arc.end[1]] = flow
    return shares


def _cheapest(arcs: Sequence[_Arc]) -> _Flows:
    import networkx  # slow to import

    wanted = sum(arc.capacity for arc in arcs if arc.start == _SOURCE)
    weights, weight = {}, 1
    for aim in (5, 4, 3, 2):  # one unit of each is worth more than all that the later ones can cost
        weights[aim] = weight
        weight *= wanted * max((arc.cost for arc in arcs if arc.aim == aim), default=0) + 1
    graph = networkx.MultiDiGraph()
    graph.add_node(_SOURCE, demand=-wanted)
    graph.add_node(_SINK, demand=wanted)
    graph.add_edge(_SOURCE, _SINK, capacity=wanted, weight=weight)  # for what cannot be placed
    for arc, count in Counter(arcs).items():
        cost = arc.cost * weights[arc.aim]
        graph.add_edge(arc.start, arc.end, capacity=count * arc.capacity, weight=cost)
    flows: _Flows = networkx.network_simplex(graph)[1]
    return flows


def _dealt(group: list[str], shares: dict[str, int]) -> Iterator[Review]:
    """Each judge in turn takes the entries that have fewest, so none is left with one twice.

    Among those it goes by lot: judges who always met the same colleagues could not be compared.
    """
    lot, has = random.Random(group[0]), dict.fromkeys(group, 0)
    for judge, share in shares.items():
        for entry in sorted(lot.sample(group, len(group)), key=has.__getitem__)[:share]:
            has[entry] += 1
            yield Review(entry, judge)


def _unplaced(demand: Demand, reviews: Collection[Review]) -> Iterator[Unplaced]:
    """Each missing review is put down to one judge who does not have the entry."""
    has, loads = Counter(one.entry for one in reviews), Counter(one.judge for one in reviews)
    for entry in sorted(one for one in demand.entries if has[one] < demand.reviews_each):
        reasons: list[Shortfall] = []
        for judge, terms in demand.judges.items():
            if (review := Review(entry, judge)) in reviews:
                continue
            if review in demand.barred:
                reasons.append("COI_CONFLICT")
            elif terms.most is None or loads[judge] < terms.most:
                reasons.append("NOT_ASSIGNED_YET")
            else:
                reasons.append(
                    "SOFT_BUFFER_EXHAUSTED" if terms.cap_mode == "SOFT" else "ALL_HARD_CAPPED"
                )
        reasons.sort(key=get_args(Shortfall).index)
        for number in range(demand.reviews_each - has[entry]):
            yield Unplaced(entry, reasons[number] if number < len(reasons) else "TOO_FEW_JUDGES")


def _blocked(demand: Demand, reviews: Collection[Review]) -> Iterator[BlockedIntent]:
    """One that nothing stands in the way of is left out."""
    has, loads = Counter(one.entry for one in reviews), Counter(one.judge for one in reviews)
    for review in sorted(set(demand.intents).difference(reviews)):
        if review.entry not in demand.entries:
            yield BlockedIntent(review, "NOT_IN_ROUND")
        elif review in demand.barred:
            yield BlockedIntent(review, "COI_CONFLICT")
        elif (terms := demand.judges.get(review.judge)) is None:
            yield BlockedIntent(review, "NOT_ACTIVE")
        elif terms.cap_mode != "NONE" and loads[review.judge] >= terms.cap:
            yield BlockedIntent(review, "CAP_REACHED")
        elif has[review.entry] >= demand.reviews_each:
            yield BlockedIntent(review, "ENTRY_FULL")
