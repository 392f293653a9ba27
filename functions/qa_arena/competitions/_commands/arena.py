"""An arena round: a team's attempts, and the scoreboard."""

from typing import Annotated

import typer

from ... import assessments, submissions, terminal
from ...language import Phrase
from .arguments import FileArgument, RoundOption
from .visit import Visit
from .words import STANDING_HEADS, TITLE, standing_cells

_HEADS = (
    Phrase("Problem", "문제"),
    TITLE,
    Phrase("Best", "최고 점수"),
    Phrase("Attempts left", "남은 제출"),
)
_WAITING = Phrase("Waiting for the grading…", "채점을 기다리는 중…")
_FROZEN = Phrase("Frozen since {time}.", "{time}부터 순위표가 동결되었습니다.")


def problems(
    visit: Visit,
    problem: Annotated[str | None, typer.Argument(metavar="[SLUG|ID]", show_default=False)] = None,
    round: RoundOption = None,
) -> None:
    """List an arena's problems, or print one with the tests to start from."""
    path = visit.round_path(round, "arena")
    if problem:
        page = visit.call("GET", visit.path(path, "problems", problem))
        assessments.tell_problem(page, as_json=visit.as_json)
        return
    view, fields = visit.call("GET", f"{path}/arena"), ("slug", "title", "best", "attempts_left")
    visit.show(
        view,
        _HEADS,
        ([one[name] for name in fields] for one in view["problems"]),
        *view["warnings"],
    )


def submit(
    visit: Visit,
    suite: FileArgument,
    problem: Annotated[str, typer.Option(metavar="SLUG|ID", show_default=False)],
    trial: Annotated[
        bool, typer.Option("--trial", help="Run on the correct code alone, for no score.")
    ] = False,
    round: RoundOption = None,
) -> None:
    """Spend an attempt in an arena, or a trial run."""
    code = submissions.read_suite_file(suite, visit.language)
    body = {"problem_id": problem, "code": code, "trial": trial}
    sent = visit.call("POST", f"{visit.round_path(round, 'arena')}/submissions", body)
    with terminal.spinner(visit.say(_WAITING)):
        graded = visit.client.graded(sent["submission_id"])
    assessments.finish_with_attempt(graded, visit.language, as_json=visit.as_json)


def scoreboard(visit: Visit, round: RoundOption = None) -> None:
    """Show an arena's ranking, with each team's best scores."""
    board = visit.call("GET", f"{visit.round_path(round, 'arena')}/scoreboard")
    heads: tuple[Phrase | str, ...] = (*STANDING_HEADS, *(one["slug"] for one in board["problems"]))
    frozen = board["frozen_at"]
    notes = [visit.say(_FROZEN, time=terminal.local_time(frozen))] if frozen else []
    visit.show(board, heads, ((*standing_cells(r), *r["bests"]) for r in board["rows"]), *notes)
