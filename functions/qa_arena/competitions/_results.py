"""How a round comes out, and what is kept of that once it has closed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from pydantic import BaseModel

from ..backends import Record, new_id
from ..language import Phrase
from ._event import Event
from ._records import Entry, Round
from ._rules.ranking import Cut, Points, Ranking


class Standing(BaseModel):
    entry: str
    rank: int  # within its category
    score: Fraction | None = None
    jury_score: Fraction | None = None


@dataclass
class Outcome:
    """As things stand."""

    advancing: list[str]  # without those who are tied at a cut
    standings: list[Standing] = field(default_factory=list)
    cuts: dict[str, Cut] = field(default_factory=dict)  # by category, where an organiser may choose
    blockers: list[Phrase] = field(default_factory=list)  # the round cannot close with these
    gaps: list[Phrase] = field(default_factory=list)  # it can, if an organiser accepts them


class _Result(Record):
    standings: list[Standing]


def by_category(entries: Iterable[Entry]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for entry in entries:
        found[entry.category].append(entry.id)
    return found


def ranked_outcome(
    entries: Iterable[Entry],
    scores: Mapping[str, Fraction],
    places_in: Callable[[str], int | None],
    *,
    jury_scores: Mapping[str, Fraction] | None = None,
    tie_break: Mapping[str, Points] | None = None,
) -> Outcome:
    """In a category with no number of places, all advance."""
    outcome = Outcome([])
    for category, ids in by_category(entries).items():
        ranking = Ranking.by(ids, scores)
        for level in ranking.levels if tie_break else ():
            ranking = ranking.parted(level, tie_break or {}) if level[1:] else ranking
        outcome.standings += [
            Standing(entry=e, rank=rank, score=scores.get(e), jury_score=(jury_scores or {}).get(e))
            for e, rank in ranking.ranks.items()
        ]
        if (places := places_in(category)) is None:
            outcome.advancing += ids
        else:
            outcome.cuts[category] = ranking.cut_at(places)
            outcome.advancing += outcome.cuts[category].clear
    return outcome


def keep_standings(event: Event, round: Round, standings: list[Standing]) -> None:
    round.result_id = new_id() if standings else None
    if round.result_id:
        content = _Result(standings=standings).model_dump_json().encode()
        event.home.blobs.put(f"{event.folder}/results/{round.result_id}", content)


def kept_standings(event: Event, round: Round) -> list[Standing]:
    if round.result_id is None:
        return []
    content = event.home.blobs.need(f"{event.folder}/results/{round.result_id}")
    return _Result.model_validate_json(content).standings


def winners_of(event: Event) -> list[Standing]:
    """Once it is over: those that came through its last round, ranked among themselves."""
    if not (event.is_finished and (ranked := [one for one in event.rounds if one.result_id])):
        return []
    through, is_arena = set(event.rounds[-1].advanced), ranked[-1].type == "arena"
    every = kept_standings(event, ranked[-1])
    kept = {s.entry: s for s in every if s.entry in through and (s.score or not is_arena)}
    return [
        kept[entry].model_copy(update={"rank": rank})
        for ids in by_category(event.entries[one] for one in kept).values()
        for entry, rank in Ranking.by(ids, {one: -kept[one].rank for one in ids}).ranks.items()
    ]


def shown(score: Fraction | None) -> float | None:
    return None if score is None else float(round(score, 2))
