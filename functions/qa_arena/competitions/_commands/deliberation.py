"""`qa-arena competition deliberation ...`."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import typer

from ... import terminal
from ...language import Phrase
from ...terminal import Exit
from .arguments import MemberArgument, Reason, RoundOption, ids_of
from .visit import Visit
from .words import ENTRY_HEADS, RANK, entry_cells

_Category = Annotated[str, typer.Argument(metavar="CATEGORY", help="Its key.")]
_Order = Annotated[list[int], typer.Argument(metavar="ENTRY", help="The best first.")]

_HEADS = (*ENTRY_HEADS, RANK, Phrase("Points", "점수"))
_POLL = Phrase(
    "Poll {number}, on {entries}: {voted} have voted, and the quorum is {quorum}.",
    "{number}차 투표(후보 {entries}): {voted}명 투표, 정족수 {quorum}명.",
)
_OWN = Phrase("Your ballot: {entries}", "내 투표: {entries}")
_AWAITED = Phrase("Yet to vote: {names}", "아직 투표하지 않음: {names}")
_TIE = Phrase("Level, for an organiser to decide: {entries}", "운영자가 가릴 동점: {entries}")
_OVERRIDDEN = Phrase("Overridden: {reason}", "운영자가 순서를 바꿈: {reason}")
_INTACT = Phrase(
    "Intact: the ballots give the locked ranks. SHA-256 {snapshot_sha256}",
    "이상 없음: 투표를 다시 세어도 잠긴 순위와 같습니다. SHA-256 {snapshot_sha256}",
)
_BROKEN = Phrase(
    "NOT intact: the snapshot has changed, or its ballots give other ranks.",
    "이상 있음: 스냅숏이 바뀌었거나 다시 센 순위가 다릅니다.",
)


def show(visit: Visit, round: RoundOption = None) -> None:
    """Show how each category's voting stands."""
    found = visit.call("GET", f"{visit.round_path(round, 'deliberation')}/sessions")
    _show(visit, found, found["items"])


def attend(
    visit: Visit,
    category: _Category,
    member: MemberArgument,
    attendance: Annotated[
        Literal["present", "absent", "absent_excused", "replaced"],
        typer.Argument(case_sensitive=False, show_default=False),
    ],
    by: Annotated[str | None, typer.Option(metavar="MEMBER", help="Who replaces them.")] = None,
    reason: Reason = "",
    round: RoundOption = None,
) -> None:
    """Mark a juror present, absent, excused or replaced."""
    body = {"attendance": attendance.upper(), "replacement": by, "reason": reason}
    session = visit.call("PUT", _path(visit, round, category, "attendance", member), body)
    _show(visit, session, [session])


def start(visit: Visit, category: _Category, round: RoundOption = None) -> None:
    """Start the voting."""
    _step(visit, round, category, "start")


def vote(
    visit: Visit,
    category: _Category,
    ranking: _Order,
    poll: Annotated[int, typer.Option(metavar="N", help="A runoff's number, from `show`.")] = 1,
    round: RoundOption = None,
) -> None:
    """Cast your ballot, or change it."""
    body = {"poll": poll, "ranking": ids_of(ranking)}
    session = visit.call("PUT", _path(visit, round, category, "ballot"), body)
    _show(visit, session, [session])


def close(visit: Visit, category: _Category, round: RoundOption = None) -> None:
    """Count the ballots. A tie may start a runoff."""
    _step(visit, round, category, "close")


def decide(
    visit: Visit, category: _Category, order: _Order, reason: Reason, round: RoundOption = None
) -> None:
    """Put tied entries in order."""
    _step(visit, round, category, "decision", order=ids_of(order), reason=reason)


def override(
    visit: Visit,
    category: _Category,
    reason: Reason,
    order: Annotated[
        list[int] | None, typer.Argument(metavar="ENTRY", help="With none, it is lifted.")
    ] = None,
    round: RoundOption = None,
) -> None:
    """Set the order, above the jury's."""
    _step(visit, round, category, "override", order=ids_of(order), reason=reason)


def restart(visit: Visit, category: _Category, reason: Reason, round: RoundOption = None) -> None:
    """Set the ballots aside, to vote again."""
    _step(visit, round, category, "restart", reason=reason)


def lock(visit: Visit, category: _Category, round: RoundOption = None) -> None:
    """Lock the result, with a snapshot of every ballot."""
    _step(visit, round, category, "lock")


def unlock(visit: Visit, category: _Category, reason: Reason, round: RoundOption = None) -> None:
    """Unlock it, as a super-admin."""
    _step(visit, round, category, "unlock", reason=reason)


def verify(visit: Visit, category: _Category, round: RoundOption = None) -> None:
    """Count a locked result again. It exits with 1 if that differs."""
    recount = visit.call("GET", _path(visit, round, category, "verification"))
    visit.tell(recount, _INTACT if recount["is_intact"] else _BROKEN, **recount)
    terminal.finish(Exit.PASSING if recount["is_intact"] else Exit.NOT_PASSING)


def _path(visit: Visit, round: str | None, *parts: str) -> str:
    return visit.path(f"{visit.round_path(round, 'deliberation')}/sessions", *parts)


def _step(visit: Visit, round: str | None, category: str, step: str, **body: object) -> None:
    session = visit.call("POST", _path(visit, round, category, step), body)
    _show(visit, session, [session])


def _show(visit: Visit, document: object, sessions: list[Any]) -> None:
    rows = []
    for session in sessions:
        entries = {one["id"]: one for one in session["candidates"]}
        uncounted = [{"entry": one, "rank": None, "points": None} for one in entries]
        rows += [
            (*entry_cells(entries[one["entry"]]), one["rank"], one["points"])
            for one in session["result"] or uncounted
        ]
    notes = (f"{one['category']}: {note}" for one in sessions for note in _notes(visit, one))
    visit.show(document, _HEADS, rows, *notes)


def _notes(visit: Visit, session: Any) -> Iterator[str]:
    yield session["status"]
    if poll := session["poll"]:
        present = [one for one in session["roll"] if one["attendance"] == "PRESENT"]
        awaited = [one["juror"]["name"] for one in present if not one["has_voted"]]
        counts = {"voted": len(present) - len(awaited), "quorum": session["quorum"]}
        yield visit.say(
            _POLL, number=poll["number"], entries=", ".join(poll["candidates"]), **counts
        )
        if awaited:
            yield visit.say(_AWAITED, names=", ".join(awaited))
        if poll["own_ballot"]:
            yield visit.say(_OWN, entries=", ".join(poll["own_ballot"]))
    if session["tie"]:
        yield visit.say(_TIE, entries=", ".join(session["tie"]))
    if session["override"]:
        yield visit.say(_OVERRIDDEN, **session["override"])
