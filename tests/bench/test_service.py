"""The service's side, in both homes, with messages that are lost, repeated, late and forged."""

import hashlib
import random
from dataclasses import replace
from functools import partial

import pytest

from qa_arena import bench_messages as messages
from qa_arena import benches
from qa_arena.bench_messages import Answer, CaseResult, RunResult, Sample
from qa_arena.entrypoints.wsgi import Site
from tests.arena import ok, refused
from tests.bench.stand_in import StandIn, Wire, device, result_of, signing_request, uploaded
from tests.history.team import Team, events
from tests.homes import laptop_only


@pytest.fixture
def team(arena):
    arena.home = replace(arena.home, link=Wire())
    arena.site = Site(arena.home)
    return Team.founded_by(arena.person())


@pytest.fixture
def enrol(arena, team):
    return partial(
        StandIn, team, partial(benches.receive, arena.home), arena.home.link.sent.__getitem__
    )


@pytest.fixture
def bench(enrol):
    return enrol().beat()


def start(team, **body):
    return ok(team.post("/bench-runs", **{"suite": "checks", "commit": "c1"} | body), 202)["id"]


def state(team, run):
    view = team.read(f"/bench-runs/{run}")
    verdict = view["verdict"]
    return (verdict["ending"], verdict["outcome"]) if verdict else view["status"]


def test_a_run_gets_its_image_in_chunks_and_lands_in_history_once(team, bench, admin):
    image = random.Random(1).randbytes(600_000)
    sha256, run = hashlib.sha256(image).hexdigest(), start(team, firmware=uploaded(team, image))
    [order] = bench.heard("start")
    assert (order.devices, order.firmware.sha256, order.firmware.size) == (["a"], sha256, 600_000)
    for index in range(17):  # those past its end are empty
        bench.send(messages.Fetch(run=run, index=index))
    assert b"".join(chunk.data for chunk in bench.heard("chunk")) == image

    heap = [
        Sample(device="a", name="heap", value=v, unit="KB", at=t) for t, v in enumerate([9, 5, 7])
    ]
    logs = (random.Random(n).randbytes(16_000).hex() for n in range(6))
    cases = [CaseResult(name=f"t::{n}", outcome="passed", log=log) for n, log in enumerate(logs)]
    cases[0].samples, cases[0].ids = heap, ["INT-01"]
    parts = bench.parts_of(run, RunResult(cases=cases, flashed=sha256))
    for part in [parts[0], *parts, *parts]:
        bench.send(part)
    assert [(one.index, one.refusal) for one in bench.heard("stored")][-2:] == [(0, ""), (1, "")]

    verdict = team.read(f"/bench-runs/{run}")["verdict"]
    assert (verdict["outcome"], verdict["flashed"]) == ("passed", sha256)
    assert verdict["figures"] == [{"name": "heap", "unit": "KB", "median": 7}]
    assert team.read(f"/bench-runs/{run}/report")["series"][0]["values"] == [9, 5, 7]
    assert team.read(f"/bench-runs/{run}/cases/2")["log"] == cases[1].log
    [recorded] = team.read("/runs")["items"]
    assert (recorded["uploads"], recorded["environment"]) == (1, "lab/a")
    team.plan("- {id: INT-01, priority: P0}", "plan.yaml")
    team.rule(budgets=["heap > 6 KB"])
    assert [reason.count("5 KB") for reason in team.blocks().values()] == [1]
    assert [event["new"]["flashed"] for event in events(admin, "bench.run-end")] == [sha256]


@laptop_only
def test_a_start_is_repeated_until_the_bench_has_it_and_never_after(team, bench):
    run = start(team)
    assert [order.run for order in bench.beat().heard("start")] == [run, run]
    assert bench.beat(run).heard("start") == []
    bench.beat(number=1)  # overtaken
    assert state(team, run) == "running"
    bench.boot = "1" * 32  # with its spool wiped
    assert bench.beat().heard("start") == []
    assert state(team, run) == ("lost", "error")


def test_a_silent_bench_loses_its_run_and_its_late_result_still_counts(clock, arena, team, bench):
    bench.beat(run := start(team))
    bench.send(messages.Gone(boot="f" * 32))  # of an earlier connection
    assert team.read("/benches")["items"][0]["is_online"]
    clock.seconds += 299
    benches.sweep(arena.home)
    assert team.read(f"/bench-runs/{run}")["is_bench_away"]
    clock.seconds += 2
    benches.sweep(arena.home)
    assert (state(team, run), bool(team.blocks())) == (("lost", "error"), True)
    assert not bench.finish(run, result_of("passed")).refusal
    assert (state(team, run), team.blocks()) == (("finished", "passed"), {})


@laptop_only
@pytest.mark.parametrize(
    ("result", "outcome"),
    [
        (result_of("passed", "failed", "error"), "failed"),
        (result_of("passed", "error"), "error"),
        (result_of("passed", fault="It broke off."), "error"),
        (result_of("skipped"), "error"),
        (result_of(), "error"),
        (b"not gzip", "error"),
        (result_of("passed").packed()[:-9], "error"),
    ],
)
def test_what_has_not_passed_blocks_the_gate(team, bench, result, outcome):
    team.run({"test_unit": "P"})
    bench.finish(run := start(team), result)
    assert (state(team, run), bool(team.blocks())) == (("finished", outcome), True)


@laptop_only
def test_passes_on_another_image_are_no_passes(team, bench):
    bench.finish(run := start(team, firmware=uploaded(team, b"new")), result_of("passed"))
    assert (state(team, run), bool(team.blocks())) == (("finished", "error"), True)


@laptop_only
def test_a_pass_on_one_device_does_not_clear_a_failure_on_another(team, enrol):
    bench = enrol(devices="ab").beat()
    bench.finish(start(team, want={"devices": ["a"]}), result_of("failed"))
    bench.finish(start(team, want={"devices": ["b"]}), result_of("passed"))
    assert team.blocks()


@laptop_only
def test_a_bench_has_no_say_in_anothers_run(team, bench, enrol):
    run = start(team, firmware=uploaded(team, b"secret"))
    other = enrol(name="other").beat()
    other.send(messages.Fetch(run=run, index=0))
    assert other.heard("chunk") == []
    assert other.finish(run, result_of("passed")).refusal
    assert state(team, run) == "running"


def test_runs_and_consoles_take_turns_and_leases_expire(clock, arena, team, bench):
    lease = ok(team.post("/leases"), 201)
    first, second, third = start(team), start(team), start(team, queue_minutes=1)
    assert [claim["id"] for claim in team.read("/benches")["waiting"]] == [first, second, third]
    clock.seconds += 40
    assert ok(team.put(f"/leases/{lease['id']}"))["devices"] == ["a"]
    clock.seconds += 40
    assert bench.beat().heard("start") == []
    assert state(team, third) == ("expired", "error")
    assert ok(team.post(f"/bench-runs/{first}/stop"))["verdict"]["ending"] == "stopped"
    clock.seconds += 21
    assert refused(team.post(f"/leases/{lease['id']}/commands", **COMMAND)) == (404,)
    benches.sweep(arena.home)
    assert [order.run for order in bench.heard("start")] == [second]
    assert ok(team.post("/leases"), 201)["position"] == 1
    assert [run["run_id"] for run in team.read("/runs")["items"]] == [f"bench-{third}"]


@laptop_only
def test_a_run_that_never_got_a_device_blocks_the_gate_until_one_does(clock, team, bench):
    team.run({"test_unit": "P"})
    ok(team.post("/leases"), 201)
    start(team, queue_minutes=1)
    clock.seconds += 50
    ok(team.post("/leases"), 201)
    clock.seconds += 70
    bench.beat()
    assert team.blocks()
    bench.finish(start(team), result_of("passed"))
    assert team.blocks() == {}


@laptop_only
def test_a_run_that_its_bench_never_begins_ends(clock, team, bench):
    run = start(team)
    for _ in range(2):
        assert state(team, run) == "running"
        clock.seconds += 160
        bench.beat()
    assert state(team, run) == ("lost", "error")


COMMAND = {"id": "a" * 32, "device": "a", "action": {"do": "request", "path": "/", "body": "_w=="}}


def test_a_command_has_one_id_and_a_deadline_and_its_answer_is_kept(clock, team, bench, enrol):
    path = f"/leases/{ok(team.post('/leases'), 201)['id']}/commands"
    clock.seconds += 45
    assert [ok(team.post(path, **COMMAND), 202) for _ in "12"] == [{"answer": None}] * 2
    first, again = bench.heard("command")
    assert (first.id, first.deadline, first.action.body) == (again.id, clock.seconds + 15, b"\xff")
    answer = Answer(response=messages.Response(statuses=[200], body=b"\xfe"))
    enrol(name="other").send(messages.Answered(id=first.id, answer=answer))
    ok(team.post(path, **COMMAND), 202)
    bench.send(messages.Answered(id=first.id, answer=answer))
    assert Answer.model_validate(ok(team.post(path, **COMMAND))["answer"]) == answer


@laptop_only
def test_a_lease_is_its_holders_and_for_its_devices(arena, team, enrol):
    enrol(devices="ab").beat()
    ci = Team(arena.visitor(ok(team.post("/tokens", name="ci", role="tester"), 201)["token"]))
    owners, theirs = (f"/leases/{ok(one.post('/leases'), 201)['id']}" for one in (team, ci))
    assert refused(ci.post(f"{owners}/commands", **COMMAND)) == refused(ci.delete(owners)) == (404,)
    assert refused(ci.post(f"{theirs}/commands", **COMMAND)) == (409, "device")
    too_large = {"do": "request", "path": "/", "body": "AAAA" * 40_000}
    assert refused(team.post(f"{owners}/commands", **COMMAND | {"action": too_large})) == (413,)
    ok(team.delete(theirs))


@laptop_only
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"suite": "../../evil"}, "suite: is not in the right form"),
        ({"suite": "ours"}, "not installed on a bench. They have: checks"),
        ({"want": {"bench": "attic"}}, "No such bench"),
        ({"want": {"tags": ["radio"]}}, "those names and tags"),
        ({"want": {"count": 2}}, "that many devices"),
        ({"want": {"count": 2, "devices": ["a"]}}, "the devices named are 1"),
        ({"over_the_air": True}, "needs a firmware image"),
        ({"firmware": {"name": "a", "pieces": ["0" * 32]}}, "a: One of its pieces is not there"),
        ({"firmware": {"name": "a"}}, "from one byte to 16 MB"),
        ({"firmware": {"name": "a", "base64": "QUJD"}}, "has not put `flash`"),
    ],
)
def test_a_run_that_could_never_start_is_refused_with_the_reason(team, enrol, body, words):
    enrol(devices=[device("a", allow=["console"])]).beat()
    assert words in team.post("/bench-runs", **{"suite": "checks"} | body).json()["detail"]


@laptop_only
def test_revoking_ends_a_benchs_runs_and_its_say(arena, team, bench, admin):
    run = start(team)
    assert refused(team.post("/benches", name="LAB", csr=signing_request())) == (409, "name")
    with_a_key = signing_request() + "-----BEGIN PRIVATE KEY-----\nAA\n-----END PRIVATE KEY-----"
    assert refused(team.post("/benches", name="new", csr=with_a_key)) == (422, "csr")
    ok(team.delete("/benches/lab"))
    assert (state(team, run), arena.home.link.expelled) == (("lost", "error"), [bench.client])
    bench.send(bench.parts_of(run, result_of("passed"))[0])
    assert state(team, run) == ("lost", "error")
    assert [event["old"] for event in events(admin, "bench.revoke")] == [{"bench": "lab"}]


@laptop_only
def test_a_removed_projects_bench_is_shut_out_and_nothing_is_left(arena, team, bench):
    start(team, firmware=uploaded(team, b"image"))
    benches.receive(arena.home, bench.client, b'{"kind": "heartbeat"}')
    ok(team.delete(), 202)
    Team.founded_by(team.person)
    assert bench.beat().heard("welcome")[1:] == []
    benches.sweep(arena.home)
    assert arena.home.link.expelled == [bench.client]
    left = [line for line in arena.dump().splitlines() if not line.startswith("audit")]
    assert [line for line in left if "bench#" in line or "bench-queues" in line] == []
