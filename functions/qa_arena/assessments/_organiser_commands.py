"""The commands that set an assessment up."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from .. import terminal
from ..client import ServerOption, connected, path_to
from ..judge import BadInput
from ..language import Language, Phrase
from ..terminal import JsonFlag, LanguageOption, local_time, print_table, tell
from ._arguments import MANAGED, AssessmentId, CandidateId

_TIME_HELP = "Like 2030-03-01T09:00, in your time zone unless it names one."
_Opens = Annotated[str | None, typer.Option(metavar="TIME", help=_TIME_HELP)]
_Attempts = Annotated[int | None, typer.Option(metavar="N", help="On each problem. At first, 3.")]
_Trials = Annotated[int | None, typer.Option(metavar="N", help="On each problem. At first, 10.")]
_Disclosure = Annotated[
    str | None,
    typer.Option(
        metavar="nothing|score|outcomes|hints|diffs", help="What candidates see. At first, score."
    ),
]
_Instructions = Annotated[Path | None, typer.Option(metavar="FILE", help="In Markdown.")]
_Email = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Mail the link there.")]
_Reason = Annotated[str, typer.Option(help="For the audit log.")]

_NOT_SETTINGS = ("id", "candidates", "problems", "webhook_url", "warnings")
_SUMMARY = Phrase(
    "{title}  ({id})\nOpen from {opens} to {closes}, for {duration_minutes} minutes.\n"
    "Problems: {slugs}\nOn each: {max_attempts} attempts, {max_trials} trial runs. "
    "Disclosure: {disclosure}. Candidates: {candidates}. Webhook: {webhook}",
    "{title}  ({id})\n응시 기간 {opens} ~ {closes}, 제한 시간 {duration_minutes}분.\n"
    "문제: {slugs}\n문제마다 제출 {max_attempts}회, 시험 실행 {max_trials}회. "
    "공개 범위: {disclosure}. 응시자: {candidates}명. 웹훅: {webhook}",
)
_HEADS = ("ID", Phrase("Title", "제목"), Phrase("Closes", "마감"), Phrase("Candidates", "응시자"))
_DONE = Phrase("Done.", "완료했습니다.")
_NOT_MAILED = Phrase(
    "The link was not mailed. Pass it on yourself.", "메일을 보내지 못했습니다. 직접 전달하세요."
)
_SECRET = Phrase(
    "Check signatures with this secret. It is shown only now:\n{secret}",
    "이 비밀 키로 서명을 검증하세요. 지금만 볼 수 있습니다:\n{secret}",
)


def create(
    title: Annotated[str, typer.Argument(metavar="TITLE", show_default=False)],
    problem: Annotated[list[str], typer.Option(metavar="SLUG|ID", help="Once for each.")],
    minutes: Annotated[int, typer.Option(metavar="N", help="Each candidate's time.")],
    closes: Annotated[str, typer.Option(metavar="TIME", help=_TIME_HELP)],
    language: LanguageOption,
    opens: Annotated[str | None, typer.Option(metavar="TIME", help="By default, now.")] = None,
    attempts: _Attempts = None,
    trials: _Trials = None,
    disclosure: _Disclosure = None,
    instructions: _Instructions = None,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Set an assessment."""
    with connected(server, language, as_json=as_json) as client:
        # To the minute, so that it is open even if the server's clock is a little behind.
        opens = opens or datetime.now().isoformat(timespec="minutes")
        body = _settings(title, opens, closes, minutes, attempts, trials, disclosure, instructions)
        _show(client.call("POST", MANAGED, body | {"problems": problem}), language, as_json)


def change(
    assessment: AssessmentId,
    language: LanguageOption,
    title: Annotated[str | None, typer.Option()] = None,
    minutes: Annotated[int | None, typer.Option(metavar="N")] = None,
    opens: _Opens = None,
    closes: _Opens = None,
    attempts: _Attempts = None,
    trials: _Trials = None,
    disclosure: _Disclosure = None,
    instructions: _Instructions = None,
    reason: _Reason = "",
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Change its settings. Whoever has started keeps their deadline."""
    with connected(server, language, as_json=as_json) as client:
        new = _settings(title, opens, closes, minutes, attempts, trials, disclosure, instructions)
        old = client.call("GET", path := path_to(MANAGED, assessment))
        kept = {name: value for name, value in old.items() if name not in _NOT_SETTINGS}
        _show(client.call("PUT", path, kept | new | {"reason": reason}), language, as_json)


def list_all(
    language: LanguageOption, server: ServerOption = None, as_json: JsonFlag = False
) -> None:
    """List the assessments that you manage."""
    with connected(server, language, as_json=as_json) as client:
        items = client.every_item(MANAGED)
    if as_json:
        terminal.print_json({"items": items})
    else:
        rows = [(a["id"], a["title"], local_time(a["closes_at"]), a["candidates"]) for a in items]
        print_table(_HEADS, rows, language)


def show(
    assessment: AssessmentId,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show its settings."""
    with connected(server, language, as_json=as_json) as client:
        _show(client.call("GET", path_to(MANAGED, assessment)), language, as_json)


def delete(
    assessment: AssessmentId,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Delete one that has no candidates."""
    with connected(server, language, as_json=as_json) as client:
        done = client.call("DELETE", path_to(MANAGED, assessment))
    tell(done, _DONE.say(language), as_json=as_json)


def invite(
    assessment: AssessmentId,
    name: Annotated[str, typer.Argument(metavar="NAME", help="What the report calls them.")],
    language: LanguageOption,
    email: _Email = None,
    extra_minutes: Annotated[int, typer.Option(metavar="N")] = 0,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a link for one candidate."""
    body = {"name": name, "email": email, "extra_minutes": extra_minutes}
    with connected(server, language, as_json=as_json) as client:
        made = client.call("POST", path_to(MANAGED, assessment, "candidates"), body)
    _show_link(made, email, language, as_json)


def relink(
    assessment: AssessmentId,
    candidate: CandidateId,
    language: LanguageOption,
    email: _Email = None,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a new link in place of a lost one."""
    path = path_to(MANAGED, assessment, "candidates", candidate, "link")
    with connected(server, language, as_json=as_json) as client:
        _show_link(client.call("POST", path, {"email": email}), email, language, as_json)


def extend(
    assessment: AssessmentId,
    candidate: CandidateId,
    minutes: Annotated[int, typer.Argument(metavar="MINUTES", help="Their extra time in all.")],
    language: LanguageOption,
    reason: _Reason = "",
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give one candidate extra time."""
    path = path_to(MANAGED, assessment, "candidates", candidate, "extra-time")
    with connected(server, language, as_json=as_json) as client:
        done = client.call("PUT", path, {"extra_minutes": minutes, "reason": reason})
    tell(done, _DONE.say(language), as_json=as_json)


def remove(
    assessment: AssessmentId,
    candidate: CandidateId,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Remove a candidate, with their link and their result."""
    with connected(server, language, as_json=as_json) as client:
        done = client.call("DELETE", path_to(MANAGED, assessment, "candidates", candidate))
    tell(done, _DONE.say(language), as_json=as_json)


def webhook(
    assessment: AssessmentId,
    url: Annotated[str, typer.Argument(metavar="URL|off", show_default=False)],
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Have each final result sent to an address, and print its secret."""
    path = path_to(MANAGED, assessment, "webhook")
    with connected(server, language, as_json=as_json) as client:
        if url == "off":
            tell(client.call("DELETE", path), _DONE.say(language), as_json=as_json)
        else:
            made = client.call("PUT", path, {"url": url})
            tell(made, _SECRET.say(language, secret=made["secret"]), as_json=as_json)


def announce(
    assessment: AssessmentId,
    candidate: CandidateId,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Send a final result to the webhook again."""
    path = path_to(MANAGED, assessment, "candidates", candidate, "announcement")
    with connected(server, language, as_json=as_json) as client:
        tell(client.call("POST", path), _DONE.say(language), as_json=as_json)


def regrade(
    assessment: AssessmentId,
    submission: Annotated[
        str, typer.Argument(metavar="SUBMISSION", help="As the report names it.")
    ],
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Grade an attempt that the server failed to grade."""
    path = path_to(MANAGED, assessment, "attempts", submission, "regrade")
    with connected(server, language, as_json=as_json) as client:
        tell(client.call("POST", path), _DONE.say(language), as_json=as_json)


def _settings(
    title: str | None,
    opens: str | None,
    closes: str | None,
    minutes: int | None,
    attempts: int | None,
    trials: int | None,
    disclosure: str | None,
    instructions: Path | None,
) -> dict[str, Any]:
    """Those that were given."""
    settings = {
        "title": title,
        "opens_at": opens and _with_zone(opens),
        "closes_at": closes and _with_zone(closes),
        "duration_minutes": minutes,
        "max_attempts": attempts,
        "max_trials": trials,
        "disclosure": disclosure,
        "instructions_md": instructions and _read_text(instructions),
    }
    return {name: value for name, value in settings.items() if value is not None}


def _with_zone(text: str) -> str:
    try:
        return datetime.fromisoformat(text).astimezone().isoformat()
    except (ValueError, OverflowError):
        raise BadInput(f"{text!r} is not a time like 2030-03-01T09:00.") from None


def _read_text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise BadInput(f"{file} cannot be read: {error}.") from None


def _show(assessment: dict[str, Any], language: Language, as_json: bool) -> None:
    terminal.warn(assessment["warnings"])
    text = _SUMMARY.say(
        language,
        **assessment,
        opens=local_time(assessment["opens_at"]),
        closes=local_time(assessment["closes_at"]),
        slugs=", ".join(f"{one['slug']} (v{one['version']})" for one in assessment["problems"]),
        webhook=assessment["webhook_url"] or "-",
    )
    tell(assessment, text, as_json=as_json)


def _show_link(made: dict[str, Any], email: str | None, language: Language, as_json: bool) -> None:
    if email and not made["was_mailed"]:
        terminal.warn([_NOT_MAILED.say(language)])
    tell(made, str(made["link"]), as_json=as_json)
