"""`qa-arena sheet measure`."""

from typing import Annotated

import typer

from ... import terminal
from ...backends import operated_home
from ...judge import BadInput
from ...language import Phrase
from ...terminal import DataOption, Exit, JsonFlag, LanguageOption
from . import options
from .reading import ColumnOption, FileArgument, TabOption, load

_NAMES = {
    "false_pass": Phrase("FALSE PASS", "거짓 통과"),
    "false_fail": Phrase("false fail", "거짓 실패"),
    "error": Phrase("error", "오류"),
    "held": Phrase("held", "보류"),
}
_HEADS = ("ID", Phrase("Outcome", "결과"), Phrase("Why", "이유"))
_TOTALS = Phrase(
    "{agree} agree, {false_pass} pass falsely, {false_fail} "
    "fail falsely, {held} are held, {error} are errors.",
    "일치 {agree}, 거짓 통과 {false_pass}, 거짓 실패 {false_fail}, 보류 {held}, 오류 {error}.",
)
_NO_LABELS = Phrase(
    "No case records a Pass or a Fail. Name that column with --column recorded=HEADER.",
    "통과나 실패가 기록된 케이스가 없습니다. --column recorded=HEADER로 열을 지정하세요.",
)


def measure_command(
    file: FileArgument,
    *,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="Run it on this app.")
    ] = None,
    results: options.ResultsOption = None,
    accounts: options.AccountsOption = None,
    vocabulary: options.VocabularyOption = None,
    jobs: options.JobsOption = None,
    timeout: options.TimeoutOption = 10,
    columns: ColumnOption = None,
    tabs: TabOption = None,
    data: DataOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Score a run against the verdicts that the sheet records. It exits with 1 on a false pass."""
    from .._kept_runs import read_run
    from .._measuring import scored, tally, why_not_scorable
    from .carrying_out import Order

    with terminal.bad_input_as_message(as_json=as_json):
        if bool(url) == bool(results):
            raise BadInput("Give either --url, to run it now, or --results.")
        loaded = load(file, columns, tabs, language)
        if not any(case.recorded for case in loaded.sheet.cases):
            raise BadInput(_NO_LABELS.say(language))
        run = read_run(results) if results else None
    terminal.warn(loaded.sheet.warnings)
    if run is None:
        order = Order(
            loaded, url or "", language, accounts, vocabulary, (), jobs, timeout, as_json=as_json
        )
        with operated_home(data, may_create=True, as_json=as_json) as home:
            run = order.carry_out(home)
    if why := why_not_scorable(loaded.sheet.cases, run.results):
        terminal.fail(why.say(language), Exit.COULD_NOT_RUN, as_json=as_json)
    counts = tally(rows := scored(loaded.sheet.cases, run.results))
    # The sheet's own note says what a false pass missed.
    details = [
        {
            "id": case.id,
            "recorded": case.recorded,
            "verdict": result.verdict,
            "agreement": agreement,
            "why": case.note if agreement == "false_pass" else result.reason.say(language),
        }
        for case, result, agreement in rows
    ]
    if as_json:
        terminal.print_json(
            {**counts, "unlabelled": len(loaded.sheet.cases) - len(rows), "cases": details}
        )
    else:
        print()
        odd = [
            (one["id"], name.say(language), one["why"])
            for kind, name in _NAMES.items()
            for one in details
            if one["agreement"] == kind
        ]
        if odd:
            terminal.print_table(_HEADS, odd, language)
        print(_TOTALS.say(language, **counts))
    incomplete = Exit.COULD_NOT_RUN if counts["error"] else Exit.PASSING
    terminal.finish(Exit.NOT_PASSING if counts["false_pass"] else incomplete)
