"""Special awards."""

import pytest

from tests.arena import refused
from tests.homes import laptop_only

from .contest import ids

pytestmark = laptop_only

WHY = {"reason": "As agreed."}
NOT_THE_FIRST = {
    "key": "new",
    "title": "New",
    "fact": "title",
    "test": "is_not",
    "values": ["Entry 1"],
}


@pytest.fixture
def award_of(contest_of):
    def award(mode, judges=1):
        contest = contest_of(("evaluation", {"reviews_per_entry": 1}))
        contest.main, contest.panel = contest.judge(), contest.judges(judges, "other")
        contest.begin(3)
        contest.assign()
        terms = {"title": "Blue", "round": "r2", "mode": mode, "rules": [NOT_THE_FIRST]}
        made = contest.boss.do("/awards", **terms, judges=[one.id for one in contest.panel])
        return contest, f"/awards/{made['id']}"

    return award


def pool(person):
    return ids(person.read("/awards")["items"][0]["pool"])


def test_award_mode_a_projects_filtered_into_award_pool(award_of):
    contest, _ = award_of("SEPARATE_POOL")
    assert (pool(contest.boss), pool(contest.panel[0])) == (["2", "3"], [])
    assert contest.main.to_score("r2") == [*"123"]


def test_award_mode_a_admin_confirms_pull_out(award_of):
    contest, award = award_of("SEPARATE_POOL")
    assert refused(contest.boss.post(f"{award}/confirmation", entries=["2"])) == (409, "entries")
    contest.boss.do(f"{award}/confirmation", entries=["2", "3"])
    assert (contest.main.to_score("r2"), pool(contest.panel[0])) == (["1"], ["2", "3"])
    assert refused(contest.boss.delete(award)) == (409,)
    contest.boss.do(f"{award}/reopening", **WHY)
    assert (contest.round("r2")["entrants"], pool(contest.panel[0])) == (3, [])


def test_award_mode_b_projects_flagged_but_stay_in_main(award_of):
    contest, award = award_of("STAY_IN_MAIN")
    contest.boss.do(f"{award}/confirmation")
    (judge,) = contest.panel
    assert (contest.main.to_score("r2"), pool(judge)) == ([*"123"], ["2", "3"])
    assert [judge.get(f"/entries/{entry}").status_code for entry in "12"] == [404, 200]


def test_award_single_judge_decision(award_of):
    contest, award = award_of("STAY_IN_MAIN")
    contest.boss.do(f"{award}/confirmation")
    assert refused(contest.main.put(f"{award}/pick", entry="2")) == (404,)
    assert refused(contest.panel[0].put(f"{award}/pick", entry="1")) == (404,)
    view = contest.panel[0].set(f"{award}/pick", entry="3")
    assert (view["status"], view["winner"]) == ("decided", "3")


def test_several_judges_vote_unseen_and_a_tie_goes_to_the_organiser(award_of):
    contest, award = award_of("STAY_IN_MAIN", judges=2)
    boss = contest.boss
    boss.do(f"{award}/confirmation")
    assert refused(boss.post(f"{award}/decision")) == (409,)
    for judge, entry in zip(contest.panel, "23", strict=True):
        judge.set(f"{award}/pick", entry=entry)
    (view,) = boss.read("/awards")["items"]
    assert (view["picks_made"], view["votes"]) == (2, {})
    assert refused(boss.post(f"{award}/decision", winner="2", **WHY)) == (409,)
    assert boss.do(f"{award}/decision")["status"] == "tied"
    assert refused(boss.post(f"{award}/decision", winner="1", **WHY)) == (422, "winner")
    assert refused(boss.post(f"{award}/decision", winner="3")) == (422, "reason")
    assert boss.do(f"{award}/decision", winner="3", **WHY)["winner"] == "3"
