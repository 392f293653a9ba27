"""The functions that answer the API, what each may touch, and which paths are its own."""

import json

from aws_cdk import Stack
from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_iam as iam
from aws_cdk.aws_apigatewayv2_integrations import HttpLambdaIntegration
from constructs import Construct

from . import assessments, competitions, history, studio
from .benches import Benches
from .bundles import ROOT
from .coach import Coach
from .function import BELONGINGS, CALLERS, CATALOGUE, HOSTS, JOBS, RATES, REPEATS, Function, Ground
from .gateway import Gateway
from .nag import excuse

_SECONDS = 28  # the gateway gives up at 30
_ALSO_ANSWERS = {"coach": ("designer", "model"), "history": ("projects",), "studio": ("sheets",)}
# One route takes all of these, since an API has 300 at most and a stack 500 resources.
_ALL_ONE = "/api/v1/competitions/"
_LOGINS = ("usernames", "email#*", "link#*", "pass#*")


class Routes(Construct):
    def __init__(
        self,
        scope: Construct,
        id: str,
        ground: Ground,
        door: Gateway,
        coach: Coach,
        benches: Benches,
    ) -> None:
        super().__init__(scope, id)
        self._ground, self._door = ground, door
        *capabilities, rest = self.functions = [
            self._accounts(),
            self._problems(),
            self._submissions(),
            self._assessments(),
            self._competitions(),
            self._coach(coach),
            self._history(),
            self._studio(coach),
            self._benches(benches),
            self._operations(),
        ]
        for function in capabilities:
            integration = _integration(function)
            for path in paths_of({function.name, *_ALSO_ANSWERS.get(function.name, ())}):
                key = gateway.HttpRouteKey.with_(path, gateway.HttpMethod.ANY)
                self._route(path, key, integration)
        self._route("Default", gateway.HttpRouteKey.DEFAULT, _integration(rest))
        # The integration's own permission is for a method and a path, and this route has neither.
        rest.lambda_.add_permission(
            "DefaultRoute",
            principal=iam.ServicePrincipal("apigateway.amazonaws.com"),
            source_arn=Stack.of(self).format_arn(
                service="execute-api", resource=door.api.api_id, resource_name="*/$default"
            ),
        )
        excuse(self, "APIG4", "Each route declares its role in the code, as on a laptop.")

    def _route(self, id: str, key: gateway.HttpRouteKey, to: HttpLambdaIntegration) -> None:
        gateway.HttpRoute(self, id, http_api=self._door.api, route_key=key, integration=to)

    def _function(self, module: str) -> Function:
        key = self._door.origin_key
        function = Function(self, module, self._ground, seconds=_SECONDS, QA_ARENA_ORIGIN_KEY=key)
        function.may_use_bucket(self._ground.storage.work, get=["answers"], put=["answers"])
        return function

    def _accounts(self) -> Function:
        function = self._function("accounts")
        function.may_use_table(
            write=[*CALLERS, BELONGINGS, *_LOGINS, "super-admins", RATES, REPEATS, JOBS]
        )
        function.may_append_to_audit_log()
        actions = ("AdminCreateUser", "AdminSetUserPassword", "AdminInitiateAuth")
        pool = self._ground.identity.pool.user_pool_arn
        function.may([f"cognito-idp:{action}" for action in actions], [pool])
        function.may_send_mail()
        return function

    def _problems(self) -> Function:
        function = self._function("problems")
        function.may_use_table(read=CALLERS, write=[*CATALOGUE, RATES, REPEATS, JOBS])
        function.may_append_to_audit_log()
        blobs = self._ground.storage.blobs
        function.may_use_bucket(blobs, get=["problems", "checks"], put=["problems"])
        return function

    def _submissions(self) -> Function:
        function = self._function("submissions")
        function.may_use_table(
            read=[*CALLERS, *CATALOGUE, "board#*", "assessment#*"],
            write=["submission#*", BELONGINGS, "problem#*#submissions", RATES, REPEATS, JOBS],
        )
        function.may_append_to_audit_log()
        code, blobs = ["users", "trials"], self._ground.storage.blobs
        function.may_use_bucket(blobs, get=[*code, "problems"], put=code, delete=code)
        return function

    def _assessments(self) -> Function:
        function = self._function("assessments")
        assessments.allow_routes(function, self._ground)
        return function

    def _competitions(self) -> Function:
        function = self._function("competitions")
        competitions.allow_routes(function, self._ground)
        return function

    def _coach(self, coach: Coach) -> Function:
        function = self._function("coach")
        coach.allow_routes(function)
        return function

    def _history(self) -> Function:
        function = self._function("history")
        history.allow_routes(function, self._ground)
        return function

    def _studio(self, coach: Coach) -> Function:
        function = self._function("studio")
        studio.allow_routes(function, self._ground)
        coach.allow_asking(function)
        return function

    def _benches(self, benches: Benches) -> Function:
        function = self._function("benches")
        benches.allow_routes(function)
        return function

    def _operations(self) -> Function:
        function = self._function("operations")
        function.may_use_table(read=[*CALLERS, "super-admins", "model", JOBS], write=[HOSTS])
        function.may_read_audit_log()
        function.may_append_to_audit_log()
        function.may(["s3:ListBucketVersions"], [self._ground.storage.audit.bucket_arn])
        return function


def paths_of(capabilities: set[str]) -> list[str]:
    """From the API's own description, in which each operation is tagged with its capability."""
    paths = json.loads((ROOT / "web/openapi.json").read_bytes())["paths"]
    found = (
        f"{_ALL_ONE}{{proxy+}}" if path.startswith(_ALL_ONE) else path
        for path, operations in paths.items()
        if any(capabilities & {*operation["tags"]} for operation in operations.values())
    )
    return [*dict.fromkeys(found)]


def _integration(function: Function) -> HttpLambdaIntegration:
    """One permission for all its routes, since a function's policy has 20 KB at most."""
    return HttpLambdaIntegration(function.name, function.lambda_, scope_permission_to_route=False)
