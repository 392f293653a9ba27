"""Every route and job of competitions, through the stack's functions and their policies."""

import pytest

from qa_arena.accounts import create_token
from qa_arena.backends import Role
from tests.arena import ok
from tests.competitions.contest import done, ids
from tests.competitions.tour import Tour, answer_as_a_model, play_arena
from tests.model_server import model_server as model_server

from .operator import operated, publish_unchecked


@pytest.fixture
def deployment(deploy, development, model_server):
    """This stack sends mail."""
    return deploy(development, QA_ARENA_ALLOWED_HOSTS=model_server.url.removeprefix("http://"))


def test_every_route_and_job_works_with_its_functions_rights(aws, model_server):
    admin, home = publish_unchecked(aws), operated(aws).home
    ok(admin.put("/api/admin/model", json=model_server.choice()))
    model_server.plays(answer_as_a_model)

    def person(role):
        return aws.visitor(create_token(home, Role(role), None, "test"))

    tour = Tour(person, aws.visitor(), settle=aws.wait_until_idle)
    assert ids(tour.play()["winners"]) == ["1", "5"]
    play_arena(person, settle=aws.wait_until_idle)

    ok(admin.post(f"/api/admin/users/{tour.mentor.person.id}/erasure"), 202)
    aws.wait_until_idle()
    assert "mentor" not in {one["part"] for one in tour.boss.read("/people")["staff"]}
    done(tour.root.delete(""))
    aws.wait_until_idle()
    assert aws.front.untried("competitions") == []
    assert {one["status"] for one in aws.executions()} == {"SUCCEEDED"}
