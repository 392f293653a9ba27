"""Giving an evaluation's entries to its judges."""

from collections import defaultdict
from typing import Annotated, Any

import typer

from ... import terminal
from ...language import Phrase
from ...terminal import Exit
from .arguments import RoundOption
from .visit import Visit
from .words import NAME

_HEADS = (
    "ID",
    NAME,
    Phrase("Cap", "상한"),
    Phrase("Entries", "배정"),
    Phrase("New", "신규"),
    Phrase("Submitted", "제출"),
)
_PLACED = Phrase("Reviews placed: {placed}.", "배정한 심사: {placed}건.")
_WOULD_PLACE = Phrase(
    "Reviews that would be placed: {placed}. To apply just these, add --digest {digest}",
    "배정될 심사: {placed}건. 이대로 적용하려면 --digest {digest} 를 붙이세요.",
)
_QUEUED = Phrase("{reason}, entries: {entries}", "{reason}, 참가작: {entries}")
_ONE_OF = Phrase("Choose one of --preview and --digest.", "--preview와 --digest 중 하나만 쓰세요.")


def assignment(visit: Visit, round: RoundOption = None) -> None:
    """Show who has what, and why each missing review is missing."""
    _show(visit, visit.call("GET", f"{visit.round_path(round, 'evaluation')}/assignment"))


def assign(
    visit: Visit,
    preview: Annotated[bool, typer.Option("--preview", help="Change nothing.")] = False,
    digest: Annotated[
        str | None, typer.Option(metavar="TEXT", help="A preview's. Any other result is refused.")
    ] = None,
    round: RoundOption = None,
) -> None:
    """Place the missing reviews. It exits with 1 if some cannot be."""
    if preview and digest:
        raise visit.mistake(_ONE_OF)
    path = f"{visit.round_path(round, 'evaluation')}/assignment"
    if preview:
        view = visit.call("GET", f"{path}/preview")
    else:
        view = visit.call("POST", path, {"digest": digest})
    _show(visit, view, visit.say(_WOULD_PLACE if preview else _PLACED, **view))
    if any(one["reason"] != "INTENT_BLOCKED" for one in view["queue"]):
        terminal.finish(Exit.NOT_PASSING)


def _show(visit: Visit, view: Any, *notes: str) -> None:
    rows = (
        (
            one["judge"]["id"],
            one["judge"]["name"],
            f"{one['terms']['cap']} {one['terms']['cap_mode']}",
            *(len(one[name]) for name in ("entries", "proposed", "submitted")),
        )
        for one in view["judges"]
    )
    queue = defaultdict(list)
    for one in view["queue"]:
        queue[one["reason"]].append(one["entry"])
    missing = (
        visit.say(_QUEUED, reason=reason, entries=", ".join(dict.fromkeys(entries)))
        for reason, entries in queue.items()
    )
    visit.show(view, _HEADS, rows, *missing, *notes)
