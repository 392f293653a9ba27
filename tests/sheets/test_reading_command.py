"""`qa-arena sheet read`."""

import io
import json
import sys

import pytest
import typer
from typer.testing import CliRunner

from qa_arena.language import Language
from qa_arena.sheets._commands.reading import load, read_command
from qa_arena.sheets._reading import UnclearMapping
from tests import shell

from .workbooks import HEADER, LOGIN, ROWS, as_text, as_xlsx

UNCLEAR = as_text([[*HEADER, "Expected Mail"], [*LOGIN, "Mail sent"]])


def run(*arguments, pasted=""):
    app = typer.Typer()
    app.command()(read_command)
    return CliRunner().invoke(app, ["--lang", "en", *arguments], input=pasted)


def test_json(tmp_path):
    shell.write(tmp_path, {"a.xlsx": as_xlsx([["Plan"], *ROWS])})
    done = shell.run("sheet read a.xlsx --json", tmp_path)
    assert done.code == 0
    assert done.json["cases"][0]["steps"] == ["Go to /login", 'Click "Sign in"']
    assert done.json["mapping"][0]["columns"]["expected"] == "Expected Result"
    assert done.json["dropped"][0]["text"] == "Plan"


@pytest.mark.parametrize(("language", "words"), [("en", "repeats TC-1"), ("ko", "TC-1와(과) 중복")])
def test_pasted_text_as_a_table(language, words):
    rows = [*ROWS, ["TC-3", *LOGIN[1:]], ["TC-4", "\x1b[31m", "a", "b"]]
    done = run("-", "--lang", language, pasted=as_text(rows, "\t"))
    assert words in done.stdout
    assert "steps=Steps" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-"], "--column 'expected=Expected Mail'"),
        (["-", "--column", "colour=Red"], "The fields are: id,"),
        (["missing.csv"], "missing.csv cannot be read"),
    ],
)
def test_bad_input(arguments, words):
    done = run(*arguments, "--json", pasted=UNCLEAR)
    assert done.exit_code == 2
    assert words in json.loads(done.stdout)["error"]


def test_a_field_may_be_given_several_columns():
    options = ["--column", "expected=Expected Result", "--column", "expected=Expected Mail"]
    done = run("-", "--json", *options, pasted=UNCLEAR)
    assert len(json.loads(done.stdout)["cases"][0]["expected"]) == 2


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_terminal_is_asked(tmp_path, monkeypatch):
    (file := tmp_path / "a.csv").write_text(UNCLEAR)
    monkeypatch.setattr(sys, "stdin", Terminal("9\n2\n"))
    monkeypatch.setattr(sys, "stderr", screen := Terminal())
    loaded = load(str(file), None, None, Language.EN)
    assert loaded.sheet.cases[0].expected == ["Mail sent"]
    assert (loaded.choices.columns, loaded.path) == ({"expected": "Expected Mail"}, file)
    assert "Next time, add: --column 'expected=Expected Mail'" in screen.getvalue()
    with pytest.raises(UnclearMapping):  # at the end of the input
        load(str(file), None, None, Language.EN)
