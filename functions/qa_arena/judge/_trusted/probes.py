"""A module with a probe before each statement, and where in it a mutant lies.

The probes are written into the source and mark a shared file, so they also speak for threads,
forks and subprocesses.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .._code import parse
from .._inputs import Bug, Target

_MARK = "__qa_arena_probe__"
_SET_UP = """\
import builtins, mmap
if not hasattr(builtins, {mark!r}):
    with open({hits!r}, "r+b") as file:
        builtins.{mark} = mmap.mmap(file.fileno(), 0).__setitem__
"""
_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Point = tuple[int, int]  # a line, and a column in bytes


class _Place(NamedTuple):
    start: _Point
    end: _Point
    probe: int
    function: range | None  # the lines of the outermost function around it


class Change(NamedTuple):
    """One function before and after, in a module from which the other functions are gone."""

    lines: tuple[int, int]
    golden: str
    mutant: str


class ProbedModule:
    def __init__(self, module: Target, first_probe: int) -> None:
        self._source, self._lines = module.source, module.source.split("\n")
        self.next_probe = first_probe
        self._places: dict[int, list[_Place]] = {}  # by line, outermost first
        self._functions: list[range] = []
        tree = parse(module.source, module.file)
        self._visit(tree, None, None)
        at = sum(1 for _ in _preamble(tree))
        tree.body.insert(at, ast.Expr(ast.Name(f"{_MARK}set_up")))
        self._probed = ast.unparse(tree)

    def probed_source(self, hits: Path) -> str:
        set_up = _SET_UP.format(mark=_MARK, hits=str(hits))
        call = f"__import__('builtins').exec({set_up!r}, {{}})"
        first = self._lines[0] if self._source.startswith("#!") else ""
        return f"{first}\n{self._probed.replace(f'{_MARK}set_up', call, 1)}\n"

    def probe_of(self, bug: Bug) -> int:
        """The bug can change nothing until this probe has been hit."""
        return self._place(bug).probe

    def is_in_function(self, bug: Bug) -> bool:
        return self._place(bug).function is not None

    def mutated(self, bug: Bug) -> str:
        """The lines after its function keep their numbers, which the loaded code goes by."""
        function = self._place(bug).function
        lines = bug.apply(self._source).split("\n")
        if function and (lost := len(self._lines) - len(lines)) > 0:
            end = function.stop - 1 - lost
            lines[end:end] = [""] * lost
        return "\n".join(lines)

    def change(self, bug: Bug) -> Change | None:
        if (function := self._place(bug).function) is None:
            return None
        versions = [self._lines.copy(), self.mutated(bug).split("\n")]
        for other in self._functions:
            if other != function:
                head = self._lines[other.start - 1]
                stub = [head[: len(head) - len(head.lstrip())] + "pass", *[""] * (len(other) - 1)]
                for lines in versions:
                    lines[other.start - 1 : other.stop - 1] = stub
        return Change((function.start, function.stop - 1), *map("\n".join, versions))

    def _place(self, bug: Bug) -> _Place:
        before = self._source[self._source.rfind("\n", 0, bug.start) + 1 : bug.start]
        point = (bug.line(self._source), len(before.encode()))
        return [one for one in self._places[point[0]] if one.start <= point < one.end][-1]

    def _visit(self, node: ast.AST, function: range | None, definition: _Place | None) -> None:
        for name in ("body", "orelse", "finalbody"):
            if statements := getattr(node, name, None):
                kept = list(_preamble(node)) if name == "body" else []
                for statement in statements[len(kept) :]:
                    place = self._note(statement, function, definition)
                    kept += [ast.Expr(_probe(self.next_probe - 1)), statement]
                    if not isinstance(statement, _Function):
                        self._visit(statement, function, definition)
                        continue
                    lines = range(place.start[0], place.end[0] + 1)
                    self._functions += [] if function else [lines]
                    self._visit(statement, function or lines, place)
                setattr(node, name, kept)
        for clause in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            if caught := getattr(clause, "type", None):
                probe = _probe(self._note(caught, function, None).probe)
                clause.type = ast.BoolOp(ast.Or(), [probe, caught])
            self._visit(clause, function, definition)

    def _note(
        self, node: ast.stmt | ast.expr, function: range | None, definition: _Place | None
    ) -> _Place:
        start = (node.lineno, node.col_offset)
        if decorators := getattr(node, "decorator_list", None):
            line = decorators[0].lineno
            while not self._lines[line - 1].lstrip().startswith("@"):
                line -= 1
            start = (line, 0)
        end = (node.end_lineno or node.lineno, node.end_col_offset or 0)
        place = _Place(start, end, self.next_probe, function)
        self.next_probe += 1
        if definition and _is_only_a_yield_away(node):
            place = definition._replace(start=start, end=end)
        for line in range(start[0], end[0] + 1):
            self._places.setdefault(line, []).append(place)
        return place


def _is_only_a_yield_away(node: ast.AST) -> bool:
    """Without its `yield` a function may be no generator, whether or not that line would run."""
    is_simple = not hasattr(node, "body") and not hasattr(node, "cases")
    return is_simple and any(isinstance(one, ast.Yield | ast.YieldFrom) for one in ast.walk(node))


def _preamble(node: ast.AST) -> Iterator[ast.stmt]:
    """What has to come first: a docstring, and imports from `__future__`."""
    if isinstance(node, ast.Module | ast.ClassDef | _Function):
        has_docstring = ast.get_docstring(node, clean=False) is not None
        yield from node.body[:has_docstring]
        for statement in node.body[has_docstring:]:
            if not (isinstance(statement, ast.ImportFrom) and statement.module == "__future__"):
                return
            yield statement


def _probe(number: int) -> ast.expr:
    return ast.Call(ast.Name(_MARK), [ast.Constant(number), ast.Constant(1)], [])
