"""Teams work with a mentor. All of them advance."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ...backends import Refusal
from ...language import Phrase
from .._event import Event
from .._people import Mentors
from .._records import Entry, Member, Part, Round
from .._rules.forms import Megabytes
from .._rules.scoring import Key
from .base import RoundConfig, Sight, Task

_NO_SLOTS = Phrase("That round takes no documents.", "서류를 받는 라운드가 아닙니다.")
_ASSIGN = Phrase(
    "Give teams their mentors. Teams that wait for one: {count}.",
    "멘토를 배정하세요. 멘토를 기다리는 팀: {count}개.",
)
_MENTOR = Phrase("Work with the teams that you mentor.", "담당 팀과 함께 작업하세요.")
_TEAM = Phrase("Work with your mentor.", "멘토와 함께 작업하세요.")
_ASK = Phrase("You can ask for a mentor.", "멘토를 신청할 수 있습니다.")


class MentoringConfig(RoundConfig):
    type = "mentoring"

    eligibility: Literal["all_advancing", "requested_only", "admin_selected"] = "all_advancing"
    file_promotion_enabled: bool = True
    promotes_to: Annotated[
        Key | None, Field(description="A round with slots. With null, the latest before this")
    ] = None
    max_file_size_mb: Megabytes = 20

    def check(self, event: Event, round: Round) -> None:
        with_slots = {one.key for one in event.rounds if "slots" in one.config}
        if self.promotes_to and self.promotes_to not in with_slots:
            raise Refusal(422, _NO_SLOTS, field="config.promotes_to")

    def target(self, event: Event, round: Round) -> Round:
        if self.promotes_to:
            return event.round(self.promotes_to)
        return [one for one in event.before(round) if "slots" in one.config][-1]

    def waiting(self, event: Event, round: Round) -> list[Entry]:
        mentored = event.of_round(Mentors, round).by_entry
        return [
            one
            for one in event.entrants(round)
            if (
                event.staff[mentored[one.id]].status == "removed"
                if one.id in mentored
                else self.is_due_one(one)
            )
        ]

    def is_due_one(self, entry: Entry) -> bool:
        is_asked = self.eligibility == "requested_only" and entry.wants_mentor
        return is_asked or self.eligibility == "all_advancing"

    def mentor_of(self, event: Event, round: Round, entry_id: str) -> str | None:
        """An entry with none has no workspace."""
        mentored = event.of_round(Mentors, round).by_entry
        return mentored.get(entry_id) if entry_id in round.entrants else None

    def tasks(self, event: Event, round: Round, member: Member) -> Iterator[Task]:
        if member.part is Part.ORGANISER and (count := len(self.waiting(event, round))):
            yield Task(_ASSIGN.fill(count=count), round=round.key)
        elif member.id in event.of_round(Mentors, round).by_entry.values():
            yield Task(_MENTOR, round=round.key, is_owed=False)
        elif member.entry and self.mentor_of(event, round, member.entry):
            yield Task(_TEAM, round=round.key, is_owed=False)
        elif member.entry and member.entry in round.entrants:
            may_ask = self.eligibility == "requested_only"
            if may_ask and not event.entry(member.entry).wants_mentor:
                yield Task(_ASK, round=round.key, is_owed=False)

    def shows(self, event: Event, round: Round, member: Member, entry: Entry) -> Sight | None:
        if self.mentor_of(event, round, entry.id) != member.id:
            return None
        rounds = [*event.before(round), self.target(event, round)]
        return Sight(frozenset(one.key for one in rounds))
