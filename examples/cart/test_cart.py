"""These tests run every line of `cart.py`, and miss each of its boundaries."""

import pytest
from cart import total


def test_pays_for_shipping():
    assert total([1_000, 500]) == 1_900


def test_a_large_order_ships_free():
    assert total([10_000], percent_off=10) == 9_000


def test_an_impossible_discount_is_refused():
    with pytest.raises(ValueError, match="percent_off"):
        total([1_000], percent_off=150)
