"""`make bench ARGS=hints` does this for the whole bank."""

import contextlib

import pytest

from qa_arena.problems import find_problem
from tests.one_lane import OneLane
from tests.oracle import Oracle

from .last_hints import _catches, hints_for


@pytest.fixture
def oracle():
    with contextlib.closing(Oracle()) as opened:
        yield opened


@pytest.mark.wide
@pytest.mark.parametrize("slug", ["circuit-breaker", "checkout-rollback"])
def test_the_last_hint_catches_each_survivor_in_plain_pytest(judge, oracle, slug):
    caught = dict(hints_for(find_problem(slug), OneLane(judge), oracle, [0]))
    assert {*caught.values()} == {True}, caught


def test_an_input_that_tells_nothing_does_not_count(oracle):
    problem = find_problem("shipping-fee")
    code = "import target\ndef test_it():\n    target.shipping_fee.__name__\n"
    assert not _catches(code, problem.golden, problem.judge_bugs()[0], oracle)
