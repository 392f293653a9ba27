"""Arena rounds, graded by the real judge."""

import pytest

from tests.arena import ok, refused
from tests.fee_problem import FULL, HALF
from tests.homes import laptop_only

from .contest import ids, instant

pytestmark = [laptop_only, pytest.mark.usefixtures("fee")]


def send(team, code, **more):
    return team.post("/rounds/r2/submissions", problem_id="fee", code=code, **more)


def board(person, **params):
    rows = person.read("/rounds/r2/scoreboard", **params)["rows"]
    return [(row["entry"]["id"], row["bests"], row["hidden"]) for row in rows]


@pytest.fixture
def arena_of(contest_of, clock):
    def opened(*later, **config):
        contest = contest_of(("arena", {"problems": ["fee"]} | config), *later)
        return contest, *contest.begin(teams=2)

    return opened


def test_the_scoreboard_freezes_for_all_but_organisers_and_thaws_at_the_close(arena_of, clock):
    contest, first, second = arena_of(freezes_at=instant(clock, 60))
    ok(send(first, HALF), 202)
    clock.seconds += 60
    ok(send(second, FULL), 202)
    frozen, thawed = [("1", [65], [0]), ("2", [None], [1])], [("2", [100], [0]), ("1", [65], [0])]
    assert board(first, thawed=True) == board(contest.stranger()) == board(contest.boss) == frozen
    assert board(contest.boss, thawed=True) == thawed
    assert second.read("/rounds/r2/arena")["problems"][0]["best"] == 100
    contest.close("r2")
    assert board(first) == thawed


def test_a_team_shares_its_attempts_and_the_best_and_earliest_counts(arena_of, clock):
    contest, first, second = arena_of(max_attempts=2, max_trials=1)
    mate = contest.joined(contest.boss.do(f"{first.own}/teammates", name="Mate"))
    for team, code in ((second, FULL), (first, FULL), (mate, HALF)):
        clock.seconds += 1
        last = ok(send(team, code), 202)["submission_id"]
    assert refused(send(first, FULL)) == (409,)
    assert [send(one, HALF, trial=True).status_code for one in (mate, first)] == [202, 409]
    assert board(first) == [("2", [100], [0]), ("1", [100], [0])]
    assert [one.get(f"/rounds/r2/attempts/{last}").status_code for one in (first, second)] == [
        200,
        404,
    ]
    assert mate.person.read("/api/v1/leaderboard")["items"] == []


def test_problems_are_hidden_before_the_window_and_nothing_is_taken_after_it(arena_of, clock):
    _, team, _ = arena_of(opens_at=instant(clock, 60), closes_at=instant(clock, 120))
    seen = (
        team.read("/rounds/r2/arena"),
        team.read("/rounds/r2/scoreboard"),
        team.read()["rounds"][1]["config"],
    )
    assert [one["problems"] for one in seen] == [[], [], []]
    assert (refused(team.get("/rounds/r2/problems/fee")), refused(send(team, HALF))) == (
        (404,),
        (409,),
    )
    clock.seconds += 120
    assert refused(send(team, HALF)) == (409,)


def test_a_round_waits_for_gradings_and_one_that_failed_is_given_back_or_regraded(
    arena_of, arena, monkeypatch
):
    contest, team, _ = arena_of(max_attempts=1)

    def broken(shard):
        raise RuntimeError("no grader")

    with monkeypatch.context() as patch, arena.paused():
        patch.setattr(arena, "run", broken)
        ok(send(team, HALF), 202)
        assert refused(contest.boss.post("/rounds/r2/close", accepts_gaps=True)) == (409,)
    (work,) = team.read("/rounds/r2/arena")["problems"]
    assert (work["attempts"][0]["status"], work["attempts_left"]) == ("ERROR", 1)
    assert contest.boss.do("/rounds/r2/regrading") == {"count": 1}
    assert board(team)[0] == ("1", [65], [0])


def test_an_arenas_score_is_weighed_with_a_jurys(arena_of):
    contest, first, _ = arena_of(
        ("evaluation", {"reviews_per_entry": 1, "arena_weight": 0.4, "advance_count": 1})
    )
    judge = contest.judge()
    ok(send(first, FULL), 202)
    contest.go_on("r2")
    contest.evaluate("r3", [judge], lambda entry: 5 * entry)
    rows = contest.boss.read("/rounds/r3/shortlist")["standings"]
    assert (ids(rows), [row["score"] for row in rows]) == (["1", "2"], [70, 60])


def test_a_rivals_work_is_hidden_and_a_team_with_no_score_is_no_winner(arena_of):
    contest, first, second = arena_of()
    ok(send(first, HALF), 202)
    assert refused(second.get("/rounds/r2/arena", entry=first.entry)) == (404,)
    assert second.read("/rounds/r2/arena")["problems"][0]["attempts"] == []
    contest.close("r2")
    assert ids(second.read("/results")["winners"]) == [first.entry]


def test_an_organiser_who_is_no_author_sets_public_problems_beside_anothers_private_one(
    contest_of,
):
    contest = contest_of(("arena", {"problems": []}))
    contest.boss.person.draft(slug="secret", is_private=True)
    contest.boss.person.publish("secret")
    contest.configure("r2", problems=["secret"])
    contest.boss = contest.staff("organiser")
    assert [one["slug"] for one in contest.boss.read("/problem-choices")["items"]] == ["fee"]
    contest.configure("r2", problems=["secret", "fee"])
    assert len(contest.boss.read("/rounds/r2/arena")["problems"]) == 2
