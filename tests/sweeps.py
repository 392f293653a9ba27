"""`make test` runs a sample of each sweep, and `--wide` all of it."""

import pytest


def sampled(values, every, id=None):
    """For `parametrize`. A tuple gives a value to each of its names."""
    return [
        pytest.param(
            *(one if type(one) is tuple else [one]),
            id=id and id(one),
            marks=[pytest.mark.wide] if number % every else [],
        )
        for number, one in enumerate(values)
    ]
