"""The state machine for a job (plan, shards or outings, merge), and what starts and ends it."""

from collections.abc import Sequence

from aws_cdk import Aws, Duration, Stack
from aws_cdk import aws_events as events
from aws_cdk import aws_events_targets as targets
from aws_cdk import aws_iam as iam
from aws_cdk import aws_stepfunctions as sfn
from constructs import Construct

from . import assessments, competitions, history, studio
from .browsers import Browsers
from .coach import Coach
from .function import ACCOUNTS, BELONGINGS, JOBS, LATER, RATES, Function, Ground
from .graders import Graders
from .logs import log_group
from .nag import excuse

_STEP_SECONDS = 900  # regrading a whole problem is one merge
_OUTINGS_AT_ONCE = 8
_NOT_PLACED = ("AmazonECS.Unknown", "ECS.AmazonECSException", "ECS.ServerException")


class Workflow(Construct):
    def __init__(
        self,
        scope: Construct,
        id: str,
        ground: Ground,
        graders: Graders,
        browsers: Browsers,
        coach: Coach,
    ) -> None:
        super().__init__(scope, id)
        self._ground, self._name = ground, Stack.of(self).stack_name
        self._steps = self._steps_function()
        self._model_steps = Function(self, "model_steps", ground, seconds=_STEP_SECONDS)
        coach.allow_steps(self._model_steps)
        competitions.allow_advising(self._model_steps, ground)
        both = [self._steps, self._model_steps]
        for function in both:
            studio.allow_steps(function, ground)
            function.may_use_bucket(
                ground.storage.work, get=["jobs"], put=["jobs"], delete=["jobs"]
            )
        # Under this prefix CloudWatch needs no entry of its own in a policy that has little room.
        name = f"/aws/vendedlogs/states/{self._name}"
        self.machine = sfn.StateMachine(
            self,
            "Machine",
            state_machine_name=self._name,
            definition_body=sfn.DefinitionBody.from_chainable(self._definition(graders, browsers)),
            timeout=Duration.hours(6),  # for an outing whose task dies late, and its second try
            tracing_enabled=True,
            logs=sfn.LogOptions(
                destination=log_group(self, "Logs", ground.stage, name),
                level=sfn.LogLevel.ERROR,
                include_execution_data=False,  # it holds presigned addresses
            ),
        )
        self.machine.add_to_role_policy(
            iam.PolicyStatement(
                actions=["lambda:InvokeFunction"],
                resources=[function.lambda_.function_arn for function in both],
            )
        )
        graders.answer_to(self.machine)
        self._end_what_was_cut_off()
        self.functions = [*both, self._dispatch_function()]
        excuse(self.machine, "SF1", "Errors are logged. All else is in each execution's history.")
        excuse(
            self.machine, "IAM5[Resource::*]", "Logging, X-Ray and ECS's watch name no resource."
        )

    def _definition(self, graders: Graders, browsers: Browsers) -> sfn.IChainable:
        plan, merge, fail = map(self._step, ("plan", "merge", "fail"))
        run = graders.run_state(self, "Run a shard")
        if graders.queue is None:
            # RunTask fails at once while the account's vCPUs are taken, so this is its queue.
            _retry(run, attempts=40, first_pause=5, errors=_NOT_PLACED)
        _retry(run, attempts=4, first_pause=5)
        shards = sfn.Map(
            self,
            "Shards",
            items_path="$.orders",
            item_selector={"order.$": "$$.Map.Item.Value", "owner.$": "$.owner"},
            max_concurrency=20,
            result_path=sfn.JsonPath.DISCARD,
        ).item_processor(run)
        go_out = browsers.run_state(self, "Go out")
        _retry(go_out, attempts=40, first_pause=5, errors=_NOT_PLACED)
        _retry(go_out, attempts=4, first_pause=5)
        outings = sfn.Map(
            self,
            "Outings",
            items_path="$.outings",
            item_selector={"order.$": "$$.Map.Item.Value"},
            max_concurrency=_OUTINGS_AT_ONCE,
            result_path=sfn.JsonPath.DISCARD,
        ).item_processor(go_out)
        fail.next(sfn.Fail(self, "Failed", error="JobFailed"))
        for catch in (plan.add_catch, shards.add_catch, outings.add_catch, merge.add_catch):
            catch(fail, result_path="$.error")
        more = sfn.Choice(self, "Is more to be run?")
        more.when(sfn.Condition.is_present("$.orders[0]"), shards)
        kind = sfn.Choice(self, "Is it for browsers?")
        kind.when(sfn.Condition.is_present("$.outings[0]"), outings.next(merge))
        shards.next(merge).next(more.otherwise(sfn.Succeed(self, "Done")))
        return plan.next(kind.otherwise(shards))

    def _step(self, name: str) -> sfn.CustomState:
        """LambdaInvoke cannot take its function from the input."""
        step = sfn.CustomState(
            self,
            name.title(),
            state_json={
                "Type": "Task",
                "Resource": f"arn:{Aws.PARTITION}:states:::lambda:invoke",
                "Parameters": {
                    "FunctionName.$": "$.function",
                    "Payload": {"step": name, "state.$": "$"},
                },
                "OutputPath": "$.Payload",
                "TimeoutSeconds": _STEP_SECONDS + 30,
            },
        )
        _retry(step, attempts=8, first_pause=1)
        return step

    def _steps_function(self) -> Function:
        ground = self._ground
        function = Function(self, "steps", ground, seconds=_STEP_SECONDS)
        graded = ("submission#*", "problems", "problem#*", "board#*")
        function.may_use_table(
            read=[ACCOUNTS, "email#*", "model"],
            write=[*graded, RATES, BELONGINGS, "link#*", JOBS, LATER],
            delete=["token#*"],
        )
        function.may_append_to_audit_log()
        code = ["users", "trials"]
        function.may_use_bucket(
            ground.storage.blobs, get=[*code, "problems"], put=[*code, "checks"], delete=code
        )
        function.may(["cognito-idp:AdminDeleteUser"], [ground.identity.pool.user_pool_arn])
        function.may_send_mail()
        assessments.allow_steps(function)
        competitions.allow_steps(function, ground)
        history.allow_steps(function, ground)
        studio.allow_starting_runs(function)
        return function

    def _dispatch_function(self) -> Function:
        steps = self._steps.lambda_
        function = Function(
            self,
            "dispatch",
            self._ground,
            seconds=120,
            QA_ARENA_STATE_MACHINE=self.machine.state_machine_arn,
            QA_ARENA_STEPS_FUNCTION=steps.function_name,
            QA_ARENA_MODEL_STEPS_FUNCTION=self._model_steps.lambda_.function_name,
        )
        function.follow(self._ground.storage.table, JOBS.removesuffix("*"), "INSERT")
        function.may_use_table(write=[JOBS, LATER])
        function.may(["lambda:InvokeFunction"], [steps.function_arn])
        self.machine.grant_start_execution(function.role)
        executions = f"execution:{self._name}:*"
        states = f"arn:{Aws.PARTITION}:states:{Aws.REGION}:{Aws.ACCOUNT_ID}"
        function.may(["states:DescribeExecution"], [f"{states}:{executions}"])
        finding = f"arn:<AWS::Partition>:states:<AWS::Region>:<AWS::AccountId>:{executions}"
        excuse(function.role, f"IAM5[Resource::{finding}]", "Each job has an execution.")
        events.Rule(
            self,
            "Sweep",
            schedule=events.Schedule.rate(Duration.minutes(2)),
            targets=[targets.LambdaFunction(function.lambda_, retry_attempts=0)],
        )
        return function

    def _end_what_was_cut_off(self) -> None:
        """No Catch sees an abort, the execution's own time-out, or a runtime error."""
        state = {"job": events.EventField.from_path("$.detail.name")}
        events.Rule(
            self,
            "Ended",
            event_pattern=events.EventPattern(
                source=["aws.states"],
                detail_type=["Step Functions Execution Status Change"],
                detail={
                    "stateMachineArn": [self.machine.state_machine_arn],
                    "status": ["ABORTED", "TIMED_OUT", "FAILED"],
                },
            ),
            targets=[
                targets.LambdaFunction(
                    self._steps.lambda_,
                    event=events.RuleTargetInput.from_object({"step": "fail", "state": state}),
                )
            ],
        )


def _retry(
    state: sfn.TaskStateBase | sfn.CustomState,
    *,
    attempts: int,
    first_pause: int,
    errors: Sequence[str] = (sfn.Errors.ALL,),
) -> None:
    """Every step may run twice, so any error is worth another try."""
    state.add_retry(
        errors=[*errors],
        max_attempts=attempts,
        interval=Duration.seconds(first_pause),
        backoff_rate=2,
        max_delay=Duration.minutes(2),
        jitter_strategy=sfn.JitterType.FULL,
    )
