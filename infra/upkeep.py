"""The functions that no request calls: one copies the audit log, and one loads the problems."""

from aws_cdk import Duration, triggers
from constructs import Construct

from .function import CATALOGUE, Function, Ground
from .nag import excuse, objects_in


class Upkeep(Construct):
    def __init__(self, scope: Construct, id: str, ground: Ground) -> None:
        super().__init__(scope, id)
        storage = ground.storage

        copier = Function(self, "audit_copy", ground, seconds=120)
        copier.follow(storage.audit_table, "audit#", "INSERT", "MODIFY", "REMOVE")
        copier.may(["s3:PutObject"], [storage.audit.arn_for_objects("*")])
        excuse(copier.role, objects_in(storage.audit), "The bucket holds only copies.")

        loader = Function(self, "prepare", ground, seconds=120)
        loader.may_use_table(write=[*CATALOGUE, "format"])
        loader.may_append_to_audit_log()
        loader.may_use_bucket(storage.blobs, put=["problems"])
        triggers.Trigger(
            self,
            "AtEachDeployment",
            handler=loader.lambda_,
            timeout=Duration.minutes(3),
            execute_after=[loader.role],
        )
        self.functions = [copier, loader]
