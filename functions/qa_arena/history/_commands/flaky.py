"""`qa-arena history flaky`, `test`, `quarantine` and `unquarantine`."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import typer

from ... import terminal
from ...client import FolderOption, ServerOption
from ...judge import BadInput
from ...language import Language, Phrase
from ...projects import Place, ProjectOption
from ...terminal import JsonFlag, LanguageOption, print_json, print_table, printable, tell
from .._commits import short
from . import words
from .reaching import history_of
from .runs import print_causes

_TEST_HELP = "Its name, or an end of it that no other test has."
_Test = Annotated[str, typer.Argument(metavar="TEST", help=_TEST_HELP, show_default=False)]

_HEADINGS = {
    "broken": (Phrase("Broken", "고장"), "red"),
    "environment": (Phrase("Failing in one environment", "한 환경에서만 실패"), "red"),
    "flaky": (Phrase("Flaky", "불안정"), "yellow"),
    "suspected": (Phrase("Suspected to be flaky", "불안정 의심"), "yellow"),
    "fixed": (Phrase("Fixed", "고쳐짐"), "green"),
}
_EVIDENCE = {
    "retry": Phrase("passed on a retry at {place}", "{place}에서 재시도로 통과"),
    "same_commit": Phrase("failed and passed at {place}", "{place}에서 실패와 통과가 모두 나옴"),
    "change": Phrase("changed at {place}", "{place}에서 결과가 바뀜"),
    "first_failure": Phrase("began to fail at {place}", "{place}부터 실패"),
    "last_pass": Phrase("last passed at {place}", "{place}에서 마지막으로 통과"),
    "elsewhere": Phrase("passes at {place}", "{place}에서는 통과"),
    "first_pass": Phrase("has passed since {place}", "{place}부터 통과"),
}
_RUNS = Phrase("run {runs}", "실행 {runs}")
_RATE = Phrase(
    "failed {failures} of {runs} runs: {rate:.1%} (95% interval {low:.1%} to {high:.1%})",
    "{runs}회 중 {failures}회 실패: {rate:.1%} (95% 구간 {low:.1%}~{high:.1%})",
)
_FAILS_NOW = Phrase("fails on the latest commit", "최신 커밋에서 실패 중")
_COST = Phrase("cost {time}", "손실 시간 {time}")
_NOTHING = Phrase(
    "Nothing is flaky or broken. Runs looked at: {runs}",
    "최근 실행 {runs}개에서 불안정하거나 고장 난 테스트가 없습니다.",
)
_MORE = Phrase("… and {count} more (--limit)", "… 외 {count}개 (--limit)")
_SHARED_CAUSES = Phrase("Causes that tests share", "여러 테스트의 공통 원인")
_IN_QUARANTINE = Phrase("in quarantine", "격리 중")
_QUARANTINED = Phrase(
    "{test} is in quarantine until {until}. Owner: {owner}.",
    "{test}을(를) {until}까지 격리합니다. 담당: {owner}.",
)
_RELEASED = Phrase("The quarantine has ended.", "격리를 해제했습니다.")
_OWNER, _ENDED = Phrase("Owner", "담당"), Phrase("ended", "종료됨")
_LARGEST_PAGE = 1000
_EVIDENCE_SHOWN, _RESULTS_SHOWN = 3, 20


def list_findings(
    project: ProjectOption,
    language: LanguageOption,
    status: Annotated[
        Literal["flaky", "suspected", "broken", "environment", "fixed"] | None,
        typer.Option(help="Only these."),
    ] = None,
    limit: Annotated[
        int,
        typer.Option(
            min=1, max=_LARGEST_PAGE, metavar="N", help="Of each status. --json gives all."
        ),
    ] = 20,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Tell flaky tests from broken ones, the costliest first."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        answer = remote.call("GET", "/findings", status=status, page_size=1)
        if as_json:
            items = remote.every_item("/findings", status=status, page_size=_LARGEST_PAGE)
            return print_json(answer | {"items": items, "next_cursor": None})
        if not answer["items"]:
            print(_NOTHING.say(language, runs=answer["runs"]))
        for kind in [status] if status else _HEADINGS:
            if total := answer["counts"][kind]:
                findings = remote.call("GET", "/findings", status=kind, page_size=limit)["items"]
                _print_section(kind, findings, total, language)
    if shared := [cause for cause in answer["causes"] if cause["count"] > 1 and cause["cause"]]:
        terminal.console().print(_SHARED_CAUSES.say(language), style="bold")
    return print_causes(shared[:limit], language)


def _print_section(
    status: str, findings: list[dict[str, Any]], total: int, language: Language
) -> None:
    heading, colour = _HEADINGS[status]
    terminal.console().print(f"{heading.say(language)} ({total})", style=f"bold {colour}")
    for finding in findings:
        mark = f"  ({_IN_QUARANTINE.say(language)})" if finding["is_quarantined"] else ""
        print(
            printable("\n      ".join([f"  {finding['test']}{mark}", *_about(finding, language)]))
        )
    hidden = total - len(findings)
    print(f"  {_MORE.say(language, count=hidden)}\n" if hidden > 0 else "")


def show_test(
    test: _Test,
    project: ProjectOption,
    language: LanguageOption,
    run: Annotated[
        int | None,
        typer.Option(metavar="N", help="The result to show. By default its last failure."),
    ] = None,
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show one test's history."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        history = remote.call("GET", "/test", name=test, run=run)
    if as_json:
        return print_json(history)
    lines = [history["test"], _RATE.say(language, **history["failure_rate"])]
    if finding := history["finding"]:
        lines[1:] = [_HEADINGS[finding["status"]][0].say(language), *_about(finding, language)]
    if (quarantined := history["quarantine"]) and quarantined["is_active"]:
        lines.append(_QUARANTINED.say(language, **quarantined))
    print(printable("\n  ".join(lines)), end="\n\n")
    rows = (
        (r["run"], short(r["commit"]), r["environment"], words.OUTCOMES[r["outcome"]].say(language))
        for r in history["results"][:_RESULTS_SHOWN]
    )
    print_table(("#", words.COMMIT, "", words.STATUS), rows, language)
    if (shown := history["shown"]) and (text := shown["detail"] or shown["message"]):
        print(printable(f"\n{_RUNS.say(language, runs=history['shown_run'])}:\n{text}"))
    return None


def quarantine(
    test: Annotated[str | None, typer.Argument(metavar="[TEST]", help=_TEST_HELP)] = None,
    *,
    project: ProjectOption,
    owner: Annotated[str | None, typer.Option(help="Who is to mend it.")] = None,
    reason: Annotated[str | None, typer.Option(help="Why.")] = None,
    until: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Its last day.")] = None,
    server: ServerOption = None,
    data: FolderOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Quarantine a test. With none, list those in quarantine."""
    terms = {"test": test, "owner": owner, "reason": reason, "until": until}
    with history_of(Place(server, data, language, as_json), project) as remote:
        if any(terms.values()):
            if not all(terms.values()):
                raise BadInput("A quarantine needs a test, --owner, --reason and --until.")
            made = remote.call("PUT", "/quarantine", terms)
            return tell(made, _QUARANTINED.say(language, **made), as_json=as_json)
        answer = remote.call("GET", "/quarantine")
    ended = f" ({_ENDED.say(language)})"
    rows = (
        (one["test"], one["owner"], one["until"] + ended * (not one["is_active"]), one["reason"])
        for one in answer["items"]
    )
    heads = (words.TEST, _OWNER, words.UNTIL, words.REASON)
    return print_json(answer) if as_json else print_table(heads, rows, language)


def unquarantine(
    test: _Test,
    project: ProjectOption,
    language: LanguageOption,
    reason: Annotated[str, typer.Option(help="For the audit log.")] = "",
    server: ServerOption = None,
    data: FolderOption = None,
    as_json: JsonFlag = False,
) -> None:
    """End a test's quarantine."""
    with history_of(Place(server, data, language, as_json), project) as remote:
        answer = remote.call("POST", "/quarantine/release", {"test": test, "reason": reason})
    tell(answer, _RELEASED.say(language), as_json=as_json)


def _about(finding: dict[str, Any], language: Language) -> Iterator[str]:
    rate = _RATE.say(language, **finding["failure_rate"])
    if finding["status"] in ("flaky", "suspected"):
        rate += f", {_COST.say(language, time=_duration(finding['seconds_lost']))}"
    yield rate
    if finding["environments"] and finding["status"] in ("flaky", "suspected"):
        yield _FAILS_NOW.say(language)
    is_a_story = finding["since"] is not None  # which begins with its first piece
    shown = slice(_EVIDENCE_SHOWN) if is_a_story else slice(-_EVIDENCE_SHOWN, None)
    for one in finding["evidence"][shown]:
        runs = _RUNS.say(language, runs=", ".join(map(str, one["runs"])))
        place = ", ".join(filter(None, [short(one["commit"]), one["environment"], runs]))
        yield _EVIDENCE[one["kind"]].say(language, place=place)
    if finding["message"]:
        yield f"> {words.first_line(finding['message'])}"


def _duration(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.3g} s"
    return f"{seconds / 60:.0f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"
