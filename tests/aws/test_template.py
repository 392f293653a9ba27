"""What `make synth` writes."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from infra.stage import BadStage, Stage
from qa_arena.backends._aws.workflow import _SIGNED_FOR_SECONDS

from . import image, iot
from .policies import Call, allows, effects, statements_of

HOLDS_DATA = {
    "StorageTableB43FDCE7": "AWS::DynamoDB::Table",
    "StorageAuditTableB4AD3AF6": "AWS::DynamoDB::Table",
    "StorageBlobs31FE9BCB": "AWS::S3::Bucket",
    "StorageAudit9012A908": "AWS::S3::Bucket",
    "StorageAccessLogs96FB524C": "AWS::S3::Bucket",
    "StorageSealingKeyDEBA8CB3": "AWS::KMS::Key",
    "IdentityPeopleA4BE2B55": "AWS::Cognito::UserPool",
}

KINDS, WAYS = ("topic", "topicfilter"), ("up", "down", "#")
RESTORED = "arn:aws:dynamodb:us-east-1:123456789012:table/QaArena-prod-restored-1/stream/2027"


@pytest.fixture(params=["production", "development"])
def template(request):
    return request.getfixturevalue(request.param)


def on_table(template, action, partition, name="Table"):
    table = template.resolved({"Fn::GetAtt": [template.outputs()[name], "Arn"]})
    return Call(f"dynamodb:{action}", table, (("dynamodb:LeadingKeys", partition),))


def who_may(template, call):
    roles = {module: function["Role"] for module, (_, function) in template.functions().items()}
    return {name for name, role in roles.items() if allows(statements_of(template, role), call)}


def inside(template, name):
    return template.definition()["States"][name]["ItemProcessor"]["States"]


@pytest.mark.parametrize(
    "stage", ["production", pytest.param("development", marks=pytest.mark.wide)]
)
def test_cfn_lint_is_clean(request, stage):
    command = [Path(sys.executable).with_name("cfn-lint"), request.getfixturevalue(stage).file]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_cdk_nag_is_clean_and_each_exception_has_its_reason(template):
    """A finding fails `make synth` itself."""
    report = json.loads((template.folder / "validation-report.json").read_text())
    assert [one for plugin in report["pluginReports"] for one in plugin["violations"]] == []
    notes = json.loads((template.folder / f"{template.name}.metadata.json").read_text())
    reasons = [
        reason
        for entries in notes.values()
        for entry in entries
        if entry["type"] == "aws:cdk:acknowledged-rules"
        for rule, reason in entry["data"].items()
        if "AwsSolutions" in rule
    ]
    assert reasons
    assert all(len(reason.split()) >= 4 for reason in reasons)


def test_what_holds_data_keeps_its_logical_id_and_outlives_the_stack(template):
    kept = {
        id: resource["Type"]
        for id, resource in template.resources.items()
        if resource.get("DeletionPolicy") == resource.get("UpdateReplacePolicy") == "Retain"
    }
    assert kept == HOLDS_DATA
    for id, table in template.all("DynamoDB::Table").items():
        assert table["PointInTimeRecoverySpecification"] == {"PointInTimeRecoveryEnabled": True}
        expiry = None if "Audit" in id else {"AttributeName": "expires", "Enabled": True}
        assert table.get("TimeToLiveSpecification") == expiry


def test_every_bucket_is_private_and_every_log_ends(template):
    for bucket in template.all("S3::Bucket").values():
        assert set(bucket["PublicAccessBlockConfiguration"].values()) == {True}
    assert all("RetentionInDays" in group for group in template.all("Logs::LogGroup").values())
    for id, function in template.all("Lambda::Function").items():
        assert function.get("LoggingConfig", {}).get("LogGroup") in template.resources, id


def test_only_cdks_own_roles_have_managed_policies_which_these_tests_do_not_read(template):
    managed = [id for id, role in template.all("IAM::Role").items() if "ManagedPolicyArns" in role]
    assert [id for id in managed if not id.startswith(("Custom", "AWSCDK"))] == []
    assert template.ids("IAM::ManagedPolicy") == []  # where CDK puts what overflows a role


def test_nobody_may_update_or_delete_an_audit_event(template):
    for role in template.ids("IAM::Role"):
        for action in ("UpdateItem", "DeleteItem", "BatchWriteItem", "PartiQLUpdate"):
            call = on_table(template, action, "audit#3", "AuditTable")
            assert effects(statements_of(template, role), call) == {"Deny"}


def test_the_audit_copies_are_locked_and_only_the_copier_writes_them(production):
    lock = production.properties("StorageAudit9012A908")["ObjectLockConfiguration"]
    assert lock["Rule"]["DefaultRetention"] == {"Mode": "COMPLIANCE", "Days": 365}
    copy = "arn:aws:s3:::storageaudit9012a908/table/0/1"
    assert who_may(production, Call("s3:PutObject", copy)) == {"audit_copy"}
    assert who_may(production, Call("s3:DeleteObject", copy)) == set()


@pytest.mark.parametrize(
    ("action", "partition", "functions"),
    [
        ("PutItem", "usernames", {"accounts"}),
        ("PutItem", "account#1", {"accounts"}),
        ("PutItem", "token#1", {"accounts"}),
        ("PutItem", "board#overall", {"steps"}),
        ("PutItem", "problems", {"problems", "steps", "prepare"}),
        (
            "GetItem",
            "submission#1",
            {"submissions", "assessments", "competitions", "steps", "coach", "model_steps"},
        ),
        ("PutItem", "submission#1", {"submissions", "assessments", "competitions", "steps"}),
        ("PutItem", "competition#1", {"competitions", "steps"}),
        ("PutItem", "model", {"coach"}),
        ("PutItem", "hosts", {"operations"}),
        ("GetItem", "outing#1", {"studio", "steps", "model_steps"}),
        ("Scan", "problems", set()),
    ],
)
def test_a_function_reaches_only_its_own_part_of_the_table(
    production, action, partition, functions
):
    assert who_may(production, on_table(production, action, partition)) == functions


def test_only_intake_the_coach_and_the_job_steps_read_peoples_code(production):
    code = Call("s3:GetObject", "arn:aws:s3:::storageblobs31fe9bcb/users/1/code")
    assert who_may(production, code) == {
        "submissions",
        "competitions",
        "steps",
        "coach",
        "model_steps",
    }


def test_a_bench_has_its_own_topics_and_no_others(production):
    stack = production.name
    places = {"client/{}", *(f"{kind}/{stack}/{{}}/{way}" for kind in KINDS for way in WAYS)}
    allowed = {
        (action, place.format(thing))
        for action in ("iot:Connect", "iot:Publish", "iot:Subscribe", "iot:Receive")
        for place in places
        for thing in ("own", "own2", "other", "+")
        if iot.may(production, "own", action, place.format(thing))
    }
    assert allowed == {
        ("iot:Connect", "client/own"),
        ("iot:Publish", f"topic/{stack}/own/up"),
        ("iot:Subscribe", f"topicfilter/{stack}/own/down"),
        ("iot:Receive", f"topic/{stack}/own/down"),
    }
    assert not iot.may(production, "other", "iot:Connect", "client/other", is_attached=False)


def placed_in(template, construct):
    kinds = ("Subnet", "RouteTable", "SecurityGroup")
    found = (pair for kind in kinds for pair in template.all(f"EC2::{kind}").items())
    return [properties for id, properties in found if id.startswith(construct)]


def test_a_browser_task_reaches_the_internet_takes_no_call_and_has_no_rights(template):
    (state,) = inside(template, "Outings").values()
    network = state["Parameters"]["NetworkConfiguration"]["AwsvpcConfiguration"]
    assert network["AssignPublicIp"] == "ENABLED"
    assert all(one.startswith("Browsers") for one in network["Subnets"] + network["SecurityGroups"])
    assert all(one["VpcId"].startswith("Browsers") for one in placed_in(template, "Browsers"))
    routes = template.all("EC2::Route").values()
    assert {(one["DestinationCidrBlock"], one["GatewayId"]) for one in routes} == {
        ("0.0.0.0/0", *template.ids("EC2::InternetGateway"))
    }
    group = template.one("EC2::SecurityGroup", "Browsers")
    assert [one["CidrIp"] for one in group["SecurityGroupEgress"]] == ["0.0.0.0/0"]
    assert "SecurityGroupIngress" not in group
    assert "Browsers" not in json.dumps(template.all("EC2::SecurityGroupIngress"))

    task = template.one("ECS::TaskDefinition", "Browsers")
    assert state["Parameters"]["TaskDefinition"] == task["Family"]
    assert task["ContainerDefinitions"][0]["ReadonlyRootFilesystem"]
    assert {one["Effect"] for one in statements_of(template, task["TaskRoleArn"])} == {"Deny"}


def test_eight_outings_run_at_once_with_time_for_a_second_try_before_their_orders_expire(template):
    definition, (state,) = template.definition(), inside(template, "Outings").values()
    assert definition["States"]["Outings"]["MaxConcurrency"] == 8
    assert state["TimeoutSeconds"] > 135 * 60
    assert 2 * state["TimeoutSeconds"] < definition["TimeoutSeconds"] < _SIGNED_FOR_SECONDS


@pytest.mark.parametrize(
    ("action", "context", "functions"),
    [
        ("Encrypt", "webhook#1", {"assessments"}),
        ("Decrypt", "webhook#1", {"steps"}),
        ("Decrypt", "project:1 test account", {"studio", "steps"}),
        ("Decrypt", "other", set()),
    ],
)
def test_a_function_opens_only_its_own_secrets(production, action, context, functions):
    key = production.resolved({"Fn::GetAtt": [*production.ids("KMS::Key"), "Arn"]})
    call = Call(f"kms:{action}", key, (("kms:EncryptionContext:for", context),))
    assert who_may(production, call) == functions


def test_whoever_can_read_the_models_key_can_write_no_score(production):
    key = production.resolved({"Ref": production.ids("SecretsManager::Secret")[0]})
    readers = who_may(production, Call("secretsmanager:GetSecretValue", key))
    assert readers == {"coach", "studio", "model_steps"}
    for partition in ("submission#1", "board#overall", "competition#1"):
        assert not readers & who_may(production, on_table(production, "PutItem", partition))


def test_the_trace_viewer_has_an_origin_with_nothing_else_on_it(production):
    (id,) = (id for id in production.ids("CloudFront::Distribution") if "Traces" in id)
    config = production.properties(id)["DistributionConfig"]
    (origin,) = config["Origins"]
    assert (origin["DomainName"].startswith("SiteTraces"), "CacheBehaviors" in config) == (
        True,
        False,
    )
    upload = next(id for id in production.resources if id.startswith("SiteTracesUploadCustom"))
    files = production.asset(production.properties(upload)["SourceObjectKeys"][0])
    assert [one.name for one in files.iterdir()] == ["trace-viewer"]
    assert (files / "trace-viewer/sw.bundle.js").is_file()

    url, (_, function) = f"https://{id}.DomainName", production.functions()["operations"]
    assert function["Environment"]["Variables"]["QA_ARENA_TRACE_URL"] == url
    headers = production.one("CloudFront::ResponseHeadersPolicy", "SitePageHeaders")
    assert f"frame-src 'self' {url};" in json.dumps(headers)


def test_the_functions_bundle_reads_workbooks_and_holds_no_browser(production):
    bundle = production.asset(production.functions()["studio"][1]["Code"]["S3Key"])
    names = {one.name for one in bundle.iterdir()}
    assert names & {"python_calamine", "tzdata", "playwright", "PIL"} == {
        "python_calamine",
        "tzdata",
    }


def test_a_grading_task_has_no_way_out(template):
    for kind in ("EgressOnlyInternetGateway", "NatGateway", "VPCPeeringConnection"):
        assert template.ids(f"EC2::{kind}") == []
    ways_out = [template.all(f"EC2::{kind}") for kind in ("Route", "VPCGatewayAttachment")]
    assert "Graders" not in json.dumps(ways_out)
    assert all(one["VpcId"].startswith("Graders") for one in placed_in(template, "Graders"))
    graders = json.dumps([template.all("ECS::Service"), inside(template, "Shards")])
    assert ("GradersNetworkVpc" in graders, "Browsers" in graders) == (True, False)
    assert "ENABLED" not in graders
    endpoints = template.all("EC2::VPCEndpoint").values()
    (s3,) = (
        one["PolicyDocument"]["Statement"]
        for one in endpoints
        if one["ServiceName"].endswith(".s3")
    )
    work = template.outputs()["WorkBucket"]
    assert allows(s3, Call("s3:PutObject", f"arn:aws:s3:::{work}/jobs/1/0-report"))
    assert not allows(s3, Call("s3:PutObject", "arn:aws:s3:::somebody-elses/jobs/1"))
    assert not allows(s3, Call("s3:GetObject", "arn:aws:s3:::storageblobs31fe9bcb/problems/1"))


def test_a_grading_task_has_a_read_only_root_and_next_to_no_rights(production, development):
    def rights(template):
        task = template.one("ECS::TaskDefinition", "Graders")
        assert task["ContainerDefinitions"][0]["ReadonlyRootFilesystem"]
        statements = statements_of(template, task["TaskRoleArn"])
        return {a for one in statements if one["Effect"] == "Allow" for a in one["Action"]}

    assert rights(development) == set()
    assert rights(production) == {
        *(f"sqs:{name}" for name in ("ReceiveMessage", "DeleteMessage", "ChangeMessageVisibility")),
        *(f"states:SendTask{name}" for name in ("Success", "Failure", "Heartbeat")),
    }


def test_the_image_holds_no_answers_and_is_for_the_python_that_was_tested(production):
    context = production.image_context()
    assert (context / "qa_arena/judge").is_dir()
    assert not [*context.rglob("golden.py")]
    assert ["FROM", "python:${PYTHON}-slim"] in image.instructions(context)
    assets = json.loads((production.folder / f"{production.name}.assets.json").read_text())
    (built,) = assets["dockerImages"].values()
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    assert built["source"]["dockerBuildArgs"] == {"PYTHON": version}
    assert {one["Runtime"] for _, one in production.functions().values()} == {f"python{version}"}


def test_with_no_warm_workers_nothing_runs_when_idle(production, development):
    assert production.ids("ECS::Service")
    assert production.one("ApplicationAutoScaling::ScalableTarget")["MinCapacity"] == 1
    assert development.ids("ECS::Service") == []


def test_every_task_state_has_a_time_out_and_retries_with_jitter(template):
    states = template.definition()["States"]
    states |= inside(template, "Shards") | inside(template, "Outings")
    tasks = [state for state in states.values() if state["Type"] == "Task"]
    assert len(tasks) == 5
    for task in tasks:
        assert task["TimeoutSeconds"]
        assert {retry["JitterStrategy"] for retry in task["Retry"]} == {"FULL"}


def test_each_alarm_tells_the_topic(template):
    alarms = template.all("CloudWatch::Alarm")
    watched = [id for id in alarms if id.startswith("Monitoring")]
    topic = template.outputs()["AlarmTopic"]
    assert [alarms[id]["AlarmActions"] for id in watched] == [[topic]] * 6


def test_the_gateway_is_throttled_and_logged(template):
    stage = template.one("ApiGatewayV2::Stage")
    assert stage["DefaultRouteSettings"]["ThrottlingRateLimit"] == 500
    assert "$context.requestId" in stage["AccessLogSettings"]["Format"]


def test_cloudfront_picks_the_page_and_names_the_viewer(production):
    def run(name, uri):
        (code,) = (
            f["FunctionCode"]
            for id, f in production.all("CloudFront::Function").items()
            if name in id
        )
        forged = {"x-viewer-address": {"value": "forged"}}
        event = json.dumps(
            {"viewer": {"ip": "192.0.2.9"}, "request": {"uri": uri, "headers": forged}}
        )
        script = f"{code}; console.log(JSON.stringify(handler({event})))"
        return json.loads(subprocess.check_output(["node", "-e", script]))

    assert run("PickPage", "/users/kim.lee")["uri"] == "/index.html"
    assert run("PickPage", "/icon.svg")["uri"] == "/icon.svg"
    assert run("NameViewer", "/api")["headers"] == {"x-viewer-address": {"value": "192.0.2.9"}}


def test_a_domain_is_served_with_its_certificate(development):
    config = development.one("CloudFront::Distribution", "SiteDistribution")["DistributionConfig"]
    assert config["Aliases"] == ["arena.example.com"]
    assert config["ViewerCertificate"]["MinimumProtocolVersion"] == "TLSv1.2_2021"


@pytest.mark.parametrize(
    ("context", "message"),
    [
        ({"warmWorkers": "2"}, "Did you mean warm_workers"),
        ({"warm_workers": "many"}, "-c warm_workers: .*integer"),
        ({"warm_workers": "30"}, "above max_workers"),
        ({"domain": "arena.example.com"}, "domain and certificate go together"),
        ({"stage": "dev", "restored_stream": RESTORED}, "name begins QaArena-dev-restored"),
        ({"stage": "My Stage"}, "-c stage"),
    ],
)
def test_a_bad_choice_is_named(context, message):
    with pytest.raises(BadStage, match=message):
        Stage.from_context(context)


def test_production_keeps_a_worker_warm_unless_told_otherwise():
    contexts = [{}, {"stage": "dev"}, {"warm_workers": "0"}, {"stage": "dev", "warm_workers": "3"}]
    assert [Stage.from_context(one).warm_workers for one in contexts] == [1, 0, 0, 3]


def test_choices_that_are_kept_for_one_stage_reach_no_other():
    kept = {"stages": {"prod": {"restored_stream": RESTORED, "zones": 1, "warm_workers": 4}}}
    production = Stage.from_context(kept | {"warm_workers": "2"})
    assert (production.restored_stream, production.zones, production.warm_workers) == (
        RESTORED,
        1,
        2,
    )
    assert Stage.from_context(kept | {"stage": "dev"}) == Stage(stage="dev")
