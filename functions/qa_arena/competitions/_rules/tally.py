"""From a deliberation's ballots to its result. The same ballots always give the same one."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from ...language import Phrase
from .ranking import Points, Ranking

Mode = Literal["SINGLE_WINNER_VOTE", "FULL_RANKING"]
TieBreak = Literal["RUNOFF", "ADMIN_DECIDES", "SCORE_FALLBACK"]
Ballot = Sequence[str]  # the best first

_EMPTY = Phrase("Choose at least one entry.", "참가작을 하나 이상 고르세요.")
_ONLY_ONE = Phrase("Choose exactly one entry.", "참가작을 하나만 고르세요.")
_TWICE = Phrase("An entry is ranked twice.", "같은 참가작이 두 번 들어 있습니다.")
_STRANGER = Phrase("An entry is not in this vote.", "이번 투표의 후보가 아닌 참가작이 있습니다.")


class Runoff(NamedTuple):
    ballots: Sequence[Ballot]


class Decision(NamedTuple):
    """An admin's. Any that it leaves out stay level, behind those that it names."""

    order: Ballot


class Count(NamedTuple):
    points: dict[str, int]  # of the first vote
    ranking: Ranking
    tie: tuple[str, ...]  # that has to be broken next, if any
    needs: Literal["RUNOFF", "ADMIN_DECIDES"] | None


def fault_in(ballot: Ballot, mode: Mode, candidates: Collection[str]) -> Phrase | None:
    if mode == "SINGLE_WINNER_VOTE" and len(ballot) != 1:
        return _ONLY_ONE
    if not ballot or len(set(ballot)) < len(ballot):
        return _TWICE if ballot else _EMPTY
    return None if set(ballot) <= set(candidates) else _STRANGER


def points_of(mode: Mode, candidates: Collection[str], ballots: Iterable[Ballot]) -> dict[str, int]:
    """Borda gives the first of N candidates N points, however few are ranked. The rest get 0."""
    points = dict.fromkeys(candidates, 0)
    for ballot in ballots:
        if fault := fault_in(ballot, mode, candidates):
            raise ValueError(fault)
        for place, entry in enumerate(ballot):
            points[entry] += 1 if mode == "SINGLE_WINNER_VOTE" else len(points) - place
    return points


class Vote(NamedTuple):
    mode: Mode
    candidates: Collection[str]
    top_n: int
    tie_break: TieBreak
    scores: Mapping[str, Points] = {}  # of the final's jury, to fall back on

    def counted(self, ballots: Iterable[Ballot], breaks: Sequence[Runoff | Decision] = ()) -> Count:
        """Each of `breaks` is about the best tie that those before it have left."""
        points = points_of(self.mode, self.candidates, ballots)
        ranking = Ranking.by(self.candidates, points)
        if self.tie_break == "SCORE_FALLBACK":
            for level in ranking.levels:
                if all(entry in self.scores for entry in level):  # no score is not a low one
                    ranking = ranking.parted(level, self.scores)
        for step in breaks:
            tie = ranking.first_tie_within(self.top_n)
            if isinstance(step, Runoff):
                ranking = ranking.parted(tie, points_of(self.mode, tie, step.ballots))
            else:
                ranking = ranking.parted(tie, points_of("FULL_RANKING", tie, [step.order]))
        tie = ranking.first_tie_within(self.top_n)
        way: Literal["RUNOFF", "ADMIN_DECIDES"] = (
            "RUNOFF" if self.tie_break == "RUNOFF" else "ADMIN_DECIDES"
        )
        return Count(points, ranking, tie, way if tie else None)
