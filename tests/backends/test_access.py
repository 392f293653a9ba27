"""Walks every route."""

import re
from concurrent.futures import ThreadPoolExecutor

from qa_arena.backends import Role
from qa_arena.entrypoints.app import build_api
from tests.arena import refused
from tests.homes import laptop_only

OPEN_TO_ANYONE = {
    *(f"GET /api/v1/{name}" for name in ("health", "site", "openapi.json", "leaderboard")),
    *(f"GET /api/v1/problems{rest}" for rest in ("", "/<problem>", "/<problem>/leaderboard")),
    "GET /api/v1/paths",
    "GET /api/v1/app-frame",
    *(f"POST /api/v1/auth/{name}" for name in ("sign-up", "sign-in", "reset", "reset-requests")),
    *(f"POST /api/v1/{name}-invitations/preview" for name in ("assessment", "competition")),
    *(f"POST /api/v1/audience/{name}" for name in ("ticket", "vote")),
}


@laptop_only
def test_every_route_declares_who_may_call_it(arena):
    api = build_api(arena.home)
    routes = {(route.method, route.path) for route in api._static_routes + api._dynamic_routes}
    assert routes == set(api.access)
    assert {" ".join(route) for route in routes if api.access[route] == "anyone"} == OPEN_TO_ANYONE
    for (_, path), who in api.access.items():
        if path.startswith("/api/admin/"):
            is_for_authors = path.split("/")[3].startswith(("problems", "assessment", "designs"))
            assert who.includes(Role.AUTHOR if is_for_authors else Role.ADMIN), path


def test_every_route_refuses_strangers_and_lower_roles(arena):
    people = {role: arena.person(role) for role in Role}
    strangers = [arena.visitor(), arena.visitor("qa_made-up")]
    for (method, path), who in build_api(arena.home).access.items():
        if who == "anyone":
            continue
        url = re.sub(r"<\w+>", "1", path)
        for stranger in strangers:
            answer = stranger.request(method, url)
            assert (refused(answer), answer.headers["www-authenticate"]) == ((401,), "Bearer"), path
        for role in Role:
            if not role.includes(who):
                assert refused(people[role].request(method, url)) == (403,), path
        if not path.endswith("sign-out"):
            assert people[who].request(method, url).status_code in (200, 201, 404, 422), path


def test_a_route_that_declares_nothing_is_refused_to_everybody(arena, monkeypatch):
    def with_a_careless_route(home):
        api = build_api(home)
        api.get("/api/v1/careless")(lambda: {"is_open": True})
        return api

    monkeypatch.setattr("qa_arena.entrypoints.wsgi.build_api", with_a_careless_route)
    for caller in (arena.visitor(), arena.person("super-admin")):
        assert refused(caller.get("/api/v1/careless")) == (403,)


@laptop_only
def test_requests_side_by_side_keep_their_own_callers(arena):
    people = [arena.person() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        seen = list(pool.map(lambda person: {person.id for _ in range(50)}, people))
    assert seen == [{person.id} for person in people]
