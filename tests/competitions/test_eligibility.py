"""Rules about entries."""

from decimal import Decimal

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from qa_arena.competitions._rules.eligibility import EntryRule, finding_on, number_in

QUICKLY = settings(max_examples=60, database=None, deadline=None)


@pytest.mark.parametrize(
    ("text", "number"),
    [("1,200.5", 1200.5), ("1.2005E+03", 1200.5), (" -\uff13 ", -3), ("1,5", None), ("NaN", None)],
)
def test_a_number_is_read_as_spreadsheets_write_it_and_never_guessed(text, number):
    assert number_in(text) == number


def status(fact, test, *values):
    rule = EntryRule(key="rule", title="Rule", fact="summary", test=test, values=[*values])
    return finding_on({"summary": fact}, [rule]).status


@seed(1)
@QUICKLY
@given(st.integers(-(10**12), 10**12), st.integers(-(10**12), 10**12))
def test_bounds_hold_however_a_number_is_written(cents, bound):
    number = Decimal(cents) / 100
    for text in (f"{number:f}", f"{number:,f}", f"{number:E}"):
        assert (status(text, "at_least", str(bound)) == "ELIGIBLE") == (number >= bound)
        assert (status(text, "at_most", str(bound)) == "ELIGIBLE") == (number <= bound)


@seed(1)
@QUICKLY
@given(st.text("aAb 가", max_size=4), st.text("aAb가", min_size=1, max_size=2))
def test_no_entry_passes_both_a_test_and_its_opposite_and_a_blank_goes_to_a_person(fact, value):
    both = {"ELIGIBLE", "INELIGIBLE"}
    assert {status(fact, test, value) for test in ("contains", "lacks")} == both
    listed = {status(fact, test, value) for test in ("is", "is_not")}
    assert listed == (both if fact.strip() else {"MANUAL_REVIEW"})
