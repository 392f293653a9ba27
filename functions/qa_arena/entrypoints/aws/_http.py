"""Some of the API's routes as a Lambda function, behind CloudFront and an HTTP API."""

import hmac
import json
from collections.abc import Callable
from typing import Any

# First, while the stack is shallow. From deep in other imports, urllib3 compiles its patterns
# across the edge of a block of CPython's frames, which is then mapped and freed for each call.
import boto3  # noqa: F401
from aws_lambda_powertools.metrics import MetricUnit

from ... import backends
from ...backends import Api, Cloud, Refusal
from ...language import Language, Phrase
from ..routes import new_api
from ._telemetry import Handler, logger, metrics, observed

# Lambda passes on 6 MB at most, counted after it has put the answer into JSON once more.
_MOST_BYTES_ANSWERED = 6_000_000
_SIGNED_FOR_SECONDS = 120
_WRONG_DOOR = Refusal(
    403, Phrase("Use the site's own address.", "사이트의 원래 주소를 사용하세요.")
).details(Language.EN)


def http_handler(*parts: Callable[[Api], None]) -> Handler:
    cloud = Cloud.of_this_function()
    api = new_api(cloud.home, parts)

    def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
        headers, request = event.setdefault("headers", {}), event["requestContext"]
        logger.set_correlation_id(request.get("requestId"))
        if key := cloud.resources.origin_key:
            # Limits go by the viewer's address, which is to be believed only from CloudFront.
            if not hmac.compare_digest(headers.get("x-origin-key", "").encode(), key.encode()):
                kind = {"Content-Type": "application/problem+json"}
                return {"statusCode": 403, "headers": kind, "body": _WRONG_DOOR.model_dump_json()}
            request["http"]["sourceIp"] = headers.get("x-viewer-address", "")
        request["http"]["method"] = request["http"]["method"].replace("HEAD", "GET")
        answer = api.resolve(event, context)
        metrics.add_metric("ServerErrors", MetricUnit.Count, int(answer["statusCode"] >= 500))
        return answer if len(json.dumps(answer)) < _MOST_BYTES_ANSWERED else _by_s3(cloud, answer)

    return observed(handler)


def _by_s3(cloud: Cloud, answer: dict[str, Any]) -> dict[str, Any]:
    name, headers = f"answers/{backends.new_id()}", answer["headers"]
    cloud.work.put(name, answer["body"].encode(), headers.pop("Content-Type"))
    headers["Location"] = cloud.work.presigned(name, "get", _SIGNED_FOR_SECONDS)
    return {"statusCode": 303, "headers": headers, "body": ""}
