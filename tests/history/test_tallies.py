from itertools import groupby

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.history import FlakyTestDetector, TestResultAggregator


def test_a_test_is_flaky_once_its_result_has_changed():
    detector = FlakyTestDetector()
    assert detector.record_run("TestCase1", True) is None
    assert not detector.is_flaky("TestCase1", 1)
    detector.record_run("TestCase1", False)
    detector.record_run("TestCase2", True)
    assert detector.is_flaky("TestCase1", 1) is True
    assert detector.is_flaky("TestCase1", 2) is detector.is_flaky("unknown", 1) is False
    assert detector.get_flaky_tests() == ["TestCase1"]


@seed(1)
@settings(max_examples=50, database=None, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("ab"), st.booleans())), st.integers(1, 5))
def test_the_threshold_counts_changes_between_consecutive_results(runs, threshold):
    detector = FlakyTestDetector()
    for name, result in runs:
        detector.record_run(name, result)
    streaks = len([*groupby(result for name, result in runs if name == "a")])
    assert detector.is_flaky("a", threshold) == (streaks > threshold)


def test_results_are_kept_in_order_and_add_up_to_a_percentage():
    aggregator = TestResultAggregator()
    assert aggregator.get_pass_percentage() == 0.0
    assert aggregator.add_result("TestCase1", True) is None
    assert (aggregator.get_results(), aggregator.get_pass_percentage()) == (
        [("TestCase1", True)],
        100.0,
    )
    aggregator.get_results().clear()
    aggregator.add_result("TestCase2", False)
    assert aggregator.get_pass_percentage() == 50.0


def test_a_word_is_not_taken_for_a_pass():
    with pytest.raises(TypeError, match="True or False"):
        TestResultAggregator().add_result("a", "failed")
    with pytest.raises(ValueError, match="empty"):
        FlakyTestDetector().record_run("", True)
    with pytest.raises(ValueError, match="1 or more"):
        FlakyTestDetector().is_flaky("a", 0)


def test_the_percentage_counts_every_pass_and_a_test_that_never_ran_is_not_flaky():
    aggregator = TestResultAggregator()
    for passed in (True, True, False, True):
        aggregator.add_result("test_pays", passed)
    assert aggregator.get_pass_percentage() == 75
    assert not FlakyTestDetector().is_flaky("test_pays", threshold=1)


def test_a_name_that_is_no_text_is_refused():
    with pytest.raises(TypeError, match="name is a str, not int"):
        TestResultAggregator().add_result(7, True)
