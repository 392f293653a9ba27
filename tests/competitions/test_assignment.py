from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qa_arena.competitions._rules.assignment import Demand, Review, assign, cost_per_square
from qa_arena.competitions._rules.policy import Policy, Terms, resolved


def entries(count, category="startup"):
    return {f"{category}-{number}": category for number in range(count)}


def loads(proposal):
    return Counter(one.judge for one in proposal.placed)


def test_assignment_respects_hard_cap_and_unassigned_entries_have_reason_codes():
    proposal = assign(Demand(entries(5), {"ann": Terms(3, "HARD")}, reviews_each=1))
    assert loads(proposal) == {"ann": 3}
    assert [one.reason for one in proposal.unplaced] == ["ALL_HARD_CAPPED"] * 2


def test_assignment_distributes_overflow_evenly_to_soft_cap_judges_up_to_their_buffer():
    judges = {"ann": Terms(2, "HARD"), "bo": Terms(1, "SOFT", 3), "cy": Terms(5, "SOFT", 3)}
    assert loads(assign(Demand(entries(12), judges, 1))) == {"ann": 2, "bo": 3, "cy": 7}
    proposal = assign(Demand(entries(15), judges, 1))
    assert [one.reason for one in proposal.unplaced] == ["SOFT_BUFFER_EXHAUSTED"]


def test_a_declared_conflict_skips_the_judge_and_blocks_an_intent():
    pair = Review("startup-0", "ann")
    proposal = assign(Demand(entries(1), {"ann": Terms(), "bo": Terms()}, 3, {pair}, {pair}))
    assert proposal.placed == [("startup-0", "bo")]
    assert [one.reason for one in proposal.unplaced] == ["COI_CONFLICT", "TOO_FEW_JUDGES"]
    assert proposal.blocked == [(pair, "COI_CONFLICT", "INTENT_BLOCKED")]


def test_intents_are_honoured_until_a_cap_blocks_them():
    intents = {Review(entry, "ann") for entry in entries(3)}
    judges = {"ann": Terms(2, "HARD"), "bo": Terms()}
    proposal = assign(Demand(entries(4), judges, 1, intents=intents))
    assert len(intents & {*proposal.placed}) == 2
    assert [one.cause for one in proposal.blocked] == ["CAP_REACHED"]


def test_a_ratio_holds_far_below_the_cap():
    judges = {
        "ann": Terms(100, ratio={"startup": 3, "concept": 1}),
        "bo": Terms(100, ratio={"startup": 1, "concept": 3}),
    }
    proposal = assign(Demand(entries(8) | entries(8, "concept"), judges, 1))
    anns = Counter(one.entry.partition("-")[0] for one in proposal.placed if one.judge == "ann")
    assert anns == {"startup": 6, "concept": 2}


def test_when_a_judge_drops_out_only_their_unfinished_reviews_move():
    kept = {Review("startup-0", "gone"), Review("startup-1", "ann")}
    proposal = assign(Demand(entries(3), {"ann": Terms(), "bo": Terms()}, 1, kept=kept))
    assert proposal.placed == [("startup-2", "bo")]


def test_policy_resolves_in_five_layers_and_says_which_applied():
    policies = {
        "competition": Policy(cap=30, cap_mode="HARD"),
        "jury": Policy(cap=25),
        "member": Policy(cap=10, ratio={"startup": 1}),
    }
    terms, layers = resolved(policies)
    assert terms == (10, "HARD", 2, {"startup": 1})
    assert [*layers.values()] == ["member", "competition", "system", "member"]
    assert resolved(policies, allows_self_service=False).terms == (25, "HARD", 2, {})
    overridden = resolved({"admin_override": Policy(cap=0)} | policies)
    assert (overridden.terms.cap, overridden.layers["cap"]) == (0, "admin_override")


@st.composite
def demands(draw):
    categories = st.sampled_from("xy")
    small = st.integers(0, 2)
    modes = st.sampled_from(["HARD", "SOFT", "NONE"])
    terms = st.builds(Terms, small, modes, small, st.dictionaries(categories, small))
    entries = draw(st.dictionaries(st.sampled_from("abcd"), categories, min_size=1))
    judges = draw(st.dictionaries(st.sampled_from("JKL"), terms, min_size=1))
    pairs = st.frozensets(
        st.sampled_from([*map(Review._make, product(entries, judges))]), max_size=3
    )
    return Demand(entries, judges, draw(st.integers(1, 2)), draw(pairs), draw(pairs), draw(pairs))


def every_allowed_way(demand):
    def ways_for(entry):
        free = [r for judge in demand.judges if (r := Review(entry, judge)) not in demand.barred]
        missing = demand.reviews_each - sum(one.entry == entry for one in demand.kept)
        return [way for size in range(max(missing, 0) + 1) for way in combinations(free, size)]

    for ways in product(*map(ways_for, demand.entries)):
        placed = sorted(review for way in ways for review in way)
        held = Counter(one.judge for one in [*placed, *demand.kept])
        limits = ((demand.judges[one.judge].most, held[one.judge]) for one in placed)
        if all(most is None or load <= most for most, load in limits):
            yield placed


def badness(demand, placed):
    reviews = [*placed, *demand.kept]
    held = Counter(one.judge for one in reviews)
    desks = Counter(
        (judge, demand.entries[entry] if any(demand.judges[judge].ratio.values()) else "")
        for entry, judge in reviews
    )
    overflows = [demand.judges[judge].overflow_at(load) for judge, load in held.items()]
    return (
        -len(placed),
        sum(count**2 for count in Counter(one.entry for one in reviews).values()),
        sum(one * (one + 1) for one in overflows),
        -len(demand.intents & {*placed}),
        sum(n**2 * cost_per_square(demand.judges[judge], of) for (judge, of), n in desks.items()),
    )


@settings(derandomize=True, deadline=None, max_examples=150)
@given(demands())
def test_no_way_that_brute_force_finds_is_better(demand):
    proposal, ways = assign(demand), [*every_allowed_way(demand)]
    assert proposal.placed in ways
    assert badness(demand, proposal.placed) == min(badness(demand, way) for way in ways)
    has = Counter(one.entry for one in [*proposal.placed, *demand.kept, *proposal.unplaced])
    assert all(has[entry] >= demand.reviews_each for entry in demand.entries)


def test_pricing_long_ladders_roughly_at_first_gives_as_good_a_result(monkeypatch):
    judges = {
        "ann": Terms(40, ratio={"startup": 3, "concept": 1}),
        "bo": Terms(25, "HARD"),
        "cy": Terms(cap_mode="NONE", ratio={"startup": 1, "concept": 2}),
        "di": Terms(cap_mode="NONE"),
    }
    demand = Demand(entries(50) | entries(37, "concept"), judges, 2)
    monkeypatch.setattr("qa_arena.competitions._rules.assignment._ROUGH_STEPS", 1000)
    best = badness(demand, assign(demand).placed)
    monkeypatch.setattr("qa_arena.competitions._rules.assignment._ROUGH_STEPS", 2)
    monkeypatch.setattr("qa_arena.competitions._rules.assignment._NEAR", 1)
    assert badness(demand, assign(demand).placed) == best


@pytest.mark.parametrize("cap", [5, 6, 9])
def test_a_thinned_network_loses_no_review_and_no_intent(monkeypatch, cap):
    entries, judges = (
        dict.fromkeys(map(str, range(24)), "a"),
        dict.fromkeys("abcdefgh", Terms(cap, "HARD")),
    )
    kept = {Review(entry, "abcdefgh"[int(entry) % 8]) for entry in entries}
    demand = Demand(entries, judges, 2, intents={Review("0", "h")}, kept=kept)
    whole = assign(demand)
    monkeypatch.setattr("qa_arena.competitions._rules.assignment._MOST_CHOICES", 8)
    thinned = assign(demand)
    assert (len(thinned.placed), thinned.blocked) == (len(whole.placed), [])
