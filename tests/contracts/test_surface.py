"""A program that was written against a release keeps working."""

from typing import Annotated, Literal

import pytest
import typer
from pydantic import Field, create_model

from . import routes, surface
from .__main__ import breaks


def test_nothing_that_was_released_has_broken():
    assert breaks() == []


def document(takes=None, gives=None, path="/things"):
    models = {"In": takes or {}, "Out": gives or {}}
    schemas = {name: create_model(name, **one).model_json_schema() for name, one in models.items()}
    body, answer = (
        {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}}
        for name in models
    )
    operation = {"requestBody": body, "responses": {"200": answer}}
    return {"paths": {path: {"post": operation}}, "components": {"schemas": schemas}}


def short(most):
    return Annotated[str, Field(max_length=most)]


@pytest.mark.parametrize(
    ("way", "old", "new", "is_break", "is_break_backwards"),
    [
        ("takes", {"a": int}, {"a": int, "b": (int, 0)}, False, True),
        ("takes", {"a": int}, {"a": int, "b": int}, True, True),
        ("takes", {"a": int}, {"a": (int, 0)}, False, True),
        ("takes", {"a": int}, {"a": float | None}, False, True),
        ("takes", {"a": list[short(5)]}, {"a": list[short(9)]}, False, True),
        ("takes", {"a": Literal["x"]}, {"a": Literal["x", "y"]}, False, True),
        ("takes", {"a": Literal["x", "y"]}, {"a": str}, False, True),
        ("gives", {"a": int}, {"a": int, "b": int}, False, True),
        ("gives", {"a": int | None}, {"a": int}, False, True),
        ("gives", {"a": (int, 0)}, {"a": int}, False, True),
        ("gives", {"a": dict[str, int]}, {"a": dict[str, str]}, True, True),
        ("gives", {"a": Literal["x", "y"]}, {"a": Literal["x", "y", "z"]}, False, False),
    ],
)
def test_a_route_takes_all_that_it_took_and_gives_all_that_it_gave(
    way, old, new, is_break, is_break_backwards
):
    old, new = document(**{way: old}), document(**{way: new})
    found = routes.breaks_in(old, new), routes.breaks_in(new, old)
    assert (*map(bool, found),) == (is_break, is_break_backwards), found


def test_a_route_that_has_moved_is_a_break():
    assert routes.breaks_in(document(), document(path="/others")) == ["POST /things is gone"]


def test_a_flag_may_be_added_and_neither_dropped_nor_demanded():
    def facts(function):
        (app := typer.Typer(add_completion=False)).command()(function)
        return [*surface.command_facts("run", typer.main.get_command(app))]

    def plain(file: str): ...
    def quiet(file: str, level: Literal["low", "high"] = "low"): ...
    def strict(file: str, level: Annotated[Literal["low"], typer.Option()]): ...

    assert surface.breaks_in(facts(plain), facts(quiet)) == []
    assert surface.breaks_in(facts(quiet), facts(strict)) == [
        "gone: run: takes --level = high",
        "new: run: needs --level",
    ]


def test_an_argument_keeps_its_name_and_its_place():
    old = [*surface._named("f", lambda a, b=1: 0)]
    assert surface.breaks_in(old, [*surface._named("f", lambda a, b=2, c=3: 0)]) == []
    for changed in (lambda a, c=1: 0, lambda a, *, b=1: 0, lambda a, b: 0):
        assert surface.breaks_in(old, [*surface._named("f", changed)])
