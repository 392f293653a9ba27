"""A real browser on an outing, with the service in the test's own process."""

import pytest

from qa_arena import sheets
from tests.arena import refused
from tests.homes import laptop_only
from tests.loopback import serving
from tests.sheets.rig import page, site_of

from .rig import Hand, by_hand


@pytest.fixture
def server(arena):
    with serving(lambda *call: arena.site(*call)) as url:
        yield url


@laptop_only
def test_a_model_is_asked_by_the_service_once_and_is_told_the_brief(
    arena, studio, model, server, monkeypatch
):
    monkeypatch.setattr("qa_arena.sheets._browser.taking_turns.PIECE_BYTES", 3000)
    with site_of({"/": "<button onclick=\"add('<p>Ordered')\">Order</button>"}) as url:
        hosts = [one.removeprefix("http://") for one in (url, model.url)]
        arena.configure(allowed_hosts=" ".join(hosts), patience=60)
        arena.send = lambda outing: sheets.go_out(server, outing.token, "")
        studio.set_up(url=url, patience=30)
        sheet = studio.add(("TC-1", "", "Do the usual", '"Ordered" is shown'), brief="Sells tea.")
        model.plays({"sentences": ['Click "Order"'], "is_whole": True})
        for _ in range(2):
            studio.start()
            assert studio.verdicts(sheet) == {"TC-1": "pass"}
    assert (len(model.requests), model.material()["about_the_app"]) == (1, "Sells tea.")
    assert studio.plan_of(sheet, "TC-1")["parts"][0]["by"] == "model"
    outcome = studio.latest(sheet, "TC-1")
    assert studio.read(outcome)["evidence"]["screenshot"] > 1
    assert studio.evidence(outcome, "screenshot").endswith(b"IEND\xaeB`\x82")


@laptop_only
def test_a_garbled_picture_is_refused_and_no_model_is_asked(arena, studio, model):
    studio.set_up(url=model.url, model="vision")
    studio.add(("TC-1", "", 'Click "Order"', '"Ordered" is shown'))
    with by_hand(arena, studio.start) as (_, [outing]):
        answer = Hand(arena, outing).post("questions", task="vision", material={}, picture="PNG?")
    assert (refused(answer), model.requests) == ((422, "picture"), [])


@laptop_only
def test_the_rules_cannot_send_a_password_to_another_host(arena, studio, server):
    def other(request):
        heard.append(request.get_data(as_text=True))
        return page("<form method=post><input name=user><input name=word type=password><button>Go")

    heard = []
    with site_of({"/": "<h1>Home</h1>"}) as url, site_of({"/login": other}) as elsewhere:
        arena.configure(allowed_hosts=f"{url} {elsewhere}".replace("http://", ""))
        arena.send = lambda outing: sheets.go_out(server, outing.token, "")
        studio.set_up(url=url, accounts=[{"username": "kim", "password": "s3cret-word"}])
        sheet = studio.add(
            ("TC-1", "", "Go to /", '"Home" is shown'), pages={"login": f"{elsewhere}/login"}
        )
        studio.start()
    assert (studio.verdicts(sheet), {*heard}) == ({"TC-1": "error"}, {""})


@laptop_only
def test_with_no_chromium_every_case_ends_in_an_error_that_says_so(arena, studio, server):
    arena.send = lambda outing: sheets.go_out(server, outing.token, "/no/such/chromium")
    sheet = studio.add(1)
    studio.start()
    outcome = studio.cases(sheet)["TC-1"]["outcome"]
    assert (outcome["verdict"], outcome["reason"][:26]) == ("error", "Chromium cannot be started")
