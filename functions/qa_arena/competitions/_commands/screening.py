"""A filtering round: who is eligible, and the organiser's rulings."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import typer

from ...language import Phrase
from .arguments import EntryArgument, RoundOption, ids_of
from .visit import Visit
from .words import ENTRY_HEADS, STATUS, entry_cells, word

_HEADS = (*ENTRY_HEADS, STATUS, Phrase("Why", "이유"))
_UNMET = Phrase("Not met: {rules}", "충족하지 못함: {rules}")
_ASKED = Phrase(
    "The model is at work. See `{command}`.",
    "모델이 작업 중입니다. `{command}` 명령으로 확인하세요.",
)
_ADVICE = Phrase("A model says {status}: {reason}", "모델 의견 {status}: {reason}")


def screening(visit: Visit, round: RoundOption = None) -> None:
    """List each entry's eligibility, and what it rests on."""
    found = visit.call("GET", f"{visit.round_path(round, 'filtering')}/screening")
    _show(visit, found, found["items"])


def ask(visit: Visit, round: RoundOption = None) -> None:
    """Have the model advise on a filtering round, or summarise an evaluation."""
    key = visit.round_key(round, "filtering", "evaluation")
    is_filter = any((one["key"], one["type"]) == (key, "filtering") for one in visit.home["rounds"])
    answer = visit.call("POST", visit.path("/rounds", key, "advice" if is_filter else "summary"))
    visit.tell(answer, _ASKED, command="screening" if is_filter else "shortlist")


def rule(
    visit: Visit,
    entry: EntryArgument,
    status: Annotated[
        Literal["eligible", "ineligible"], typer.Argument(case_sensitive=False, show_default=False)
    ],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="A team that is out reads it.")],
    round: RoundOption = None,
) -> None:
    """Say whether an entry is eligible, above the rules."""
    path = f"{visit.round_path(round, 'filtering')}/rulings/{entry}"
    found = visit.call("PUT", path, {"status": status.upper(), "reason": reason})
    (row,) = (one for one in found["items"] if one["entry"]["id"] == str(entry))
    _show(visit, row, [row])


def confirm(
    visit: Visit,
    entries: Annotated[list[int], typer.Argument(metavar="ENTRY", show_default=False)],
    round: RoundOption = None,
) -> None:
    """Let through entries that a model found eligible."""
    path, ids = f"{visit.round_path(round, 'filtering')}/confirmation", ids_of(entries)
    found = visit.call("POST", path, {"entries": ids})
    items = [one for one in found["items"] if one["entry"]["id"] in ids]
    _show(visit, {"items": items}, items)


def _show(visit: Visit, document: object, items: Iterable[Any]) -> None:
    rows = (
        (
            *entry_cells(one["entry"]),
            one["status"] + f" ({visit.say(word('unconfirmed'))})" * one["is_unconfirmed"],
            _why(visit, one),
        )
        for one in items
    )
    visit.show(document, _HEADS, rows)


def _why(visit: Visit, row: Any) -> str | None:
    if row["ruling"]:
        return str(row["ruling"]["reason"])
    if row["unmet"]:
        return visit.say(_UNMET, rules=", ".join(row["unmet"]))
    return visit.say(_ADVICE, **row["advice"]) if row["advice"] else None
