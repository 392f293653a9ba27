"""What follows when somebody leaves a competition, or has their account erased."""

from functools import partial

from ..backends import Home, Write, delete, retrying
from ._event import Event
from ._intents import Intents
from ._people import reaffiliate, uninvited, unseated
from ._programme import after_staff_change
from ._records import Member, Part, Seat, member_sort, seat_key, seats_of


def removed(event: Event, member: Member) -> list[Write]:
    """Staff stay on record, since what they submitted may stand."""
    if member.part is Part.TEAM:
        return [*unseated(event, member), event.delete(member)]
    writes = uninvited(member)
    member.status, member.email = "removed", None
    reaffiliate(event, member, [])
    for round in (one for one in event.rounds if one.type == "evaluation"):
        intents = event.of_round(Intents, round)
        if intents.end("CANCELLED", lambda one: one.judge == member.id):
            writes.append(event.save(intents))
    return [*writes, event.save(member), *after_staff_change(event)]


def erase_member(home: Home, user_id: str) -> None:
    """Entries, marks and counted ballots stay, under no name: others' results rest on them."""

    def erase(competition_id: str, member_id: str) -> None:
        event = Event.find(home, competition_id)
        if event and (member := event.get(Member, member_sort(member_id))):
            member.name = ""
            member.conflicts = dict.fromkeys(member.conflicts, "")
            home.store.commit(event.decision(removed(event, member)))

    for competition_id, seat in home.store.each(Seat, seats_of(user_id)):
        for member_id in seat.members:
            retrying(partial(erase, competition_id, member_id))
        home.store.commit([delete(seat_key(user_id, competition_id))])
