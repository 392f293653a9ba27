"""IoT Core's broker and rules, which moto lacks, as far as the stack's policy and rule go."""

import base64
import json
import re

from .policies import Call, allows
from .template import ACCOUNT, REGION

_RULE = r"SELECT encode\(\*, 'base64'\) AS (\w+), topic\((\d)\) AS (\w+) FROM '(.+)'"


def may(template, thing, action, place, *, is_attached=True):
    """Whether a client with that id may, by the policy that each certificate gets."""
    document = json.dumps(template.one("IoT::Policy")["PolicyDocument"]["Statement"])
    statements = json.loads(document.replace("${iot:Connection.Thing.ThingName}", thing))
    context = (("iot:Connection.Thing.IsAttached", json.dumps(is_attached)),)
    return allows(statements, Call(action, f"arn:aws:iot:{REGION}:{ACCOUNT}:{place}", context))


def publish(deployment, thing, content):
    topic = f"{deployment.template.name}/{thing}/up"
    assert may(deployment.template, thing, "iot:Publish", f"topic/{topic}")
    rule = deployment.template.one("IoT::TopicRule")["TopicRulePayload"]
    payload, level, client, wanted = re.fullmatch(_RULE, rule["Sql"]).groups()
    assert re.fullmatch(wanted.replace("+", "[^/]+"), topic)
    event = {payload: base64.b64encode(content).decode(), client: topic.split("/")[int(level) - 1]}
    function = deployment.function_called(
        rule["Actions"][0]["Lambda"]["FunctionArn"].split(":")[-1]
    )
    assert "FunctionError" not in function.invoke(event), function.logged()[-3000:]


def received(deployment, thing):
    return [
        content
        for topic, content in deployment.account.published
        if may(deployment.template, thing, "iot:Receive", f"topic/{topic}")
    ]
