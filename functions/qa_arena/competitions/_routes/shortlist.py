"""How a jury has ranked a round's entries, and how its judges compare."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from .._results import shown
from .._rounds.judged import Scored
from .._rules.scoring import leanings_of
from .._shortlist import Recap, Summary, briefs_of, digest_of, standings_of
from .access import ORGANISER, ROUND, Routes
from .asking import AskingView, asking_view
from .views import MemberName, StandingRow, standing_rows

_NOTABLE_LEANING = 5  # points out of 100
_FEWEST_TO_TELL = 3  # reviews


class ShortlistRow(StandingRow):
    scores: Annotated[list[float | None], Field(description="Each judge's, the lowest first")]
    has_advanced: bool


class JudgeLeaning(BaseModel):
    judge: MemberName
    expected: int
    submitted: int
    leaning: Annotated[
        float | None, Field(description="Points above the other judges of the same entries")
    ]
    temper: Literal["harsh", "lenient"] | None


class SummaryView(Recap):
    category: str
    is_stale: Annotated[bool, Field(description="Whether reviews have changed since")]


class Shortlist(BaseModel):
    standings: Annotated[list[ShortlistRow], Field(description="None while an audience votes")]
    judges: list[JudgeLeaning]
    summaries: Annotated[list[SummaryView], Field(description="A model's")]
    asking: AskingView


def add_routes(routes: Routes) -> None:
    @routes.on("GET", f"{ROUND}/shortlist", ORGANISER)
    def read_shortlist(competition: str, round_key: str) -> Shortlist:
        """The ranking in each category, and which judges are harsh or lenient"""
        event, (round, config) = routes.event, routes.round(round_key, Scored, "open", "closed")
        reviews, standings = config.counted(event, round), standings_of(event, round, config)
        scores, by_entry = config.scores(reviews), defaultdict(list)
        for score in sorted(scores, key=lambda one: one.value):
            by_entry[score.entry].append(shown(score.value))
        leanings, given = leanings_of(scores), Counter(one.judge for one in scores)
        briefs, advanced = briefs_of(event, standings, reviews), set(round.advanced)
        return Shortlist(
            standings=[
                ShortlistRow(
                    **vars(row),
                    scores=by_entry[row.entry.id],
                    has_advanced=row.entry.id in advanced,
                )
                for row in standing_rows(event, standings)
            ],
            judges=[
                JudgeLeaning(
                    judge=MemberName.of(event.staff[judge]),
                    expected=len(own),
                    submitted=given[judge],
                    leaning=shown(leanings.get(judge)),
                    temper=_temper(leanings.get(judge, Fraction()), given[judge]),
                )
                for judge, own in sorted(config.expected(event, round).items())
                if own
            ],
            summaries=[
                SummaryView(
                    **vars(one.recap),
                    category=one.category,
                    is_stale=one.about != digest_of(briefs.get(one.category, [])),
                )
                for one in event.each(Summary, f"summary#{round.key}#")
            ],
            asking=asking_view(routes, round),
        )


def _temper(leaning: Fraction, reviews: int) -> Literal["harsh", "lenient"] | None:
    if reviews < _FEWEST_TO_TELL or abs(leaning) < _NOTABLE_LEANING:
        return None
    return "harsh" if leaning < 0 else "lenient"
