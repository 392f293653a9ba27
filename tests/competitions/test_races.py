"""Whatever races a close or a lock is either counted or refused."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.arena import ok
from tests.homes import laptop_only

from .contest import code_in

SESSION = "/rounds/r2/sessions/general"


@pytest.fixture
def overtaken(arena, monkeypatch):
    """Runs `slow` up to its commit, then the whole of `fast`, and then the rest of `slow`."""
    commit = arena.store.commit

    def race(slow, fast):
        answers = []

        def held_up(writes):
            if any(write.item.key.partition.startswith("competition#") for write in writes):
                monkeypatch.setattr(arena.store, "commit", commit)
                with ThreadPoolExecutor(1) as pool:  # a request keeps its context in its thread
                    answers.append(pool.submit(fast).result())
            commit(writes)

        monkeypatch.setattr(arena.store, "commit", held_up)
        return slow().status_code, answers[0].status_code

    return race


@pytest.fixture(params=["it_is_overtaken", "it_overtakes"])
def race(request, overtaken):
    """Gives the statuses of a contribution and of the decision that it races, either way round."""
    if request.param == "it_is_overtaken":
        return lambda contribution, decision: (
            overtaken(contribution, decision) == (409, 200) and "refused"
        )
    return lambda contribution, decision: (
        overtaken(decision, contribution) == (200, 200) and "counted"
    )


def test_a_ballot_that_races_the_close_and_the_lock(contest_of, race):
    contest = contest_of(("deliberation", {"top_n": 1}))
    *early, late = contest.judges(3)
    contest.begin(2)
    contest.boss.do(f"{SESSION}/start")
    for juror in early:
        juror.set(f"{SESSION}/ballot", poll=1, ranking=["1"])

    def close_and_lock():
        contest.boss.do(f"{SESSION}/close")
        return contest.boss.post(f"{SESSION}/lock")

    outcome = race(lambda: late.put(f"{SESSION}/ballot", poll=1, ranking=["2"]), close_and_lock)
    ballots = contest.boss.read(f"{SESSION}/verification")["polls"][0]["ballots"]
    assert (outcome, late.id in ballots) in (("counted", True), ("refused", False))


def test_an_audience_vote_that_races_the_close(contest_of, arena, race):
    contest = contest_of("live_final")
    contest.judge()
    contest.begin(1)
    vote = {
        "code": code_in(contest.boss.do("/rounds/r2/tickets", count=1)["items"][0]["link"]),
        "entry": "1",
    }
    contest.boss.do("/rounds/r2/stage", is_audience_open=True)
    outcome = race(
        lambda: arena.visitor().post("/api/v1/audience/vote", json=vote),
        lambda: contest.boss.post("/rounds/r2/stage", is_audience_open=False),
    )
    assert (outcome, contest.boss.read("/rounds/r2/tickets")["votes"]) in (
        ("counted", {"1": 1}),
        ("refused", {}),
    )


@laptop_only
def test_a_score_that_races_the_close(contest_of, race):
    contest = contest_of("evaluation")
    judge = contest.judge()
    contest.begin(1)
    contest.assign()
    outcome = race(
        lambda: judge.score("r2", "1", 7),
        lambda: contest.boss.post("/rounds/r2/close", accepts_gaps=True),
    )
    assert (outcome, contest.boss.read("/results")["winners"][0]["score"]) in (
        ("counted", 70),
        ("refused", None),
    )


@laptop_only
def test_a_hand_in_that_races_the_close(contest_of, race):
    contest = contest_of()
    contest.open("r1")
    team = contest.drafted()
    ok(team.upload())
    outcome = race(team.hand_in, lambda: contest.boss.post("/rounds/r1/close", accepts_gaps=True))
    assert (outcome, contest.round("r1")["advanced"]) in (("counted", 1), ("refused", 0))


@laptop_only
def test_bulk_intake_and_live_voting_at_once_lose_nothing(contest_of, arena):
    contest = contest_of("live_final")
    contest.judge()
    contest.open("r1")
    with ThreadPoolExecutor(10) as pool:
        teams = [*pool.map(contest.team, map(str, range(20)))]
        assert sorted(int(one.entry) for one in teams) == [*range(1, 21)]
        assert contest.go_on("r1")["entrants"] == 20
        codes = [
            code_in(one["link"]) for one in contest.boss.do("/rounds/r2/tickets", count=50)["items"]
        ]
        contest.boss.do("/rounds/r2/stage", is_audience_open=True)

        def vote(code, entry):
            return arena.visitor().post(
                "/api/v1/audience/vote", json={"code": code, "entry": entry}
            )

        answers = [*pool.map(vote, [code for code in codes for _ in "12"], "12" * 50)]
    counted = [one.json()["entry"] for one in answers if one.status_code == 200]
    assert sorted(one.status_code for one in answers) == [200] * 50 + [409] * 50
    contest.boss.do("/rounds/r2/stage", is_audience_open=False)
    assert contest.boss.read("/rounds/r2/tickets")["votes"] == {
        one: counted.count(one) for one in counted
    }


def test_a_lock_that_a_new_vote_overtakes_is_refused(contest_of, overtaken):
    contest = contest_of(("deliberation", {"top_n": 1}))
    boss, juror = contest.boss, contest.judge()
    contest.begin(2)

    def vote(entry):
        boss.do(f"{SESSION}/start")
        return juror.put(f"{SESSION}/ballot", poll=1, ranking=[entry])

    def vote_again():
        boss.do(f"{SESSION}/restart", reason="A mistake.")
        return vote("2")

    ok(vote("1"))
    boss.do(f"{SESSION}/close")
    assert overtaken(lambda: boss.post(f"{SESSION}/lock"), vote_again) == (409, 200)
    assert boss.do(f"{SESSION}/close")["result"][0]["entry"] == "2"
