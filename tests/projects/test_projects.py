import re

import pytest

from qa_arena.entrypoints.app import build_api
from qa_arena.projects import ProjectRole
from tests.arena import ok, refused
from tests.history.team import Team, events
from tests.homes import laptop_only

FOR_PEOPLE = re.compile(r"/members|/tokens|/removal|/approval$|/accept$")


def name_of(person):
    return person.read("/api/v1/me")["username"]


def traces_of(id, arena):
    """Outside the audit log, and the queue's note of whose turn it is."""
    rows = (row for row in arena.dump().splitlines() if id in row)
    return [row for row in rows if not row.startswith(("audit#", "turn#"))]


def joined(arena, team, role):
    person = arena.person()
    ok(team.put(f"/members/{name_of(person)}", role=role))
    return person


def token_for(arena, team, **choices):
    return arena.visitor(ok(team.post("/tokens", name="ci", **choices), 201)["token"])


@laptop_only
def test_every_route_of_a_project_asks_for_a_role_in_it(arena, team):
    api = build_api(arena.home)
    under = {route for route in api.access if route[1].startswith("/api/v1/projects/")}
    others = ("/api/v1/outing/", "/api/v1/competitions/")
    assert under == {one for one in api.guards if not one[1].startswith(others)}
    members = {role: joined(arena, team, role) for role in ProjectRole}
    tokens = {role: token_for(arena, team, role=role) for role in ProjectRole}
    rival = Team.founded_by(arena.person("author"), "rival")
    outsiders = [rival.person, token_for(arena, rival, role="owner")]
    for method, path in sorted(under):
        guard = api.guards[method, path]
        url = re.sub(r"<\w+>", "1", path.replace("<project>", "shop"))
        assert method == "GET" or guard.needs != "viewer" or "/members/" in path, path
        for outsider in outsiders:
            assert refused(outsider.request(method, url)) == (404,), path
        for role in ProjectRole:
            if not role.includes(guard.needs):
                assert refused(members[role].request(method, url)) == (403,), path
                assert refused(tokens[role].request(method, url)) == (403,), path
        is_waiving = "/waivers" in path and method != "GET"
        if FOR_PEOPLE.search(path) or is_waiving or (method, url) == ("DELETE", team.path):
            assert refused(tokens["owner"].request(method, url)) == (403,), path
        else:
            assert tokens[guard.needs].request(method, url).status_code in (200, 404, 409, 422)


@laptop_only
def test_a_projects_token_opens_nothing_outside_it(arena, team):
    token, api = token_for(arena, team, role="owner"), build_api(arena.home)
    for (method, path), who in api.access.items():
        if who != "anyone" and not path.startswith("/api/v1/projects/"):
            assert refused(token.request(method, re.sub(r"<\w+>", "1", path))) == (401,), path


def test_a_token_reports_until_it_is_revoked_or_expires(arena, clock, team, admin):
    brief, lasting = token_for(arena, team, days=1), token_for(arena, team)
    Team(brief).run({"test_a": "P"})
    assert events(admin, "run.import")[0]["actor"].startswith("project-token:")
    clock.seconds += 24 * 3600
    assert refused(brief.get(team.path)) == (401,)
    (left,) = team.read("/tokens")["items"]
    assert (left["role"], ok(lasting.get(team.path))["role"]) == ("reporter", "reporter")
    ok(team.delete(f"/tokens/{left['id']}"))
    assert refused(lasting.get(team.path)) == (401,)
    assert lasting.headers["authorization"].removeprefix("Bearer ") not in arena.dump()


@laptop_only
@pytest.mark.parametrize("name", ["", "a b", "a/b", "..", "-a", "a" * 65, "a\n"])
def test_a_bad_name_is_refused(arena, name):
    assert refused(arena.person().post("/api/v1/projects", json={"name": name})) == (422, "name")


@laptop_only
def test_a_name_is_taken_in_any_letter_case(arena, team):
    assert refused(arena.person().post("/api/v1/projects", json={"name": "SHOP"})) == (409, "name")
    assert Team(team.person, "Shop").read("")["name"] == "shop"


def test_people_see_their_own_projects_and_an_admin_all(arena, team, admin):
    other = Team.founded_by(joined(arena, team, "viewer"), "another").person

    def listed(person):
        return [(p["name"], p["role"]) for p in person.read_all("/api/v1/projects", page_size=1)]

    assert listed(team.person) == [("shop", "owner")]
    assert listed(other) == [("another", "owner"), ("shop", "viewer")]
    assert listed(admin) == [("another", "owner"), ("shop", "owner")]


@laptop_only
def test_anybody_may_leave_but_the_last_owner(arena, team, admin):
    viewer, own = joined(arena, team, "viewer"), f"/members/{name_of(team.person)}"
    assert refused(team.delete(own)) == refused(team.put(own, role="tester")) == (409,)
    assert refused(Team(viewer).delete(own)) == (403,)
    ok(Team(viewer).delete(f"/members/{name_of(viewer)}"))
    heir = joined(arena, team, "owner")
    ok(team.delete(own))
    assert Team(heir).read("/members")["items"] == [{"username": name_of(heir), "role": "owner"}]
    roles = [event["new"]["role"] for event in events(admin, "project.member")]
    assert roles == ["viewer", None, "owner", None]


@laptop_only
def test_a_member_is_not_found_by_address(arena, team):
    arena.member("kim")
    assert refused(team.put("/members/kim@example.com", role="viewer")) == (404,)


def test_removing_a_project_leaves_nothing_and_frees_its_name(arena, team):
    token, project = token_for(arena, team), team.read("")["id"]
    team.run({"test_secret": "F"})
    with arena.paused():
        ok(team.delete(), 202)
        assert team.person.read_all("/api/v1/projects") == []
        successor = Team.founded_by(arena.person())
        assert refused(token.get(team.path)) == refused(team.get("")) == (404,)
    assert successor.read("/runs")["items"] == []
    assert traces_of(project, arena) == []


def test_an_erased_person_leaves_their_projects(arena, team, admin):
    member = joined(arena, team, "tester").id
    ok(admin.post(f"/api/admin/users/{member}/erasure"), 202)
    assert len(team.read("/members")["items"]) == 1
    assert traces_of(member, arena) == []
