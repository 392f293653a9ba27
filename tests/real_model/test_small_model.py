"""`make test-model`: the coach and the designer on a real, very weak model behind a real server."""

import os
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.arena import Arena, ok
from tests.coach.test_feedback import SLOPPY
from tests.designer.drafts import GOAL
from tests.entrypoints.doubling import eventually
from tests.homes import on_a_laptop
from tests.loopback import free_port

MODEL = os.environ.get("MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
SERVER = Path(__file__).parents[2] / "build/model-server/bin/transformers"


@pytest.fixture(scope="module")
def base_url():
    port = free_port()
    options = ["--host=127.0.0.1", f"--port={port}", "--dtype=float32"]

    def is_up():
        assert server.poll() is None, "the model's server ended"
        try:
            return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with subprocess.Popen([SERVER, "serve", MODEL, *options]) as server:
        try:
            eventually(is_up)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


@pytest.fixture
def arena(base_url, judge, tmp_path):
    with on_a_laptop(tmp_path) as storage:
        arena = Arena(storage, judge)
        arena.configure(model_url=base_url, model_name=MODEL, model_timeout=900)
        yield arena


def tokens_on(purpose, admin):
    """The model really answered, or a dead server would pass for a weak model."""
    return sum(day["by_purpose"].get(purpose, 0) for day in admin.read("/api/admin/model")["usage"])


def test_the_feedback_is_useful_whatever_the_model_says(arena):
    admin = arena.person("admin")
    admin.draft()
    admin.publish()
    page = arena.person().graded(SLOPPY)
    feedback = page["feedback_json"]
    print(page["feedback_source"], feedback)

    assert tokens_on("feedback", admin) > 500
    assert (page["score"], page["feedback_source"] in ("judge", "model")) == (30, True)
    assert feedback["summary"].startswith("Your tests caught 0 of 2 bugs.")
    assert "In test_runs, assert exactly what fee(10) does." in feedback["suggested_tests"]
    assert "HIDDEN" not in str(page)


def test_a_design_ends_in_a_proved_draft_or_an_honest_refusal(arena):
    admin = arena.person("admin")
    goal = GOAL | {"goal": "Boundary values, on a function that says if a person is an adult."}
    answer = admin.post("/api/admin/problems/ai-generate", json=goal)
    print(answer.status_code, answer.text)

    assert tokens_on("design", admin) > 500
    if answer.status_code == 422:
        assert answer.json()["detail"].startswith(("No draft could be", "The model's answers"))
    else:
        ok(admin.post("/api/admin/problems", json=ok(answer)), 201)
        assert admin.publish(answer.json()["slug"])["status"] == "published"
