import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.history import _findings, _ledger
from qa_arena.history._causes import cause_of
from qa_arena.history._failure_rate import FailureRate

from .ledgers import Past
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
        (f"{QUIET}F" * 4 + "P", f"{QUIET}F" * 4 + "P", ("fixed", "c85")),
    ],
)
def test_what_two_environments_say(linux, windows, status):
    assert in_two_places(linux, windows).status() == status


def test_reruns_that_keep_failing_show_that_a_flaky_test_has_broken():
    past = Past().of("FP", commit="a").of("P").of("FF", commit="b")
    assert (past.status(), past.findings()["it"].environments) == (FLAKY, [""])
    assert past.of("FF", commit="c").of("FF", commit="d").status() == ("broken", "b")


def test_changed_files_break_nothing_on_the_main_branch():
    assert Past().of("P", commit="a").of("F", commit="a", is_dirty=True).status() is None


def test_an_environment_that_is_used_no_more_stops_counting():
    assert Past().of("PF").of("P", environment="linux").status() is None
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


def test_a_failing_test_that_was_removed_is_broken_no_more():
    past = Past().of("PF")
    for _ in range(50):
        past.run({"steady": "P"})
    assert past.status() is None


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


def test_the_ledger_forgets_old_runs_and_their_tests(monkeypatch):
    monkeypatch.setattr(_ledger, "MOST_RUNS", 20)
    past = Past().run({"gone": "F", "it": "F"}).of("P" * 19 + "R")
    past.ledger.keep_only(set(range(22)))
    assert (past.ledger.names, past.ledger.row("it")) == (["it", "steady"], "P" * 19 + "R")
    assert [*past.ledger.troubles] == ["it"]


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
    assert (FailureRate.of(0, 5).low, FailureRate.of(5, 5).high) == (0, 1)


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
