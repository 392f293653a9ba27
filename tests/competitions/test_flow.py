"""Whole competitions, on both stores."""

import pytest

from .contest import done, ids
from .tour import Tour, answer_as_a_model, play_arena


def test_eight_rounds_lead_from_intake_to_a_locked_result(arena, model):
    model.plays(answer_as_a_model)
    tour = Tour(arena.person, arena.visitor())
    results = tour.play()
    assert (results["is_final"], ids(results["winners"])) == (True, ["1", "5"])
    assert [(one["title"], one["entry"]["id"]) for one in results["awards"]] == [("Blue", "4")]
    assert {one["status"] for one in tour.boss.read()["rounds"]} == {"closed"}


@pytest.mark.usefixtures("fee")
def test_a_testing_contest_is_won_by_bugs_caught_and_leaves_nothing_when_deleted(arena):
    contest = play_arena(arena.person)
    assert ids(contest.boss.read("/results")["winners"]) == ["1"]
    done(contest.boss.delete(""))
    keys = [line.partition(" {")[0] for line in arena.dump().splitlines()]
    left = [key for key in keys if contest.id in key]
    assert [key for key in left if not key.startswith(("audit", "turn#", "user#"))] == []
