"""`qa-arena sheet run`."""

from pathlib import Path
from typing import Annotated

import typer

from ... import history, terminal
from ...backends import operated_home
from ...projects import Place
from ...terminal import DataOption, Exit, JsonFlag, LanguageOption
from . import options
from .reading import ColumnOption, FileArgument, TabOption, load

_Report = Annotated[Path | None, typer.Option(metavar="FILE", help="Write such a report too.")]


def run_command(
    file: FileArgument,
    *,
    url: options.UrlOption,
    accounts: options.AccountsOption = None,
    vocabulary: options.VocabularyOption = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ID|CATEGORY", help="Only these. Repeatable.")
    ] = None,
    jobs: options.JobsOption = None,
    timeout: options.TimeoutOption = 10,
    headed: options.HeadedFlag = False,
    vision: Annotated[
        bool, typer.Option("--vision", help="Show a model the screens that lack a text.")
    ] = False,
    junit: _Report = None,
    html: _Report = None,
    project: Annotated[
        str | None, typer.Option(metavar="NAME", help="Send the run to this project's history.")
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="QA_ARENA_SERVER", help="The project's QA Arena."),
    ] = None,
    commit: history.CommitOption = None,
    branch: Annotated[str | None, typer.Option(metavar="NAME", help="The same.")] = None,
    env: Annotated[str, typer.Option(metavar="NAME", help="For history: staging.")] = "",
    columns: ColumnOption = None,
    tabs: TabOption = None,
    data: DataOption = None,
    language: LanguageOption,
    as_json: JsonFlag = False,
) -> None:
    """Run a sheet's cases in a browser. It exits with 0 only if all pass."""
    from .._reports.junit import as_junit, for_history
    from .._reports.page import as_page
    from .carrying_out import Order

    with terminal.bad_input_as_message(as_json=as_json):
        loaded = load(file, columns, tabs, language)
        terminal.warn(loaded.sheet.warnings)
        options.checked_url(url)
        for report in filter(None, [junit, html]):
            # Or else an earlier run's could pass for this one's.
            options.write(report, b"", but_not=loaded.path)
        place, sender = Place(server, None if server else data, language, as_json), None
        if project:
            sender = history.Sender.of_this_checkout(
                place, project, commit, branch, environment=env
            )
            sender.check_access()
    order = Order(
        loaded,
        url,
        language,
        accounts,
        vocabulary,
        only or (),
        jobs,
        timeout,
        headed,
        vision,
        as_json,
    )
    with operated_home(data, may_create=True, as_json=as_json) as home:
        run = order.carry_out(home)
        if junit:
            options.write(junit, as_junit(run, language))
        if html:
            options.write(html, as_page(run, language).encode())
    if sender:
        sender.send(history.report_of(for_history(run, language), run.id))
    if as_json:
        terminal.print_json(run.document(language))
    counts = run.counts
    is_only_errors = counts["error"] and not (counts["fail"] or counts["needs_review"])
    not_passing = Exit.COULD_NOT_RUN if is_only_errors else Exit.NOT_PASSING
    terminal.finish(Exit.PASSING if counts["pass"] == len(run.results) else not_passing)
