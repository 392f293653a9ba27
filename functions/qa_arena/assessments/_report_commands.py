"""The commands that read an assessment's results."""

import sys
from typing import Annotated, Any

import typer

from .. import terminal
from ..client import ServerOption, connected, path_to
from ..judge import BadInput
from ..language import Language, Phrase
from ..terminal import JsonFlag, LanguageOption, local_time, print_table, printable
from ._arguments import MANAGED, AssessmentId, CandidateId

_SCORE, _STATUS = Phrase("Score", "점수"), Phrase("Status", "상태")
_PERSON = ("#", Phrase("Name", "이름"), _STATUS, _SCORE)
_USED = {
    "attempts": Phrase("Attempts", "제출"),
    "trials": Phrase("Trials", "시험 실행"),
    "hints": Phrase("Hints", "힌트"),
}
_ATTEMPT = (Phrase("Sent", "제출 시각"), Phrase("Problem", "문제"), _STATUS, _SCORE, "ID")
_STATUSES = {
    "invited": Phrase("invited", "초대됨"),
    "accepted": Phrase("not started", "시작 전"),
    "missed": Phrase("missed it", "미응시"),
    "running": Phrase("under way", "응시 중"),
    "grading": Phrase("being graded", "채점 중"),
    "finished": Phrase("finished", "완료"),
}
_FLAGS = {
    "alike": Phrase(
        "Look at {name}, {slug}: {likeness}% like the suite of {other_name} ({submission_id})",
        "확인 필요: {name}, {slug}: {other_name}의 테스트와 {likeness}% 유사 ({submission_id})",
    ),
    "digest": Phrase(
        "Look at {name}, {slug}: it compares a digest ({submission_id})",
        "확인 필요: {name}, {slug}: 해시 값을 비교합니다 ({submission_id})",
    ),
    "ungraded": Phrase(
        "{name}, {slug}: {submission_id} could not be graded. `assessment regrade` tries again.",
        "{name}, {slug}: {submission_id}을(를) 채점하지 못했습니다. "
        "`assessment regrade`로 다시 채점하세요.",
    ),
}


def report(
    assessment: AssessmentId,
    language: LanguageOption,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print it for a spreadsheet.")] = False,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Compare the candidates."""
    with connected(server, language, as_json=as_json) as client:
        if as_csv and as_json:
            raise BadInput("Choose one of --csv and --json.")
        if as_csv:
            export = client.send("GET", path_to(MANAGED, assessment, "export"), None)
            sys.stdout.buffer.write(export.content)
        elif as_json:
            terminal.print_json(client.call("GET", path_to(MANAGED, assessment, "report")))
        else:
            _show(client.call("GET", path_to(MANAGED, assessment, "report")), language)


def attempts(
    assessment: AssessmentId,
    candidate: CandidateId,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List one candidate's attempts."""
    with connected(server, language, as_json=as_json) as client:
        found = client.call(
            "GET", path_to(MANAGED, assessment, "candidates", candidate, "attempts")
        )
    if as_json:
        terminal.print_json(found)
        return
    rows = [
        (local_time(one["created_at"]), one["problem_slug"], one["status"], one["score"], one["id"])
        for one in found["items"]
    ]
    print_table(_ATTEMPT, rows, language)


def _show(report: dict[str, Any], language: Language) -> None:
    rows = [
        [
            one["rank"],
            one["name"],
            _STATUSES[one["status"]].say(language),
            one["score"],
            *(f"{skill['caught']}/{skill['total']}" for skill in one["skills"]),
            *(sum(problem[figure] for problem in one["problems"]) for figure in _USED),
            one["id"],
        ]
        for one in report["candidates"]
    ]
    print_table([*_PERSON, *report["skills"], *_USED.values(), "ID"], rows, language)
    for one in report["candidates"]:
        slugs = {problem["problem_id"]: problem["slug"] for problem in one["problems"]}
        for flag in one["flags"]:
            whose = {"name": one["name"], "slug": slugs[flag["problem_id"]]}
            print(printable(_FLAGS[flag["kind"]].say(language, **flag, **whose)))
