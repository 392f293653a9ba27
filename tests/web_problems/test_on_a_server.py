"""A web problem, from its publishing to a learner's last hint."""

import base64
import json

import pytest

from tests.arena import ok, refused
from tests.assessments.people import Organiser
from tests.homes import laptop_only

from .test_grid import workbook
from .tickets import CARELESS, CHILD, PROBLEM, VAGUE, content, sheet

pytestmark = laptop_only

MANAGED = "/api/admin/problems"
MINE = sheet(A=CHILD, B=CARELESS, C=VAGUE)


@pytest.fixture
def author(arena, monkeypatch):
    monkeypatch.setattr("qa_arena.sheets._arena.proof.FEWEST_CONTROLS", 1)  # each is a page load
    arena.configure(time_limit=600)  # a busy machine is no failure
    return arena.person("author")


def publish(author, **changes):
    ok(author.post(MANAGED, json=content(**changes)), 201)
    return author.publish("tickets")


def test_a_web_problem_is_published_graded_and_coached(arena, author):
    caught_by = publish(author)["check"]["caught_by"]
    assert [*caught_by.values()] == ["TC-1", "TC-2"]
    kim = arena.person()
    assert [one["slug"] for one in kim.read("/api/v1/problems", kind="web")["items"]] == ["tickets"]
    page = kim.read("/api/v1/problems/tickets")
    assert (page["app_html"], page["initial_test_template"]) == (PROBLEM.golden, PROBLEM.template)

    graded = kim.graded(MINE, "tickets")
    log, path = graded["execution_log"], f"/api/v1/submissions/{graded['id']}"
    assert (graded["kind"], graded["score"]) == ("web", 76)
    assert [test["outcome"] for test in log["tests"]] == ["passed", "passed", "held"]
    assert "It behaves properly" in log["tests"][2]["message"]
    caught, missed = log["bugs"]
    assert (caught["killed_by"], missed["reason"]) == ("A", "not_asserted")
    assert missed["witness"] | {"kind": ""} == {
        "kind": "",
        "test": "B",
        "call": 'Click "Show price"',
        "expected": '"Enter an age."',
        "actual": '"Your ticket costs $5."',
    }
    assert "These were held, and so catch nothing: C." in graded["feedback_json"]["weaknesses"]

    for _ in range(3):
        assert kim.post(f"{path}/hints", json={"bug": 2}).is_success
    (hint,) = kim.read(f"{path}/hints")["items"]
    assert (hint["input"]["code"], hint["input"]["expected"]) == (CARELESS[0], '"Enter an age."')
    assert kim.post(f"{path}/matrix").is_success
    matrix = kim.read(f"{path}/matrix")
    assert [(row["bugs"], row["is_needed"]) for row in matrix["rows"]] == [
        ([1], True),
        *[([], False)] * 2,
    ]
    assert matrix["keeps_score"]

    told = json.dumps([page, kim.submission(graded["id"]), hint])
    assert not any(word in told for word in ("pytest", "age < 12", "^-?", "negative-age"))


def test_a_web_problem_is_sat_in_an_assessment(arena, author):
    publish(author, is_private=True)
    organiser = Organiser(author, arena)
    organiser.set(problems=["tickets"])
    kim = organiser.started("Kim")
    assert kim.person.read(f"{kim.path}/problems/tickets")["app_html"] == PROBLEM.golden
    assert refused(kim.person.get("/api/v1/problems/tickets")) == (404,)
    kim.graded(MINE, "tickets")
    row = organiser.report()["Kim"]
    assert (row["score"], row["flags"]) == (76, [])


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"reference_suite": ""}, "no reference suite"),
        ({"buggy_implementations": [{"buggy_code": f"<p>{n}"} for n in range(21)]}, "20 bugs"),
    ],
)
def test_a_web_problem_that_cannot_be_proved_is_not_published(author, changes, fault):
    ok(author.post(MANAGED, json=content(**changes)), 201)
    answer = author.post(f"{MANAGED}/tickets/publish")
    assert (refused(answer), fault in answer.text) == ((422, "check"), True)


def test_a_workbook_is_turned_into_a_grid(arena):
    def upload(content, **headers):
        body = {"name": "mine.xlsx", "base64": base64.b64encode(content).decode()}
        return kim.post("/api/v1/case-grids", json=body, headers=headers)

    kim = arena.person()
    grid = ok(upload(workbook(("A", "Case A", *CHILD), ("B", "Case A", *CHILD))))
    assert (grid["code"], len(grid["warnings"])) == (sheet(A=CHILD), 1)
    noted = ok(upload(b"ID,Steps,Expected result,Also check\nA,Open it,It opens,The title"))
    assert noted["warnings"] == ["These columns were not read: Also check."]
    damaged = upload(workbook()[:99], **{"Accept-Language": "ko"})
    assert (refused(damaged), "손상" in damaged.text) == ((422, "base64"), True)
    assert refused(upload(bytes(2 << 20) + b"!")) == (413,)
    garbled = kim.post("/api/v1/case-grids", json={"name": "a", "base64": "한"})
    assert refused(garbled) == (422, "base64")


def test_the_frame_has_no_origin_even_where_it_is_opened_by_itself(arena):
    policy = arena.visitor().get("/api/v1/app-frame").headers["content-security-policy"]
    assert policy.startswith("sandbox ")
    assert "allow-same-origin" not in policy
