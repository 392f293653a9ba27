from types import SimpleNamespace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.history import _findings, _ledger
from qa_arena.history._causes import cause_of
from qa_arena.history._failure_rate import FailureRate
from qa_arena.history._report import Note
from qa_arena.history._timeline import Step, Streak

from .ledgers import Past, results, summary
from .simulation import NAMES, Simulation

FLAKY, SUSPECTED = ("flaky", None), ("suspected", None)
QUIET = "P" * 20


@pytest.mark.parametrize(
    ("marks", "status"),
    [
        ("PPSP", None),
        ("PRP", FLAKY),
        ("PMP", FLAKY),
        ("PPFEF", ("broken", "c3")),
        ("PFSF", ("broken", "c2")),
        ("PFFPP", ("fixed", "c4")),
        ("PFPF", ("broken", "c4")),
        ("PFPFP", SUSPECTED),
        ("PFPFPF", SUSPECTED),
        ("PPFFPPFFPP", SUSPECTED),
        (f"{QUIET}F" * 3 + "P", SUSPECTED),
        (f"{QUIET}F" * 2 + "P", ("fixed", "c43")),
        (f"{QUIET}FFF" * 4 + "P", ("fixed", "c93")),
        (f"{QUIET}X" * 4 + "P", ("fixed", "c85")),
        (f"R{QUIET}FF", FLAKY),
        (f"R{QUIET}FFF", ("broken", "c22")),
        ("RPRR" + QUIET, FLAKY),
        ("RPRR" + QUIET * 2, ("fixed", "c5")),
        ("PPFFPPFFPP" + "P" * 4, SUSPECTED),
        ("PPFFPPFFPP" + "P" * 5, ("fixed", "c9")),
        ("RPFFF", FLAKY),
        ("RPPFFF", ("broken", "c4")),
        ("RRRR" + "P" * 29, FLAKY),
        ("RRRR" + "P" * 30, ("fixed", "c5")),
        ("PPPR" + QUIET * 7, FLAKY),
        ("PPPR" + QUIET * 8, ("fixed", "c5")),
    ],
)
def test_what_a_run_on_each_commit_says(marks, status):
    assert Past().of(marks).status() == status


def test_the_threshold_is_the_projects_own():
    past = Past().of(f"{QUIET}F" * 2 + "P")
    assert (past.status(threshold=4), past.status(threshold=5)[0]) == (SUSPECTED, "fixed")


def test_both_outcomes_on_one_commit_and_environment_are_proof():
    finding = Past().of("P").of("FP", commit="same").findings()["it"]
    assert (finding.status, finding.failure_rate.failures) == ("flaky", 1)
    assert [(one.kind, one.commit, one.runs) for one in finding.evidence] == [
        ("same_commit", "same", [2, 3])
    ]


@pytest.mark.parametrize("origin", [{"commit": ""}, {"commit": "same", "is_dirty": True}])
def test_runs_that_may_have_had_other_code_prove_nothing(origin):
    assert Past().of("FP", **origin).status()[0] == "fixed"


def in_two_places(linux, windows):
    past = Past()
    for commit, marks in enumerate(zip(linux, windows, strict=True), start=1):
        for environment, mark in zip(["linux", "windows"], marks, strict=True):
            past.of(mark.strip(), commit=f"c{commit}", environment=environment)
    return past


@pytest.mark.parametrize(
    ("linux", "windows", "status"),
    [
        ("PPPPPP", "FFFFFF", ("environment", "c1")),
        ("PPP", "PPF", ("environment", "c3")),
        ("PFF", "PFF", ("broken", "c2")),
        ("P  ", "PFF", ("broken", "c2")),
        ("PFP", "PF ", ("fixed", "c3")),
        ("FP", "F ", ("fixed", "c2")),
        ("PPPF", "PPFF", ("broken", "c3")),
        ("FFPP", "PPPF", ("environment", "c4")),
        ("PPP ", "PPFF", ("environment", "c3")),
        ("FPPPP", "PPPFP", ("fixed", "c5")),
        ("PFFFP", "PFPPP", ("fixed", "c5")),
        ("PF  P", "PFPPP", ("fixed", "c3")),
        (" FP", "PF ", ("fixed", "c3")),
        ("PFP", "FP ", ("fixed", "c3")),
        (" PFPF", "PFFPP", SUSPECTED),
        ("PFPP", "  F ", ("environment", "c3")),
        (f"{QUIET}F" * 4 + "P", f"{QUIET}F" * 4 + "P", ("fixed", "c85")),
    ],
)
def test_what_two_environments_say(linux, windows, status):
    assert in_two_places(linux, windows).status() == status


@pytest.mark.parametrize(
    ("linux", "windows", "evidence"),
    [
        ("FF", "  ", "first_failure c1 linux"),
        ("PFFPPPFF", " " * 8, "first_failure c7 linux, last_pass c6 linux"),
        ("PPPP", "PPFF", "first_failure c3 windows, elsewhere c4 linux"),
        ("PFFPP", " " * 5, "first_pass c4 linux, first_failure c2 linux"),
        ("R" * 11, " " * 11, ", ".join(f"retry c{n} linux" for n in range(2, 12))),
    ],
    ids=["never passed", "broken", "environment", "fixed", "the latest ten"],
)
def test_a_finding_points_to_the_runs_that_show_it(linux, windows, evidence):
    shown = in_two_places(linux, windows).findings()["it"].evidence
    assert ", ".join(f"{one.kind} {one.commit} {one.environment}" for one in shown) == evidence


def test_a_finding_shows_ten_pieces_of_evidence_at_most():
    past = Past().of("F", commit="c", environment="odd")
    for number in range(12):
        past.of("P", commit="c", environment=f"usual{number}")
    kinds = [one.kind for one in past.findings()["it"].evidence]
    assert kinds == ["first_failure", *["elsewhere"] * 9]


def test_runs_with_no_environment_give_way_to_a_later_result_in_a_named_one():
    past = Past().of("F", environment="linux").of("F", environment="")
    assert past.of("P", environment="linux").status() == ("fixed", "c3")


def failing(after, first, last, before):
    return Streak([Step(commit, [], "F", False) for commit in (first, last)], False, after, before)


@pytest.mark.parametrize(
    ("other", "may_be"),
    [
        (failing(2, 3, 5, 6), True),
        (failing(0, 1, 5, 6), False),
        (failing(3, 4, 5, 6), False),
        (failing(2, 3, 7, 8), False),
        (failing(2, 3, 4, 5), False),
        (failing(2, 3, 5, 6)._replace(is_passing=True), False),
    ],
)
def test_two_streaks_may_be_one_unless_either_saw_the_opposite_during_the_other(other, may_be):
    one = failing(1, 3, 5, 7)
    assert one.may_be(other) is other.may_be(one) is may_be


@pytest.mark.parametrize(
    ("branches", "chosen", "main"),
    [
        ("x x trunk master main", None, "main"),
        ("x x trunk master", None, "master"),
        ("x x trunk", None, "trunk"),
        ("y x x", None, "x"),
        ("main", "next", "next"),
        ("", None, ""),
    ],
)
def test_which_branch_is_the_main_one(branches, chosen, main):
    columns = [SimpleNamespace(branch=branch) for branch in branches.split()]
    assert _findings.main_branch_of(columns, chosen) == main


def test_reruns_that_keep_failing_show_that_a_flaky_test_has_broken():
    past = Past().of("FP", commit="a").of("P").of("FF", commit="b")
    assert (past.status(), past.findings()["it"].environments) == (FLAKY, [""])
    assert past.of("FF", commit="c").of("FF", commit="d").status() == ("broken", "b")


def test_changed_files_break_nothing_on_the_main_branch():
    assert Past().of("P", commit="a").of("F", commit="a", is_dirty=True).status() is None


def test_an_environment_that_is_used_no_more_stops_counting():
    assert Past().of("PF").of("P", environment="linux").status() is None
    assert Past().of("P", environment="linux").of("F").of("P", environment="linux").status() is None
    past = Past().of("F", environment="vista").of("P" * 199, environment="linux")
    assert (past.status()[0], past.of("P", environment="linux").status()) == ("environment", None)


def test_a_rerun_of_an_old_commit_fixes_nothing():
    assert Past().of("PPFF").of("P", commit="c1").status() == ("broken", "c3")


def test_work_on_branches_neither_breaks_a_test_nor_makes_it_suspected():
    past = Past()
    for branch in "abcdef":
        past.of("P").of("PFP", branch=branch)
    assert past.of("F", branch="g").status() is None
    assert past.of("R", branch="g").status() == FLAKY
    assert past.of("PFPFP", branch="h").findings()["it"].changes == 2


def test_a_failing_test_that_was_removed_is_broken_no_more():
    past = Past().of("PF")
    for _ in range(49):
        past.run({"steady": "P"})
    assert past.status() == ("broken", "c2")
    assert past.run({"steady": "P"}).status() is None


def test_a_suites_error_is_over_with_the_first_commit_that_is_without_it():
    past = Past().run({"cart::(error)": "E"})
    assert [*past.findings()] == ["cart::(error)"]
    assert past.run({"cart::test": "P"}).findings() == {}


def test_an_outage_is_no_evidence_even_on_one_shard():
    well, down = (dict.fromkeys("abcde", mark) for mark in "PF")
    others = dict.fromkeys("tuvwxy", "P")
    past = Past().run(well, commit="c").run(down, commit="c").run(well, commit="c")
    past.run(down, others | {"z": "F"})
    assert [*past.findings()] == ["z"]
    assert [column.is_outage for column in past.ledger.columns] == [False, True, False, True]


def test_the_costliest_comes_first():
    steady = dict.fromkeys("abcdefgh", "P")
    past = Past().run(steady | {"retried": "R", "failing": "F"}, commit="c")
    past.run(steady | {"retried": "R", "failing": "P"}, commit="c")
    costs = [(test, finding.seconds_lost) for test, finding in past.findings().items()]
    assert costs == [("failing", 10), ("retried", 2)]


def test_what_is_fixed_comes_last_whatever_it_cost():
    past = Past().run({"mended": "F"}).run({"mended": "F"}).run({"mended": "P", "retried": "R"})
    assert [*past.findings()] == ["retried", "mended"]


def test_a_finding_has_the_latest_message_and_its_cause():
    past, report = Past(), results(["it"], "F")
    report.notes = {0: Note(message="Timeout after 31s")}
    past.ledger.add(summary(1), [report])
    finding = past.findings()["it"]
    assert (finding.message, finding.cause) == ("Timeout after 31s", cause_of("Timeout after 9s"))


def test_the_ledger_forgets_old_runs_and_their_tests(monkeypatch):
    monkeypatch.setattr(_ledger, "MOST_RUNS", 20)
    past = Past().run({"gone": "F", "it": "F"}).of("P" * 19 + "R")
    past.ledger.keep_only(set(range(22)))
    assert (past.ledger.names, past.ledger.row("it")) == (["it", "steady"], "P" * 19 + "R")
    assert [*past.ledger.troubles] == ["it"]


def test_twenty_runs_are_read_however_much_that_is(monkeypatch):
    monkeypatch.setattr(_findings, "_MOST_RESULTS_READ", 1)
    assert Past().of("R" * 20).findings()["it"].failure_rate.runs == 20


def test_a_history_that_is_too_much_to_read_is_read_from_its_latest_runs(monkeypatch):
    monkeypatch.setattr(_findings, "_MOST_RESULTS_READ", 30)
    assert Past().of("R" + "P" * 38 + "F").findings()["it"].failure_rate.runs == 30


@seed(1)
@settings(max_examples=60, database=None, deadline=None)
@given(
    st.lists(st.tuples(*map(st.sampled_from, ["PPFFXRMSH", "123456", "ab", "mmx"])), max_size=14)
)
def test_a_test_is_called_flaky_only_with_proof(runs):
    past, seen = Past(), {}
    for mark, commit, environment, branch in runs:
        past.of(mark, commit=commit, environment=environment, branch=branch)
        seen.setdefault((commit, environment), set()).add(mark)
    has_proof = any(
        marks & {*"RM"} or ("P" in marks and marks & {*"FX"}) for marks in seen.values()
    )
    status, _ = past.status() or (None, None)
    assert status in ("flaky", "broken", "environment") if has_proof else status != "flaky"


def test_the_interval_is_wilsons():
    rate = FailureRate.of(10, 100)
    assert (rate.low, rate.high) == pytest.approx((0.0552, 0.1744), abs=1e-4)
    assert (rate.failures, rate.runs, rate.rate) == (10, 100, 0.1)
    assert FailureRate.of(1, 2).low == pytest.approx(0.0945312, abs=1e-7)
    ends = {(FailureRate.of(0, runs).low, FailureRate.of(runs, runs).high) for runs in range(50)}
    assert ends == {(0, 1)}
    assert dict(FailureRate.of(0, 0)) == {"failures": 0, "runs": 0, "rate": 0, "low": 0, "high": 1}


@pytest.mark.parametrize(
    ("one", "other", "are_one"),
    [
        ("Timeout after 30.2s on port 8012\nat a", "Timeout after 31s on port 9\nat b", True),
        ("No file /tmp/ab1/x at 0x7f3a", "No file /tmp/zz9/y at 0x11", True),
        ("No order 3fa85f64-5717-4562", "No order a1b2c3d4-0000-4aaa", True),
        ("assert 1 == 2", "assert 3 == 4", False),
        ("KeyError: 'name'", "KeyError: 'price'", False),
    ],
)
def test_causes(one, other, are_one):
    assert (cause_of(one) == cause_of(other)) is are_one


def test_on_a_simulation_it_finds_the_flaky_where_counting_flips_cannot():
    simulation, past = Simulation(seed=7), Past()
    for run in simulation.runs:
        marks = dict(zip(NAMES, run.marks, strict=True))
        past.run(marks, commit=run.commit, environment=run.environment)
    found = {test for test, one in past.findings().items() if one.status in ("flaky", "suspected")}
    precision, recall = simulation.score(found)
    assert (precision >= 0.98, recall >= 0.9) == (True, True), (precision, recall)
    assert simulation.by_flip_count([6])[6].precision < 0.5
