"""Special awards."""

from collections.abc import Iterable
from typing import Annotated, Any

import typer

from ...language import Phrase
from .arguments import EntryArgument, FieldsOption, Reason, RoundOption, fields_in, given
from .visit import Visit
from .words import STATUS, TITLE, word

_Award = Annotated[str, typer.Argument(metavar="AWARD", help="An id from `award list`.")]
_Judges = Annotated[
    list[str] | None, typer.Option("--judge", metavar="MEMBER", help="Once for each.")
]

_HEADS = (
    "ID",
    TITLE,
    STATUS,
    Phrase("Pool", "후보"),
    Phrase("Picks", "표"),
    Phrase("Winner", "수상작"),
)
_NO_SUCH_AWARD = Phrase("You organise no such award.", "운영하는 특별상 중에 없습니다.")


def list_awards(visit: Visit) -> None:
    """List the awards that you organise or judge."""
    found = visit.call("GET", "/awards")
    _show(visit, found, found["items"])


def add(
    visit: Visit,
    title: Annotated[str, typer.Argument(show_default=False)],
    judges: _Judges = None,
    separate: Annotated[
        bool, typer.Option("--separate", help="Its pool leaves the main competition.")
    ] = False,
    fields: FieldsOption = None,
    round: RoundOption = None,
) -> None:
    """Add an award. Without rules, its pool is all of an evaluation's entrants."""
    said = given(judges=judges or None, mode="SEPARATE_POOL" if separate else None, round=round)
    terms = fields_in(visit, fields) | said | {"title": title}
    _act(
        visit,
        "POST",
        "/awards",
        terms | {"round": visit.round_key(terms.get("round"), "evaluation")},
    )


def change(
    visit: Visit, award: _Award, judges: _Judges = None, fields: FieldsOption = None
) -> None:
    """Change its terms or its judges."""
    every = visit.call("GET", "/awards")["items"]
    if not (terms := next((one["terms"] for one in every if one["id"] == award), None)):
        raise visit.mistake(_NO_SUCH_AWARD)
    _act(
        visit,
        "PUT",
        visit.path("/awards", award),
        terms | fields_in(visit, fields) | given(judges=judges or None),
    )


def remove(visit: Visit, award: _Award) -> None:
    """Remove one whose pool is not confirmed."""
    visit.tell(visit.call("DELETE", visit.path("/awards", award)))


def confirm(visit: Visit, award: _Award) -> None:
    """Confirm its pool, so that its judges can pick."""
    _act(visit, "POST", visit.path("/awards", award, "confirmation"), {})


def pick(visit: Visit, award: _Award, entry: EntryArgument) -> None:
    """Pick an entry. An award's only judge decides it by this."""
    _act(visit, "PUT", visit.path("/awards", award, "pick"), {"entry": str(entry)})


def decide(
    visit: Visit,
    award: _Award,
    winner: Annotated[str | None, typer.Option(metavar="ENTRY", help="After a tie.")] = None,
    reason: Reason = "",
) -> None:
    """Count its picks, or settle their tie."""
    _act(
        visit,
        "POST",
        visit.path("/awards", award, "decision"),
        {"winner": winner, "reason": reason},
    )


def reopen(visit: Visit, award: _Award, reason: Reason) -> None:
    """Take back its decision, or else the confirming of its pool."""
    _act(visit, "POST", visit.path("/awards", award, "reopening"), {"reason": reason})


def _act(visit: Visit, method: str, path: str, body: dict[str, Any]) -> None:
    view = visit.call(method, path, body)
    _show(visit, view, [view])


def _show(visit: Visit, document: object, awards: Iterable[Any]) -> None:
    rows = (
        (
            one["id"],
            one["title"],
            visit.say(word("planned" if one["status"] == "draft" else one["status"])),
            ", ".join(entry["id"] for entry in one["pool"]),
            ", ".join(f"#{e}: {count}" for e, count in one["votes"].items()) or one["picks_made"],
            one["winner"],
        )
        for one in awards
    )
    visit.show(document, _HEADS, rows)
