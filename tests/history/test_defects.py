import pytest

from tests.arena import ok, refused
from tests.homes import laptop_only
from tests.loopback import serving

from . import junit
from .github import GitHub
from .team import events

HOUR = 3600


@pytest.fixture
def defect(clock, team):
    team.plan("ID,Component\nFW-1,Main firmware (C++)")
    team.send(junit.suite(junit.case("test_fw_1", "F", "no ``` boot"), junit.case("ok")))
    return lambda severity="high": ok(
        team.post("/defects", test="test_fw_1", severity=severity), 201
    )


def overdue(team):
    return team.read("/defects/1")["overdue"]


def test_a_defect_is_made_from_a_failure_and_a_critical_one_blocks(team, defect, admin):
    made = defect("critical")
    assert (made["title"], made["component"]) == ("test_fw_1: no ``` boot", "Main firmware (C++)")
    team.run({"test_fw_1": "P"}, commit="c2")
    assert team.read("/test", name="test_fw_1")["open_defects"] == [1]
    ok(team.put("/defects/1", status="acknowledged"))
    assert [*team.blocks("c2")] == ["defect:1"]
    ok(team.put("/defects/1", status="resolved"))
    assert (team.blocks("c2"), team.read("/defects")["items"]) == ({}, [])
    assert team.read("/defects", show="all")["items"][0]["resolved_at"]
    logged = {event["new"].get("status") for event in events(admin, "defect.")}
    assert logged == {None, "acknowledged", "resolved"}


@laptop_only
def test_it_needs_a_failure_and_a_test_has_one_open(team, defect):
    assert refused(team.post("/defects", test="ok", severity="low")) == (409, "test")
    assert refused(team.post("/defects", test="ok", severity="low", run=1)) == (409, "run")
    defect()
    assert refused(team.post("/defects", test="test_fw_1", severity="low")) == (409, "test")
    ok(team.put("/defects/1", status="resolved"))
    assert defect()["number"] == 2
    assert refused(team.put("/defects/1", status="open")) == (409, "test")


@laptop_only
@pytest.mark.parametrize(
    ("severity", "response", "resolution"),
    [("critical", 1, 24), ("high", 4, 72), ("medium", 24, 168)],
)
def test_each_severity_has_its_times(team, defect, clock, severity, response, resolution):
    defect(severity)
    start = clock.seconds

    def overdue_after(seconds):
        clock.seconds = start + seconds
        return overdue(team)

    assert (overdue_after(response * HOUR), overdue_after(response * HOUR + 1)) == (
        [],
        ["response"],
    )
    ok(team.put("/defects/1", status="acknowledged"))
    assert overdue_after(resolution * HOUR) == []
    assert overdue_after(resolution * HOUR + 1) == ["resolution"]
    assert team.read("/dashboard")["overdue_defects"] == 1


@laptop_only
def test_a_low_defect_falls_due_with_the_next_release(team, defect, clock):
    assert defect("low")["resolve_by"] is None
    clock.seconds += 168 * HOUR + 1
    assert refused(team.post("/releases", name="v1")) == (409,)
    assert overdue(team) == ["response"]
    team.run({"test_fw_1": "P"}, commit="c2")
    ok(team.post("/releases", name="v1"), 201)
    assert overdue(team) == ["response", "resolution"]
    assert team.read("/releases")["items"][0]["commit"] == "c2"


def test_an_export_makes_one_issue_whatever_goes_wrong(arena, team, defect):
    defect()
    with serving(github := GitHub()) as url:

        def export(token=GitHub.TOKEN):
            return team.post("/defects/1/export", repository="acme/shop", token=token, api_url=url)

        assert refused(export()) == (422, "api_url")
        arena.configure(allowed_hosts=url.removeprefix("http://"))
        assert export("wrong").json()["detail"] == "GitHub answered 401: Bad credentials"
        github.loses_next_answer = True
        assert refused(export()) == (424,)
        github.issues += [{"body": None}] * 150
        assert (
            ok(export())["issue_url"] == ok(export())["issue_url"] == github.issues[0]["html_url"]
        )
    assert len(github.issues) == 151
    assert github.issues[0]["labels"] == ["bug", "severity/high", "component/firmware"]
    assert "\n````text\nno ``` boot\n" in github.issues[0]["body"]
    assert GitHub.TOKEN not in arena.dump()
