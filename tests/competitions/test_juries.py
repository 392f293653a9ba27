"""Invitations, onboarding, reminders, and the life of an assignment intent."""

import pytest

from tests.arena import PASSWORD, ok, refused
from tests.homes import laptop_only

from .contest import CATEGORIES, code_in, done

pytestmark = laptop_only

WHY = {"reason": "As agreed."}
JOINING = "/api/v1/competition-invitations"
FIRST = [{"round": "r2", "entry": "1"}]


def row_of(contest, member_id):
    return next(one for one in contest.boss.read("/people")["staff"] if one["id"] == member_id)


def test_admin_invites_judge_to_jury_1(contest_of, arena):
    contest = contest_of()
    invitation = contest.boss.do(
        "/people", part="judge", name="Judge", email="j@example.com", jury="main"
    )
    row = row_of(contest, invitation["member_id"])
    assert (row["part"], row["jury"], row["status"]) == ("judge", "main", "invited")
    ((to, _, text),) = arena.outbox
    assert (to, invitation["link"] in text, invitation["is_mailed"]) == (
        "j@example.com",
        True,
        True,
    )
    assert code_in(invitation["link"]) not in arena.dump()


def test_without_mail_there_is_a_link_to_copy_which_works_once_and_opens_sign_up(contest_of, arena):
    contest = contest_of()
    arena.configure(has_mail=False, sign_up="invitation")
    old = contest.boss.do("/people", part="mentor", name="Mentor", email="m@example.com")
    (new,) = contest.boss.do("/joining-links", members=[old["member_id"]])["items"]
    assert not new["is_mailed"]
    assert refused(
        arena.visitor().post(f"{JOINING}/preview", json={"code": code_in(old["link"])})
    ) == (404,)
    code = {"code": code_in(new["link"])}
    ok(arena.member("mentor", password=PASSWORD, **code).post(f"{JOINING}/acceptance", json=code))
    assert refused(arena.person().post(f"{JOINING}/acceptance", json=code)) == (404,)


def test_a_teams_own_link_is_not_mailed_and_opens_no_sign_up(contest_of, arena):
    contest = contest_of()
    contest.open("r1")
    team = contest.drafted()
    arena.configure(sign_up="invitation")
    for name, inviter in (("mate", team), ("guest", contest.boss)):
        made = inviter.do(f"{team.own}/teammates", name=name, email=f"{name}@example.com")
        code, is_trusted = {"code": code_in(made["link"])}, inviter is contest.boss
        preview = ok(arena.visitor().post(f"{JOINING}/preview", json=code))
        signs_up = arena.try_sign_up(name, **code).is_success
        assert (made["is_mailed"], preview["allows_sign_up"], signs_up) == (is_trusted,) * 3


def test_judge_accepts_invite_and_onboards(contest_of):
    contest = contest_of()
    judge = contest.staff("judge", jury="main")
    assert (row_of(contest, judge.id)["status"], judge.read()["tasks"][0]["page"]) == (
        "onboarding",
        "onboarding",
    )
    row = judge.set(f"/people/{judge.id}/onboarding", cap=7, affiliations=["Blue Labs"])
    assert (row["status"], row["own_policy"]["cap"], judge.tasks()) == ("active", 7, [])


def test_judge_adjusts_cap_during_onboarding(contest_of):
    contest = contest_of()
    contest.settle(
        policy={"cap": 9, "buffer": 1},
        juries=[{"key": "main", "title": "Main", "policy": {"cap": 8, "cap_mode": "HARD"}}],
    )
    terms = row_of(contest, contest.judge(cap=4).id)["terms"]
    assert (terms["cap"], terms["layers"]) == (
        4,
        {"cap": "member", "cap_mode": "jury", "buffer": "competition", "ratio": "system"},
    )


def test_judge_adjusts_ratio_during_onboarding(contest_of):
    contest = contest_of(("evaluation", {"reviews_per_entry": 1}), categories=CATEGORIES)
    judge, other = (
        contest.judge(ratio={"startup": 3, "concept": 1}),
        contest.judge(ratio={"startup": 1, "concept": 3}),
    )
    assert refused(other.put(f"/people/{other.id}/onboarding", ratio={"x": 1})) == (422, "ratio")
    startups, _ = contest.fill(4, "startup"), contest.fill(4, "concept")
    contest.begin()
    contest.assign()
    assert sorted(one in startups for one in judge.to_score("r2")) == [False, True, True, True]


def test_self_service_disabled_fields_hidden(contest_of):
    contest = contest_of()
    judge = contest.judge(cap=4)
    contest.settle(juries=[{"key": "main", "title": "Main", "allows_self_service": False}])
    (me,) = judge.read()["me"]
    assert (me["allows_self_service"], me["terms"]["cap"]) == (False, 20)
    assert refused(judge.put(f"/people/{judge.id}/onboarding", cap=3)) == (403,)


def test_admin_overrides_self_service_values(contest_of):
    contest = contest_of()
    judge = contest.judge(cap=4)
    contest.boss.set(f"/people/{judge.id}/override", policy={"cap": 6}, **WHY)
    terms = judge.set(f"/people/{judge.id}/onboarding", cap=2)["terms"]
    assert (terms["cap"], terms["layers"]["cap"]) == (6, "admin_override")


def test_reminders_reach_only_those_who_owe_something(contest_of, arena, monkeypatch):
    monkeypatch.setattr("qa_arena.competitions._reminders._AT_ONCE", 1)
    contest = contest_of()
    contest.open("r1")
    names = iter(["done", "ready", "slow", "unready"])
    contest.new_person = lambda _: arena.member(next(names))
    contest.team(), contest.judge(), contest.drafted(), contest.staff("judge", jury="main")
    contest.new_person = arena.person
    contest.staff("judge", "No address", jury="main")
    kept = {name: contest.boss.read()[name] for name in ("categories", "juries")}
    contest.boss.set("", title="Ocean\nPrize", **kept)
    contest.boss.do("/reminders")
    assert sorted(to for to, _, _ in arena.outbox) == ["slow@example.com", "unready@example.com"]
    contest.boss.do("/people", part="mentor", name="Mo", email="mo@example.com")
    assert {subject for _, subject, _ in arena.outbox} == {
        "“Ocean Prize” is waiting for you",
        "You are invited to “Ocean Prize”",
    }
    arena.configure(has_mail=False)
    assert refused(contest.boss.post("/reminders")) == (409,)
    owing = contest.boss.read("/reminders")["items"]
    assert len(owing) == 3
    assert [one["name"] for one in owing if not one["has_address"]] == ["No address"]


def test_a_competition_keeps_an_organiser(contest_of):
    contest = contest_of()
    assert refused(contest.boss.post(f"/people/{contest.boss.id}/removal")) == (409,)
    contest.staff("organiser").do(f"/people/{contest.boss.id}/removal")
    assert refused(contest.boss.get("")) == (404,)


@pytest.fixture
def intended(contest_of):
    """The second of two judges is invited with an intent for entry 1."""
    contest = contest_of(("evaluation", {"reviews_per_entry": 1}))
    contest.fill(2)
    contest.other, contest.wanted = contest.judge(), contest.judge(intents=FIRST)
    contest.begin()
    return contest


def status(contest):
    (intent,) = contest.boss.read("/rounds/r2/assignment")["intents"]
    return intent["status"]


def blocked(contest):
    return [(one["entry"], one["reason"], one["cause"]) for one in contest.assign()["queue"]]


def test_invite_with_pre_assignment_intent_creates_it_at_invite_time(contest_of):
    contest = contest_of("evaluation")
    contest.fill(1)
    inviting = {"part": "judge", "name": "Judge", "intents": FIRST}
    assert refused(contest.boss.post("/people", **inviting, jury="other")) == (422, "intents")
    judge = contest.boss.do("/people", **inviting, jury="main")["member_id"]
    assert contest.boss.read("/rounds/r2/assignment")["intents"] == [
        {"number": 1, "entry": "1", "judge": judge, "source": "INVITE", "status": "PENDING"}
    ]


def test_algorithm_runs_intent_matchable(intended):
    intended.assign()
    assert (status(intended), intended.wanted.to_score("r2")) == ("HONORED", ["1"])


def test_invite_with_pre_assignment_and_coi_conflict_leaves_the_intent_blocked_by_coi(intended):
    intended.boss.set(f"/people/{intended.wanted.id}/conflicts/1")
    assert (blocked(intended), status(intended)) == (
        [("1", "INTENT_BLOCKED", "COI_CONFLICT")],
        "PENDING",
    )


def test_algorithm_runs_intent_blocked_by_cap(intended):
    intended.boss.set(
        f"/people/{intended.wanted.id}/override", policy={"cap": 0, "cap_mode": "HARD"}, **WHY
    )
    assert (blocked(intended), status(intended)) == (
        [("1", "INTENT_BLOCKED", "CAP_REACHED")],
        "PENDING",
    )


def test_admin_reassigns_project_to_different_judge(intended, admin):
    intended.boss.do("/rounds/r2/assignment/override", entry="1", give_to=intended.other.id, **WHY)
    (event,) = intended.audited(admin, "assignment.override")
    assert (status(intended), event["new"]["intents_overridden"], event["new"]["judge"]) == (
        "OVERRIDDEN",
        "1",
        intended.other.id,
    )


def test_what_an_admin_took_from_a_judge_does_not_come_back(intended):
    intended.assign()
    intended.boss.do(
        "/rounds/r2/assignment/override", entry="1", take_from=intended.wanted.id, **WHY
    )
    intended.assign()
    assert intended.wanted.to_score("r2") == []


def test_judge_removed_from_group_with_pending_intent(intended):
    intended.boss.do(f"/people/{intended.wanted.id}/removal")
    assert status(intended) == "CANCELLED"


def test_round_closes_with_pending_intent(intended):
    intended.close("r2", accepts_gaps=True)
    assert status(intended) == "EXPIRED"


def test_admin_explicitly_cancels_intent(intended):
    assert done(intended.boss.delete("/rounds/r2/intents/1"))["status"] == "CANCELLED"
    assert refused(intended.boss.delete("/rounds/r2/intents/2")) == (404,)


def test_intent_already_honored_has_no_further_transitions(intended):
    intended.assign()
    assert refused(intended.boss.delete("/rounds/r2/intents/1")) == (409,)
    intended.boss.do(f"/people/{intended.wanted.id}/removal")
    intended.close("r2", accepts_gaps=True)
    assert status(intended) == "HONORED"


def test_intent_already_expired_has_no_further_transitions(intended):
    intended.close("r2", accepts_gaps=True)
    intended.boss.do("/rounds/r2/reopen", **WHY)
    assert refused(intended.boss.delete("/rounds/r2/intents/1")) == (409,)
    intended.boss.do("/rounds/r2/assignment/override", entry="1", give_to=intended.wanted.id, **WHY)
    assert status(intended) == "EXPIRED"
