"""Takes each message that IoT Core has from a bench. A timer ends what has fallen silent."""

import base64
from typing import Any

from aws_lambda_powertools.metrics import MetricUnit

from ... import backends, benches
from ._telemetry import metrics, observed

_home = backends.Cloud.of_this_function().home


@observed
def handler(event: dict[str, Any], context: Any) -> None:
    is_a_message = "client" in event
    metrics.add_metric("BenchMessages", MetricUnit.Count, int(is_a_message))
    if is_a_message:
        benches.receive(_home, event["client"], base64.b64decode(event.get("message", "")))
    else:
        benches.sweep(_home)
