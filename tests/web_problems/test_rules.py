"""What catches a bug, with scripted trials in place of a browser."""

import asyncio
from collections import Counter
from itertools import chain, count, repeat

import pytest

from qa_arena.backends import Shard
from qa_arena.judge import Bug, TestResult, Witness
from qa_arena.language import Language
from qa_arena.sheets import grade_shard
from qa_arena.sheets._arena.grading import graded
from qa_arena.sheets._arena.grid import MOST_CASES, read_suite
from qa_arena.sheets._arena.proof import FEWEST_CONTROLS
from qa_arena.sheets._arena.showing import View, first_difference
from qa_arena.sheets._arena.trial import Trial

from .tickets import CHILD, PROBLEM, sheet


def trial(verdict, *facts):
    return Trial(verdict, "" if verdict == "pass" else "why", [View("Click", facts or ("5",))])


PASS, FAIL, HELD, ERROR = (
    trial("pass"),
    trial("fail", "10"),
    trial("needs_review", "10"),
    trial("error"),
)


def then(*trials):
    """The last one for ever."""
    return chain(trials, repeat(trials[-1]))


def grade(script, ids="A", bugs=("bug",), on_settled=lambda _: None, **fields):
    """`script` has the trials of a case on a page. All others pass."""
    runs = Counter()

    async def attempt(case, page):
        runs[case.id, page] += 1
        return next(script.get((case.id, page), then(PASS)))

    suite = sheet(**dict.fromkeys(ids, CHILD))
    made = [Bug.from_source(bug, "sound", bug) for bug in bugs]
    shard = Shard(suite, "sound", made, kind="web", **fields)
    return asyncio.run(graded(shard, read_suite(suite), attempt, on_settled)), runs


def test_a_case_that_fails_twice_on_a_bug_and_passes_its_controls_catches_it():
    result, runs = grade({("A", "bug"): then(FAIL)})
    (bug,) = result.mutants
    assert (result.score, bug.killed_by) == (100, "A")
    assert (bug.witness.call, bug.witness.expected, bug.witness.actual) == ("Click", '"5"', '"10"')
    assert runs == {("A", "bug"): 2, ("A", "sound"): 1 + FEWEST_CONTROLS}


@pytest.mark.parametrize("trials", [[HELD], [ERROR], [FAIL, PASS], [FAIL, HELD], [FAIL, ERROR]])
def test_nothing_less_than_that_catches_it(trials):
    result, _ = grade({("A", "bug"): then(*trials)})
    assert (result.score, result.killed_mutants) == (30, 0)


@pytest.mark.parametrize("control", [FAIL, HELD, ERROR])
def test_a_case_that_misses_its_last_control_is_flaky(control):
    sound = then(*[PASS] * FEWEST_CONTROLS, control)
    result, _ = grade({("A", "bug"): then(FAIL), ("A", "sound"): sound})
    assert (result.score, result.flaky, result.tests[0].outcome) == (30, ["A"], "flaky")


def test_the_bugs_of_a_flaky_case_go_to_another_that_catches_them():
    script = {(id, bug): then(FAIL) for id, bug in [("A", "one"), ("A", "two"), ("B", "one")]}
    result, runs = grade(script | {("A", "sound"): then(PASS, FAIL)}, "AB", ["one", "two"])
    assert [bug.killed_by for bug in result.mutants] == ["B", None]
    assert runs["B", "sound"] == 1 + FEWEST_CONTROLS


def test_a_case_whose_page_changes_by_itself_gets_more_controls():
    script = {(id, id): then(FAIL) for id in "ABCD"}
    script["A", "sound"] = (trial("pass", f"{second} s") for second in count())
    result, runs = grade(script, "ABCD", "ABCD")
    assert (result.score, runs["A", "sound"], runs["B", "sound"]) == (100, 1 + FEWEST_CONTROLS, 3)


@pytest.mark.parametrize("trials", [[HELD], [ERROR]])
def test_a_case_that_is_held_on_the_sound_page_never_meets_a_bug(trials):
    result, runs = grade({("A", "sound"): then(*trials), ("A", "bug"): then(FAIL)}, "AB")
    assert (result.score, runs["A", "bug"]) == (30, 0)
    assert (result.tests[0].outcome, result.tests[0].message) == ("held", "why")


@pytest.mark.parametrize(("verdict", "cause"), [(FAIL, "test_failed"), (HELD, "nothing_tested")])
def test_a_sheet_that_does_not_pass_on_the_sound_page_scores_nothing(verdict, cause):
    result, _ = grade({("A", "sound"): then(verdict), ("A", "bug"): then(FAIL)})
    assert (result.status, result.score, result.cause) == ("FAILURE", 0, cause)


def test_an_error_that_passes_costs_nothing():
    assert (
        grade({("A", "sound"): then(ERROR, PASS), ("A", "bug"): then(ERROR, FAIL)})[0].score == 100
    )


def test_a_survivor_is_explained_only_by_a_difference_that_repeats():
    script = {("A", "shown"): then(trial("pass", "10")), ("A", "held"): then(HELD)}
    script["A", "clock"] = (trial("pass", f"{second} s") for second in count())
    shown, held, clock, unseen = grade(script, bugs=["shown", "held", "clock", "unseen"])[0].mutants
    assert (shown.reason, shown.witness.actual) == ("not_asserted", '"10"')
    assert "was held there" in held.witness.actual
    assert {(one.reason, one.witness) for one in (clock, unseen)} == {("not_triggered", None)}


def test_a_case_that_fails_on_the_sound_page_while_a_survivor_is_explained_is_flaky():
    script = {("A", "one"): then(FAIL), ("A", "two"): then(trial("pass", "10"))}
    result, _ = grade(script | {("A", "sound"): then(PASS, FAIL, PASS)}, bugs=["one", "two"])
    assert (result.score, result.flaky) == (30, ["A"])


def test_a_lone_catcher_has_eight_controls_and_each_of_many_has_two():
    assert grade({("A", "bug"): then(FAIL)})[1]["A", "sound"] == 1 + 8
    ids = "ABCDEFGHI"
    _, runs = grade({(id, id): then(FAIL) for id in ids}, ids, ids)
    assert {runs[id, "sound"] for id in ids} == {1 + 2}


def test_a_case_that_fails_in_another_way_each_time_gets_more_controls():
    script = {(id, id): then(FAIL) for id in "ABCD"} | {("A", "A"): then(FAIL, trial("fail", "11"))}
    _, runs = grade(script, "ABCD", "ABCD")
    assert (runs["A", "sound"], runs["B", "sound"]) == (1 + FEWEST_CONTROLS, 3)


def test_a_flaky_case_meets_no_more_bugs_and_no_case_meets_one_twice():
    script = {("A", "one"): then(FAIL), ("A", "sound"): then(PASS, FAIL)}
    script |= {("B", "two"): then(FAIL), ("B", "sound"): then(PASS, FAIL), ("A", "two"): then(FAIL)}
    result, runs = grade(script, "ABC", ["one", "two"])
    assert (result.score, result.flaky, runs["A", "two"]) == (30, ["A", "B"], 0)
    assert [(one.outcome, one.reason) for one in result.mutants] == [
        ("survived", "not_triggered")
    ] * 2
    _, runs = grade({("B", "bug"): then(FAIL), ("B", "sound"): then(PASS, FAIL)}, "AB")
    assert runs["A", "bug"] == 1


def test_the_first_catcher_is_the_witness_even_if_only_its_check_saw_the_bug():
    script = {("A", "bug"): then(trial("fail")), ("B", "bug"): then(FAIL)}
    (bug,) = grade(script, "AB", with_matrix=True)[0].mutants
    witness = Witness("answer", "A", "The last step", "the case passes", "why")
    assert (bug.killed_by, bug.witness) == ("A", witness)


@pytest.mark.parametrize(
    "first",
    [
        {},
        {("A", "bug"): then(trial("pass", "7"), trial("pass", "8"))},
        {("A", "bug"): then(FAIL), ("A", "sound"): then(PASS, FAIL)},
    ],
    ids=["sees nothing", "sees a clock", "is flaky"],
)
def test_a_later_case_explains_a_survivor_if_the_first_cannot(first):
    (bug,) = grade(first | {("B", "bug"): then(trial("error", "10"))}, "AB")[0].mutants
    assert (bug.outcome, bug.reason, bug.witness.test) == ("survived", "not_asserted", "B")
    assert bug.witness.actual == '"10" (the case was held there, and did not fail: why)'


def test_a_case_that_has_shown_a_clock_explains_no_other_survivor():
    script = {("A", "clock"): then(trial("pass", "7"), trial("pass", "8"))}
    result, _ = grade(script | {("A", "bug"): then(trial("pass", "9"))}, bugs=["clock", "bug"])
    assert [bug.reason for bug in result.mutants] == ["not_triggered"] * 2


def test_progress_counts_a_bug_that_is_hunted_again_only_once():
    heard, script = [], {("A", "one"): then(FAIL), ("A", "sound"): then(PASS, FAIL)}
    grade(script, bugs=["one", "two", "three"], on_settled=heard.append)
    assert heard == [1, 2, 3, 3]


def test_a_matrix_has_every_catcher_and_only_leaves_cases_out():
    script = {(id, "bug"): then(FAIL) for id in "AC"}
    assert grade(script, "ABC", with_matrix=True)[0].matrix == {"bug": ["A", "C"]}
    assert grade(script, "ABC", only=["B"])[0].score == 30


def test_a_row_that_repeats_another_is_told_to_be_left_out():
    async def attempt(case, page):
        return PASS

    suite = f"{sheet(A=CHILD)}B,Case A,{sheet(A=CHILD).partition('Case A,')[2]}"
    result = asyncio.run(graded(PROBLEM.shard(suite), read_suite(suite), attempt, print))
    assert result.tests[1] == TestResult("Row 2", "skipped", "It repeats A.")


def test_things_in_another_order_are_a_difference():
    views = ([View("Sort", ("List", *order))] for order in ("ab", "ba"))
    assert first_difference(*views, Language.EN) == ("Sort", '"a", "b"', '"b", "a"')


@pytest.mark.parametrize(
    ("suite", "cause", "words"),
    [
        ("", "import_failed", "테스트 케이스가 없습니다"),
        ("def test_it():\n    assert True\n", "import_failed", "테스트 케이스가 없습니다"),
        ('ID,Steps,Expected\n1,"Click', "import_failed", "따옴표"),
        (sheet(**{f"C{n}": CHILD for n in range(MOST_CASES + 1)}), "over_limit", "30개까지"),
    ],
    ids=["empty", "python", "cut short", "too long"],
)
def test_a_sheet_that_cannot_be_taken_is_told_why_with_no_browser(suite, cause, words):
    result = grade_shard(PROBLEM.shard(suite, language=Language.KO), "no-such-browser", 10)
    assert (result.status, result.cause) == ("FAILURE", cause)
    assert words in result.message
