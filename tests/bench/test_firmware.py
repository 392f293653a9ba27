"""The firmware through its ports, on both interpreters, beyond what the bundled checks ask."""

import json
import socket
from urllib.parse import urlsplit

import httpx
import pytest
from websockets.sync.client import connect

from qa_bench._desk import opened
from qa_bench._simulator import simulated
from tests.bench.interpreters import BOTH, program_for
from tests.bench.test_firmware_rules import compiled, on


@pytest.fixture(params=BOTH)
def simulation(request):
    with simulated(micropython=program_for(request.param)) as running:
        yield running


@pytest.fixture
def board(simulation):
    with opened({"board": simulation.config}, simulation.image) as devices:
        yield devices["board"]


def raw(simulation, request):
    with socket.create_connection(("127.0.0.1", urlsplit(simulation.config.url).port), 5) as line:
        line.sendall(request)
        with line.makefile("rb") as answer:
            return int(answer.readline().split()[1])


def test_the_console_mends_typing_and_explains_mistakes(board):
    board.write("statuz\x7fs\n")
    assert board.expect(r"OK step=(\w+)")[1] == "STEP_U_SON_PROTO"
    assert str(board.command("led puzzle")) == "ERR usage: led ZONE #RRGGBB PATTERN"
    assert str(board.command("led puzzle red solid")) == "ERR color should be like #FF0000"
    assert str(board.command("audio pause")) == "ERR nothing is playing"
    assert str(board.command("status" + " " * 300 + "x")).startswith("ERR a line has 256")
    assert "transition EVENT" in board.command("help")


def test_each_mistake_in_a_request_has_its_status(board):
    def move(**fields):
        return board.http("transition", json={"event_type": "button", "event_name": "X"} | fields)

    assert board.http("GET", "/api/nothing").status_code == 404
    assert board.http("GET", "/api/led").headers["allow"] == "POST"
    assert board.http("led", json=[]).status_code == 400
    assert board.http("puzzle", json={"id": "a b", "state": "locked"}).status_code == 400
    assert board.http("audio", json={"src": "/audio/a.mp3", "vol": 101}).status_code == 400
    assert board.http("status", headers={"Origin": "http://other.invalid"}).status_code == 403
    assert move().status_code == move(target="NOWHERE").status_code == 409
    assert move(target="STEP_COFFRE_OPEN").json() == {"step": "STEP_COFFRE_OPEN"}


def test_a_request_too_many_is_told_when_to_come_back(simulation):
    with httpx.Client(trust_env=False) as client:
        answers = (client.get(f"{simulation.config.url}/api/status") for _ in range(100))
        refusal = next(answer for answer in answers if answer.status_code != 401)
    assert (refusal.status_code, refusal.headers["retry-after"]) == (429, "1")


def test_what_is_not_http_is_refused_and_the_server_goes_on(simulation, board):
    post = (
        f"POST /api/led HTTP/1.1\r\nAuthorization: Bearer {simulation.config.secret}\r\n".encode()
    )
    assert raw(simulation, b"\xff\xfe\r\n\r\n") == 400
    assert raw(simulation, post + b"Content-Length: -1\r\n\r\n") == 400
    assert raw(simulation, post + b"Transfer-Encoding: chunked\r\n\r\n") == 411
    assert raw(simulation, post + b"X: " + b"a" * 5000) == 431
    assert board.http("led", json={"zone": "all", "color": "#ffffff"}, pad_to=1 << 20)


def test_a_scenario_of_500_steps_is_loaded_and_its_timers_fire(board):
    steps = [{"id": f"S{n}", "transitions": [on("GO", f"S{n + 1}")]} for n in range(500)]
    start = {"id": "A", "transitions": [on("WAIT", "끝", "timer", after_ms=50)]}
    slow = {"id": "끝", "transitions": [on("SLOW", "S0", "timer", after_ms=10**8)]}
    scenario = compiled(steps=[start, slow, *steps, {"id": "S500"}])
    assert board.http("scenario", json=scenario).json() == {"step": "A"}
    board.expect("step=끝")
    fired = board.http("transition", json={"event_type": "timer", "event_name": "SLOW"})
    assert fired.json() == {"step": "S0"}


def test_the_websocket_tells_of_changes_and_answers_pings(simulation, board):
    address = simulation.config.url.replace("http", "ws") + "/api/events"
    token = {"Authorization": f"Bearer {simulation.config.secret}"}
    for _ in range(5):  # more than there is room for, unless a closed one gives up its place
        with connect(address, additional_headers=token, proxy=None) as events:
            assert events.ping(b"there?").wait(5)
            board.http("puzzle", json={"id": "P" * 150, "state": "unlocked"})
            told = json.loads(events.recv(5))
            assert told == {"event": "puzzle", "id": "P" * 150, "state": "unlocked"}


def test_an_update_that_does_not_match_its_hash_is_not_booted(board):
    assert board.http("update", content=b"image", headers={"X-Sha256": "0" * 64}).status_code == 400
    large = board.http("update", pad_to=300_000, headers={"X-Sha256": "0" * 64})
    assert large.status_code == 413
    assert board.http("status").json()["image"] == ""
