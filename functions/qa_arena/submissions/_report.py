"""What a learner is told of a grading. A bug's name and code never get in here."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple, cast

from pydantic import BaseModel, Field

from ..judge import Cause, Reason, Result, TestResult, Witness
from ..language import Language, Phrase
from ..problems import Problem

OUR_FAULT = Phrase(
    "The grading could not be run. This is our fault, and it does not count: submit again.",
    "채점을 실행하지 못했습니다. 채점기의 문제이며 점수에 반영되지 않습니다. 다시 제출해 주세요.",
)
OUR_FAULT_IN_AN_ASSESSMENT = Phrase(
    "The grading could not be run. This is our fault, and the attempt is given back. "
    "If you cannot submit again, it is not lost: the organiser can have it graded.",
    "채점을 실행하지 못했습니다. 채점기의 문제이므로 제출 기회를 돌려드립니다. "
    "다시 제출할 수 없더라도 주최자가 이 제출을 채점할 수 있습니다.",
)


class BugOutcome(BaseModel):
    number: int
    weight: int
    skill: Annotated[str | None, Field(description="Once it is caught. Until then it is a hint.")]
    is_killed: bool
    description: Annotated[str | None, Field(description="Only once it is caught")]
    killed_by: str | None
    reason: Reason | None
    witness: Witness | None


class ExecutionLog(BaseModel):
    cause: Cause | None = None
    message: str | None = None
    line: int | None = None
    tests: Sequence[TestResult] = ()
    bugs: Sequence[BugOutcome] = ()


class Feedback(BaseModel):
    summary: str
    strengths: list[str]
    weaknesses: list[str]
    suggested_tests: list[str]
    score_adjustment: Annotated[
        int, Field(description="A model's opinion. It changes no score.")
    ] = 0


FeedbackSource = Literal["judge", "pending", "model"]


class Coached(NamedTuple):
    feedback: Feedback
    source: FeedbackSource  # "pending": the judge's, with a model's still to come


def execution_log(result: Result, problem: Problem, language: Language) -> ExecutionLog:
    bugs = []
    for number, (mutant, bug) in enumerate(
        zip(result.mutants, problem.bugs, strict=False), start=1
    ):
        is_killed = mutant.outcome == "killed"
        bugs.append(
            BugOutcome(
                number=number,
                weight=bug.weight,
                skill=bug.skill if is_killed else None,
                is_killed=is_killed,
                description=(is_killed and bug.description.say(language)) or None,
                killed_by=mutant.killed_by,
                reason=cast(Reason | None, mutant.reason),  # a server has the black box
                witness=mutant.witness,
            )
        )
    return ExecutionLog(
        cause=result.cause, message=result.message, line=result.line, tests=result.tests, bugs=bugs
    )
