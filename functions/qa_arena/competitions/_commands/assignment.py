"""Giving an evaluation's entries to its judges."""

from collections import defaultdict
from typing import Annotated, Any

import typer

from ... import terminal
from ...language import Phrase
from ...terminal import Exit
from .arguments import EntryArgument, MemberArgument, Reason, RoundOption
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
_INTENT = Phrase("Intent {number}: {status}.", "배정 희망 {number}: {status}.")
_NO_SUCH_INTENT = Phrase("There is no such intent.", "그런 배정 희망이 없습니다.")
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


def reassign(
    visit: Visit,
    entry: EntryArgument,
    reason: Reason,
    take_from: Annotated[str | None, typer.Option("--from", metavar="MEMBER")] = None,
    give_to: Annotated[str | None, typer.Option("--to", metavar="MEMBER")] = None,
    round: RoundOption = None,
) -> None:
    """Take an entry from a judge, or give it to one, or both."""
    body = {"entry": str(entry), "take_from": take_from, "give_to": give_to, "reason": reason}
    _show(
        visit,
        visit.call("POST", f"{visit.round_path(round, 'evaluation')}/assignment/override", body),
    )


def intend(
    visit: Visit,
    entry: EntryArgument,
    judge: MemberArgument,
    undo: Annotated[bool, typer.Option("--undo", help="Cancel the pending intent.")] = False,
    round: RoundOption = None,
) -> None:
    """Wish that a judge review an entry."""
    path, wish = visit.round_path(round, "evaluation"), {"entry": str(entry), "judge": judge}
    if undo:
        every = visit.call("GET", f"{path}/assignment")["intents"]
        if not (made := [one for one in every if wish.items() <= one.items()]):
            raise visit.mistake(_NO_SUCH_INTENT)
        intent = visit.call("DELETE", f"{path}/intents/{made[-1]['number']}")
    else:
        intent = visit.call("POST", f"{path}/intents", wish)
    visit.tell(intent, _INTENT, **intent)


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
