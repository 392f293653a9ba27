import random

import pytest

from qa_arena.judge import Options, make_mutants
from tests.judge import programs

MUTANTS = 12


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(60 if metafunc.config.getoption("wide") else 1))


@pytest.fixture
def program(seed):
    suite, target = programs.make(seed)
    return suite, target, random.Random(seed).sample(make_mutants(target), MUTANTS)


def test_generated_programs_fare_as_under_plain_pytest(judge, oracle, program):
    plain = oracle.outcomes(*program)

    whole = judge.grade(*program, Options(checkpoints_above=MUTANTS))
    copied = judge.grade(*program, Options(checkpoints_above=0))

    for result in (whole, copied):
        assert (result.status, result.flaky) == ("SUCCESS", []), result.message
        assert {mutant.id: mutant.outcome for mutant in result.mutants} == plain
    assert [(m.reason, m.killed_by) for m in whole.mutants] == [
        (m.reason, m.killed_by) for m in copied.mutants
    ]
