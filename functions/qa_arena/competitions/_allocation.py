"""Which judge reviews which entries in an evaluation. It is one record, so it applies whole."""

from collections.abc import Iterable, Sequence

from ..backends import Write
from ._event import Event
from ._intents import Intents
from ._people import conflicts_of, terms_of
from ._records import Member, OfRound, Round
from ._reviews import scorecards_in, scored_before
from ._rules.assignment import Demand, Review


class Allocation(OfRound):
    name = "allocation"
    by_judge: dict[str, list[str]] = {}
    barred: dict[str, list[str]] = {}  # what an organiser took away does not come back by itself

    def add(self, reviews: Iterable[Review]) -> None:
        for entry, judge in reviews:
            self.by_judge.setdefault(judge, []).append(entry)
            if entry in self.barred.get(judge, ()):
                self.barred[judge].remove(entry)

    def take(self, review: Review) -> None:
        self.by_judge[review.judge].remove(review.entry)
        self.barred.setdefault(review.judge, []).append(review.entry)


def assigned(event: Event, round: Round) -> dict[str, list[str]]:
    """By judge, without entries that have left the round."""
    entrants, stored = set(round.entrants), event.of_round(Allocation, round).by_judge
    return {judge: [one for one in own if one in entrants] for judge, own in stored.items()}


def demand_of(event: Event, round: Round, panel: Sequence[Member], reviews_each: int) -> Demand:
    conflicts = {
        j.id: conflicts_of(event, j, round) | scored_before(event, round, j) for j in panel
    }
    return Demand(
        {one.id: one.category for one in event.entrants(round)},
        {one.id: terms_of(event, one).terms for one in panel if one.status == "active"},
        reviews_each,
        conflicts=_reviews(conflicts.items())
        | _reviews(event.of_round(Allocation, round).barred.items()),
        intents={one.review for one in event.of_round(Intents, round).pending},
        kept=_reviews(assigned(event, round).items()),
    )


def placed(event: Event, round: Round, reviews: Iterable[Review]) -> None:
    allocation = event.of_round(Allocation, round)
    allocation.add(reviews)
    held = _reviews(assigned(event, round).items())
    event.of_round(Intents, round).end("HONORED", lambda one: one.review in held)


def release(event: Event, round: Round) -> None:
    """Takes back what a judge may no longer review. Only a conflict voids a submitted review.

    It counts again when its entry comes back to the round, or the conflict is dismissed.
    """
    allocation, cards = event.of_round(Allocation, round), [*scorecards_in(event, round)]
    begun = {Review(one.entry, one.judge) for one in cards}
    submitted = {Review(one.entry, one.judge) for one in cards if one.submitted}
    known = _reviews([*allocation.by_judge.items(), *allocation.barred.items()])
    allocation.add(sorted(submitted - known))
    allocation.by_judge = assigned(event, round)
    for judge_id, entries in allocation.by_judge.items():
        judge = event.staff[judge_id]
        conflicts = conflicts_of(event, judge, round)
        entries[:] = [one for one in entries if one not in conflicts]
        most = 0 if judge.status == "removed" else terms_of(event, judge).terms.most
        if most is not None and len(entries) > most:
            done = [one for one in entries if Review(one, judge_id) in submitted]
            rest = [one for one in entries if one not in done]
            rest.sort(key=lambda one: Review(one, judge_id) not in begun)
            entries[:] = done + rest[: max(0, most - len(done))]


def saved(event: Event, round: Round) -> list[Write]:
    return [event.save(event.of_round(kind, round)) for kind in (Allocation, Intents)]


def _reviews(by_judge: Iterable[tuple[str, Iterable[str]]]) -> set[Review]:
    return {Review(entry, judge) for judge, entries in by_judge for entry in entries}
