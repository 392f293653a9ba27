"""The commands of a candidate."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from .. import submissions, terminal
from ..client import ServerOption, connected, path_to
from ..language import Language, Phrase
from ..terminal import Exit, JsonFlag, LanguageOption, local_time, print_table, printable, tell
from ._arguments import AssessmentId

_OWN = "/api/v1/assessments"
_PHASES = {
    "early": Phrase("It opens at {opens}.", "{opens}에 열립니다."),
    "ready": Phrase(
        "You have {minutes} minutes from your start, and until {closes} at most.",
        "시작하면 {minutes}분이 주어지며, 늦어도 {closes}에는 끝납니다.",
    ),
    "missed": Phrase("It closed before you started.", "시작하기 전에 응시 기간이 끝났습니다."),
    "running": Phrase("It is under way.", "응시 중입니다."),
    "over": Phrase("It is over.", "평가가 끝났습니다."),
}
_LEFT = Phrase("{minutes} min {seconds} s are left.", "{minutes}분 {seconds}초 남았습니다.")
_HEADS = (
    Phrase("Problem", "문제"),
    Phrase("Title", "제목"),
    Phrase("Attempts left", "남은 제출"),
    Phrase("Trials left", "남은 시험 실행"),
    Phrase("Best", "최고 점수"),
)
_WAITING = Phrase("Grading submission {id}", "제출 {id} 채점 중")
_RECEIVED = Phrase(
    "Received. This assessment does not show results.",
    "제출됐습니다. 이 평가는 결과를 공개하지 않습니다.",
)
_GIVEN_BACK = Phrase(
    "The grading could not be run, so this one does not count. Send it again.",
    "채점을 실행하지 못해 기회를 돌려드렸습니다. 다시 제출하세요.",
)
_SCORE = Phrase("Score: {score}", "점수: {score}")
_CAUGHT = Phrase("Bug {number}: caught", "버그 {number}: 잡음")
_MISSED = Phrase("Bug {number}: missed", "버그 {number}: 놓침")


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="From the invitation.")],
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Accept an invitation. This does not start the clock."""
    path, body = "/api/v1/assessment-invitations/acceptance", {"code": link.rpartition("#")[2]}
    with connected(server, language, as_json=as_json) as client:
        sitting = client.call("POST", path, body)
    _show(sitting, language, as_json)
    if sitting["instructions_md"] and not as_json:
        print(f"\n{printable(sitting['instructions_md'])}")


def start(
    assessment: AssessmentId,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Start your clock. It cannot be stopped."""
    with connected(server, language, as_json=as_json) as client:
        _show(client.call("POST", path_to(_OWN, assessment, "start")), language, as_json)


def status(
    language: LanguageOption,
    assessment: Annotated[
        str | None, typer.Argument(metavar="[ASSESSMENT]", help="By default, list yours.")
    ] = None,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show your time and your attempts."""
    with connected(server, language, as_json=as_json) as client:
        if assessment:
            _show(client.call("GET", path_to(_OWN, assessment)), language, as_json)
        else:
            items = client.every_item(_OWN)
            text = "\n".join(_headline(one, language) for one in items)
            tell({"items": items}, text, as_json=as_json)


def problem(
    assessment: AssessmentId,
    name: Annotated[str, typer.Argument(metavar="SLUG|ID", show_default=False)],
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a problem, and the tests to start from."""
    with connected(server, language, as_json=as_json) as client:
        page = client.call("GET", path_to(_OWN, assessment, "problems", name))
    tell_problem(page, as_json=as_json)


def tell_problem(page: Any, *, as_json: bool) -> None:
    parts = ("title", "description_md", "function_signature", "initial_test_template")
    tell(page, "\n\n".join(page[part].strip() for part in parts if page[part]), as_json=as_json)


def submit(
    assessment: AssessmentId,
    suite: Annotated[
        Path, typer.Argument(help="A pytest file, or a sheet of cases.", show_default=False)
    ],
    problem: Annotated[str, typer.Option(metavar="SLUG|ID", show_default=False)],
    language: LanguageOption,
    trial: Annotated[
        bool, typer.Option("--trial", help="Run on the correct code alone, for no score.")
    ] = False,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Spend an attempt, or a trial run."""
    with connected(server, language, as_json=as_json) as client:
        body = {
            "problem_id": problem,
            "code": submissions.read_suite_file(suite, language),
            "trial": trial,
        }
        sent = client.call("POST", path_to(_OWN, assessment, "submissions"), body)
        with terminal.spinner(_WAITING.say(language, id=sent["submission_id"])):
            submission = client.graded(sent["submission_id"])
    finish_with_attempt(submission, language, as_json=as_json)


def finish_with_attempt(
    submission: dict[str, Any], language: Language, *, as_json: bool
) -> NoReturn:
    """Shows as much of it as is disclosed."""
    if as_json:
        terminal.print_json(submission)
    else:
        _show_submission(submission, language)
    codes = {"ERROR": Exit.COULD_NOT_RUN, "FAILURE": Exit.NOT_PASSING}
    terminal.finish(codes.get(submission["status"], Exit.PASSING))


def finish(
    assessment: AssessmentId,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Hand in before the deadline. Nothing can be sent afterwards."""
    with connected(server, language, as_json=as_json) as client:
        _show(client.call("POST", path_to(_OWN, assessment, "finish")), language, as_json)


def _headline(sitting: dict[str, Any], language: Language) -> str:
    opens, closes = local_time(sitting["opens_at"]), local_time(sitting["closes_at"])
    phase = _PHASES[sitting["phase"]].say(language, **sitting, opens=opens, closes=closes)
    return f"{sitting['title']}  ({sitting['id']})  {phase}"


def _show(sitting: dict[str, Any], language: Language, as_json: bool) -> None:
    tell(sitting, _headline(sitting, language), as_json=as_json)
    if as_json or not sitting["problems"]:
        return
    if sitting["phase"] == "running":
        left = datetime.fromisoformat(sitting["deadline"]) - datetime.fromisoformat(sitting["now"])
        minutes, seconds = divmod(int(left.total_seconds()), 60)
        print(_LEFT.say(language, minutes=minutes, seconds=seconds))
    columns = ("slug", "title", "attempts_left", "trials_left", "best_score")
    print_table(_HEADS, [[one[name] for name in columns] for one in sitting["problems"]], language)


def _show_submission(submission: dict[str, Any], language: Language) -> None:
    log = submission["execution_log"]
    if submission["status"] == "ERROR":
        print(_GIVEN_BACK.say(language))
    elif submission["status"] == "WITHHELD":
        print(_RECEIVED.say(language))
    elif submission["disclosure"] in ("score", "outcomes"):
        for bug in log["bugs"]:
            print((_CAUGHT if bug["is_killed"] else _MISSED).say(language, number=bug["number"]))
        cause = f"  {submissions.CAUSES[log['cause']].say(language)}" if log["cause"] else ""
        print(_SCORE.say(language, score=submission["score"]) + cause)
    else:
        submissions.show_submission(submission, 0, language)
    for bug in submission["bug_diffs"]:
        print(printable(f"\n{bug['number']}. {bug['description']}\n{bug['diff']}"))
