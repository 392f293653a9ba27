"""A judge's scores, and the ranking that they come to."""

from collections.abc import Iterable
from typing import Annotated, Any

import typer

from ...language import Phrase
from .arguments import EntryArgument, RoundOption, numbers_in
from .visit import Visit
from .words import ENTRY_HEADS, SCORE, STANDING_HEADS, STATUS, entry_cells, standing_cells, word

_SCORED = ("evaluation", "live_final")

_CARD_HEADS = (*ENTRY_HEADS, STATUS, SCORE, Phrase("Marks", "항목별 점수"))
_CRITERION = Phrase(
    "{key}=0…{top_mark}: {title}, weight {weight}", "{key}=0…{top_mark}: {title}, 가중치 {weight}"
)
_LEANING = Phrase("{name}: {temper} ({leaning:+})", "{name}: {temper} ({leaning:+})")
_OWES = Phrase(
    "{name} has submitted {submitted} of {expected}.", "{name}: {expected}건 중 {submitted}건 제출."
)
_SUMMARY = Phrase("A model on {category}: {overview}", "{category} 부문 모델 요약: {overview}")


def scorecards(visit: Visit, round: RoundOption = None) -> None:
    """List the entries that you have to score, and the rubric."""
    key = visit.round_key(round, *_SCORED)
    found = visit.call("GET", f"{visit.round_path(key)}/scorecards")
    (rubric,) = (one["config"]["rubric"] for one in visit.home["rounds"] if one["key"] == key)
    _show(visit, found, found["items"], *(visit.say(_CRITERION, **one) for one in rubric))


def score(
    visit: Visit,
    entry: EntryArgument,
    marks: Annotated[
        list[str] | None, typer.Argument(metavar="CRITERION=MARK", show_default=False)
    ] = None,
    feedback: Annotated[str, typer.Option(metavar="TEXT")] = "",
    draft: Annotated[bool, typer.Option("--draft", help="Save it, and submit nothing.")] = False,
    round: RoundOption = None,
) -> None:
    """Submit your marks for an entry, or replace them."""
    body = {"marks": numbers_in(visit, marks, "idea=7"), "feedback": feedback, "is_draft": draft}
    card = visit.call("PUT", f"{visit.round_path(round, *_SCORED)}/scorecards/{entry}", body)
    _show(visit, card, [card])


def shortlist(visit: Visit, round: RoundOption = None) -> None:
    """Show each category's ranking, and harsh or lenient judges."""
    found, notes = visit.call("GET", f"{visit.round_path(round, *_SCORED)}/shortlist"), []
    for one in found["judges"]:
        name = one["judge"]["name"]
        if temper := one["temper"]:
            notes.append(
                visit.say(_LEANING, name=name, temper=word(temper), leaning=one["leaning"])
            )
        if one["submitted"] < one["expected"]:
            notes.append(visit.say(_OWES, name=name, **one))
    notes += [visit.say(_SUMMARY, **one) for one in found["summaries"] if not one["is_stale"]]
    rows = (
        (
            *standing_cells(one),
            " ".join(f"{score:g}" for score in one["scores"]) or None,
            visit.say(word("advanced")) if one["has_advanced"] else None,
        )
        for one in found["standings"]
    )
    visit.show(found, (*STANDING_HEADS, Phrase("Reviews", "심사 점수"), STATUS), rows, *notes)


def _show(visit: Visit, document: object, cards: Iterable[Any], *notes: str) -> None:
    def cells(card: Any) -> tuple[object, ...]:
        states = [visit.say(word(one)) for one in ("submitted", "draft") if card[one]]
        marks = (card["draft"] or card["submitted"] or {"marks": {}})["marks"]
        said = " ".join(f"{key}={mark}" for key, mark in marks.items())
        return *entry_cells(card["entry"]), ", ".join(states) or None, card["score"], said or None

    visit.show(document, _CARD_HEADS, map(cells, cards), *notes)
