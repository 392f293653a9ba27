"""The parts of the firmware that touch no board."""

import ast
import hashlib
import subprocess
from pathlib import Path

import pytest

import qa_bench
from qa_bench.firmware import inputs
from qa_bench.firmware.guard import Guard
from qa_bench.firmware.inputs import Refusal
from qa_bench.firmware.scenario import SCHEMA, Scenario
from qa_bench.firmware.web import Request
from tests.bench.interpreters import micropython

PACKAGE = Path(qa_bench.__file__).parent


def on(name, target, kind="button", **more):
    return {"event_type": kind, "event_name": name, "target_step_id": target, **more}


def compiled(*transitions, **changes):
    steps = [{"id": "A", "transitions": [*transitions]}, {"id": "B"}, {"id": "C"}]
    return {"schema_version": SCHEMA, "scenario": {"entry_step_id": "A"}, "steps": steps} | changes


def first_step(*transitions):
    return Scenario(compiled(*transitions)).steps["A"]


def request_with(header):
    return Request(f"GET / HTTP/1.1\r\n{header}".encode())


def test_the_lowest_priority_wins_and_then_the_first():
    step = first_step(
        on("GO", "A", priority=5), on("GO", "B", priority=1), on("GO", "C", priority=1)
    )
    assert step.transition_on("button", "GO").target == "B"


@pytest.mark.parametrize(("kind", "name"), [("button", "go"), ("serial", "GO"), ("button", "GO ")])
def test_an_event_must_match_exactly(kind, name):
    assert first_step(on("GO", "B")).transition_on(kind, name) is None


def test_the_earliest_timer_fires_even_when_the_tick_is_late():
    late, early = on("L", "B", "timer", after_ms=30), on("E", "C", "timer", after_ms=20, priority=9)
    step = first_step(on("GO", "A"), late, early)
    assert step.timer_due(19) is None
    assert step.timer_due(20).target == step.timer_due(50).target == "C"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        (compiled(schema_version="v0"), "schema_version"),
        (compiled(scenario=[]), "scenario should be"),
        (compiled(steps=[]), "no step A"),
        (compiled(steps=["A"]), "list of objects"),
        (compiled(steps=[{"id": "A"}, {"id": "A"}]), "same id"),
        (compiled(steps=[{"id": "A\r\nOK"}]), "id should be"),
        (compiled(on("GO", "NOWHERE")), "no step NOWHERE"),
        (compiled(on("GO", "B", "shout")), "event_type"),
        (compiled(on("GO", "B", priority=True)), "priority"),
        (compiled(on("GO", "B", "timer", after_ms=-1)), "after_ms"),
    ],
)
def test_an_unsound_scenario_is_refused_with_the_reason(fields, reason):
    with pytest.raises(Refusal, match=reason):
        Scenario(fields)


@pytest.mark.parametrize(
    "path", ["/audio/", "/audio//a", "/audio/.a", "/audio/a/../b", "/audios/a", "/audio/é", 7]
)
def test_an_audio_path_is_a_plain_name_under_its_folder(path):
    assert inputs.audio_path({"src": "/audio/act-1/hint_01.mp3"})
    with pytest.raises(Refusal):
        inputs.audio_path({"src": path})


def test_json_may_be_nested_sixteen_deep():
    assert inputs.json_object(b'{"a":' + b"[" * 15 + b"]" * 15 + b"}")
    with pytest.raises(Refusal, match="nested"):
        inputs.json_object(b'{"a":' + b"[" * 16 + b"]" * 16 + b"}")


def test_ten_requests_a_second_go_on_for_ever_and_eleven_do_not():
    def send(per_second):
        guard = Guard("", [])
        for number in range(1000):
            guard.count(number * 1000 // per_second)

    send(10)
    with pytest.raises(Refusal, match="10 requests a second"):
        send(11)


@pytest.mark.parametrize("digest", ["", hashlib.sha256(b"").hexdigest()])
def test_a_board_with_no_token_lets_nobody_in(digest):
    with pytest.raises(Refusal, match="bearer token"):
        Guard(digest, []).authenticate(request_with("Authorization: Bearer "))


def test_the_simulated_board_has_every_function_of_the_real_one():
    def functions(file):
        nodes = ast.walk(ast.parse((PACKAGE / file).read_text()))
        found = (node for node in nodes if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef))
        return {(one.name, ast.unparse(one.args)) for one in found if one.name[0] != "_"}

    real, simulated = functions("firmware/board.py"), functions("_simulator/inside/board.py")
    assert real == simulated - {("brown_out", "")}


def test_micropython_compiles_the_real_board():
    program = "import sys; compile(open(sys.argv[1]).read(), 'board.py', 'exec')"
    command = [micropython(), "-c", program, PACKAGE / "firmware/board.py"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
