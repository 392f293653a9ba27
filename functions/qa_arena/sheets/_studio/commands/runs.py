"""`qa-arena studio run`, `show` and `stop`."""

from typing import Annotated, Any, NoReturn

import typer

from .... import history, terminal
from ....client import ServerOption, path_to, polling
from ....language import Language, Phrase
from ....projects import Place, ProjectOption
from ....terminal import Exit, JsonFlag, LanguageOption
from . import words
from .reaching import Studio, studio_of

_RunId = Annotated[str, typer.Argument(metavar="RUN", show_default=False)]
_Wait = Annotated[bool, typer.Option("--wait", help="Until it ends. Exit 0 only if all pass.")]

_STARTED = Phrase("The run {id} has {total} cases.", "실행 {id}: 케이스 {total}개.")
_GOING = Phrase("It has not ended: {done} of {total}.", "아직 진행 중입니다: {done}/{total}.")
_STOPPING = Phrase(
    "The run is being stopped, or has ended.", "실행을 중지하는 중이거나 끝났습니다."
)


def run_command(
    project: ProjectOption,
    language: LanguageOption,
    sheets: Annotated[
        list[str] | None,
        typer.Argument(metavar="SHEET...", help="By default, all.", show_default=False),
    ] = None,
    failed: Annotated[bool, typer.Option("--failed", help="Only what did not pass.")] = False,
    commit: history.CommitOption = None,
    branch: Annotated[str | None, typer.Option(metavar="NAME", help="The same.")] = None,
    wait: _Wait = False,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Have the server run sheets. The run lands in history."""
    with studio_of(project, server, language, as_json) as studio:
        place = Place(server, None, language, as_json)
        origin = history.Sender.of_this_checkout(place, project, commit, branch).origin
        body = {
            "sheets": [studio.sheet(name)["id"] for name in sheets or ()],
            "only": "failed" if failed else "all",
            **origin.model_dump(include={"commit", "branch"}),
        }
        run = studio.call("POST", "/sheet-runs", body)
        if not wait:
            terminal.tell(run, _STARTED.say(language, **run), as_json=as_json)
            return
        with studio.remote.posting_if_interrupted(path_to("/sheet-runs", run["id"], "stop")):
            run = _followed(studio, run["id"], language, waits=True, as_json=as_json)
    _conclude(run, language, as_json)


def show_command(
    run_id: _RunId,
    project: ProjectOption,
    language: LanguageOption,
    wait: _Wait = False,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show a run. It exits with 0 only if the run has ended, and all of it passed."""
    with studio_of(project, server, language, as_json) as studio:
        run = _followed(studio, run_id, language, waits=wait, as_json=as_json)
    _conclude(run, language, as_json)


def stop_command(
    run_id: _RunId,
    project: ProjectOption,
    language: LanguageOption,
    server: ServerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Stop a run. What has a verdict keeps it."""
    with studio_of(project, server, language, as_json) as studio:
        run = studio.call("POST", path_to("/sheet-runs", run_id, "stop"))
    terminal.tell(run, _STOPPING.say(language), as_json=as_json)


def _followed(
    studio: Studio, run_id: str, language: Language, *, waits: bool, as_json: bool
) -> Any:
    """The run, with its outcomes."""
    path = path_to("/sheet-runs", run_id)
    outcomes: list[Any] = []
    for news in polling(lambda: studio.call("GET", path, after=len(outcomes)), rides_out=waits):
        run = news["run"]
        outcomes.extend(news["outcomes"])
        for outcome in () if as_json else news["outcomes"]:
            print(words.line_of(outcome, language), flush=True)
        if len(outcomes) == run["done"] and (run["ended_at"] or not waits):
            break
    return run | {"outcomes": outcomes}


def _conclude(run: Any, language: Language, as_json: bool) -> NoReturn:
    counts, going = run["counts"], "" if run["ended_at"] else _GOING.say(language, **run)
    lines = filter(None, [words.counts_in_words(counts, language), run["trouble"], going])
    terminal.tell(run, "\n".join(lines), as_json=as_json)
    if run["history"] and counts["passed"] == run["total"]:
        terminal.finish(Exit.PASSING)
    has_a_finding = counts["failed"] or counts["needs_review"]
    terminal.finish(Exit.NOT_PASSING if has_a_finding else Exit.COULD_NOT_RUN)
