"""On real code: probes change nothing, and a swapped function is the one that an import gives."""

import colorsys
import inspect
import random
import sched

from qa_arena.judge import Target, compile_module, make_mutants
from qa_arena.judge._code import nested_code
from qa_arena.judge._trusted.probes import ProbedModule


def test_a_function_compiles_without_its_neighbours_as_it_does_among_them():
    target = Target(inspect.getsource(sched))
    module = ProbedModule(target, 0)
    bugs = [bug for bug in make_mutants(target) if module.is_in_function(bug)]

    def codes(source, first, last):
        every = nested_code(compile_module(source, "target.py"))
        return [code for code in every if first <= code.co_firstlineno <= last]

    for bug in random.Random(0).sample(bugs, 20):
        (first, last), golden, mutant = module.change(bug)
        assert codes(golden, first, last) == codes(target.source, first, last) != []
        assert codes(mutant, first, last) == codes(module.mutated(bug), first, last)
        assert module.mutated(bug).count("\n") == target.source.count("\n")
        assert module.mutated(bug).split() == bug.apply(target.source).split()


def test_a_mutant_whose_probe_is_not_hit_gives_the_same_answer(tmp_path, monkeypatch):
    target = Target(inspect.getsource(colorsys))
    module, hits = ProbedModule(target, 0), set()
    monkeypatch.setattr("builtins.__qa_arena_probe__", lambda at, _: hits.add(at), raising=False)

    def answer(source):
        exec(source, names := {})
        return names["hls_to_rgb"](*names["rgb_to_hls"](0.2, 0.4, 0.9))

    golden = answer(target.source)
    assert answer(module.probed_source(tmp_path)) == golden
    unreached = [bug for bug in make_mutants(target) if module.probe_of(bug) not in hits]
    assert all(answer(bug.apply(target.source)) == golden for bug in unreached[::4])
    assert len(unreached) > 100
