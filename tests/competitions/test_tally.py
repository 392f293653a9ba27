from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qa_arena.competitions._rules.ranking import Ranking
from qa_arena.competitions._rules.tally import Decision, Runoff, Vote, fault_in

# Each letter is an entry, and each word a ballot.
SINGLE = Vote("SINGLE_WINNER_VOTE", "abc", 1, "RUNOFF")
BORDA = Vote("FULL_RANKING", "abcde", 1, "RUNOFF")


@pytest.mark.parametrize("ballots", ["b b b", "b a b"], ids=["unanimous", "split 2-1"])
def test_the_most_votes_win(ballots):
    count = SINGLE.counted(ballots.split())
    assert (count.ranking.levels[0], count.needs) == (("b",), None)
    assert count.points == {entry: ballots.count(entry) for entry in "abc"}


def test_a_three_way_tie_calls_for_a_runoff_and_one_still_tied_for_a_second():
    assert SINGLE.counted("abc")[2:] == (("a", "b", "c"), "RUNOFF")
    assert SINGLE.counted("abc", [Runoff("bc")])[2:] == (("b", "c"), "RUNOFF")
    count = SINGLE.counted("abc", [Runoff("bc"), Runoff("ccb")])
    assert (count.ranking.ranks, count.needs) == ({"c": 1, "b": 2, "a": 3}, None)
    with pytest.raises(ValueError, match="not in this vote"):
        SINGLE.counted("abc", [Runoff("bc"), Runoff("a")])


def test_borda_gives_five_points_down_to_one_and_the_highest_wins():
    count = BORDA.counted(["abcde", "abcde", "bacde"])
    assert count.points == {"a": 14, "b": 13, "c": 9, "d": 6, "e": 3}
    assert (count.ranking.ranks["a"], count.needs) == (1, None)


def test_a_partial_ranking_gives_the_unranked_nothing():
    assert BORDA.counted(["cab"]).points == {"c": 5, "a": 4, "b": 3, "d": 0, "e": 0}


def test_a_tie_on_borda_is_decided_by_an_admin():
    vote = BORDA._replace(tie_break="ADMIN_DECIDES")
    assert vote.counted(["ab", "ba"])[2:] == (("a", "b"), "ADMIN_DECIDES")
    assert vote.counted(["ab", "ba"], [Decision("b")]).ranking.levels[:2] == (("b",), ("a",))


@pytest.mark.parametrize(
    ("scores", "first", "needs"),
    [
        ({"a": 70, "b": 80, "c": 99}, ("b",), None),
        ({"a": 70, "b": 70}, ("a", "b"), "ADMIN_DECIDES"),
        ({"a": 70}, ("a", "b"), "ADMIN_DECIDES"),
    ],
)
def test_a_tie_falls_back_on_the_finals_scores_if_they_part_it(scores, first, needs):
    count = SINGLE._replace(tie_break="SCORE_FALLBACK", scores=scores).counted("ab")
    assert (count.ranking.levels[0], count.needs) == (first, needs)


@pytest.mark.parametrize(
    ("ballot", "vote", "words"),
    [
        ("", SINGLE, "exactly one"),
        ("ab", SINGLE, "exactly one"),
        ("z", SINGLE, "not in this vote"),
        ("", BORDA, "at least one"),
        ("aba", BORDA, "ranked twice"),
    ],
)
def test_a_spoilt_ballot_is_refused(ballot, vote, words):
    assert words in fault_in(ballot, vote.mode, vote.candidates).en


rankings = st.lists(st.lists(st.sampled_from("abcde"), min_size=1, unique=True), max_size=5)


@settings(derandomize=True)
@given(rankings, st.integers(1, 5))
def test_ranks_and_ties_are_what_counting_pair_by_pair_gives(ballots, top_n):
    def earned(entry):
        """A point for itself, and one for each entry that it is put ahead of."""
        own = (ballot for ballot in ballots if entry in ballot)
        return sum(
            other not in ballot[: ballot.index(entry)] for ballot in own for other in "abcde"
        )

    ranks = {one: 1 + sum(earned(other) > earned(one) for other in "abcde") for one in "abcde"}
    count = BORDA._replace(top_n=top_n).counted(ballots)
    assert count.ranking.ranks == ranks
    assert (count.needs is None) == (
        sorted(ranks.values())[: top_n + 1] == [*range(1, 6)][: top_n + 1]
    )


@settings(derandomize=True)
@given(st.dictionaries(st.sampled_from("abcdef"), st.integers(0, 3)), st.integers(0, 7))
def test_exactly_n_advance_and_a_tie_at_the_cut_is_left_to_a_person(points, places):
    cut = Ranking.by("abcdef", {k: Fraction(v, 3) for k, v in points.items()}).cut_at(places)
    assert len(cut.clear) + cut.places_left == min(places, 6)
    assert len(cut.tied) > cut.places_left > 0 or (cut.tied, cut.places_left) == ((), 0)
    rest = set("abcdef") - {*cut.clear}
    assert all(points.get(one, -1) > points.get(other, -1) for one in cut.clear for other in rest)
