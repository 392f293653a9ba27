"""Leaving, returning, undoing and reopening must not change who wins by the back door."""

import pytest

from tests.arena import ok, refused
from tests.homes import laptop_only

from .contest import code_in, done, ids

pytestmark = laptop_only

WHY = {"reason": "As agreed."}
ONCE = {"reviews_per_entry": 1}
SESSION = "/rounds/r2/sessions/general"


def accept(person, invitation):
    return person.post(
        "/api/v1/competition-invitations/acceptance", json={"code": code_in(invitation["link"])}
    )


def as_judge(contest, seat):
    """The same account, in a new place on the jury."""
    invitation = contest.boss.do("/people", part="judge", name="Again", jury="main")
    ok(accept(seat.person, invitation))
    seat.id = invitation["member_id"]
    return seat.set(f"/people/{seat.id}/onboarding")


def scores(contest):
    rows = contest.boss.read("/rounds/r2/shortlist")["standings"]
    return {row["entry"]["id"]: row["score"] for row in rows}


@pytest.mark.parametrize("kind", ["evaluation", "live_final"])
def test_a_judge_who_is_removed_and_invited_again_counts_once(contest_of, kind):
    contest = contest_of(kind)
    judge = contest.judge()
    contest.begin(2)

    def deal():
        contest.assign() if kind == "evaluation" else contest.boss.do(
            "/rounds/r2/stage", cursor="1", is_jury_open=True
        )

    deal()
    ok(judge.score("r2", "1", 9))
    contest.boss.do(f"/people/{judge.id}/removal")
    as_judge(contest, judge)
    deal()
    assert (judge.to_score("r2"), scores(contest)["1"]) == (["2"], 90)


def test_whoever_left_a_team_cannot_judge_it_and_former_staff_cannot_enter(contest_of):
    contest = contest_of(("evaluation", ONCE))
    contest.open("r1")
    founder, former = contest.team(), contest.staff("organiser")
    former.do(f"/people/{former.id}/removal")
    assert refused(former.post("/entries", title="T", team="T")) == (409,)
    contest.boss.do(f"/people/{founder.read()['me'][0]['id']}/removal")
    assert [*as_judge(contest, founder)["conflicts"]] == ["1"]


@pytest.mark.parametrize("way", ["withdrawal", "pull-out", "conflict"])
def test_reviews_count_again_when_what_voided_them_is_undone(contest_of, way):
    contest = contest_of(("evaluation", ONCE))
    boss, judge = contest.boss, contest.judge()
    contest.begin(2)
    contest.evaluate("r2", [judge], lambda entry: 10 - entry)
    if way == "withdrawal":
        boss.do("/entries/1/withdrawal", **WHY), boss.do("/entries/1/reinstatement", **WHY)
    elif way == "conflict":
        (
            boss.set(conflict := f"/people/{judge.id}/conflicts/1"),
            boss.do(f"{conflict}/dismissal", **WHY),
        )
    else:
        award = boss.do("/awards", title="A", round="r2", mode="SEPARATE_POOL")["id"]
        boss.do(f"/awards/{award}/confirmation"), boss.do(f"/awards/{award}/reopening", **WHY)
    assert scores(contest) == {"1": 90, "2": 80}


def test_an_entry_that_was_reinstated_is_in_its_round_when_that_opens_again(contest_of):
    contest = contest_of("submission")
    contest.begin(2)
    contest.boss.do("/entries/1/withdrawal", **WHY)
    contest.close("r2", accepts_gaps=True)
    contest.boss.do("/rounds", type="mentoring", title="More", config={})
    contest.boss.do("/entries/1/reinstatement", **WHY)
    assert contest.boss.do("/rounds/r2/reopen", **WHY)["entrants"] == 2


@pytest.mark.parametrize("way", ["dropping it", "erasure", "a new invitation"])
def test_a_conflict_outlasts_its_affiliation(contest_of, admin, way):
    contest = contest_of("live_final")
    judge = contest.judge()
    contest.open("r1")
    contest.team(affiliation="Blue")
    contest.go_on("r1")
    contest.boss.do("/rounds/r2/stage", cursor="1", is_jury_open=True)
    ok(judge.score("r2", "1", 10))
    judge.set(f"/people/{judge.id}/onboarding", affiliations=["Blue"])
    if way == "erasure":
        done(admin.post(f"/api/admin/users/{judge.person.id}/erasure"))
    elif way == "dropping it":
        judge.set(f"/people/{judge.id}/onboarding")
    else:
        contest.boss.do(f"/people/{judge.id}/removal")
        assert [*as_judge(contest, judge)["conflicts"]] == ["1"]
    assert scores(contest) == {"1": None}
    if way != "erasure":
        contest.boss.do(f"/people/{judge.id}/conflicts/1/dismissal", **WHY)
        assert scores(contest) == {"1": 100}


def test_a_finalist_that_no_judge_may_score_keeps_its_votes_and_is_a_gap(contest_of, arena):
    contest = contest_of(("live_final", {"audience_vote_weight": 0.9}))
    boss, judge = contest.boss, contest.judge()
    contest.begin(2)
    boss.set(f"/people/{judge.id}/conflicts/1")
    boss.do("/rounds/r2/stage", cursor="2", is_jury_open=True, is_audience_open=True)
    ok(judge.score("r2", "2", 10))
    code = code_in(boss.do("/rounds/r2/tickets", count=1)["items"][0]["link"])
    ok(arena.visitor().post("/api/v1/audience/vote", json={"code": code, "entry": "1"}))
    boss.do("/rounds/r2/stage", is_audience_open=False)
    assert scores(contest) == {"1": 90, "2": 10}
    assert refused(boss.post("/rounds/r2/close")) == (409, "accepts_gaps")


@pytest.fixture
def voted(contest_of):
    """Both jurors have voted for the first of three entries, of which two win."""
    contest = contest_of(("deliberation", {"top_n": 2}))
    contest.jurors = contest.judges(2)
    contest.begin(3)
    contest.boss.do(f"{SESSION}/start")
    for juror in contest.jurors:
        juror.set(f"{SESSION}/ballot", poll=1, ranking=["1"])
    return contest


def test_it_takes_a_reason_to_set_a_cast_ballot_aside(voted):
    juror = voted.jurors[0].id
    assert refused(voted.boss.put(f"{SESSION}/attendance/{juror}", attendance="ABSENT")) == (
        422,
        "reason",
    )
    assert refused(voted.boss.post(f"/people/{juror}/removal")) == (422, "reason")


@pytest.mark.parametrize(("action", "order"), [("decision", "3"), ("override", "13")])
def test_a_runoff_that_the_jury_has_left_can_be_called_off(voted, action, order):
    assert voted.boss.do(f"{SESSION}/close")["status"] == "RUNOFF"
    view = voted.boss.do(f"{SESSION}/{action}", order=[*order], **WHY)
    assert (view["status"], [row["entry"] for row in view["result"]]) == ("TALLIED", [*"132"])


def test_a_late_conflict_stops_the_lock_and_no_round_can_follow_it(voted):
    boss, conflict = voted.boss, f"/people/{voted.jurors[0].id}/conflicts/1"
    boss.do(f"{SESSION}/close"), boss.do(f"{SESSION}/decision", order=["2"], **WHY)
    boss.set(conflict)
    sessions = SESSION.rpartition("/")[0]
    why = boss.read(sessions)["items"][0]["late_conflict"]
    assert "has a conflict now" in why
    assert why in [task["text"] for task in boss.read()["tasks"]]
    assert voted.jurors[1].read(sessions)["items"][0]["late_conflict"] is None
    assert refused(boss.post(f"{SESSION}/lock")) == (409,)
    boss.do(f"{conflict}/dismissal", **WHY), boss.do(f"{SESSION}/lock")
    assert refused(boss.post("/rounds", type="evaluation", title="Again", config={})) == (409,)


def test_an_organisers_renaming_is_audited_and_a_sitting_jury_stays_in_its_limit(
    voted, admin, monkeypatch
):
    voted.boss.set("/entries/1", title="Other", team="Others", **WHY)
    (event,) = voted.audited(admin, "entry.change")
    assert (event["old"]["team"], event["new"]["team"]) == ("Entry 1", "Others")
    monkeypatch.setattr("qa_arena.competitions._routes.invitations.MOST_JURORS", 2)
    assert refused(voted.boss.post("/people", part="judge", name="J", jury="main")) == (409, "jury")


def test_an_award_whose_winner_withdraws_is_open_again_and_an_empty_one_can_go(contest_of):
    contest = contest_of("evaluation")
    boss, _ = contest.boss, contest.judge()
    contest.begin(1)
    award = f"/awards/{boss.do('/awards', title='A', round='r2')['id']}"
    boss.do(f"{award}/confirmation"), boss.do(f"{award}/decision", winner="1", **WHY)
    boss.do("/entries/1/withdrawal", **WHY)
    assert boss.read("/results")["awards"] == []
    done(boss.delete(award))


def test_a_winner_by_override_is_published_as_the_first(contest_of):
    contest = contest_of(("evaluation", ONCE | {"advance_count": 1}))
    judge = contest.judge()
    contest.begin(3)
    contest.evaluate("r2", [judge], lambda entry: 10 - entry)
    contest.close("r2", selected={"general": ["3"]}, **WHY)
    winners = judge.read("/results")["winners"]
    assert (ids(winners), winners[0]["rank"]) == (["3"], 1)
