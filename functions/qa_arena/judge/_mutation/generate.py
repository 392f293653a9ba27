"""Applies every operator wherever it fits, and keeps the mutants that differ from all others."""

import dataclasses
import functools
import re
from collections import Counter
from collections.abc import Iterator

import libcst as cst

from .._code import compile_module
from .._inputs import MAX_BUGS, BadInput, Bug, Target
from .equivalence import code_digest
from .operator import Edit, Operator
from .operators import OPERATORS
from .places import Places, Span, UnfaithfulTree

_OPT_OUT = re.compile(r"#\s*pragma:\s*no mutate")
_NEVER_RUNS = re.compile(r"""(typing\.)?TYPE_CHECKING|__name__\s*==\s*["']__main__["']""")
_WAY_OUT = "Give its bugs with --bug."
_WORD = re.compile(r"\w\w")
_LAYOUT = re.compile("whitespace|lines|header|footer|comma|semicolon|[lr]par|[lr]brac")


def make_mutants(target: Target) -> list[Bug]:
    """Small changes to the target, in the order of its lines. No two compile to the same code."""
    return generate(target.source, target.file)


def generate(source: str, file: str, operators: tuple[Operator, ...] = OPERATORS) -> list[Bug]:
    compile_module(source, file)
    try:
        return list(_Generator(source, operators).mutants())
    except cst.ParserSyntaxError as error:
        raise BadInput(
            f"{file}, line {error.raw_line}, has syntax that libcst cannot read. {_WAY_OUT}"
        ) from None
    except (cst.CSTValidationError, UnfaithfulTree):
        raise BadInput(f"{file} has syntax that libcst cannot read. {_WAY_OUT}") from None
    except (RecursionError, KeyError) as error:
        if not _comes_of_recursion(error):
            raise
        raise BadInput(f"{file} is nested too deeply to mutate.") from None


def _comes_of_recursion(error: BaseException | None) -> bool:
    """On its way out of a recursion, libcst looks for the positions that it never reached."""
    while error and not isinstance(error, RecursionError):
        error = error.__context__
    return error is not None


class _Generator:
    def __init__(self, source: str, operators: tuple[Operator, ...]) -> None:
        self._source, self._operators = source, operators
        self._whole = Span(0, len(source))
        self._lines = source.split("\n")
        self._module = cst.parse_module(source)
        self._places = Places(self._module, source)
        self._functions: list[Span] = []
        self._seen: dict[Span, set[bytes | None]] = {}

    def mutants(self) -> Iterator[Bug]:
        found = [
            (self._places.span(edit.node), rank, operator.name, edit, unit)
            for node, unit in self._walk()
            for rank, operator in enumerate(self._operators)
            for edit in operator.edits(node)
        ]
        if len(found) > MAX_BUGS:
            raise BadInput(f"This would make over {MAX_BUGS:,} mutants. Grade a smaller module.")
        taken: Counter[str] = Counter()
        for span, _, name, edit, unit in sorted(found, key=lambda one: (one[0].start, one[1])):
            line, text = self._places.line(span.start), self._text(edit, span)
            if not _OPT_OUT.search(self._lines[line - 1]) and self._is_new(unit, span, text):
                taken[stem := f"{name}-{line}"] += 1
                id = stem if taken[stem] == 1 else f"{stem}.{taken[stem]}"
                yield Bug(id, *span, text, operator=name)

    def _walk(self) -> Iterator[tuple[cst.CSTNode, Span]]:
        """Each node, with the smallest part of the file that compiles alone and contains it."""
        pending: list[tuple[cst.CSTNode, Span]] = [(self._module, self._whole)]
        while pending:
            node, unit = pending.pop()
            if not self._is_left_alone(node):
                if unit is self._whole and isinstance(node, cst.FunctionDef):
                    first = self._places.span(node.decorators[0] if node.decorators else node)
                    unit = Span(self._places.line_start(first.start), self._places.span(node).end)
                    self._functions.append(unit)
                yield node, unit
                pending += [(child, unit) for child in _children(node)]

    def _is_left_alone(self, node: cst.CSTNode) -> bool:
        """What describes the code, or never runs under a test."""
        if isinstance(node, cst.Expr):
            return isinstance(node.value, cst.SimpleString | cst.ConcatenatedString | cst.Ellipsis)
        if isinstance(node, cst.Assign):
            name = node.targets[0].target
            return isinstance(name, cst.Name) and name.value[:2] == name.value[-2:] == "__"
        if isinstance(node, cst.If) and node.orelse is None:
            return bool(_NEVER_RUNS.fullmatch(self._source[slice(*self._places.span(node.test))]))
        return isinstance(node, cst.Annotation)

    def _text(self, edit: Edit, span: Span) -> str:
        text = edit.text
        if edit.keep:
            kept = self._source[slice(*self._places.span(edit.keep))]
            # A span leaves out a node's parentheses. The edited node's own are still in the source.
            text = text.format(
                f"({kept})" if edit.keep.lpar and edit.keep is not edit.node else kept
            )
        # `return-x` without its sign must not become `returnx`.
        before = " " * bool(_WORD.fullmatch(self._source[span.start - 1 : span.start] + text[0]))
        after = " " * bool(_WORD.fullmatch(text[-1] + self._source[span.end : span.end + 1]))
        return before + text + after

    def _is_new(self, unit: Span, span: Span, text: str) -> bool:
        if unit not in self._seen:
            self._seen[unit] = {
                None,
                code_digest(self._edited(unit, span, self._source[slice(*span)])),
            }
        found = code_digest(self._edited(unit, span, text))
        is_new = found not in self._seen[unit]
        self._seen[unit].add(found)
        return is_new

    def _edited(self, unit: Span, span: Span, text: str) -> str:
        """The unit as a module of its own. The whole file's functions shrink to a line each."""
        edits = [(span, text)]
        if unit is self._whole:
            edits += [(one, f"{self._indent(one)}def f{one.start}(): 0") for one in self._functions]
        parts, done = (
            ["if 1:\n"] if unit is not self._whole and self._indent(unit) else [],
            unit.start,
        )
        for (start, end), new in sorted(edits):
            parts += [self._source[done:start], new]
            done = end
        return "".join([*parts, self._source[done : unit.end]])

    def _indent(self, function: Span) -> str:
        line = self._lines[self._places.line(function.start) - 1]
        # Python counts a line's indentation from its last form feed.
        return line[: len(line) - len(line.lstrip(" \t\f"))].rpartition("\f")[2]


def _children(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """Without the layout. libcst's own `children` is several times slower."""
    for name in _fields(type(node)):
        value = getattr(node, name)
        for child in value if isinstance(value, list | tuple) else (value,):
            if isinstance(child, cst.CSTNode):
                yield child


@functools.cache
def _fields(kind: type[cst.CSTNode]) -> list[str]:
    return [field.name for field in dataclasses.fields(kind) if not _LAYOUT.search(field.name)]
