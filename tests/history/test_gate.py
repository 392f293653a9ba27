from datetime import timedelta

import pytest
from markdown_it import MarkdownIt

from qa_arena.backends import now
from tests.arena import ok, refused
from tests.homes import laptop_only

from . import junit
from .team import events

PLAN = "ID,Title,Priority,Environment\nINT-05,Refuses,P0,\nINT-06,Limits,P1,"
SHA = "0123abc" + "d" * 33


def in_days(days):
    return now() + timedelta(days=days)


def quarantine(team, test, days=7):
    until = in_days(days).date().isoformat()
    return team.put("/quarantine", test=test, owner="Checkout", reason="It races.", until=until)


@laptop_only
def test_no_tests_is_never_green_and_cannot_be_waived(team):
    team.rule(min_pass_rate=0)
    assert [*team.blocks("")] == [*team.blocks()] == ["results"]
    team.run({"a": "S", "b": "H"})
    team.send(junit.lcov(cart="1"))
    assert [*team.blocks()] == ["results"]
    assert refused(team.post("/waivers", check="results", commit="c1", reason="r")) == (
        422,
        "check",
    )


@laptop_only
def test_the_pass_rate_leaves_out_skips_and_is_never_rounded_up(team):
    team.run({"a": "P", "b": "R", "c": "F", "d": "S"})
    team.rule(min_pass_rate=66.67)
    assert team.blocks() == {"pass-rate": "Pass rate: 66.66% (minimum 66.67%), 2 of 3."}
    team.rule(min_pass_rate=66.66)
    assert team.blocks() == {}
    team.rule(min_pass_rate=66.66, allow_retries=False)
    assert "1 of 3" in team.blocks()["pass-rate"]


@laptop_only
@pytest.mark.parametrize(
    ("reruns", "passes"), [("FP", True), ("PF", False), ("FS", False), ("PH", False), ("PS", True)]
)
def test_only_a_pass_in_the_same_environment_clears_a_failure(team, reruns, passes):
    for mark in reruns:
        team.run({"a": mark, "b": "P"})
    team.run({"a": "P"}, environment="mac")
    assert (team.blocks() == {}) is passes


@laptop_only
@pytest.mark.parametrize(
    ("marks", "reason"),
    [
        ({"test_int_05": "F"}, "failed"),
        ({"test_int_05": "E"}, "failed"),
        ({"test_int_05": "S"}, "was skipped"),
        ({"test_int_05[a]": "P", "test_int_05[b]": "S"}, "was skipped"),
        ({"test_int_05": "H"}, "is held for review"),
        ({}, "is missing"),
    ],
)
def test_a_p0_test_that_did_not_pass_blocks_even_in_quarantine(team, marks, reason):
    team.plan(PLAN)
    team.rule(min_pass_rate=0)
    team.run({"other": "P", **marks})
    for test in marks:
        ok(quarantine(team, test))
    assert team.blocks() == {"p0:INT-05": f"The P0 test INT-05 (Refuses) {reason}."}


def test_a_p0_test_counts_only_on_this_commit_and_in_its_environment(team):
    team.plan(PLAN.replace("P0,", "P0,Hardware bench"))
    team.run({"test_int_05": "P"}, commit="c0")
    assert "is missing in Hardware bench" in team.blocks("c0")["p0:INT-05"]
    team.run({"test_int_05": "P"}, commit="c0", environment="hardware-bench")
    team.run({"other": "P"})
    assert team.blocks("c0") == {}
    assert team.blocks()["p0:INT-05"].endswith("ran only on another commit, c0.")


@laptop_only
def test_a_run_of_changed_files_can_block_a_commit_and_cannot_clear_it(team):
    team.run({"a": "P"}, is_dirty=True)
    assert (team.blocks(), team.read("/gate")["notes"][0][:14]) == ({}, "Files differed")
    assert refused(team.post("/releases", name="v1")) == (409,)
    team.run({"a": "F", "b": "P"})
    team.run({"a": "P", "b": "F"}, is_dirty=True)
    assert "0 of 2" in team.blocks()["pass-rate"]


@laptop_only
def test_another_suites_test_of_the_same_name_clears_nothing(team):
    team.run({"health": "F", "a": "P"})
    team.run({"health": "P", "b": "P"})
    assert "2 of 3" in team.blocks()["pass-rate"]
    team.run({"health": "P", "a": "P"})
    assert team.blocks() == {}


@laptop_only
@pytest.mark.parametrize("origin", [{}, {"run_id": "7"}])
def test_a_module_that_could_not_be_collected_blocks_until_it_has_run(team, origin):
    team.send(junit.suite(junit.case("t.test_a", "E", group=""), name="pytest"), **origin)
    team.run({"other": "P"}, **origin)
    assert (team.statuses(), [*team.blocks()]) == ({"t.test_a::(error)": "broken"}, ["pass-rate"])
    assert refused(quarantine(team, "(error)")) == (409, "test")
    mended = junit.suite(junit.case("test_it", group="t.test_a.Case"), name="pytest")
    team.send(mended, **origin)
    team.send(mended, commit="c2")
    assert team.blocks() == team.statuses() == {}


@laptop_only
def test_a_rerun_of_an_old_commit_is_not_the_latest_and_a_short_run_is_pointed_out(team):
    team.run(dict.fromkeys("abc", "P"))
    team.run({"a": "F"}, commit="c2")
    team.run({"a": "P"})
    gate = team.read("/gate")
    assert (gate["commit"], gate["passed"]) == ("c2", False)
    assert gate["notes"] == ["Tests reported: 1, down from 3. Did a run stop early?"]


@laptop_only
def test_changed_lines_with_no_mutants_need_no_score(team):
    team.rule(min_mutation_score=80)
    score = {"target": "src", "killed": 0, "total": 0}
    assert refused(team.try_send(mutation=score)) == (422, "mutation")
    team.send(junit.report(a="P"), mutation=score | {"is_partial": True})
    assert team.blocks() == {}


@laptop_only
def test_an_error_that_only_the_header_tells_of_blocks(team):
    receipt = ok(team.try_send('<testsuite errors="1"><testcase name="a"/></testsuite>'), 201)
    assert (receipt["counts"]["errors"], receipt["run"]["counts"]["errors"]) == (0, 1)
    assert [*team.blocks()] == ["pass-rate"]


@laptop_only
def test_a_real_test_is_not_taken_for_a_suites_error_by_its_name(team):
    team.run({"shows a message (error)": "F"})
    team.run({"other": "P"})
    assert [*team.blocks()] == ["pass-rate"]


@laptop_only
def test_a_missing_part_blocks_until_it_comes_or_the_run_is_done_again(team):
    team.run({"a": "P"}, run_id="1", parts=2)
    for part, test in enumerate("xy", start=1):
        team.run({test: "P"}, run_id="another suite", part=part, parts=2)
    assert team.blocks() == {"run:1": "Run 1 is missing part 2 of 2."}
    for part, test in enumerate("ab", start=1):
        team.run({test: "P"}, run_id="2", part=part, parts=2)
    assert team.blocks() == {}


@laptop_only
def test_a_commit_is_found_by_its_beginning_and_by_default_is_mains_latest(team):
    team.run({"a": "F"}, commit=SHA[:7])
    team.run({"b": "P"}, commit=SHA)
    team.run({"a": "P"}, commit="c2", branch="topic")
    for commit in ("", SHA, SHA[:9].upper()):
        assert team.read("/gate", commit=commit)["runs"] == [1, 2]
    team.run({"a": "P"}, commit=SHA[:-1] + "e")
    assert refused(team.get("/gate", commit=SHA[:7])) == (409, "commit")


@laptop_only
def test_each_figure_has_to_be_measured_and_to_hold(team):
    team.plan("Component,Target (Phase 1),Paths\nCart,50%,src/cart")
    budgets = ["heap > 200 KB", "boot < 2 s"]
    rules = {"min_coverage": 60, "phase": "Phase 1", "min_mutation_score": 80, "budgets": budgets}
    team.rule(**rules, environments=["mac"])
    team.run({"a": "P"})
    figures = {"coverage", "coverage:Cart", "mutation", "budget:heap", "budget:boot"}
    assert team.blocks().keys() == figures | {"environment:mac"}

    def measure(cart, killed, heap, boot):
        team.send(
            junit.lcov(cart=cart, pay="11"),
            junit.report(a="P"),
            environment="mac",
            mutation={"target": "src", "killed": killed, "total": 10},
            measurements=[{"name": "heap", "value": heap, "unit": "KB"}, {"name": "boot", **boot}],
        )

    measure("1000", 7, 200, {"value": 1})
    assert team.blocks().keys() == figures
    assert "in another unit" in team.blocks()["budget:boot"]
    measure("0100", 8, 201, {"value": 1999, "unit": "ms"})
    team.send(mutation={"target": "src", "killed": 0, "total": 1, "is_partial": True})
    assert team.blocks() == {}
    team.rule(phase="3")
    assert [*team.blocks()] == ["phase"]


def test_a_quarantined_test_shows_but_blocks_only_after_its_end(clock, team, admin):
    team.run({"a": "F", "b": "P"})
    assert refused(quarantine(team, "a", days=-1)) == refused(quarantine(team, "a", 400))
    assert refused(quarantine(team, "typo")) == (404, "test")
    ok(quarantine(team, "a", days=0))
    assert (team.blocks(), team.read("/gate")["notes"]) == (
        {},
        ["Failing in quarantine (1): suite::a"],
    )
    assert team.read("/findings")["items"][0]["is_quarantined"]
    clock.seconds += 24 * 3600
    assert [*team.blocks()] == ["pass-rate"]
    assert not team.read("/quarantine")["items"][0]["is_active"]
    ok(team.post("/quarantine/release", test="a"))
    made, released = events(admin, "test.")
    assert (made["reason"], made["new"]["owner"]) == ("It races.", "Checkout")
    assert released["old"] == {"test": "suite::a"}


def test_a_waiver_is_for_one_check_has_bounds_and_is_audited(clock, team, admin):
    team.plan(PLAN)
    for commit in ("c1", "c2"):
        team.run({"test_int_05": "F"}, commit=commit)
    assert refused(team.post("/waivers", check="pass-rate", reason="r")) == (422, "until")
    assert refused(team.post("/waivers", check="pass-rate", commit="c1", reason=" "))[0] == 422
    waiver = ok(team.post("/waivers", check="p0:INT-05", commit="c1", reason="No board."), 201)
    assert [*team.blocks()] == ["pass-rate"]
    ok(team.post("/waivers", check="pass-rate", until=in_days(1).isoformat(), reason="r"), 201)
    assert (team.blocks(), [*team.blocks("c2")]) == ({}, ["p0:INT-05"])
    assert team.read("/gate", commit="c1")["checks"][0]["waiver"]["reason"] == "No board."
    clock.seconds += 24 * 3600
    ok(team.delete(f"/waivers/{waiver['id']}"))
    assert [*team.blocks()] == ["p0:INT-05", "pass-rate"]
    logged = {(one["actor"], one["reason"]) for one in events(admin, "gate.waive")}
    assert logged == {(team.person.id, "No board."), (team.person.id, "r")}
    assert events(admin, "gate.unwaive")[0]["old"]["check"] == "p0:INT-05"


@laptop_only
def test_a_change_of_rules_is_audited_and_reads_history_anew(team, admin):
    team.run({"a": "P"})
    team.run({"a": "F"}, commit="c2", branch="develop")
    assert team.statuses() == {}
    team.rule(main_branch="develop")
    assert team.statuses() == {"suite::a": "broken"}
    assert [event["new"] for event in events(admin, "gate.rules")] == [{"main_branch": "develop"}]
    assert refused(team.put("/rules", budgets=["fast"])) == (422, "budgets.0")


@laptop_only
def test_the_matrix_shows_planned_against_present_against_passing(team):
    team.plan(
        "ID,Component,Target\nE2E-1,Cart,\nU-1,Cart,\nU-2,Cart,\nU-3,Pay,\nPERF-1,Pay,< 5 ms\n"
        "Component,Phase 1,Phase 2,Paths\nCart,30%,60%,\nPay,50%,80%,pay"
    )
    slow = [{"name": "perf-1", "value": 6, "unit": "ms"}]
    report = junit.report(test_u_1="P", test_u_2="F", test_perf_1="P")
    team.send(report, junit.lcov(pay="110", cart="0"), measurements=slow)
    progress = team.read("/matrix")
    layers = [tuple(layer.values()) for layer in progress["layers"]]
    assert layers == [("unit", 3, 2, 1), ("performance", 1, 1, 0), ("e2e", 1, 0, 0)]
    assert [
        (one["basis"], round(one["percent"]), [target["is_met"] for target in one["targets"]])
        for one in progress["components"]
    ] == [("plan", 33, [True, False]), ("lines", 67, [True, False])]


@laptop_only
def test_users_text_stays_text_in_the_summary(team):
    name = "a|b <img src=x> [link](https://example.com) `c` @ops **d** \\"
    team.run({name: "F"})
    markdown = team.read("/gate")["markdown"]
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    inside = [child for token in tokens for child in token.children or []]
    assert {child.content for child in inside if child.type != "text"} == {"<br>"}
    assert f"suite::{name}" in [child.content.replace("\u200b", "") for child in inside]
    assert "@ops" not in markdown


@laptop_only
def test_reasons_come_in_korean(team):
    team.person.headers["Accept-Language"] = "ko"
    assert team.blocks() == {"results": "c1 커밋의 실행이 없습니다."}
