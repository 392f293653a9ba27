"""`qa-arena assessment`, against a server on the loopback address."""

import json
import shlex
import threading
from wsgiref.simple_server import WSGIRequestHandler, make_server

import pytest
from typer.testing import CliRunner

from qa_arena.entrypoints.cli import build_app
from tests.fee_problem import HALF, WRONG
from tests.homes import laptop_only

from .people import in_minutes

pytestmark = laptop_only


class _Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def run(arena, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "half.py").write_text(HALF)
    (tmp_path / "wrong.py").write_text(WRONG)
    server = make_server("127.0.0.1", 0, lambda *call: arena.site(*call), handler_class=_Quiet)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

    def run(person, line, code=0):
        variables = {
            "QA_ARENA_SERVER": f"http://127.0.0.1:{server.server_port}",
            "QA_ARENA_TOKEN": person.headers["Authorization"].removeprefix("Bearer "),
            "QA_ARENA_LANG": "en",
            "XDG_CONFIG_HOME": str(tmp_path),
        }
        arguments = ["assessment", *shlex.split(line)]
        done = CliRunner().invoke(
            build_app("assessment"), arguments, env=variables, catch_exceptions=False
        )
        assert done.exit_code == code, done.output
        return json.loads(done.stdout) if "--json" in line else done.output

    with server:
        yield run
        server.shutdown()


def test_an_assessment_from_its_making_to_its_deletion(arena, organiser, receiver, run):
    arena.configure(allowed_hosts=receiver.host)
    boss, kim = organiser.person, arena.person()
    terms = f"--problem fee --minutes 30 --opens {in_minutes(0)} --closes {in_minutes(90)}"
    id = run(boss, f"create Screening {terms} --json")["id"]
    assert "1 attempts" in run(boss, f"change {id} --attempts 1")
    assert run(boss, f"show {id} --json")["duration_minutes"] == 30
    assert id in run(boss, "list")
    secret = run(boss, f"webhook {id} {receiver.url} --json")["secret"]
    who = run(boss, f"invite {id} 김민수 --json")["candidate_id"]
    run(boss, f"extend {id} {who} 5")

    assert "35 minutes" in run(kim, f"join {run(boss, f'relink {id} {who}')}")
    assert "35 min 0 s are left" in run(kim, f"start {id}")
    assert "배송비" in run(kim, f"problem {id} fee --lang ko")
    assert "3 == 99" in run(kim, f"submit {id} wrong.py --problem fee --trial", code=1)
    assert run(kim, f"submit {id} half.py --problem fee") == "Score: 65\n"
    assert "no attempts left" in run(kim, f"submit {id} half.py --problem fee", code=2)
    assert run(kim, f"finish {id} --json")["score"] == 65
    assert "It is over." in run(kim, "status")

    assert run(boss, f"report {id}").splitlines()[1].split()[:4] == [
        "1",
        "김민수",
        "finished",
        "65",
    ]
    assert "1,김민수," in run(boss, f"report {id} --csv")
    assert "SUCCESS" in run(boss, f"attempts {id} {who}")
    assert "no such submission" in run(boss, f"regrade {id} nothing", 2)
    run(boss, f"announce {id} {who}")
    assert [message.is_signed_with(secret) for message in receiver.messages] == [True, True]
    for line in (f"webhook {id} off", f"remove {id} {who}", f"delete {id}"):
        run(boss, line)
    assert run(boss, "list --json") == {"items": []}


@pytest.mark.parametrize(
    ("level", "suite", "words"),
    [
        ("nothing", "wrong.py", "does not show results"),
        ("outcomes", "half.py", "Bug 2: missed"),
        ("diffs", "half.py", "+    return 0 if total > limit"),
    ],
)
def test_submit_says_what_is_disclosed_and_its_exit_code_no_more(
    organiser, run, level, suite, words
):
    organiser.set(disclosure=level)
    assert words in run(organiser.started().person, f"submit {organiser.id} {suite} --problem fee")


def test_a_mistake_is_a_message(organiser, run):
    create = "create T --problem fee --minutes 30 --json --closes"
    assert "not a time" in run(organiser.person, f"{create} tomorrow", code=2)["error"]
    unread = run(organiser.person, f"{create} 2099-01-01 --instructions none.md", code=2)
    assert "cannot be read" in unread["error"]
