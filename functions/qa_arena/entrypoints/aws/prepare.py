"""Runs once in each deployment, as `serve` does at its start: publishes the bundled problems."""

from typing import Any

from aws_lambda_powertools.metrics import MetricUnit

from ... import backends, problems
from ._telemetry import metrics, observed


@observed
def handler(event: Any, context: Any) -> None:
    home = backends.Cloud.of_this_function().home
    home.store.stamp()  # a failure here undoes the deployment
    problems.load_bank(home)
    metrics.add_metric("Deployments", MetricUnit.Count, 1)
