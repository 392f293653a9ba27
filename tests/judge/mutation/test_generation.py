import pytest

from qa_arena.judge import BadInput, Target, make_mutants
from qa_arena.judge._mutation import generate


def mutated(source, operator=None):
    bugs = make_mutants(Target(source))
    return [bug.apply(source) for bug in bugs if operator in (None, bug.operator)]


def test_mutants_come_in_line_order_and_are_named_by_operator_and_line():
    bugs = make_mutants(Target("def f(a):\n    a += 1\n    return a < b\n"))
    assert [bug.id for bug in bugs] == [
        *("statement-2", "arithmetic-2", "arithmetic-2.2", "constant-2", "constant-2.2"),
        *("return-3", "boundary-3", "comparison-3"),
    ]


@pytest.mark.parametrize(
    "source",
    [
        '"""A docstring."""\n',
        "def f(a: Literal[1]) -> Literal['b']: ...\n",
        "__all__ = ['a']\n__version__ = '1.0'\n",
        "if TYPE_CHECKING:\n    a = 1\n",
        "if __name__ == '__main__':\n    main(1)\n",
        "a = 1  # pragma: no mutate\n",
        "import os\n# a < b\n",
        "",
    ],
)
def test_what_only_describes_the_code_or_never_runs_is_left_alone(source):
    assert mutated(source) == []


@pytest.mark.parametrize(
    ("source", "operator", "expected"),
    [
        ("def f(x): return-x\n", "arithmetic", "def f(x): return x\n"),
        ("a = b if'c'.d else e\n", "logic", "a = b if not 'c'.d else e\n"),
        ("a = not(b or\n  c)\n", "logic", "a = (b or\n  c)\n"),
        ("@cache(size=True)\ndef f(): ...\n", "constant", "@cache(size=False)\ndef f(): ...\n"),
        ("a = f'{b + c}'\n", "arithmetic", "a = f'{b - c}'\n"),
        ("가 = '😀' < 나\n", "boundary", "가 = '😀' <= 나\n"),
        ("\fa = b < c\n", "boundary", "\fa = b <= c\n"),
        ("try: a\nexcept b : c < d\n", "boundary", "try: a\nexcept b : c <= d\n"),
        ("a = b \\\n  < c", "boundary", "a = b \\\n  <= c"),
    ],
)
def test_an_edit_lands_on_its_token_however_the_code_is_written(source, operator, expected):
    assert expected in mutated(source, operator)


def test_a_constant_that_the_compiler_drops_makes_no_mutant():
    assert mutated("while 1:\n    a()\n", "constant") == ["while 0:\n    a()\n"]


def test_a_branch_that_the_compiler_drops_makes_no_mutant():
    assert mutated("def f():\n    if 0: return a\n    b(c)\n", "return") == []


def test_constants_past_the_256th_are_told_apart():
    source = "a(" + ", ".join(f"'{number}'" for number in range(270)) + ", b)"
    assert len(mutated(source, "constant")) == 270


def test_two_edits_with_one_result_make_one_mutant():
    assert len(mutated("def f(): a(); a()\n", "statement")) == 1


def test_an_edit_that_does_not_compile_makes_no_mutant():
    source = "def f():\n    a = b\n    def g():\n        nonlocal a\n"
    assert mutated(source) == []


def test_code_that_is_not_python_is_refused_with_its_line():
    with pytest.raises(BadInput, match=r"cart\.py, line 2 is not valid Python"):
        make_mutants(Target("a = 1\ndef (:\n", "cart", "cart.py"))


def test_code_that_is_nested_too_deeply_is_refused():
    with pytest.raises(BadInput, match="nested too deeply"):
        make_mutants(Target("a = " + "+".join(["b"] * 600)))


def test_a_module_with_too_many_mutants_is_refused(monkeypatch):
    monkeypatch.setattr(generate, "MAX_BUGS", 2)
    with pytest.raises(BadInput, match="Grade a smaller module"):
        make_mutants(Target("a = 1\n"))


def test_a_very_long_sum_in_a_condition_is_too_deep_and_no_traceback():
    with pytest.raises(BadInput, match="nested too deeply"):
        make_mutants(Target(f"def f(n):\n    if n < {'1 + ' * 700}1:\n        return 1\n"))
