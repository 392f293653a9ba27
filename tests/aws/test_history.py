"""Every route and job of projects, history and benches, with its function's rights."""

from datetime import timedelta
from functools import partial

import pytest

from qa_arena import bench_messages as messages
from qa_arena.backends import now
from tests.arena import ok
from tests.bench.stand_in import StandIn, result_of, uploaded
from tests.history.github import GitHub
from tests.history.team import Team
from tests.loopback import serving

from . import iot


@pytest.fixture(scope="module")
def github_url():
    with serving(GitHub()) as url:
        yield url


@pytest.fixture(scope="module")
def deployment(deploy, development, github_url):
    return deploy(development, QA_ARENA_ALLOWED_HOSTS=github_url.removeprefix("http://"))


def test_every_route_and_job_works_with_its_functions_rights(aws, github_url):
    admin, other = aws.visitor(aws.token("admin")), aws.visitor(aws.token("learner"))
    team, username = Team.founded_by(admin, "가게"), other.read("/api/v1/me")["username"]
    ok(team.put(f"/members/{username}", role="viewer"))
    ok(team.delete(f"/members/{username}"))
    ok(team.put(f"/members/{username}", role="viewer"))
    assert other.read_all("/api/v1/projects")[0]["name"] == "가게"
    issued = ok(team.post("/tokens", name="ci"), 201)
    ci = Team(aws.visitor(issued["token"]), "가게")

    team.plan("- {id: A-1, priority: P0}", "plan.yaml")
    team.plan("|ID|Priority|\n|-|-|\n|A-1|P1|", "plan.md")
    team.rule(min_pass_rate=90)
    piece = ok(ci.post("/pieces", base64="PHRlc3RzdWl0ZT4="), 201)["id"]  # <testsuite>
    rest = "PHRlc3RjYXNlLz48L3Rlc3RzdWl0ZT4="
    ok(ci.post("/runs", files=[{"name": "r", "pieces": [piece], "base64": rest}]), 201)
    ci.run({"test_a_1": "F", "test_b": "R"})
    assert team.statuses() == {"suite::test_a_1": "broken", "suite::test_b": "flaky"}

    until = (now() + timedelta(days=1)).date().isoformat()
    ok(team.put("/quarantine", test="test_b", owner="Pay", reason="It races.", until=until))
    ok(team.post("/quarantine/release", test="test_b"))
    waiver = ok(team.post("/waivers", check="pass-rate", commit="c1", reason="Known."), 201)
    assert ci.blocks() == {}
    ok(ci.post("/releases", name="v1"), 201)
    ok(team.post("/defects", test="test_a_1", severity="low"), 201)
    ok(team.put("/defects/1", status="acknowledged"))
    export = {"repository": "acme/shop", "token": GitHub.TOKEN, "api_url": github_url}
    assert ok(team.post("/defects/1/export", **export))["issue_url"]
    pages = "members tokens runs runs/2 runs/2/results dashboard grid matrix rules releases"
    for page in [*pages.split(), "waivers", "quarantine", "defects", "defects/1"]:
        team.read(f"/{page}")
    team.read("/test", name="test_b")

    ok(team.post("/runs/1/removal"))
    for path in (f"/waivers/{waiver['id']}", "/matrix", f"/tokens/{issued['id']}"):
        ok(team.delete(path))
    ok(admin.post(f"/api/admin/users/{other.id}/erasure"), 202)
    aws.wait_until_idle()
    team.read("")
    ok(team.delete(), 202)
    aws.wait_until_idle()
    assert aws.front.untried("projects", "history") == []
    assert sum(aws.functions["steps"].metric("FailedJobs")) == 0


def test_every_route_and_message_of_benches_works_with_its_functions_rights(aws):
    team = Team.founded_by(aws.visitor(aws.token("learner")), "firmware")
    ci = Team(
        aws.visitor(ok(team.post("/tokens", name="ci", role="tester"), 201)["token"]), "firmware"
    )
    enrol = partial(StandIn, team, partial(iot.publish, aws), partial(iot.received, aws))
    bench, orphan = enrol(name="연구실").beat(), enrol(name="orphan")
    assert bench.identity["host"].endswith(".amazonaws.com")

    run = ok(ci.post("/bench-runs", suite="checks", firmware=uploaded(ci, b"\xe9image")), 202)
    assert [order.run for order in bench.heard("start")] == [run["id"]]
    bench.send(messages.Fetch(run=run["id"], index=0))
    assert [chunk.data for chunk in bench.heard("chunk")] == [b"\xe9image"]
    assert not bench.finish(run["id"], result_of("passed", flashed=run["image"]["sha256"])).refusal
    assert ci.read(f"/bench-runs/{run['id']}")["verdict"]["outcome"] == "passed"
    assert [one["counts"]["passed"] for one in ci.read("/runs")["items"]] == [1]
    for page in ("", f"/{run['id']}/report", f"/{run['id']}/cases/1"):
        ci.read(f"/bench-runs{page}")

    def answer(topic, content):
        if (command := messages.DOWN.validate_json(content)).kind == "command":
            bench.send(messages.Answered(id=command.id, answer=messages.Answer(reply=["OK"])))

    aws.account.on_publish = answer
    lease = f"/leases/{ok(ci.post('/leases'), 201)['id']}"
    command = {"id": "0" * 32, "device": "a", "action": {"do": "send", "text": "status"}}
    assert ok(ci.post(f"{lease}/commands", **command))["answer"]["reply"] == ["OK"]
    assert ci.read("/benches/연구실/devices/a/output")["answer"]
    waiting = ok(ci.post("/bench-runs", suite="checks"), 202)
    ok(ci.put(lease))
    ok(ci.delete(lease))
    ok(ci.post(f"/bench-runs/{waiting['id']}/stop"))
    aws.sweep("bench_link")
    assert ci.read("/benches")["items"][1]["devices"][0]["held_by"]["id"] == waiting["id"]
    ok(team.delete("/benches/연구실"))
    ok(team.delete(), 202)
    orphan.beat()
    certificates = aws.account.client("iot", "creator").list_certificates()["certificates"]
    assert [one["status"] for one in certificates] == ["REVOKED"] * 2
    assert aws.front.untried("benches") == []
