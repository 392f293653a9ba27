"""All that programs may rely on besides the API, as lines of `subject: fact`.

A fact that starts with `needs` is a demand on the caller. Any other is a promise.
"""

import dis
import importlib
import inspect
import re
from enum import EnumType
from pathlib import Path
from types import SimpleNamespace
from typing import Literal, get_args, get_origin

import typer.main

import qa_bench
from qa_arena import pytest_plugin as arena_plugin
from qa_arena.entrypoints import cli
from qa_bench import _cli, _fixtures
from qa_bench import pytest_plugin as bench_plugin

ROOT = Path(__file__).parents[2]
PUBLIC = {
    "qa_arena": ["__version__"],
    "qa_arena.history": ["FlakyTestDetector", "TestResultAggregator"],
    "qa_bench": qa_bench.__all__,
}
_SET_BY_US = ("--bench-socket", "--bench-journal")


def python_names():
    for module, names in PUBLIC.items():
        for name in names:
            yield from _named(f"{module}.{name}", getattr(importlib.import_module(module), name))


def _named(subject, thing):
    yield f"{subject}: exists"
    if inspect.isclass(thing):
        ours = [one for one in thing.__mro__ if one.__module__.startswith("qa_")]
        for base in thing.__mro__[1:-1]:
            if base.__name__ in qa_bench.__all__ or base.__module__ == "builtins":
                yield f"{subject}: is a {base.__name__}"
        members = {name: one for base in reversed(ours) for name, one in vars(base).items()}
        fields = [name for base in ours for name in inspect.get_annotations(base)]
        steps = dis.get_instructions(members["__init__"]) if "__init__" in members else ()
        for name in {*members, *fields, *(s.argval for s in steps if s.opname == "STORE_ATTR")}:
            if not name.startswith("_"):
                yield from _named(f"{subject}.{name}", members.get(name))
    elif inspect.isfunction(thing):
        given = (one for one in inspect.signature(thing).parameters.values() if one.name != "self")
        for place, one in enumerate(given, 1):
            stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
            if one.kind is not one.POSITIONAL_ONLY:
                yield f"{subject}: takes {stars or one.name}"
            if one.kind <= one.POSITIONAL_OR_KEYWORD:
                yield f"{subject}: argument {place} is {one.name}"
            if one.default is one.empty and not stars:
                yield f"{subject}: needs {one.name}"


def commands():
    for name, module in (("qa-arena", cli), ("qa-bench", _cli)):
        yield from command_facts(name, typer.main.get_command(module.build_app()))
    yield from _plugins()
    table = (ROOT / "docs/settings.md").read_text()
    yield from (f"environment: takes {name}" for name in re.findall(r"`(QA_[A-Z_]*[A-Z])`", table))


def command_facts(subject, command):
    yield f"{subject}: exists"
    place = 0
    for one in (one for one in command.params if not one.hidden):
        place += one.param_type_name == "argument"
        is_option = one.param_type_name == "option"
        names = [*one.opts, *one.secondary_opts] if is_option else [f"argument {place}"]
        value = "" if not is_option or one.is_flag else " VALUE"
        yield from (f"{subject}: takes {name}{value}" for name in names)
        choices = _choices_in(one.type_descriptor.annotation)
        yield from (f"{subject}: takes {names[0]} = {choice}" for choice in choices)
        if one.multiple or one.nargs < 0:
            yield f"{subject}: takes {names[0]} more than once"
        if one.required:
            yield f"{subject}: needs {names[0]}"
    for name, below in getattr(command, "commands", {}).items():
        if not below.hidden:
            yield from command_facts(f"{subject} {name}", below)


def _choices_in(kind):
    if isinstance(kind, EnumType):
        return [one.value for one in kind]
    parts = get_args(kind)
    return parts if get_origin(kind) is Literal else [c for one in parts for c in _choices_in(one)]


def _plugins():
    flags, markers = [], [*bench_plugin._MARKERS]
    group = SimpleNamespace(addoption=lambda flag, **_: flags.append(flag))
    bench_plugin.pytest_addoption(SimpleNamespace(getgroup=lambda *_: group))
    arena_plugin.pytest_configure(SimpleNamespace(addinivalue_line=lambda _, m: markers.append(m)))
    yield from (f"pytest: takes {flag}" for flag in flags if flag not in _SET_BY_US)
    yield from (f"pytest: has the marker {marker.partition(':')[0]}" for marker in markers)
    for name, one in vars(_fixtures).items():
        if type(one).__name__ == "FixtureFunctionDefinition" and not name.startswith("_"):
            yield f"pytest: has the fixture {name}"


def breaks_in(released, current):
    subjects = {line.partition(": ")[0] for line in released}
    lost = (line for line in set(released) - set(current) if ": needs " not in line)
    demands = (line for line in set(current) - set(released) if ": needs " in line)
    return sorted(
        [
            *(f"gone: {line}" for line in lost),
            *(f"new: {line}" for line in demands if line.partition(": ")[0] in subjects),
        ]
    )
