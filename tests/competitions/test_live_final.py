"""A live final: the stage, the jury and the audience."""

import pytest

from tests.arena import ok, refused
from tests.homes import laptop_only

from .contest import code_in, ids, instant

pytestmark = laptop_only

STAGE = "/rounds/r3/stage"


@pytest.fixture
def final(contest_of, arena, clock):
    """Two entries, which an earlier jury has scored."""
    earlier = ("evaluation", {"jury": "other", "reviews_per_entry": 1})
    contest = contest_of(
        earlier, ("live_final", {"audience_vote_weight": 0.3, "closes_at": instant(clock, 3600)})
    )
    contest.jury, first = contest.judges(2), contest.judge("other")
    contest.begin(2)
    contest.evaluate("r2", [first], lambda entry: entry)
    contest.go_on("r2")
    contest.tickets = [
        code_in(one["link"]) for one in contest.boss.do("/rounds/r3/tickets", count=4)["items"]
    ]
    visitor = arena.visitor()
    contest.vote = lambda n, entry: visitor.post(
        "/api/v1/audience/vote", json={"code": contest.tickets[n], "entry": entry}
    )
    return contest


def votes(final):
    final.boss.do(STAGE, is_audience_open=False)
    return final.boss.read("/rounds/r3/tickets")["votes"]


def test_admin_advances_project_cursor(final):
    assert ids(final.boss.do(STAGE, order=["2", "1"])["order"]) == ["2", "1"]
    for entry in ("2", "1", None):
        final.boss.do(STAGE, cursor=entry)
        assert [judge.read(STAGE)["cursor"] for judge in final.jury] == [entry] * 2
    assert refused(final.boss.post(STAGE, cursor="3")) == (422, "cursor")
    assert refused(final.boss.post(STAGE, order=["1", "1"])) == (422, "order")


def test_the_timer_runs_pauses_goes_into_overtime_and_is_reset_by_the_cursor(final, clock):
    def after(seconds, **change):
        final.boss.do(STAGE, **change)
        clock.seconds += seconds
        return final.boss.read(STAGE)["seconds_left"]

    assert after(100, cursor="1", timer="start") == 500
    assert after(100, timer="pause") == 500
    assert after(510, timer="start") == -10
    assert after(5, cursor="2") == 600


def test_jury_3_member_submits_live_score(final):
    judge = final.jury[0]
    final.boss.do(STAGE, cursor="1")
    assert refused(judge.score("r3", "1", 8)) == (409,)
    final.boss.do(STAGE, is_jury_open=True)
    assert ok(judge.score("r3", "1", 8))["score"] == 80
    assert refused(judge.score("r3", "2", 8)) == (409,)


def test_audience_vote_submitted(final):
    final.boss.do(STAGE, is_audience_open=True)
    ok(final.vote(0, "2"))
    ok(final.vote(0, "2"))
    assert refused(final.vote(0, "1")) == (409,)
    assert refused(final.vote(1, "3")) == (422, "entry")
    assert votes(final) == {"2": 1}


def test_audience_vote_outside_window(final, clock):
    assert refused(final.vote(0, "1")) == (409,)
    final.boss.do(STAGE, is_audience_open=True)
    clock.seconds += 3600
    assert refused(final.vote(0, "1")) == (409,)
    assert votes(final) == {}


def test_not_even_an_organiser_sees_a_count_while_the_audience_votes(final):
    final.boss.do(STAGE, is_audience_open=True)
    ok(final.vote(0, "1"))
    assert final.boss.read("/rounds/r3/tickets") == {
        "made": 4,
        "valid": 4,
        "voted": 1,
        "votes": None,
    }
    assert [
        final.boss.read(f"/rounds/r3/{view}")["standings"] for view in ("shortlist", "outcome")
    ] == [[], []]
    assert refused(final.boss.post("/rounds/r3/close", accepts_gaps=True)) == (409,)


def test_limits_go_by_ticket_and_not_by_address(final):
    final.boss.do(STAGE, is_audience_open=True)
    assert [final.vote(0, "1").status_code for _ in range(11)] == [200] * 10 + [429]
    ok(final.vote(1, "1"))


def test_a_void_or_made_up_ticket_has_no_vote_and_no_code_is_kept(final, arena):
    final.boss.do(STAGE, is_audience_open=True)
    ok(final.vote(0, "1")), ok(final.vote(2, "2"))
    final.boss.do("/rounds/r3/tickets/voiding", first=1, last=2, reason="Lost.")
    assert final.tickets[3].rpartition(".")[2] not in arena.dump()
    final.tickets += [final.tickets[3] + "x", "가\0.", final.tickets[3].replace(".r3.", ".r2.")]
    assert {refused(final.vote(number, "1")) for number in (1, 4, 5, 6)} == {(404,)}
    assert votes(final) == {"2": 1}


def test_the_audience_counts_by_its_weight(final):
    for entry, mark in (("1", 8), ("2", 7)):
        final.boss.do(STAGE, cursor=entry, is_jury_open=True, is_audience_open=True)
        for judge in final.jury:
            ok(judge.score("r3", entry, mark))
    for number, entry in enumerate("1222"):
        ok(final.vote(number, entry))
    votes(final)
    final.close("r3")
    rows = final.boss.read("/results")["winners"]
    assert [(row["entry"]["id"], row["jury_score"], row["score"]) for row in rows] == [
        ("2", 70, 79),
        ("1", 80, 66),
    ]


def test_jury_3_sees_prior_jury_data_when_enabled(final):
    final.configure("r3", show_prior_jury_data=True)
    (round,) = final.jury[0].read("/entries/2")["reviews"]
    assert round["reviews"] == [
        {"judge": None, "score": 20, "marks": {"overall": 2}, "feedback": "On entry 2."}
    ]


def test_jury_3_does_not_see_prior_jury_data_when_disabled(final):
    assert final.jury[0].read("/entries/2")["reviews"] == []
