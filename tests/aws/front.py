"""CloudFront and the HTTP API, as the template sets them up."""

import base64
import fnmatch
import json
import mimetypes
import re
import uuid
from pathlib import Path

from werkzeug import Response

from .template import ACCOUNT, REGION

OPENAPI = json.loads((Path(__file__).parents[2] / "web/openapi.json").read_text())
EDGE = "192.0.2.1"  # the address that the gateway sees


class Front:
    def __init__(self, template, function_called):
        self._function_called = function_called
        (self._api,) = template.ids("ApiGatewayV2::Api")
        self._permissions = template.all("Lambda::Permission").values()
        self.routes = {
            route["RouteKey"]: template.properties(route["Target"].removeprefix("integrations/"))
            for route in template.all("ApiGatewayV2::Route").values()
        }
        config = template.one("CloudFront::Distribution", "SiteDistribution")["DistributionConfig"]
        (origin,) = (one for one in config["Origins"] if "CustomOriginConfig" in one)
        added = origin["OriginCustomHeaders"]
        self._added = {one["HeaderName"].lower(): one["HeaderValue"] for one in added}
        headers = template.properties(config["DefaultCacheBehavior"]["ResponseHeadersPolicyId"])
        security = headers["ResponseHeadersPolicyConfig"]["SecurityHeadersConfig"]
        self._policy = security["ContentSecurityPolicy"]["ContentSecurityPolicy"]
        (upload,) = (id for id in template.resources if id.startswith("SiteUploadCustomResource"))
        self._pages = template.asset(template.properties(upload)["SourceObjectKeys"][0])
        self.answered = set()  # (method, path) of each request that succeeded

    def cloudfront(self, request):
        if request.path.startswith("/api/"):
            return self.gateway(request, self._added | {"x-viewer-address": request.remote_addr})
        is_asset = request.path.startswith("/assets/")
        file = self._pages / (request.path[1:] if is_asset else "index.html")
        headers = {"Content-Security-Policy": self._policy}
        return Response(file.read_bytes(), 200, headers, mimetypes.guess_type(file)[0])

    def gateway(self, request, added=None):
        key = self.route_for(request.path)
        function = self._function_called(self.routes[key]["IntegrationUri"].rpartition(":")[2])
        if not self._may_invoke(function, key, request):
            return Response('{"message":"Internal Server Error"}', 500)
        answer = function.invoke(_event(request, key, added or {}))
        if "FunctionError" in answer:
            return Response('{"message":"Internal Server Error"}', 500)
        answer = answer["Payload"]
        if answer["statusCode"] < 400:
            self.answered.add((request.method, request.path))
        body = base64.b64decode(answer["body"]) if answer.get("isBase64Encoded") else answer["body"]
        return Response(body, answer["statusCode"], answer["headers"])

    def _may_invoke(self, function, key, request):
        route = "$default" if key == "$default" else f"{request.method}{request.path}"
        source = f"arn:aws:execute-api:{REGION}:{ACCOUNT}:{self._api}/$default/{route}"
        return any(
            one["FunctionName"].endswith(function.id)
            and fnmatch.fnmatchcase(source, one["SourceArn"])
            for one in self._permissions
        )

    def untried(self, *capabilities):
        """Their routes that have not yet answered a request with success."""
        return [
            (method, path)
            for method, path in routes_of(*capabilities)
            if not any(method == made and matches(path, at) for made, at in self.answered)
        ]

    def route_for(self, path):
        """The gateway takes the most specific route, so a word wins over a variable."""
        keys = (key for key in self.routes if matches(key.removeprefix("ANY "), path))
        return min(keys, key=lambda key: key.count("{"), default="$default")


def routes_of(*capabilities):
    return [
        (method.upper(), path)
        for path, operations in OPENAPI["paths"].items()
        for method, operation in operations.items()
        if operation["tags"][0] in capabilities
    ]


def matches(pattern, path):
    expression = re.sub(r"\{\w+\}", "[^/]+", pattern).replace("{proxy+}", ".+")
    return pattern.startswith("/") and re.fullmatch(expression, path)


def _event(request, route_key, added):
    """Payload format 2.0, which leaves out what is empty."""
    event = {
        "version": "2.0",
        "routeKey": route_key,
        "rawPath": request.path,
        "rawQueryString": request.query_string.decode(),
        "headers": {name.lower(): value for name, value in request.headers} | added,
        "requestContext": {
            "accountId": ACCOUNT,
            "apiId": "abc123",
            "domainName": "abc123.execute-api.us-east-1.amazonaws.com",
            "domainPrefix": "abc123",
            "http": {
                "method": request.method,
                "path": request.path,
                "protocol": "HTTP/1.1",
                "sourceIp": EDGE,
                "userAgent": request.user_agent.string,
            },
            "requestId": str(uuid.uuid4()),
            "routeKey": route_key,
            "stage": "$default",
            "time": "25/Dec/2026:12:00:00 +0000",
            "timeEpoch": 1798200000000,
        },
        "isBase64Encoded": False,
    }
    query = {name: ",".join(values) for name, values in request.args.lists()}
    optional = {"queryStringParameters": query, "body": request.get_data(as_text=True)}
    return event | {name: value for name, value in optional.items() if value}
