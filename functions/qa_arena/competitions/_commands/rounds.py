"""`qa-arena competition round ...`."""

from typing import Annotated, Any

import typer

from ... import terminal
from ...judge import BadInput
from ...language import Phrase
from .arguments import FieldsOption, Reason, fields_in, given, pairs_in
from .visit import Visit
from .words import STANDING_HEADS, standing_cells, word

_Round = Annotated[str, typer.Argument(metavar="ROUND", help="Its key, such as r3.")]

_STANDS = Phrase("{key} “{title}”: {status}.", "{key} “{title}”: {status}.")
_NO_SUCH_ROUND = Phrase("There is no such round.", "그런 라운드가 없습니다.")
_UNKNOWN = Phrase(
    "A round of the type {type} has no field {names}.", "{type} 라운드에 없는 항목입니다: {names}."
)
_ADVANCE = Phrase("{count} of {entrants} would advance.", "{entrants}개 중 {count}개가 진출합니다.")
_TIED = Phrase(
    "{category}: {tied} are level for the last {left}. Settle it with --select {category}={clear}",
    "{category}: 남은 {left}자리에 {tied}번이 동점입니다. --select {category}={clear} 로 정하세요.",
)


def add(
    visit: Visit,
    type: Annotated[str, typer.Argument(metavar="TYPE", help="Such as evaluation or arena.")],
    title: Annotated[str, typer.Argument(metavar="TITLE", show_default=False)],
    file: FieldsOption = None,
    place: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="From 1. By default, the last.")
    ] = None,
) -> None:
    """Plan another round."""
    fields = fields_in(visit, file)
    body = given(type=type, title=title, config=fields, position=place and place - 1)
    round = visit.call("POST", "/rounds", body)
    terminal.warn(_unknown(visit, round, fields))
    _tell(visit, round)


def config(
    visit: Visit,
    key: _Round,
    file: FieldsOption = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="A new one.")] = None,
) -> None:
    """Print its config as JSON, or change the fields that a file has."""
    fields = fields_in(visit, file)
    if (round := next((one for one in visit.home["rounds"] if one["key"] == key), None)) is None:
        raise visit.mistake(_NO_SUCH_ROUND)
    for fault in _unknown(visit, round, fields):
        raise BadInput(fault)
    if fields or title is not None:
        spec = {"type": round["type"], "title": round["title"], "config": round["config"] | fields}
        round = visit.call("PUT", visit.path("/rounds", key), spec | given(title=title))
    terminal.print_json(round["config"])


def remove(visit: Visit, key: _Round) -> None:
    """Remove one that has not opened."""
    visit.tell(visit.call("DELETE", visit.round_path(key)))


def open_round(visit: Visit, key: _Round) -> None:
    """Open it, with the entries that advanced to it."""
    _tell(visit, visit.call("POST", f"{visit.round_path(key)}/open"))


def outcome(visit: Visit, key: _Round) -> None:
    """Show what closing it now would come to."""
    found = visit.call("GET", f"{visit.round_path(key)}/outcome")
    ties = (
        visit.say(
            _TIED,
            category=cut["category"],
            tied=", ".join(cut["tied"]),
            left=cut["places"] - len(cut["clear"]),
            clear=",".join([*cut["clear"], "…"]),
        )
        for cut in found["cuts"]
        if cut["tied"]
    )
    count = visit.say(_ADVANCE, count=len(found["advancing"]), entrants=found["entrants"])
    rows = map(standing_cells, found["standings"])
    visit.show(found, STANDING_HEADS, rows, count, *ties, *found["blockers"], *found["gaps"])


def close(
    visit: Visit,
    key: _Round,
    select: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CATEGORY=1,2", help="All who advance there, at a tie or to override."
        ),
    ] = None,
    accept_gaps: Annotated[
        bool, typer.Option("--accept-gaps", help="Even if some work is missing.")
    ] = False,
    reason: Reason = "",
) -> None:
    """Close it. Each team learns whether it advanced."""
    chosen = pairs_in(visit, select, "startup=1,4,7").items()
    selected = {category: entries.replace(",", " ").split() for category, entries in chosen}
    body = {"selected": selected, "accepts_gaps": accept_gaps, "reason": reason}
    _tell(visit, visit.call("POST", f"{visit.round_path(key)}/close", body))


def reopen(visit: Visit, key: _Round, reason: Reason) -> None:
    """Open it again, if the next one has not opened."""
    _tell(visit, visit.call("POST", f"{visit.round_path(key)}/reopen", {"reason": reason}))


def _unknown(visit: Visit, round: Any, fields: dict[str, Any]) -> list[str]:
    """The server drops a misspelt field without a word."""
    names = ", ".join(name for name in fields if name not in round["config"])
    return [visit.say(_UNKNOWN, type=round["type"], names=names)] if names else []


def _tell(visit: Visit, round: Any) -> None:
    visit.tell(round, _STANDS, **round | {"status": word(round["status"])})
