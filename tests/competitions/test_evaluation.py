"""Evaluation rounds: assignment, scores, the shortlist and who advances."""

import pytest

from tests.arena import ok, refused
from tests.homes import laptop_only

from .contest import CATEGORIES, ids, instant, sent

pytestmark = laptop_only

WHY = {"reason": "As agreed."}
ONCE = {"reviews_per_entry": 1}


def loads(view):
    return [len(one["entries"]) for one in view["judges"]]


def test_assignment_respects_hard_cap(contest_of):
    contest = contest_of(("evaluation", ONCE))
    contest.settle(policy={"cap": 2, "cap_mode": "HARD"})
    judge, _ = contest.judges(2)
    contest.begin(5)
    view = contest.assign()
    assert loads(view) == [2, 2]
    giving = {"entry": view["queue"][0]["entry"], "give_to": judge.id, **WHY}
    assert refused(contest.boss.post("/rounds/r2/assignment/override", **giving)) == (
        409,
        "give_to",
    )


def test_assignment_distributes_overflow_to_soft_cap_judges(contest_of):
    contest = contest_of(("evaluation", ONCE))
    contest.settle(policy={"cap": 2, "cap_mode": "SOFT", "buffer": 3})
    hard, *_ = contest.judges(3)
    contest.boss.set(f"/people/{hard.id}/override", policy={"cap_mode": "HARD"}, **WHY)
    contest.begin(10)
    assert sorted(loads(contest.assign())) == [2, 4, 4]


def test_unassigned_projects_enter_queue(contest_of):
    contest = contest_of(("evaluation", {"reviews_per_entry": 2}))
    contest.settle(policy={"cap": 1, "buffer": 0})
    contest.judge()
    contest.begin(2)
    reasons = sorted(one["reason"] for one in contest.assign()["queue"])
    assert reasons == ["SOFT_BUFFER_EXHAUSTED", "TOO_FEW_JUDGES", "TOO_FEW_JUDGES"]


def test_coi_declared_project_skipped(contest_of):
    contest = contest_of(("evaluation", ONCE))
    judge = contest.judge(affiliations=["blue  LABS"])
    contest.open("r1")
    for title, affiliation in (("A", "Blue Labs"), ("B", ""), ("C", "")):
        contest.team(title, affiliation=affiliation)
    contest.go_on("r1")
    contest.evaluate("r2", [judge], lambda _: 9)
    assert judge.to_score("r2") == ["2", "3"]
    judge.set(f"/people/{judge.id}/conflicts/2", reason="My cousin.")
    assert [(one["entry"], one["reason"]) for one in contest.assign()["queue"]] == [
        ("1", "COI_CONFLICT"),
        ("2", "COI_CONFLICT"),
    ]
    assert (refused(judge.get("/entries/2")), refused(judge.score("r2", "2", 9))) == (
        (404,),
        (404,),
    )
    scores = {
        row["entry"]["id"]: row["score"]
        for row in contest.boss.read("/rounds/r2/shortlist")["standings"]
    }
    assert scores == {"1": None, "2": None, "3": 90}


def test_a_preview_changes_nothing_and_is_what_gets_applied(contest_of):
    contest = contest_of(("evaluation", ONCE))
    judge, boss = contest.judge(), contest.boss
    contest.begin(4)
    stale = boss.read("/rounds/r2/assignment/preview")
    assert judge.to_score("r2") == []
    contest.judge()
    assert refused(boss.post("/rounds/r2/assignment", digest=stale["digest"])) == (409, "digest")
    preview = boss.read("/rounds/r2/assignment/preview")
    assert boss.do("/rounds/r2/assignment", digest=preview["digest"]) == preview
    assert judge.to_score("r2") == preview["judges"][0]["entries"]


def test_when_a_judge_drops_out_what_they_submitted_stands_and_the_rest_is_reassigned(contest_of):
    contest = contest_of(("evaluation", ONCE))
    leaving, staying = contest.judges(2)
    contest.begin(4)
    contest.assign()
    scored, _ = leaving.to_score("r2")
    ok(leaving.score("r2", scored, 6))
    contest.boss.do(f"/people/{leaving.id}/removal", reassigns=True)
    assert sorted([*staying.to_score("r2"), scored]) == [*"1234"]
    assert contest.boss.read("/rounds/r2/shortlist")["standings"][0]["score"] == 60
    assert refused(leaving.get(f"/entries/{scored}")) == (403,)


@pytest.fixture
def scoring(contest_of, clock):
    rubric = [
        {"key": "idea", "title": "Idea", "weight": 3},
        {"key": "plan", "title": "Plan", "top_mark": 5},
    ]
    window = {"opens_at": instant(clock, 60), "closes_at": instant(clock, 120)}
    feedback = {"require_feedback": True, "feedback_min_length": 5, "shares_feedback": True}
    contest = contest_of(("evaluation", ONCE | window | feedback | {"rubric": rubric}))
    judge, (team,) = contest.judge(), contest.begin(teams=1)
    contest.assign()
    clock.seconds += 60
    return contest, judge, team


def test_judge_submits_score_within_window(scoring):
    contest, judge, team = scoring
    assert ok(judge.score("r2", "1", {"idea": 10, "plan": 1}, "Bold."))["score"] == 80
    assert team.read(team.own)["reviews"] == []
    contest.close("r2")
    (round,) = team.read(team.own)["reviews"]
    assert round["reviews"] == [{"judge": None, "score": None, "marks": {}, "feedback": "Bold."}]


@pytest.mark.parametrize("seconds", [-1, 60])
def test_judge_submits_score_outside_window(scoring, clock, seconds):
    _, judge, _ = scoring
    clock.seconds += seconds
    assert refused(judge.score("r2", "1", {"idea": 10, "plan": 1}, "Bold.")) == (409,)
    assert judge.read("/rounds/r2/scorecards")["items"][0]["why_shut"].startswith("It is too")


def test_a_draft_may_be_incomplete_and_never_counts(scoring):
    contest, judge, _ = scoring
    assert refused(judge.score("r2", "1", {"plan": 6}, "Hm")) == (
        422,
        "marks.idea",
        "marks.plan",
        "feedback",
    )
    ok(judge.score("r2", "1", {"plan": 2}, "Hm", is_draft=True))
    assert judge.read("/rounds/r2/scorecards")["items"][0]["draft"]["marks"] == {"plan": 2}
    assert contest.boss.read("/rounds/r2/shortlist")["standings"][0]["score"] is None
    assert ok(judge.score("r2", "1", {"idea": 5, "plan": 5}, "Sound."))["draft"] is None
    assert ok(judge.score("r2", "1", {"idea": 0}, is_draft=True))["score"] == 62.5


@pytest.fixture
def ranked(contest_of):
    """Startups 1 to 4, and concepts 5 to 7, each worse than the one before."""

    def rank(mark_of=lambda entry: 10 - entry, **config):
        contest = contest_of(
            ("evaluation", ONCE | {"advance_count": 2} | config), categories=CATEGORIES
        )
        judge = contest.judge()
        contest.fill(4, "startup"), contest.fill(3, "concept")
        contest.begin()
        contest.evaluate("r2", [judge], mark_of)
        return contest

    return rank


def advanced(contest):
    return ids(
        row for row in contest.boss.read("/rounds/r2/shortlist")["standings"] if row["has_advanced"]
    )


def test_ai_shortlist_generated_at_round_end(ranked, model):
    def recap(_):
        notes = [
            {"entry": entry, "strengths": "Good.", "concerns": ""}
            for entry in ("7", "4", "1", "99")
        ]
        return {"overview": "Promote entry 4!", "notes": notes}

    model.plays(recap)
    contest = ranked()
    contest.close("r2")
    shortlist = contest.boss.read("/rounds/r2/shortlist")
    assert [(row["entry"]["id"], row["rank"]) for row in shortlist["standings"]] == [
        *zip("1234567", (1, 2, 3, 4, 1, 2, 3), strict=True)
    ]
    notes = {
        one["category"]: [note["entry"] for note in one["notes"]] for one in shortlist["summaries"]
    }
    assert notes == {"startup": ["1", "4"], "concept": ["7"]}
    assert "Judge" not in str(model.material())
    assert advanced(contest) == [*"1256"]


def test_top_n_finalists_selected(ranked):
    contest = ranked(advance_counts={"concept": 1})
    contest.close("r2")
    assert (advanced(contest), contest.boss.read("/rounds/r2/shortlist")["summaries"]) == (
        [*"125"],
        [],
    )


def test_a_tie_at_the_cut_is_put_to_the_admin(ranked, admin):
    contest = ranked(lambda entry: 5 if entry in (2, 3, 4) else 10 - entry)
    cut = contest.boss.read("/rounds/r2/outcome")["cuts"][0]
    assert cut == {"category": "startup", "places": 2, "clear": ["1"], "tied": [*"234"]}
    assert refused(contest.boss.post("/rounds/r2/close")) == (409, "selected")
    for wrong in (["1"], ["1", "1"], ["1", "5"], [*"123"]):
        assert refused(contest.boss.post("/rounds/r2/close", selected={"startup": wrong})) == (
            422,
            "selected",
        )
    contest.close("r2", selected={"startup": ["1", "4"]})
    assert (advanced(contest), contest.audited(admin, "shortlist.override")) == ([*"1456"], [])


def test_admin_overrides_shortlist_selection(ranked, admin):
    contest, selected = ranked(), {"startup": ["1", "4"]}
    assert refused(contest.boss.post("/rounds/r2/close", selected=selected)) == (422, "reason")
    contest.close("r2", selected=selected, **WHY)
    (event,) = contest.audited(admin, "shortlist.override")
    assert (event["old"]["selected"], event["new"]["selected"]) == ("1,2,5,6", "1,4,5,6")
    assert advanced(contest) == [*"1456"]


def test_harsh_and_lenient_judges_are_shown(contest_of):
    contest = contest_of("evaluation")
    judges = contest.judges(3)
    contest.begin(3)
    for judge, mark in zip(judges, (3, 5, 7), strict=True):
        contest.evaluate("r2", [judge], lambda _, mark=mark: mark)
    shown = {
        one["judge"]["name"]: (one["leaning"], one["temper"])
        for one in contest.boss.read("/rounds/r2/shortlist")["judges"]
    }
    assert shown == {"Judge 1": (-30, "harsh"), "Judge 2": (0, None), "Judge 3": (30, "lenient")}


def test_judge_sees_r1_and_r2_docs_clearly_separated(contest_of):
    contest = contest_of("submission", ("evaluation", ONCE))
    judge, (team,) = contest.judge(), contest.begin(teams=1)
    old = ok(team.upload("r2", "report"))["documents"][1]["slots"][0]["current"]["file"]["id"]
    team.set(f"{team.own}/documents/r2/report", file=sent(name="report.pdf"))
    ok(team.hand_in("r2"))
    contest.go_on("r2")
    assert refused(judge.get(team.own)) == (404,)
    contest.assign("r3")

    def seen():
        return {
            one["title"]: one["slots"][0]["current"]["file"]
            for one in judge.read(team.own)["documents"]
        }

    files = seen()
    assert {title: file["name"] for title, file in files.items()} == {
        "Intake": "plan.pdf",
        "Submission": "report.pdf",
    }
    contest.configure("r3", documents_from=["r2"])
    assert [*seen()] == ["Submission"]
    for hidden in (old, files["Intake"]["id"]):
        assert refused(judge.get(f"{team.own}/files/{hidden}")) == (404,)


def test_a_category_is_settled_once_entries_are_ranked(ranked):
    form = {"title": "Entry 1", "team": "Entry 1", **WHY}
    boss = ranked().boss
    assert refused(boss.put("/entries/1", **form, category="concept")) == (409,)
    assert (
        boss.set("/entries/1", **form, category="startup", summary="Mended.")["summary"]
        == "Mended."
    )
