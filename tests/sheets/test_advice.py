"""A model plans, mends and doubts. It never makes a pass of its own."""

import json

import pytest

from tests.model_server import fails
from tests.model_server import model_server as model_server
from tests.sheets.rig import case, home_in, run, site_of

PAGE = """<label>Code <input type=password></label>
<button onclick="g.hidden = false">Menu</button>
<button id=g hidden onclick="add('<p>Hello</p>')">Greet</button>
<button onclick="add('<p>Total: 5</p>')">Count</button>"""


def says(*sentences, is_whole=True):
    return {"sentences": sentences, "is_whole": is_whole}


@pytest.fixture
def advised(model_server, tmp_path):
    home = home_in(tmp_path, model_url=f"{model_server.url}/v1", model_name="small")
    with site_of({"/": PAGE}) as url:
        yield lambda cases, *words, **options: run(home, url, cases, *words, **options)


def test_a_model_plans_step_by_step_and_a_rerun_asks_nothing(advised, model_server):
    steps = "Unlock it with the password Op3n-sesame | Make it say hello"
    cases = [case("a", steps, 'One is greeted with "Hello"')]
    turns = [
        says('Type "{secret1}" into "Code"'),
        says('Click "Menu"', is_whole=False),
        says('Click "Greet"'),
        says('"Hello" is shown'),
    ]
    model_server.plays(*turns)
    first = advised(cases)["a"]
    assert (first.verdict, first.used_a_model, len(model_server.requests)) == ("pass", True, 4), (
        first
    )
    assert 'button "Greet"' in model_server.material(2)["page"]
    assert "Op3n" not in json.dumps(model_server.requests)
    model_server.plays(fails(400))
    assert (advised(cases)["a"].verdict, model_server.requests) == ("pass", [])
    assert advised(cases, "labels: {a: b}")["a"].verdict == "needs_review"  # another rule version


def test_what_a_model_makes_up_is_held(advised, model_server):
    answers = {
        "The sum comes out right": '"Total: 5" is shown',  # copied from the page
        'One is greeted with "Hello"': '"Hello" is not shown',
        'It comes to "Total: 5" in euros': '"Total: 5" is shown',
        "Work the machine": 'Click "Launch"',
        "Slip away": "Go to /elsewhere",
        "Be clever": "page.evaluate('1')",
    }
    model_server.plays(
        lambda body: says(answers[json.loads(body["messages"][1]["content"])["clause"]])
    )
    clauses = [*answers]
    cases = [case(one, 'Click "Count"', one) for one in clauses[:3]]
    cases += [case(one, one, '"Error" is not shown') for one in clauses[3:]]
    assert {result.verdict for result in advised(cases, jobs=3).values()} == {"needs_review"}
    assert len(model_server.requests) == len(answers)


def test_no_model_passes_a_result_on_the_start_of_a_sentence(advised, model_server):
    model_server.plays(says('"Total: 5" is shown'))
    expected = '"Total: 5" is shown' + " " * 5000 + 'and "Paid" is shown'
    result = advised([case("a", 'Click "Count"', expected)])["a"]
    assert (result.verdict, model_server.requests) == ("needs_review", [])
    assert "5,000 characters at most" in result.reason.en


def test_a_repair_is_held_and_has_its_budget(advised, model_server):
    model_server.plays({"sentences": ['Click "Menu"'], "comes_first": False})
    results = advised([case("a", 'Click "Greet"', '"Hello" is shown')])
    assert (results["a"].verdict, results["a"].assertions[0].outcome) == ("needs_review", "met")
    assert [heal.kind for heal in results["a"].heal_events] == ["model"]

    model_server.plays({"sentences": ['Click "Count"'], "comes_first": False})
    setup = ['Click "Zero"']
    lost = case(
        "b", 'Click "One" | Click "Two" | Click "Three"', '"x" is not shown', preconditions=setup
    )
    assert [heal.kind for heal in advised([lost])["b"].heal_events] == [*["model"] * 3, "stopped"]
    assert len(model_server.requests) == 3


def test_a_vision_model_can_only_hold(advised, model_server):
    model_server.plays({"is_visible": True})
    cases = [case("a", 'Click "Count"', '"Total: 6" is shown')]
    assert (advised(cases)["a"].verdict, model_server.requests) == ("fail", [])
    assert [advised(cases, has_eyes=True)["a"].verdict for _ in "12"] == ["needs_review"] * 2
    [request] = model_server.requests
    assert request["messages"][1]["content"][1]["image_url"]["url"].startswith("data:image/png")
