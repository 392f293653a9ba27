"""Answers that AWS documents and moto never gives."""

import pytest
from botocore.stub import Stubber

from qa_arena.backends import Conflict, Key, Record, Unavailable, save
from qa_arena.backends._aws.dynamodb import DynamoStore
from qa_arena.backends._aws.s3 import S3Blobs
from tests.homes import clients


@pytest.mark.parametrize(
    ("reason", "error"),
    [
        ("TransactionConflict", Conflict),
        ("ThrottlingError", Conflict),
        ("ValidationError", Unavailable),
    ],
)
def test_a_cancelled_transaction_is_tried_again_only_if_that_can_help(reason, error):
    reasons = {"CancellationReasons": [{"Code": "None"}, {"Code": reason}]}
    with Stubber(clients().dynamodb) as stub:
        stub.add_client_error(
            "transact_write_items", "TransactionCanceledException", modeled_fields=reasons
        )
        with pytest.raises(error):
            DynamoStore(clients(), "table", "audit").commit([save(Key("a"), Record())])


def test_objects_that_a_batch_left_undeleted_are_an_error():
    with Stubber(clients().s3) as stub:
        stub.add_response("list_objects_v2", {"Contents": [{"Key": "users/1/code"}]})
        stub.add_response("delete_objects", {"Errors": [{"Key": "users/1/code"}]})
        with pytest.raises(Unavailable, match="did not delete"):
            S3Blobs(clients(), "bucket").delete_below("users/1")


def test_a_presigned_address_names_the_bucket_as_the_pages_policy_does():
    address = S3Blobs(clients(), "work").presigned("answers/1", "get", 60)
    assert address.startswith("https://work.s3.us-east-1.amazonaws.com/answers/1?")
