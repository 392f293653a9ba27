"""IAM's evaluation, as far as our policies use it. What it does not know, it refuses to judge."""

import re
from typing import NamedTuple


class Call(NamedTuple):
    action: str
    resource: str
    context: tuple = ()  # pairs of a condition key and its value


def statements_of(template, role):
    """Its own, with those of the tables' policies, which hold for everybody."""
    documents = []
    for id, table in template.all("DynamoDB::Table").items():
        own = {"Resource": template.resolved({"Fn::GetAtt": [id, "Arn"]})}
        if policy := table.get("ResourcePolicy"):
            documents.append(
                {"Statement": [s | own for s in policy["PolicyDocument"]["Statement"]]}
            )
    for policy in template.all("IAM::Policy").values():
        if role in policy["Roles"]:
            documents.append(policy["PolicyDocument"])
    if role in template.resources:
        inline = template.properties(role).get("Policies", [])
        documents += [policy["PolicyDocument"] for policy in inline]
    return [statement for document in documents for statement in document["Statement"]]


def effects(statements, call):
    return {statement["Effect"] for statement in statements if _applies(statement, call)}


def allows(statements, call):
    return effects(statements, call) == {"Allow"}


def _applies(statement, call):
    assert statement.keys() <= {"Sid", "Effect", "Principal", "Action", "Resource", "Condition"}
    return (
        _like(call.action, statement["Action"])
        and _like(call.resource, statement["Resource"])
        and all(
            _holds(operator, dict(call.context).get(key), patterns)
            for operator, keys in statement.get("Condition", {}).items()
            for key, patterns in keys.items()
        )
    )


def _holds(operator, value, patterns):
    quantifier, _, test = operator.rpartition(":")
    assert test in ("StringLike", "StringEquals", "ArnEquals", "Bool"), operator
    if value is None:
        return quantifier == "ForAllValues"
    return _like(value, patterns) if test == "StringLike" else value in _listed(patterns)


def _like(value, patterns):
    expressions = (re.escape(pattern).replace(r"\*", ".*") for pattern in _listed(patterns))
    return any(re.fullmatch(expression, value, re.DOTALL) for expression in expressions)


def _listed(value):
    return value if isinstance(value, list) else [value]
