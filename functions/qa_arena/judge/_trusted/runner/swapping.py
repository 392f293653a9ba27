"""Turns the functions of a running program into a mutant's."""

from __future__ import annotations

import functools
import gc
import os
import warnings
from collections.abc import Iterator
from types import AsyncGeneratorType, CodeType, CoroutineType, FunctionType, GeneratorType

from .wire import Order

Swaps = list[tuple[FunctionType, CodeType]]
_Holders = list[tuple[object, CodeType]]
_CODE_OF = {
    FunctionType: "__code__",
    GeneratorType: "gi_code",
    CoroutineType: "cr_code",
    AsyncGeneratorType: "ag_code",
}
_real_path = functools.cache(os.path.realpath)


class LiveCode:
    """Whatever holds code at one moment, by its file."""

    def __init__(self, frozen: int, mirror: str) -> None:
        if gc.get_freeze_count() > frozen:  # the project's doing, and it would hide functions
            gc.unfreeze()
        self._lasting: dict[str, _Holders] = {}
        self._mortal: dict[str, _Holders] = {}
        for holder in [one for one in gc.get_objects() if id(type(one)) in _KINDS]:
            code = getattr(holder, _CODE_OF[type(holder)])
            if (file := _real_path(code.co_filename)).startswith(mirror):
                is_plain = isinstance(holder, FunctionType) and "<" not in holder.__qualname__
                table = self._lasting if is_plain else self._mortal
                table.setdefault(file, []).append((holder, code))

    def release(self) -> None:
        """Lets go of what a test may expect to be freed. Touching the rest would copy its pages."""
        self._mortal.clear()

    def swaps(self, change: Order) -> Swaps | None:
        """None where that would not be the same as having imported the mutant."""
        first, last = change["lines"]
        holders = self._lasting.get(change["file"], []) + self._mortal.get(change["file"], [])
        holders = [one for one in holders if first <= one[1].co_firstlineno <= last]
        if not holders:
            return []
        file = holders[0][1].co_filename
        successors: dict[CodeType, CodeType | None] = {}
        for old, new in _pairs(_compile(change["golden"], file), _compile(change["mutant"], file)):
            successors[old] = new if successors.get(old, new) == new else None
        swaps = []
        for holder, code in holders:
            successor = successors.get(code)  # missing if a plugin has rewritten the code
            if successor == code:
                continue
            if successor is None or not isinstance(holder, FunctionType):
                return None
            if successor.co_freevars != code.co_freevars:
                return None
            swaps.append((holder, successor))
        return swaps


_KINDS = {id(kind) for kind in _CODE_OF}  # by identity, since not every class can be hashed


@functools.lru_cache(maxsize=8)
def _compile(source: str, file: str) -> CodeType:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return compile(source, file, "exec", dont_inherit=True)


def _pairs(old: CodeType, new: CodeType) -> Iterator[tuple[CodeType, CodeType]]:
    yield old, new
    olds, news = ([c for c in code.co_consts if isinstance(c, CodeType)] for code in (old, new))
    if [code.co_name for code in olds] == [code.co_name for code in news]:
        for position, inner in enumerate(olds):
            yield from _pairs(inner, news[position])
