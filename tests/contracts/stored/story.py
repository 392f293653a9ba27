"""A little of everything that users store, made through the API."""

from datetime import timedelta
from functools import partial

from qa_arena import bench_messages, benches
from qa_arena.backends import now
from tests.arena import ok
from tests.assessments.people import Organiser
from tests.bench.stand_in import StandIn, result_of, uploaded
from tests.coach.test_feedback import WORDS
from tests.competitions.contest import CATEGORIES, Contest
from tests.competitions.tour import Tour, answer_as_a_model, play_arena
from tests.fee_problem import GOLDEN, HALF
from tests.history import junit
from tests.studio.rig import Studio, dictate
from tests.web_problems import tickets

TEST_PASSWORD = "tester-Secret-1"


def tell(arena, model_server):
    """Gives the people whose views are kept, by name, and the secrets that must go on working."""
    admin, kim = arena.person("super-admin"), arena.member("kim")
    ok(admin.post("/api/admin/hosts", json={"host": "shop.test"}))
    ok(admin.put("/api/admin/model", json=model_server.choice()))
    _practise(admin, kim, model_server)
    _assess(arena, admin, kim)
    shop = Studio.founded_by(admin)
    ok(shop.put("/members/kim", role="tester"))
    _run_sheets(arena, shop)
    _run_a_bench(arena, shop)
    _keep_history(shop)
    model_server.plays(answer_as_a_model)
    tour = Tour(arena.person, arena.visitor())
    tour.play()
    play_arena(lambda role: admin if role == "author" else kim)
    under_way = Contest(arena.person, template="juried", categories=CATEGORIES)
    under_way.open("r1")
    ok(under_way.drafted(category="startup").upload())

    kept = {
        "under_way": under_way.id,
        "api_token": ok(kim.post("/api/v1/me/tokens", json={"name": "laptop"}), 201)["token"],
        "ci_token": ok(shop.post("/tokens", name="ci"), 201)["token"],
        "invitation": ok(admin.post("/api/admin/invitations", json={"role": "author"}), 201)[
            "link"
        ],
    }
    ok(admin.delete("/api/admin/model"))  # its address will be gone
    with arena.holding():
        kept["ungraded"] = kim.submit(f"{HALF}\n# Sent just before the upgrade.\n")
    people = {"admin": admin, "kim": kim, "judge": tour.second.person, "team": tour.team.person}
    return people, kept


def _practise(admin, kim, model_server):
    admin.draft()
    admin.publish()
    admin.revise(tags=["배송"])
    ok(admin.post("/api/admin/problems", json=tickets.content()), 201)
    model_server.plays(WORDS | {"inputs": ["fee(50)"]})
    kim.submit("def test_nothing():\n    assert False\n")
    path = f"/api/v1/submissions/{kim.submit(HALF)}"
    for _ in range(3):
        assert kim.post(f"{path}/hints", json={"bug": 2}).is_success
    assert kim.post(f"{path}/matrix").is_success
    own_code = {"golden_code": GOLDEN, "reference_suite": HALF}
    assert admin.post("/api/admin/designs", json=own_code).is_success


def _assess(arena, admin, kim):
    organiser = Organiser(admin, arena)
    organiser.set(disclosure="hints")
    candidate = organiser.started(person=kim)
    ok(organiser.extend(candidate, 5))
    candidate.graded(HALF)
    ok(candidate.finish())
    organiser.invite("이영희")
    ok(admin.put(f"{organiser.path}/webhook", json={"url": "http://shop.test/results"}))


def _run_sheets(arena, shop):
    shop.set_up(accounts=[{"username": "tester", "password": TEST_PASSWORD}])
    sheet = shop.add(1, 2, 3, pages={"home": "/"})
    ok(shop.post(f"/sheets/{sheet}/files", file={"name": "a.txt", "text": "a"}))
    ok(shop.put("/sheet-schedules/all", times=["09:00"], zone="Asia/Seoul"))
    dictate(arena, {"TC-2": "needs_review", "TC-3": "fail"})
    shop.start()
    ok(shop.post(f"{shop.latest(sheet, 'TC-2')}/approval"))
    ok(shop.post(f"{shop.latest(sheet, 'TC-3')}/defect"))


def _run_a_bench(arena, shop):
    deliver, sent = partial(benches.receive, arena.home), arena.home.link.sent
    bench = StandIn(shop, deliver, sent.__getitem__).beat()
    run = ok(shop.post("/bench-runs", suite="checks", firmware=uploaded(shop, b"\xe9image")), 202)
    bench.send(bench_messages.Fetch(run=run["id"], index=0))
    result = result_of("passed", "failed", flashed=run["image"]["sha256"])
    assert not bench.finish(run["id"], result).refusal


def _keep_history(shop):
    shop.plan("- {id: A-1, priority: P0}", "plan.yaml")
    shop.rule(min_coverage=50)
    shop.send(junit.report(0, test_a_1="F", test_b="R"), junit.lcov(cart="1101"), commit="c0")
    shop.send(junit.report(1, test_a_1="P", test_b="P"), junit.lcov(cart="1101"))
    until = (now() + timedelta(days=7)).date().isoformat()
    ok(shop.put("/quarantine", test="test_b", owner="Pay", reason="It races.", until=until))
    ok(shop.post("/waivers", check="pass-rate", commit="c0", reason="Known."), 201)
    ok(shop.post("/defects", test="test_a_1", severity="low"), 201)
    ok(shop.post("/releases", name="v1", commit="c1"), 201)
