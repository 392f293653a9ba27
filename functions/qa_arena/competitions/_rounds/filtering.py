"""Rules, a model's advice and an organiser's rulings say who is eligible."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from ...language import Phrase
from .._event import Event
from .._facts import check_rules
from .._records import Member, Part, Round
from .._results import Outcome
from .._rules.eligibility import Rules
from .._screening import Confirmed, Screened, screened
from .base import RoundConfig, Task

_NEEDS_AI = Phrase(
    "auto_advance_eligible needs ai_enabled", "auto_advance_eligible에는 ai_enabled가 필요합니다"
)
_UNDECIDED = {
    "PENDING": Phrase(
        "Entries that wait for the model's advice, or your ruling: {count}.",
        "모델의 의견이나 운영자의 판정을 기다리는 참가작: {count}개.",
    ),
    "MANUAL_REVIEW": Phrase(
        "Entries that need your ruling: {count}.", "운영자의 판정이 필요한 참가작: {count}개."
    ),
}
_UNCONFIRMED = Phrase(
    "Entries that the model found eligible, for you to confirm: {count}.",
    "모델이 적격으로 본 뒤 확인을 기다리는 참가작: {count}개.",
)


class FilteringConfig(RoundConfig):
    type = "filtering"
    private = ("rules", "ai_criteria")

    rules: Rules = []
    ai_enabled: bool = False
    ai_criteria: Annotated[str, Field(max_length=5000, description="For the model, in words")] = ""
    auto_advance_eligible: Annotated[
        bool, Field(description="What passes both the rules and the model needs no confirming")
    ] = False

    @model_validator(mode="after")
    def _has_a_model_to_follow(self) -> Self:
        is_half_said = "auto_advance_eligible" in self.model_fields_set and (
            "ai_enabled" not in self.model_fields_set
        )
        if is_half_said or (self.auto_advance_eligible and not self.ai_enabled):
            raise ValueError(_NEEDS_AI)
        return self

    def check(self, event: Event, round: Round) -> None:
        check_rules(event, round, self.rules, "config.rules")

    def screened(self, event: Event, round: Round) -> list[Screened]:
        return screened(event, round, self.rules, self.ai_criteria if self.ai_enabled else None)

    def unconfirmed(self, event: Event, round: Round, rows: Sequence[Screened]) -> list[str]:
        if not self.ai_enabled or self.auto_advance_eligible:
            return []
        passed = (one for one in rows if one.status == "ELIGIBLE" and not one.ruling)
        confirmed = event.of_round(Confirmed, round).entries
        return [one.entry for one in passed if confirmed.get(one.entry) != one.about]

    def outcome(self, event: Event, round: Round) -> Outcome:
        rows = self.screened(event, round)
        counts = {
            text: sum(r.status == status for r in rows) for status, text in _UNDECIDED.items()
        }
        counts[_UNCONFIRMED] = len(self.unconfirmed(event, round, rows))
        return Outcome(
            [one.entry for one in rows if one.status == "ELIGIBLE"],
            blockers=[text.fill(count=count) for text, count in counts.items() if count],
        )

    def tasks(self, event: Event, round: Round, member: Member) -> Iterator[Task]:
        if member.part is Part.ORGANISER:
            yield from (Task(one, round=round.key) for one in self.outcome(event, round).blockers)
