"""IoT Core for benches: each has its own two topics, and a function takes what they send."""

from aws_cdk import Aws, Duration, Stack
from aws_cdk import aws_events as events
from aws_cdk import aws_events_targets as targets
from aws_cdk import aws_iam as iam
from aws_cdk import aws_iot as iot
from constructs import Construct

from qa_arena.bench_messages import topic

from .function import CALLERS, RATES, REPEATS, Function, Ground
from .nag import excuse

# IoT Core fills it in only for a client whose id is a thing that its certificate is attached to.
_OWN_THING = "${iot:Connection.Thing.ThingName}"
_ATTACHED = {"Bool": {"iot:Connection.Thing.IsAttached": "true"}}
_CONTENTS = ("project#*", "bench#*", "bench-queues", "bench-answer#*")
_FOLDERS = ["projects"]


class Benches(Construct):
    def __init__(self, scope: Construct, id: str, ground: Ground) -> None:
        super().__init__(scope, id)
        self._ground, self._prefix = ground, Stack.of(self).stack_name
        self._policy = self._policy_of_benches()
        self.link = Function(self, "bench_link", ground, seconds=120)
        self._allow(self.link)
        # Benches repeat what is not answered, so a second try would only be stale.
        self.link.lambda_.configure_async_invoke(
            retry_attempts=0, max_event_age=Duration.minutes(1)
        )
        self._pass_messages_on()
        events.Rule(
            self,
            "Sweep",
            schedule=events.Schedule.rate(Duration.minutes(1)),
            targets=[targets.LambdaFunction(self.link.lambda_, retry_attempts=0)],
        )

    def _policy_of_benches(self) -> iot.CfnPolicy:
        up, down = topic(self._prefix, _OWN_THING, "up"), topic(self._prefix, _OWN_THING, "down")
        rights = {
            "iot:Connect": f"client/{_OWN_THING}",
            "iot:Publish": f"topic/{up}",
            "iot:Subscribe": f"topicfilter/{down}",
            "iot:Receive": f"topic/{down}",
        }
        statements = [
            {"Effect": "Allow", "Action": action, "Resource": _arn(place)}
            | ({"Condition": _ATTACHED} if action == "iot:Connect" else {})
            for action, place in rights.items()
        ]
        document = {"Version": "2012-10-17", "Statement": statements}
        return iot.CfnPolicy(self, "Policy", policy_document=document)

    def _pass_messages_on(self) -> None:
        # Nothing that a bench writes becomes a field, so it cannot give another's name.
        fields = "encode(*, 'base64') AS message, topic(2) AS client"
        to_the_link = iot.CfnTopicRule.LambdaActionProperty(
            function_arn=self.link.lambda_.function_arn
        )
        rule = iot.CfnTopicRule(
            self,
            "FromBenches",
            topic_rule_payload=iot.CfnTopicRule.TopicRulePayloadProperty(
                sql=f"SELECT {fields} FROM '{topic(self._prefix, '+', 'up')}'",
                aws_iot_sql_version="2016-03-23",
                actions=[iot.CfnTopicRule.ActionProperty(lambda_=to_the_link)],
            ),
        )
        self.link.lambda_.add_permission(
            "FromBenches",
            principal=iam.ServicePrincipal("iot.amazonaws.com"),
            source_arn=rule.attr_arn,
            source_account=Aws.ACCOUNT_ID,
        )

    def allow_routes(self, function: Function) -> None:
        self._allow(function)
        function.may_use_table(read=[*CALLERS, "project-token#*"], write=[RATES, REPEATS])
        # These two, and the listing below, have no resources to name.
        function.may(["iot:DescribeEndpoint", "iot:CreateCertificateFromCsr"], ["*"])
        function.may(["iot:CreateThing"], [_arn(f"thing/{self._prefix}-*")])
        function.may(["iot:AttachThingPrincipal", "iot:AttachPolicy"], [_arn("cert/*")])

    def _allow(self, function: Function) -> None:
        """Either may end a run, which goes into history, and either may revoke a bench."""
        function.lambda_.add_environment("QA_ARENA_BENCH_PREFIX", self._prefix)
        function.lambda_.add_environment("QA_ARENA_BENCH_POLICY", self._policy.ref)
        function.may_use_table(read=["projects"], write=_CONTENTS)
        function.may_append_to_audit_log()
        blobs = self._ground.storage.blobs
        function.may_use_bucket(blobs, get=_FOLDERS, put=_FOLDERS, delete=_FOLDERS)
        function.may(["iot:ListAttachedPolicies"], ["*"])
        revoking = ("DescribeCertificate", "UpdateCertificate", "DetachPolicy")
        rights = {
            f"topic/{topic(self._prefix, '*', 'down')}": ["iot:Publish"],
            f"thing/{self._prefix}-*": ["iot:ListThingPrincipals"],
            "cert/*": [f"iot:{action}" for action in revoking],
        }
        for place, actions in rights.items():
            function.may(actions, [_arn(place)])
            finding = f"arn:<AWS::Partition>:iot:<AWS::Region>:<AWS::AccountId>:{place}"
            excuse(function.role, f"IAM5[Resource::{finding}]", "Benches are named as they come.")


def _arn(place: str) -> str:
    return f"arn:{Aws.PARTITION}:iot:{Aws.REGION}:{Aws.ACCOUNT_ID}:{place}"
