import pytest

from qa_arena.judge import Options, load_suite, load_target, make_mutants
from tests.judge import standard_library
from tests.sweeps import sampled

SAMPLE = 30


@pytest.mark.parametrize("module", sampled(["colorsys", "textwrap"], every=2))
def test_each_mutant_of_a_standard_module_fares_as_under_plain_pytest(
    judge, oracle, module, request
):
    source, tests = standard_library.paths(module)
    target, _ = load_target(source, [], tests)
    bugs = make_mutants(target)
    if not request.config.getoption("wide"):
        bugs = bugs[:: len(bugs) // SAMPLE]

    result = judge.grade(load_suite(tests, target), target, bugs, Options(allow_private=True))

    assert (result.status, result.flaky) == ("SUCCESS", []), result.message
    ours = {mutant.id: mutant.outcome for mutant in result.mutants}
    assert set(ours.values()) == {"killed", "survived"}
    assert ours == oracle.outcomes(*standard_library.under_another_name(module), bugs)
