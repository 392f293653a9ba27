"""`qa-arena demo`, read back through the API as the admin whom it names."""

import re
import signal
import subprocess

import httpx
import psutil
import pytest

from qa_arena.backends._mosquitto import find_mosquitto
from qa_arena.entrypoints.demo.folder import demo_folder
from qa_arena.entrypoints.server import CannotServe, alone_in
from qa_arena.judge import BadInput
from qa_arena.language import Language
from tests.shell import COMMAND, environment, write


def test_every_part_is_filled_and_ctrl_c_leaves_nothing(tmp_path, tmp_path_factory):
    temporary = tmp_path_factory.mktemp("t")  # short, since sockets are made in it
    variables = environment(
        TMPDIR=str(temporary),
        QA_ARENA_WORKERS="1",
        QA_ARENA_TIME_LIMIT="600",
        QA_ARENA_DATA=str(tmp_path / "mine"),
        QA_ARENA_PUBLIC_URL="http://localhost:1",
    )
    command = [COMMAND, "demo", "--port=0", "--lang=en"]
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as demo:
        try:
            said = ""
            while "Ctrl-C" not in said and (line := demo.stdout.readline()):
                said += line
            started = psutil.Process(demo.pid).children(recursive=True)
            read_back(said)
        finally:
            demo.send_signal(signal.SIGINT)
    assert demo.returncode == 0
    assert started
    assert [one for one in psutil.wait_procs(started, 10)[1] if one.status() != "zombie"] == []
    assert [*temporary.iterdir(), *tmp_path.iterdir()] == []


def read_back(said):
    assert "Ctrl-C" in said, said
    assert "not finished" not in said, said
    address, login, password = re.search(r"(\S+)/sign-in as (\w+), .* (\w+)\n", said).groups()
    assert address.startswith("http://127.0.0.1:")
    with httpx.Client(base_url=f"{address}/api", timeout=120, trust_env=False) as admin:
        entered = admin.post("/v1/auth/sign-in", json={"login": login, "password": password})
        admin.headers["Authorization"] = f"Bearer {entered.json()['token']}"

        def get(path):
            return admin.get(path).raise_for_status().json()

        def listed(pattern):
            return re.search(re.escape(address) + pattern, said)[1]

        read_practice(get, listed)
        read_history(get)
        read_runs(get, listed)
        read_competitions(get, listed)
        assert get("/admin/audit?action=result.lock")["items"]


def read_practice(get, listed):
    board = [row["username"] for row in get("/v1/leaderboard")["items"]]
    assert (board[0], sorted(board)) == ("learner1", ["admin", "learner1", "learner2", "learner3"])
    own = get("/v1" + listed(r"(/submissions/\S+)"))
    assert own["username"] == "admin"
    assert 0 < own["killed_mutants"] < own["total_mutants"]
    assert own["feedback_json"]["weaknesses"]
    rows = get(listed(r"(/admin/assessments/\S+)") + "/report")["candidates"]
    first, second, third = sorted(rows, key=lambda row: row["name"])
    assert first["score"] == 100 > second["score"] > 0
    assert third["started_at"] is None


def read_history(get):
    project = "/v1/projects/generated-history"
    found = {one["status"]: one["test"] for one in get(f"{project}/findings")["items"]}
    assert sorted(found) == ["broken", "flaky"]
    assert [one["test"] for one in get(f"{project}/defects")["items"]] == [found["broken"]]
    assert len(get(f"{project}/matrix")["tests"]) == 10
    checks = get(f"{project}/gate")["checks"]
    assert {one["key"] for one in checks if one["status"] == "blocked"} == {
        "p0:INT-03",
        "pass-rate",
    }


def read_runs(get, listed):
    sheet = get("/v1/projects/corner-shop/sheet-runs/" + listed(r"\S+/studio/runs/(\S+)"))
    verdicts = {one["id"]: one["verdict"] for one in sheet["outcomes"]}
    assert (len(verdicts), verdicts["DEMO-1"], verdicts["DEMO-5"]) == (6, "pass", "fail")
    if find_mosquitto():
        run = get("/v1/projects/simulated-door/bench-runs/" + listed(r"\S+/benches/runs/(\S+)"))
        assert run["verdict"]["outcome"] == "failed"
        assert run["verdict"]["counts"]["passed"] >= 5


def read_competitions(get, listed):
    assert get("/v1" + listed(r"(/competitions/\w+)/results"))["status"] == "finished"
    stage = get("/v1" + listed(r"(/competitions/\w+/rounds/\S+)") + "/stage")
    assert stage["is_audience_open"]


@pytest.mark.parametrize("name", ["store.sqlite", "notes.txt", "demo.txt"])
def test_a_folder_of_other_things_is_left_as_it_is(tmp_path, name):
    write(tmp_path, {name: "mine"})
    with pytest.raises(BadInput, match="other than a demo"), demo_folder(tmp_path, Language.EN):
        pass
    assert {one.name: one.read_text() for one in tmp_path.iterdir()} == {name: "mine"}


def test_an_earlier_demo_is_replaced_unless_it_is_served_or_has_company(tmp_path, monkeypatch):
    monkeypatch.setattr("qa_arena.entrypoints.server._LOCK_SECONDS", 0)
    store, notes = tmp_path / "store.sqlite", tmp_path / "notes.txt"
    with demo_folder(tmp_path, Language.EN):
        store.touch()
    with alone_in(tmp_path), pytest.raises(CannotServe), demo_folder(tmp_path, Language.EN):
        pass
    notes.touch()
    with pytest.raises(BadInput, match="other than a demo"), demo_folder(tmp_path, Language.EN):
        pass
    assert store.exists()
    notes.unlink()
    with demo_folder(tmp_path, Language.EN):
        assert not store.exists()
