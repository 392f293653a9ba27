"""What intake and submission share: teams hand documents in by a deadline."""

from collections.abc import Iterator

from ...backends import now
from ...language import Phrase
from .._event import Event
from .._records import Member, Round
from .._results import Outcome
from .._rules.forms import Megabytes, Slot, Slots
from .._rules.windows import Deadline
from .base import RoundConfig, Task, time_left

_MISSING = Phrase(
    "Entries that have not handed in, and will not advance: {count}.",
    "제출하지 않아 다음 라운드에 오르지 못하는 참가작: {count}개.",
)
_HAND_IN = Phrase("Complete your entry and hand it in.", "참가작을 완성해 제출하세요.")
_HANDED_IN = Phrase(
    "You have handed in. You can replace documents until the deadline.",
    "제출했습니다. 마감 전까지 서류를 바꿀 수 있습니다.",
)


class Collecting(RoundConfig, Deadline):
    slots: Slots = [Slot(key="proposal", title="Proposal")]
    max_file_size_mb: Megabytes = 20

    def slot(self, key: str) -> Slot | None:
        return next((one for one in self.slots if one.key == key), None)

    def outcome(self, event: Event, round: Round) -> Outcome:
        entrants = event.entrants(round)
        done = [one.id for one in entrants if round.key in one.handed_in]
        missing = [_MISSING.fill(count=len(entrants) - len(done))] if entrants[len(done) :] else []
        return Outcome(done, gaps=[*time_left(self, now()), *missing])

    def tasks(self, event: Event, round: Round, member: Member) -> Iterator[Task]:
        entry = event.entry(member.entry) if member.entry else None
        if entry and event.is_in(round, entry) and self.timing_at(now()) != "closed":
            is_owed = round.key not in entry.handed_in
            text = _HAND_IN if is_owed else _HANDED_IN
            yield Task(text, "entry", round.key, self.due_at(now()), is_owed)
