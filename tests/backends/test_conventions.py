"""What all routes have in common."""

import pytest

from qa_arena.backends import Unavailable
from qa_arena.backends._store import StorageFull
from tests.arena import ok, refused
from tests.homes import laptop_only

SIGN_IN, TOKENS = "/api/v1/auth/sign-in", "/api/v1/me/tokens"
FRIEND = "https://b.example.com"


def test_errors_are_problem_details_that_name_the_field(arena):
    visitor = arena.visitor()
    answer = visitor.post(SIGN_IN, json={"password": "hunter2" * 50, "logn": "kim"})
    assert refused(answer) == (422, "login", "password", "logn")
    assert "hunter2" not in answer.text
    assert refused(visitor.get("/api/v1/problems?page_size=101")) == (422, "page_size")
    assert refused(visitor.get("/api/v1/leaderboard?cursor=가")) == (422, "cursor")
    assert refused(visitor.get("/api/v1/nothing")) == (404,)
    assert refused(answer := visitor.get(SIGN_IN)) == (405,)
    assert answer.headers["allow"] == "POST"


def test_bodies_have_limits(arena):
    visitor = arena.visitor()
    assert refused(visitor.post(SIGN_IN, json={"login": "x" * (4 << 20)})) == (413,)
    assert refused(visitor.post(SIGN_IN, content=b"[" * 100_000)) == (400,)
    assert refused(visitor.post(SIGN_IN, data={"login": "kim"})) == (415,)


def test_errors_are_in_the_callers_language(arena):
    visitor = arena.visitor()
    visitor.headers["Accept-Language"] = "fr, ko-KR;q=0.9, en;q=0.8"
    assert visitor.get("/api/v1/me").json()["detail"] == "먼저 로그인하세요."
    assert visitor.post(SIGN_IN).json()["errors"][0]["message"] == "필수 항목입니다"


def test_every_answer_forbids_scripts_frames_and_caching(arena):
    for path in ("/api/v1/health", "/api/v1/me", "/api/nothing"):
        headers = arena.visitor().get(path, headers={"Origin": FRIEND}).headers
        assert headers["content-security-policy"] == "default-src 'none'; frame-ancestors 'none'"
        assert headers["cache-control"] == "no-store"
        assert "access-control-allow-origin" not in headers


def test_only_listed_origins_may_call_from_a_browser(arena):
    arena.configure(cors_origins=f"https://a.example.com, {FRIEND}")
    visitor = arena.visitor()
    for origin in (FRIEND, f"{FRIEND}.example.org", "https://b.example", "null"):
        visitor.headers["Origin"] = origin
        for answer in (visitor.options(TOKENS), visitor.get(TOKENS), visitor.get("/api/v1/site")):
            allowed = answer.headers.get("access-control-allow-origin")
            assert allowed == (FRIEND if origin == FRIEND else None)
    preflight = visitor.options(TOKENS, headers={"Origin": FRIEND})
    assert preflight.status_code == 204
    assert "DELETE" in preflight.headers["access-control-allow-methods"]
    for header in ("Authorization", "Idempotency-Key"):
        assert header in preflight.headers["access-control-allow-headers"]


def test_an_idempotency_key_is_one_callers_for_one_request_and_one_day(arena, clock):
    kim, lee = arena.person(), arena.person()

    def create(person, name="ci"):
        return person.post(TOKENS, json={"name": name}, headers={"Idempotency-Key": "k"})

    first = ok(create(kim), 201)
    assert ok(create(kim), 201) == {"id": first["id"], "token": None}
    assert first["token"] not in arena.dump()
    assert refused(create(kim, "other")) == (422, "Idempotency-Key")
    assert ok(create(lee), 201)["id"] != first["id"]
    clock.seconds += 86_401
    assert ok(create(kim), 201)["id"] != first["id"]


@laptop_only
@pytest.mark.parametrize(
    ("trouble", "status"), [(StorageFull, 507), (Unavailable, 503), (RuntimeError, 500)]
)
def test_our_own_trouble_is_admitted_without_its_details(arena, monkeypatch, trouble, status):
    def fail(writes):
        raise trouble("an inner detail")

    kim = arena.person()
    monkeypatch.setattr(arena.store, "commit", fail)
    answer = kim.post(TOKENS, json={"name": "ci"})
    assert refused(answer) == (status,)
    assert "inner detail" not in answer.text
