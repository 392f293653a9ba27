"""The docs' commands are typed into a shell, page by page, as a reader would."""

import os
import re
import shutil

import pytest
import typer.main

from qa_arena.entrypoints import cli
from qa_bench import _cli
from tests.bench.rig import broker_address

from .desk import Desk
from .pages import PAGES, ROOT, commands, simple_commands

_SERVED = ["qa-arena serve --data ./arena", "qa-arena login http://127.0.0.1:8000"]
_COMMITTED = [
    "git init -q -b main && git config user.name Reader && git config user.email r@example.com",
    "echo '*' > .gitignore && git add -f src tests pytest.ini && git commit -qm First",
    "git update-ref refs/remotes/origin/main HEAD",
]
_A_FAILURE = [
    *_SERVED,
    *_COMMITTED,
    "echo '<testsuite><testcase name=\"test_pays\"><failure/></testcase></testsuite>' > report.xml",
    "qa-arena history import report.xml --project shop",
]
_A_MISSING_P0 = [
    "pytest --junitxml=report.xml && qa-arena history import report.xml --project shop",
    "echo '- {id: INT-05, priority: P0}' > plan.yaml",
    "qa-arena history matrix plan.yaml --project shop",
]
_ALWAYS = re.compile(r"README|manual/(learner|author|qa-team|ops)")
# What a page takes for granted.
_BEFORE = {
    "docs/manual/learner.md": _SERVED[:1],
    "docs/manual/author.md": _SERVED[:1],
    "docs/manual/firmware.md": _SERVED[:1],
    "docs/api.md": _SERVED[:1],
    "docs/assessments.md": _SERVED[:1],
    "docs/coach.md": _SERVED,
    "docs/defects.md": _A_FAILURE,
    "docs/designer.md": _SERVED,
    "docs/flaky.md": _A_FAILURE,
    "docs/gate.md": [*_SERVED, *_COMMITTED, *_A_MISSING_P0],
    "docs/problems.md": _SERVED,
    "docs/repository.md": _COMMITTED,
    "docs/studio.md": [
        *_SERVED,
        "qa-arena project create shop && export QA_ARENA_PROJECT=shop",
        "qa-arena studio settings --url http://localhost:3000 --accounts accounts.yaml",
        f"head -4 {ROOT}/functions/qa_arena/sheets/_demo/shop/demo.csv > cases.csv",
        "qa-arena studio add cases.csv",
    ],
}


def can_run(command):
    """Not the commands that run or change this very checkout."""
    is_a_chore = re.match(r"make (test|format|openapi|coverage)|\.venv/bin/pytest", command.text)
    return not command.needs and not is_a_chore


def pages_to_run():
    for page in PAGES:
        if any(map(can_run, commands(page))):
            yield pytest.param(page, marks=[] if _ALWAYS.search(page) else pytest.mark.wide)


@pytest.mark.parametrize("page", [*pages_to_run()])
def test_a_pages_commands_work_in_their_order(page, tmp_path):
    runnable = [*filter(can_run, commands(page))]
    for program in ("curl", "jq", "git"):
        if any(f"{program} " in one.text for one in runnable) and not shutil.which(program):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This page needs {program}.")
    has_a_bench = any("bench enroll" in command.text for command in runnable)
    settings = {"QA_ARENA_BROKER": broker_address()} if has_a_bench else {}
    with Desk(tmp_path, **settings) as desk:
        for text, comment, *_ in [*((text, "") for text in _BEFORE.get(page, ())), *runnable]:
            code, output = desk.type(text)
            due = {int("exits with 1" in comment), *([0] if "unless" in comment else [])}
            assert code in due, f"{text}\n{output}"
            assert "Traceback" not in output, f"{text}\n{output}"


@pytest.fixture(scope="module")
def programs():
    apps = {"qa-arena": cli.build_app(), "qa-bench": _cli.build_app()}
    return {name: typer.main.get_command(app) for name, app in apps.items()}


def parse(command, words):
    """Raises on an unknown command or option, and on too many arguments. Nothing is run."""
    while below := getattr(command, "commands", None):
        if not words or words[0] == "--help":
            return
        command, words = below[words[0]], words[1:]
    context = command.context_class(command)
    _, left_over, _ = command.make_parser(context).parse_args(words)
    assert left_over == []


@pytest.mark.parametrize("page", PAGES)
def test_every_command_is_one_that_the_programs_take(page, programs):
    """Also those that need AWS or a board, and those in the middle of a sentence."""
    inline = re.findall(r"`((?:qa-arena|qa-bench|make) [^`]+)`", (ROOT / page).read_text())
    targets = re.findall(r"(?m)^([a-z][a-z -]*):", (ROOT / "Makefile").read_text())
    for text in [*inline, *(command.text for command in commands(page))]:
        for program, *words in simple_commands(text):
            if program == "make":
                assert {word for word in words if "=" not in word} <= {*" ".join(targets).split()}
            elif name := re.fullmatch(r"(?:.*/)?(qa-arena|qa-bench)", program):
                parse(programs[name[1]], words)


@pytest.mark.parametrize("words", ["grade a.py --problme x", "history flakey", "gate now"])
def test_a_wrong_command_would_be_noticed(words, programs):
    with pytest.raises(Exception, match=r"problme|flakey|now"):
        parse(programs["qa-arena"], words.split())
