"""The OpenAPI document, and requests that Schemathesis makes up from it."""

import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode

from tests.arena import ok
from tests.fee_problem import HALF
from tests.homes import laptop_only

QUICKLY = settings(
    max_examples=3,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@laptop_only
@pytest.mark.usefixtures("fee")
def test_no_made_up_request_gets_a_server_error(arena, request):
    boss, learner = arena.person("super-admin"), arena.person()
    real = {"problem": "fee", "submission_id": learner.submit(HALF), "user_id": learner.id}
    competitions = {}
    for name in ("shop", "doomed"):
        ok(boss.post("/api/v1/projects", json={"name": name}), 201)
        competitions[name] = ok(boss.post("/api/v1/competitions", json={"title": name}), 201)["id"]
    assert not arena.home.settings.allowed_hosts  # so no made-up address is ever called
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", arena.site)
    statuses = set()

    def try_out(operation, mode):
        caller = arena.person("super-admin") if "sign-out" in operation.path else boss
        as_boss = {"Authorization": caller.headers["Authorization"]}
        removes_it = re.fullmatch(r"DELETE /api/v1/\w+/\{\w+\}", operation.label)
        name = "doomed" if removes_it else "shop"
        known = real | {"project": name, "competition": competitions[name], "round_key": "r1"}

        @seed(1)
        @QUICKLY
        @given(operation.as_strategy(generation_mode=mode))
        def send(case):
            answers = [case.call(), case.call(headers=as_boss)]
            if case.path_parameters:  # a made-up id gets no further than 404
                case.path_parameters = {n: known.get(n, "1") for n in case.path_parameters}
                answers.append(case.call(headers=as_boss))
            for answer in answers:
                assert answer.status_code < 500, answer.text
                statuses.add(answer.status_code)

        send()

    with arena.holding():
        step = 1 if request.config.getoption("wide") else 8
        for found in [*schema.get_all_operations()][::step]:
            operation = found.ok()
            try_out(operation, GenerationMode.POSITIVE)
            if operation.body or operation.query:
                try_out(operation, GenerationMode.NEGATIVE)
    assert statuses >= {200, 401, 404, 422, *((201, 202) if step == 1 else ())}
    assert boss.read("/api/v1/projects/shop")["name"] == "shop"


@laptop_only
def test_every_schema_that_the_document_refers_to_is_in_it(arena):
    answer = arena.visitor().get("/api/v1/openapi.json")
    wanted = set(re.findall(r"#/components/schemas/([^\"]+)", answer.text))
    assert {"ProblemDetails"} <= wanted <= set(answer.json()["components"]["schemas"])
