"""Filtering rounds, with a model and without."""

import pytest

from tests.arena import ok, refused
from tests.homes import laptop_only
from tests.model_server import fails

pytestmark = laptop_only

WITH_AI = {"ai_enabled": True, "ai_criteria": "It is about the sea."}
NO_SPAM = {
    "key": "spam",
    "title": "No spam",
    "fact": "title",
    "test": "lacks",
    "values": ["reef 2"],
}


def rows(contest):
    return contest.boss.read("/rounds/r2/screening")["items"]


def rule(contest, status, entry="1"):
    return contest.boss.set(f"/rounds/r2/rulings/{entry}", status=status, reason="We looked.")


@pytest.fixture
def advised(contest_of, model):
    def advise(status, **config):
        model.plays({"status": status, "reason": "Because."})
        contest = contest_of(("filtering", WITH_AI | config))
        (contest.first,) = contest.begin(teams=1)
        assert rows(contest)[0]["status"] == "PENDING"
        contest.boss.do("/rounds/r2/advice")
        return contest

    return advise


def test_ai_marks_project_eligible(advised, model):
    contest = advised("ELIGIBLE")
    assert [(row["status"], row["is_unconfirmed"]) for row in rows(contest)] == [("ELIGIBLE", True)]
    assert (model.material()["criteria"], model.material()["entry"]["title"]) == (
        WITH_AI["ai_criteria"],
        "Reef 1",
    )
    assert refused(contest.boss.post("/rounds/r2/close")) == (409,)
    contest.boss.do("/rounds/r2/confirmation", entries=["1"])
    assert contest.close("r2")["advanced"] == 1


def test_what_the_model_finds_eligible_can_advance_unconfirmed(advised):
    assert advised("ELIGIBLE", auto_advance_eligible=True).close("r2")["advanced"] == 1


def test_ai_marks_project_ineligible_which_takes_effect_once_a_person_confirms(advised):
    contest = advised("INELIGIBLE", auto_advance_eligible=True)
    (row,) = rows(contest)
    assert (row["status"], row["advice"]) == (
        "MANUAL_REVIEW",
        {"status": "INELIGIBLE", "reason": "Because."},
    )
    assert refused(contest.boss.post("/rounds/r2/close", accepts_gaps=True)) == (409,)
    assert refused(contest.boss.post("/rounds/r2/confirmation", entries=["1"])) == (409, "entries")
    assert rule(contest, "INELIGIBLE")["items"][0]["status"] == "INELIGIBLE"
    assert contest.first.read("/entries/1")["progress"][-1]["state"] == "in"
    contest.close("r2")
    assert contest.first.read("/entries/1")["progress"][-1]["why_not"] == ["We looked."]


def test_ai_marks_project_for_manual_review(advised):
    contest = advised("MANUAL_REVIEW")
    assert rows(contest)[0]["status"] == "MANUAL_REVIEW"
    assert "Entries that need your ruling: 1." in contest.boss.tasks()


def test_advice_lapses_when_what_it_was_about_changes(advised):
    contest = advised("ELIGIBLE")
    contest.configure("r2", ai_criteria="It is about the sky.")
    assert [(row["status"], row["advice"]) for row in rows(contest)] == [("PENDING", None)]


def test_a_model_that_fails_is_reported_and_asked_again_only_for_the_rest(
    contest_of, model, monkeypatch
):
    monkeypatch.setattr("qa_arena.competitions._model_jobs._SECONDS_AT_A_TIME", 0)
    contest = contest_of(("filtering", WITH_AI))
    contest.begin(3)
    model.plays(good := {"status": "ELIGIBLE", "reason": ""}, fails(400))
    contest.boss.do("/rounds/r2/advice")
    asking = contest.boss.read("/rounds/r2/screening")["asking"]
    assert (asking["is_running"], asking["trouble"][:8]) == (False, "Entry 2:")
    model.plays(good)
    contest.boss.do("/rounds/r2/advice")
    assert ([row["status"] for row in rows(contest)], len(model.requests)) == (["ELIGIBLE"] * 3, 2)


@pytest.mark.parametrize(
    ("entry", "old", "new"),
    [("2", "INELIGIBLE", "ELIGIBLE"), ("1", "ELIGIBLE", "INELIGIBLE")],
    ids=["ineligible_to_eligible", "eligible_to_ineligible"],
)
def test_admin_overrides(contest_of, admin, entry, old, new):
    contest = contest_of(("filtering", {"rules": [NO_SPAM]}))
    contest.begin(teams=2)
    rule(contest, new, entry)
    (event,) = contest.audited(admin, "eligibility.override")
    assert (event["old"]["status"], event["new"]["status"], event["new"]["entry"]) == (
        old,
        new,
        entry,
    )
    assert contest.close("r2")["advanced"] == (2 if new == "ELIGIBLE" else 0)


def test_filtering_with_no_ai(contest_of):
    contest = contest_of(("filtering", {"rules": [NO_SPAM]}))
    _, out = contest.begin(teams=2)
    assert [(row["status"], row["unmet"]) for row in rows(contest)] == [
        ("ELIGIBLE", []),
        ("INELIGIBLE", ["No spam"]),
    ]
    assert refused(contest.boss.post("/rounds/r2/advice")) == (409,)
    assert out.read()["rounds"][1]["config"]["rules"] == []
    contest.close("r2")
    assert ok(out.get(out.own))["progress"][-1]["why_not"] == ["No spam"]


def test_a_rule_that_cannot_be_told_goes_to_a_person_and_a_misspelt_one_is_refused(contest_of):
    young = {
        "key": "young",
        "title": "Young",
        "fact": "answer:age",
        "test": "at_most",
        "values": ["5"],
    }
    questions = [{"key": "age", "title": "Age", "kind": "number"}]
    contest = contest_of(("filtering", {"rules": [young]}), intake={"questions": questions})
    assert refused(contest.try_configure("r2", rules=[young | {"fact": "answer:agee"}])) == (
        422,
        "config.rules",
    )
    contest.begin(1)
    assert rows(contest)[0]["status"] == "MANUAL_REVIEW"


def test_a_confirmation_is_of_the_advice_that_was_shown(advised):
    contest = advised("ELIGIBLE")
    contest.boss.do("/rounds/r2/confirmation", entries=["1"])
    contest.configure("r2", ai_criteria="It is about the sky.")
    contest.boss.do("/rounds/r2/advice")
    assert rows(contest)[0]["is_unconfirmed"]


def test_a_rule_about_a_later_round_or_too_many_values_is_refused(contest_of):
    contest = contest_of("filtering", "submission")
    later = {"key": "report", "title": "Has a report", "fact": "document:report"}
    assert refused(contest.try_configure("r2", rules=[later])) == (422, "config.rules")
    long = [NO_SPAM | {"key": str(n), "values": ["가" * 200] * 250} for n in range(3)]
    assert refused(contest.try_configure("r2", rules=long)) == (422, "config")
