"""The gate's verdict on plain facts, with no store and no API."""

import pytest

from qa_arena.backends import now
from qa_arena.history._candidate import Candidate, some_of
from qa_arena.history._defects import Defect
from qa_arena.history._gate import Facts, verdict_on
from qa_arena.history._matrix import Matrix
from qa_arena.history._measurements import Measurement
from qa_arena.history._progress import progress_of
from qa_arena.history._report import MutationScore, Note, Report
from qa_arena.history._reruns import is_made_good, is_rerun, is_stand_in
from qa_arena.history._rules import GateRules
from qa_arena.history._waivers import Waiver
from qa_arena.language import Language

from .ledgers import summary


def run(marks=None, *, origin=None, **more):
    marks = marks or {}
    report = Report.model_construct(names=[*marks], marks="".join(marks.values()), **more)
    return report, origin or {}


def on(environment, marks=None, **more):
    return run(marks, origin={"environment": environment}, **more)


def candidate_of(*runs, commit="c1"):
    candidate = Candidate(commit)
    for number, (report, origin) in enumerate(runs, start=1):
        candidate.add(summary(number, **origin), report)
    return candidate


def verdict(*runs, plan=None, rules=None, commit="c1", **facts):
    candidate = candidate_of(*runs, commit=commit)
    progress = progress_of(Matrix.model_validate(plan or {}), candidate)
    return verdict_on(Facts(GateRules(**rules or {}), candidate, progress, **facts), Language.EN)


def check(key, *runs, **given):
    """Its status and its reason. The verdict is seen to follow the checks."""
    found = verdict(*runs, **given)
    assert found.passed is all(one.status != "blocked" for one in found.checks)
    return next(((one.status, one.reason) for one in found.checks if one.key == key), None)


def waiver(key):
    return Waiver.model_construct(id="w", check=key, reason="Known.", until=now())


GREEN = run({"a": "P"})
NOTHING_RAN = "No test ran, other than skipped, held or quarantined ones."


def test_a_green_run_passes_and_says_what_was_checked():
    found = verdict(GREEN, GREEN)
    assert (found.passed, found.commit, found.runs, found.notes) == (True, "c1", [1, 2], [])
    assert [(one.key, one.status, one.reason) for one in found.checks] == [
        ("pass-rate", "passed", "Pass rate: 100% (minimum 100%), 1 of 1."),
        ("defects", "passed", "No critical defect is open."),
    ]


@pytest.mark.parametrize(
    ("runs", "commit", "reason"),
    [
        ([], "", "The project has no run yet."),
        ([], "c1", "There is no run for the commit c1."),
        ([run({"a": "S", "b": "H"})], "", NOTHING_RAN),
        ([run({"excused": "P"})], "c1", NOTHING_RAN),
    ],
)
def test_no_results_is_never_green_whatever_is_waived(runs, commit, reason):
    given = {"commit": commit, "quarantined": ["excused"], "waivers": [waiver("results")]}
    assert check("results", *runs, **given) == ("blocked", reason)


def test_a_waiver_lets_its_own_check_through_and_what_blocks_comes_first():
    waivers = [waiver("PASS-RATE"), waiver("defects")]
    found = verdict(run({"a": "F"}), rules={"min_coverage": 1}, waivers=waivers)
    assert [(one.key, one.status, one.waiver and one.waiver.reason) for one in found.checks] == [
        ("coverage", "blocked", None),
        ("pass-rate", "waived", "Known."),
        ("defects", "passed", None),
    ]
    assert (found.passed, verdict(run({"a": "F"}), waivers=waivers).passed) == (False, True)


@pytest.mark.parametrize(
    ("marks", "status", "reason"),
    [
        ({"a": "P"}, "passed", "Tests ran in Mac OS."),
        ({"a": "S"}, "blocked", "No test ran in Mac OS."),
        ({"excused": "F"}, "blocked", "No test ran in Mac OS."),
    ],
)
def test_an_environment_needs_a_test_that_counts(marks, status, reason):
    given = {"rules": {"environments": ["Mac OS"]}, "quarantined": ["excused"]}
    assert check("environment:Mac OS", GREEN, on("mac-os", marks), **given) == (status, reason)


@pytest.mark.parametrize(
    ("marks", "rules", "status", "figures"),
    [
        ("PRS", {}, "passed", "100% (minimum 100%), 2 of 2"),
        ("PRS", {"allow_retries": False}, "blocked", "50% (minimum 100%), 1 of 2"),
        ("PHMEF", {"min_pass_rate": 20}, "passed", "20% (minimum 20%), 1 of 5"),
        ("PPF", {"min_pass_rate": 66.67}, "blocked", "66.66% (minimum 66.67%), 2 of 3"),
        ("P" * 57 + "F" * 9943, {}, "blocked", "0.57% (minimum 100%), 57 of 10000"),
    ],
    ids=["retry", "no retries", "at the minimum", "under it", "inexact in binary"],
)
def test_the_pass_rate(marks, rules, status, figures):
    tests = {f"t{number}": mark for number, mark in enumerate(marks)}
    assert check("pass-rate", run(tests), rules=rules) == (status, f"Pass rate: {figures}.")


def test_the_pass_rate_names_what_counts_against_it():
    runs = run({"a": "F", "excused": "F"}), on("mac", {"b": "H"})
    assert verdict(*runs, quarantined=["excused"]).checks[0].details == ["a", "b [mac]"]


P0 = {"id": "INT-1", "priority": "P0"}


@pytest.mark.parametrize(
    ("row", "mark", "reason"),
    [
        ({"title": "Pays"}, "F", "INT-1 (Pays) failed"),
        ({}, "R", "INT-1 passed only on a retry"),
        ({}, None, "INT-1 is missing"),
        ({"environment": "mac"}, "P", "INT-1 is missing in mac"),
    ],
)
def test_a_p0_test_blocks_even_in_quarantine(row, mark, reason):
    runs = GREEN, run(mark and {"test_int_1": mark})
    given = {"plan": {"tests": [P0 | row]}, "quarantined": ["test_int_1"]}
    blocked = ("blocked", f"The P0 test {reason}.")
    assert check("p0:INT-1", *runs, rules={"allow_retries": False}, **given) == blocked
    assert check("p0", *runs, rules={"allow_retries": False}, **given) is None
    assert verdict(*runs, rules={"p0_must_pass": False}, **given).passed


@pytest.mark.parametrize(("mark", "allow_retries"), [("P", False), ("R", True)])
def test_only_p0_tests_have_to_pass_and_a_marker_links_one(mark, allow_retries):
    plan = {"tests": [P0, {"id": "INT-2", "priority": "P1"}]}
    marked = run({"a": mark, "b": mark}, notes=dict.fromkeys([0, 1], Note(matrix_ids=["INT-1"])))
    rules = {"allow_retries": allow_retries}
    first, *_ = verdict(marked, run({"c": "P"}), plan=plan, rules=rules).checks
    assert (first.key, first.status, first.details) == ("p0", "passed", ["INT-1: a, b"])


def covering(lines_run):
    """Of four, as bits."""
    return run(coverage={"cart/a.py": ("f", f"{lines_run:x}")})


@pytest.mark.parametrize(
    ("runs", "status", "figure"),
    [
        ([], "blocked", "not measured"),
        ([covering(0b0001)], "blocked", "25%"),
        ([covering(0b0001), covering(0b0010)], "passed", "50%"),
    ],
)
def test_coverage_adds_up_over_runs_in_all_and_by_component(runs, status, figure):
    targets = [{"phase": "1", "percent": 50}, {"phase": "2", "percent": 90}]
    plan = {"components": [{"name": "Cart", "paths": ["cart"], "targets": targets}]}
    given = {"plan": plan, "rules": {"min_coverage": 50, "phase": "Phase 1"}}
    against = f"{figure} (minimum 50%)."
    assert check("coverage", GREEN, *runs, **given) == (status, f"Line coverage: {against}")
    of_the_cart = (status, f"Line coverage of Cart: {against}")
    assert check("coverage:Cart", GREEN, *runs, **given) == of_the_cart
    assert verdict(GREEN, *runs, **given).passed is (status == "passed")


def test_a_phase_that_the_matrix_does_not_have_blocks():
    assert check("phase", GREEN, rules={"phase": "3"})[0] == "blocked"


def mutated(killed, total, target="src", is_partial=False):
    score = MutationScore(target=target, killed=killed, total=total, is_partial=is_partial)
    return run(mutation=[score])


@pytest.mark.parametrize(
    ("runs", "status", "reason"),
    [
        ([], "blocked", "Mutants caught: not measured"),
        ([mutated(1, 5), mutated(4, 5)], "passed", "Mutants caught: 80%"),
        ([mutated(4, 5), mutated(3, 5, "lib")], "blocked", "Mutants caught: 70%"),
        ([mutated(3, 5), mutated(9, 9, is_partial=True)], "blocked", "Mutants caught: 60%"),
        (
            [mutated(5, 5), mutated(4, 5, "lib", is_partial=True)],
            "passed",
            "Mutants caught, in changed lines: 90%",
        ),
    ],
)
def test_the_latest_score_of_each_target_counts_and_a_whole_one_first(runs, status, reason):
    found = check("mutation", GREEN, *runs, rules={"min_mutation_score": 80})
    assert found == (status, f"{reason} (minimum 80%).")


def test_changed_lines_with_no_mutants_need_no_score():
    runs, rules = (GREEN, mutated(0, 0, is_partial=True)), {"min_mutation_score": 80}
    assert check("mutation", *runs, rules=rules) == ("passed", "The changed lines have no mutants.")
    assert verdict(*runs, rules=rules).passed


def boots(*seconds, environment="", unit="s"):
    measurements = [Measurement(name="Boot", value=one, unit=unit) for one in seconds]
    return on(environment, measurements=measurements)


@pytest.mark.parametrize(
    ("runs", "status", "reason"),
    [
        ([], "blocked", "boot was not measured (budget < 2 s)."),
        ([boots(3), boots(1, 1.5), GREEN], "passed", "boot is 1 s (budget < 2 s)."),
        ([boots(1, 2, 3)], "blocked", "boot is 2 s, outside its budget of < 2 s."),
        ([boots(3, environment="mac"), boots(1)], "blocked", "boot is 3 s, outside its"),
        ([boots(1, unit="KB")], "blocked", "boot is 1 KB, in another unit"),
    ],
)
def test_each_environments_latest_measurements_must_all_keep_the_budget(runs, status, reason):
    found, why = check("budget:boot", GREEN, *runs, rules={"budgets": ["boot < 2 s"]})
    assert (found, why[: len(reason)]) == (status, reason)


def test_only_a_critical_defect_blocks():
    critical, high = (
        Defect.model_construct(number=number, title="Leak", severity=severity)
        for number, severity in enumerate(["critical", "high"], start=1)
    )
    blocked = ("blocked", "The critical defect 1 is open: Leak")
    assert check("defect:1", GREEN, open_defects=[high, critical]) == blocked
    assert check("defects", GREEN, open_defects=[critical]) is None
    assert verdict(GREEN, open_defects=[high]).passed
    assert verdict(GREEN, open_defects=[critical], rules={"no_critical_defects": False}).passed


def test_what_does_not_block_is_still_pointed_out():
    marks = {"held": "H", "red": "F", "green": "P"} | dict.fromkeys("abcdef", "R")
    runs = on("mac", marks), *[run({"a": "P"}, origin={"is_dirty": True})] * 2
    before = {"mac": 10, "": 2, "linux": 1}
    assert verdict(*runs, quarantined=["held", "red", "green"], tests_before=before).notes == [
        "Failing in quarantine (2): held, red",
        "Passed only on a retry (6): a, b, c, d, e, … +1",
        "Tests reported: 1, down from 2. Did a run stop early?",
        "Tests reported [linux]: 0, down from 1. Did a run stop early?",
        "Files differed from the commit in run 2, 3.",
    ]


def shard(marks, missing=(), parts=3, environment=""):
    origin = {"missing_parts": [*missing], "parts": parts, "environment": environment}
    return run(marks, origin=origin)


@pytest.mark.parametrize(
    ("first", "later", "is_redone"),
    [
        ({"a": "P"}, shard({"a": "P"}), True),
        ({"a": "P"}, shard({"a": "P", "b": "P"}), True),
        ({"a": "P"}, shard({"b": "P"}), False),
        ({"a": "P"}, shard({"a": "P"}, missing=[3]), False),
        ({"a": "P"}, shard({"a": "P"}, parts=1), False),
        ({"a": "P"}, shard({"a": "P"}, environment="mac"), False),
        ({}, shard({"a": "P"}), False),
    ],
)
def test_a_missing_part_blocks_until_the_same_run_is_done_whole(first, later, is_redone):
    blocked = ("blocked", "Run 1 is missing part 2, 3 of 3.")
    assert check("run:1", shard(first, missing=[2, 3]), later) == (None if is_redone else blocked)


@pytest.mark.parametrize(
    ("runs", "marks"),
    [
        ([{"it": "F"}, {"it": "P"}], ["R"]),
        ([{"it": "F"}, {"it": "S"}], ["F"]),
        ([{"it": "P"}, {"it": "F"}], ["M"]),
        ([{"it": "S", "a": "P"}, {"it": "P", "b": "P"}], ["P"]),
        ([{"it": "F", "a": "P"}, {"it": "P", "b": "P"}], ["M"]),
        ([{"it": "H", "a": "P"}, {"it": "P", "b": "P"}], ["H"]),
    ],
)
def test_only_a_pass_in_a_rerun_of_its_suite_clears_a_test(runs, marks):
    assert candidate_of(*map(run, runs)).marks_of("it") == marks


def test_results_are_kept_apart_by_environment():
    candidate = candidate_of(on("Mac", {"it": "F"}), on("linux", {"it": "P"}), on("other"))
    assert (candidate.marks_of("it"), candidate.marks_of("it", "mac")) == (["F", "P"], ["F"])
    assert [*candidate.marks] == ["Mac", "linux"]


def test_a_suites_error_stands_until_the_suite_has_run():
    broken, other = run({"cart::(error)": "E"}), run({"pay::test": "P"})
    assert candidate_of(broken, other).names == ["cart::(error)", "pay::test"]
    assert candidate_of(broken, *[run({"cart::test": "P"})] * 2).names == ["cart::test"]


@pytest.mark.parametrize(
    ("earlier", "later", "is_over"),
    [
        ("", "t.cart::a", True),
        ("", "t.cart.Case::a", True),
        ("", "t.carton::a", False),
        ("", "t.cart::a t.cart::(error)", False),
        ("x y", "x y", True),
        ("x y", "x y z", True),
        ("x y", "x", False),
    ],
)
def test_what_makes_a_suites_error_good(earlier, later, is_over):
    error = "t.cart::(error)"
    assert is_made_good(error, [error, *earlier.split()], {*later.split()}) is is_over


def test_a_stand_in_is_known_by_the_whole_of_its_last_name():
    assert all(map(is_stand_in, ["a::b::(error)", "a::(failure)", "(interrupted)"]))
    assert not any(map(is_stand_in, ["a::shows (error)", "(error)::a"]))
    assert not is_made_good("(interrupted)", ["(interrupted)"], {"::a"})


@pytest.mark.parametrize(("later", "is_one"), [(range(10, 500), True), (range(11, 500), False)])
def test_a_rerun_shares_nine_tenths_of_the_smaller_run(later, is_one):
    assert is_rerun({*map(str, range(100))}, {*map(str, later)}) is is_one


def test_a_long_list_is_cut_short():
    names = [*map(str, range(22))]
    assert (some_of(names[:20]), some_of(names)) == (names[:20], [*names[:20], "… +2"])
