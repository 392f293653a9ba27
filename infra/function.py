"""A Lambda function of ours. It starts with no rights but to log and trace."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from aws_cdk import Duration, Stack
from aws_cdk import aws_dynamodb as dynamodb
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_lambda_event_sources as sources
from aws_cdk import aws_s3 as s3
from aws_cdk import aws_sqs as sqs
from constructs import Construct

from .bundles import PYTHON
from .identity import Identity
from .logs import log_group
from .nag import excuse, objects_in
from .stage import Stage
from .storage import Storage

# Partitions of the table, by what they are for.
ACCOUNTS, BELONGINGS = "account#*", "user#*"
CALLERS = ("token#*", ACCOUNTS)
CATALOGUE = ("problems", "problem#*", "slug#*", "counter#problems")
RATES, REPEATS = "rate#*", "idempotency#*"
JOBS, LATER = "jobs#*", "jobs-later"
HOSTS = "hosts"

_READING = ("dynamodb:GetItem", "dynamodb:Query", "dynamodb:ConditionCheckItem")


class Ground(NamedTuple):
    """What every function stands on."""

    stage: Stage
    storage: Storage
    identity: Identity
    code: lambda_.Code
    variables: Mapping[str, str]
    dead_letters: sqs.IQueue


class Function(Construct):
    def __init__(
        self, scope: Construct, module: str, ground: Ground, *, seconds: int, **variables: str
    ) -> None:
        """`module` is in `qa_arena.entrypoints.aws`."""
        super().__init__(scope, module.title().replace("_", ""))
        self.name, self._ground = module, ground
        self._table_rights: dict[tuple[str, ...], tuple[iam.PolicyStatement, set[str]]] = {}
        logs = log_group(self, "Logs", ground.stage)
        self.role = iam.Role(self, "Role", assumed_by=iam.ServicePrincipal("lambda.amazonaws.com"))
        logs.grant_write(self.role)
        self.lambda_ = lambda_.Function(
            self,
            "Function",
            runtime=lambda_.Runtime(f"python{PYTHON}", lambda_.RuntimeFamily.PYTHON),
            code=ground.code,
            handler=f"qa_arena.entrypoints.aws.{module}.handler",
            memory_size=1024,
            timeout=Duration.seconds(seconds),
            role=self.role,
            log_group=logs,
            tracing=lambda_.Tracing.ACTIVE,
            environment={
                "POWERTOOLS_SERVICE_NAME": module,
                "POWERTOOLS_METRICS_NAMESPACE": Stack.of(self).stack_name,
                **ground.variables,
                **variables,
            },
        )
        excuse(self.lambda_, "L1", "The runtime is the Python that built and tested the bundle.")
        excuse(self.role, "IAM5[Resource::*]", "X-Ray and ListStreams have no resources to name.")

    def may(self, actions: Sequence[str], resources: Sequence[str], **conditions: object) -> None:
        self.role.add_to_principal_policy(
            iam.PolicyStatement(
                actions=[*actions], resources=[*resources], conditions=conditions or None
            )
        )

    def may_use_table(
        self, *, read: Sequence[str] = (), write: Sequence[str] = (), delete: Sequence[str] = ()
    ) -> None:
        """Each names partitions. It may read what it may change, and it may never scan.

        All calls add to the same three statements, since a role's policy has little room.
        """
        table = self._ground.storage.table.table_arn
        rights = {
            _READING: {*read, *write, *delete},
            ("dynamodb:PutItem",): {*write},
            ("dynamodb:DeleteItem",): {*write, *delete},
        }
        for actions, partitions in rights.items():
            if not partitions:
                continue
            if actions not in self._table_rights:
                statement = iam.PolicyStatement(actions=[*actions], resources=[table])
                self.role.add_to_principal_policy(statement)
                self._table_rights[actions] = statement, set()
            statement, allowed = self._table_rights[actions]
            allowed |= partitions
            statement.add_condition(
                "ForAllValues:StringLike", {"dynamodb:LeadingKeys": sorted(allowed)}
            )

    def may_read_audit_log(self) -> None:
        self.may(_READING, [self._ground.storage.audit_table.table_arn])

    def may_append_to_audit_log(self) -> None:
        actions = ["dynamodb:GetItem", "dynamodb:PutItem"]
        self.may(actions, [self._ground.storage.audit_table.table_arn])

    def may_use_bucket(
        self,
        bucket: s3.Bucket,
        *,
        get: Sequence[str] = (),
        put: Sequence[str] = (),
        delete: Sequence[str] = (),
    ) -> None:
        """Each names folders."""
        for action, folders in {"Get": get, "Put": put, "Delete": delete}.items():
            for folder in folders:
                reason = f"Objects are named as they are made. This is only for {folder}/."
                excuse(self.role, objects_in(bucket, f"{folder}/*"), reason)
            if folders:
                places = [bucket.arn_for_objects(f"{folder}/*") for folder in folders]
                self.may([f"s3:{action}Object"], places)
        if delete:
            below = {"s3:prefix": [f"{folder}/*" for folder in delete]}
            self.may(["s3:ListBucket"], [bucket.bucket_arn], StringLike=below)

    def may_use_sealing_key(self, contexts: str, *actions: Literal["Encrypt", "Decrypt"]) -> None:
        """Only for secrets whose context fits the pattern."""
        key, only = self._ground.storage.sealing_key, {"kms:EncryptionContext:for": contexts}
        self.may([f"kms:{action}" for action in actions], [key.key_arn], StringLike=only)

    def may_send_mail(self) -> None:
        """SES may know the sender by its address or its domain, and give it a configuration set."""
        if not (sender := self._ground.stage.mail_from):
            return
        for kind in ("identity", "configuration-set"):
            every = Stack.of(self).format_arn(service="ses", resource=kind, resource_name="*")
            actions = ["ses:SendEmail", "ses:SendRawEmail"]
            self.may(actions, [every], StringEquals={"ses:FromAddress": sender})
            finding = f"arn:<AWS::Partition>:ses:<AWS::Region>:<AWS::AccountId>:{kind}/*"
            excuse(self.role, f"IAM5[Resource::{finding}]", "A condition names the one sender.")

    def follow(self, table: dynamodb.ITable, partitions: str, *changes: str) -> None:
        """It is called with each change to the partitions that begin so. A stream suits two."""
        pattern = {
            "eventName": list(changes),
            "dynamodb": {"Keys": {"pk": {"S": lambda_.FilterRule.begins_with(partitions)}}},
        }
        self.lambda_.add_event_source(
            sources.DynamoEventSource(
                table,
                starting_position=lambda_.StartingPosition.TRIM_HORIZON,
                filters=[lambda_.FilterCriteria.filter(pattern)],
                batch_size=50,
                parallelization_factor=4,
                bisect_batch_on_error=True,
                retry_attempts=20,
                on_failure=sources.SqsDlq(self._ground.dead_letters),
            )
        )
