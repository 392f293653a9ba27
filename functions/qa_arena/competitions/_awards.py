"""Special awards, each with a pool drawn from one evaluation round and with judges of its own."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ..backends import Write
from ._event import Event
from ._facts import facts_of
from ._people import conflicts_of
from ._records import EntryId, Kept, Member, MemberId
from ._rules.eligibility import Rules, finding_on
from ._rules.ranking import Ranking
from ._rules.scoring import Key, Title
from ._rules.tally import points_of

MOST_AWARDS = 30

AwardStatus = Literal["draft", "judging", "tied", "decided"]
_Entries = Annotated[list[EntryId], Field(max_length=2000)]


class AwardTerms(BaseModel):
    title: Title
    description: Annotated[str, Field(max_length=2000)] = ""
    round: Annotated[Key, Field(description="The evaluation whose entrants it draws on")]
    mode: Annotated[
        Literal["SEPARATE_POOL", "STAY_IN_MAIN"],
        Field(description="Whether its pool leaves the main competition"),
    ] = "STAY_IN_MAIN"
    rules: Rules = []
    added: Annotated[_Entries, Field(description="In the pool, whatever the rules say")] = []
    left_out: _Entries = []
    judges: Annotated[
        list[MemberId], Field(max_length=50, description="One decides alone. Several vote")
    ] = []


class Award(Kept, AwardTerms):
    id: str
    status: AwardStatus = "draft"
    pool: list[str] = []  # once it is confirmed
    picks: dict[str, str] = {}  # by judge
    winner: str | None = None

    @property
    def sort(self) -> str:
        return f"award#{self.id}"


def awards_of(event: Event) -> list[Award]:
    return [*event.each(Award, "award#")]


def pool_of(event: Event, award: Award) -> list[str]:
    if award.status != "draft":
        return [one for one in award.pool if not event.entries[one].is_withdrawn]
    return [
        entry
        for entry, facts in facts_of(event, event.round(award.round)).items()
        if entry not in award.left_out
        and (entry in award.added or finding_on(facts, award.rules).status == "ELIGIBLE")
    ]


def undecided_by(event: Event, entry_id: str) -> list[Write]:
    """Awards that an entry which withdraws had won, or was level for, are judged again."""
    counted = (one for one in awards_of(event) if one.status in ("tied", "decided"))
    open_again = [a for a in counted if entry_id in ([a.winner] if a.winner else leaders_of(a))]
    for award in open_again:
        award.status, award.winner = "judging", None
    return [*map(event.save, open_again)]


def choices_of(event: Event, award: Award, judge: Member) -> list[str]:
    if award.status == "draft" or judge.id not in award.judges or judge.status != "active":
        return []
    conflicts = conflicts_of(event, judge, event.round(award.round))
    return [one for one in pool_of(event, award) if one not in conflicts]


def valid_picks(event: Event, award: Award) -> dict[str, str]:
    picks = award.picks.items()
    return {j: entry for j, entry in picks if entry in choices_of(event, award, event.staff[j])}


def votes_in(award: Award) -> dict[str, int]:
    return points_of("SINGLE_WINNER_VOTE", award.pool, ([one] for one in award.picks.values()))


def leaders_of(award: Award) -> tuple[str, ...]:
    return Ranking.by(award.pool, votes_in(award)).levels[0]
