"""A problem's folder, a team's Python and its pytest settings."""

import shutil
from pathlib import Path

import pytest

from qa_arena import problems
from qa_arena.judge import BadInput, Target, make_mutants, read_module
from qa_arena.judge._code import compile_module
from qa_arena.judge._loading.settings import pytest_settings
from qa_arena.problems._folder import load_problem, write_problem
from qa_arena.problems._surface import signatures

_SKELETON = Path(problems.__file__).with_name("skeleton")
_TOML_WORDS = ["a.", "[[bugs]]", '"""', "1979-05-27", '"web"', "{a=", "[", "format"]
_PYTHON = '''\
# coding: utf-8
class Cart:
    """A cart."""
    limit: int = 3

    def add(self, count=1, *, name="펜"):
        if not 0 < count <= self.limit and name:
            raise ValueError(f"{count!r} of {name}")
        self.total = [n * 1.5 for n in range(count)]
        return -count
'''


def test_a_manifest_is_refused_or_can_be_written_again(fuzz, tmp_path):
    folder = shutil.copytree(_SKELETON, tmp_path / "fee")

    def read(content):
        (folder / "problem.toml").write_bytes(content)
        problem = load_problem(folder)
        shutil.rmtree(copy := tmp_path / "copy", ignore_errors=True)
        write_problem(problem, copy)

    fuzz.files(read, [(folder / "problem.toml").read_bytes()], BadInput, _TOML_WORDS, rounds=100)


def test_a_module_is_refused_or_has_mutants_that_compile(fuzz, tmp_path):
    def read(content):
        (file := tmp_path / "target.py").write_bytes(content)
        source = read_module(file)
        signatures(source)
        for bug in make_mutants(Target(source))[:50] if len(source) < 4000 else ():
            compile_module(bug.apply(source), "mutant.py")

    words = ["latin-1", "utf-7", "idna", "hex", "unicode_escape", "not ", "-", "1+", "\\\n", "\f"]
    fuzz.files(read, [_PYTHON], BadInput, words, rounds=30)


@pytest.mark.parametrize(
    ("name", "sample"),
    [
        ("pytest.ini", '[pytest]\npythonpath = src "a b"\nmarkers =\n    slow: is slow\n'),
        ("pyproject.toml", '[tool.pytest.ini_options]\npythonpath = ["src"]\nlog_level = 10\n'),
    ],
    ids=["ini", "toml"],
)
def test_pytests_settings(fuzz, tmp_path, name, sample):
    def read(content):
        (tmp_path / name).write_bytes(content)
        settings = pytest_settings(tmp_path)
        settings.as_ini()
        settings.import_roots()

    fuzz.files(read, [sample], BadInput, _TOML_WORDS, rounds=100)
