"""What a model is told of an evaluation's best entries, and what it makes of them."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from ..backends import digest
from ._event import Event
from ._records import Kept, Round
from ._results import Standing, kept_standings, shown
from ._reviews import Counted
from ._rounds.judged import Scored

_MOST_ENTRIES = 15
_LONGEST_FEEDBACK = 500


class EntryNote(BaseModel):
    entry: str
    strengths: str
    concerns: str


class Recap(BaseModel):
    overview: str
    notes: list[EntryNote]


class Summary(Kept):
    round: str
    category: str
    about: str  # a digest of all that the model was told
    recap: Recap

    @property
    def sort(self) -> str:
        return f"summary#{self.round}#{self.category}"


def standings_of(event: Event, round: Round, config: Scored) -> list[Standing]:
    is_closed = round.status == "closed"
    return kept_standings(event, round) if is_closed else config.outcome(event, round).standings


def briefs_of(
    event: Event, standings: Sequence[Standing], reviews: Sequence[Counted]
) -> dict[str, list[dict[str, Any]]]:
    """By category. No judge and no team is named."""
    feedback, briefs = defaultdict(list), defaultdict[str, list[dict[str, Any]]](list)
    for review in reviews:
        feedback[review.entry].append(review.marking.feedback[:_LONGEST_FEEDBACK])
    for one in sorted(standings, key=lambda one: (one.rank, int(one.entry))):
        entry = event.entries[one.entry]
        if one.score is not None and len(briefs[entry.category]) < _MOST_ENTRIES:
            briefs[entry.category].append(
                {
                    "entry": entry.id,
                    "title": entry.title,
                    "rank": one.rank,
                    "score": shown(one.score),
                    "feedback": sorted(feedback[entry.id]),
                }
            )
    return dict(briefs)


def digest_of(brief: Sequence[dict[str, Any]]) -> str:
    return digest(json.dumps(brief))
