"""What every type of round has. A type is its config: the fields, and what follows from them."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, ClassVar, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

from ...backends import Caller, Refusal, Write
from ...language import Phrase
from .._event import Event
from .._records import Entry, Member, Round
from .._results import Outcome
from .._rules.windows import Timing, Window

Page = Literal["round", "entry", "onboarding", "people", "awards", "results"]
Places = Annotated[int, Field(ge=1, le=2000, description="In each category")]
PlacesByCategory = Annotated[
    dict[str, Places], Field(max_length=20, description="For categories that differ")
]

_WHY_NOT = {
    "early": Phrase("It is too early: the window has not opened.", "아직 시작 전입니다."),
    "closed": Phrase("It is too late: the deadline has passed.", "마감이 지났습니다."),
}
_STILL_TIME = Phrase("The deadline has not passed.", "아직 마감 전입니다.")
_NO_SUCH_CATEGORY = Phrase("There is no category {key}.", "{key} 부문이 없습니다.")


class Task(NamedTuple):
    """What somebody should do next."""

    text: Phrase
    page: Page = "round"
    round: str | None = None
    due_at: datetime | None = None
    is_owed: bool = True  # and so worth a reminder


class Sight(NamedTuple):
    """What one may see of an entry, besides its application."""

    documents: frozenset[str]  # rounds
    reviews: frozenset[str] = frozenset()  # rounds


class RoundConfig(BaseModel):
    """Fields that it does not know are dropped."""

    model_config = ConfigDict(defer_build=True)

    type: ClassVar[str]
    fixed: ClassVar[tuple[str, ...]] = ()  # fields that cannot change once it has opened
    private: ClassVar[tuple[str, ...]] = ()  # fields that only organisers see
    is_ranked: ClassVar[bool] = False  # then categories and affiliations are settled too
    allows_withdrawal: ClassVar[bool] = True

    @classmethod
    def of(cls, round: Round) -> Self:
        return cls.model_validate(round.config)

    def check(self, event: Event, round: Round) -> None:
        """Refuses a config that refers to what the competition does not have."""

    def saving(self, event: Event, round: Round, caller: Caller) -> list[Write]:
        return []

    def unready(self, event: Event, round: Round) -> Iterator[Phrase]:
        """Why it cannot open. It has the entrants that it would open with."""
        yield from ()

    def opening(self, event: Event, round: Round) -> list[Write]:
        """Also when it is opened again."""
        return []

    def outcome(self, event: Event, round: Round) -> Outcome:
        return Outcome([*round.entrants])

    def closing(self, event: Event, round: Round) -> list[Write]:
        return []

    def after_staff_change(self, event: Event, round: Round) -> list[Write]:
        """While it is open: somebody has left, or has other conflicts or terms."""
        return []

    def tasks(self, event: Event, round: Round, member: Member) -> Iterator[Task]:
        """While it is open."""
        yield from ()

    def shows(self, event: Event, round: Round, member: Member, entry: Entry) -> Sight | None:
        """To a judge or a mentor, once it has opened."""
        return None


def check_timing(window: Window, moment: datetime) -> Timing:
    if (timing := window.timing_at(moment)) in _WHY_NOT:
        raise Refusal(409, _WHY_NOT[timing])
    return timing


def time_left(window: Window, moment: datetime) -> list[Phrase]:
    is_early = window.closes_at and window.timing_at(moment) not in ("closed", "late")
    return [_STILL_TIME] if is_early else []


def check_categories(event: Event, keys: "set[str] | dict[str, int]", field: str) -> None:
    if unknown := set(keys) - {one.key for one in event.competition.categories}:
        raise Refusal(422, _NO_SUCH_CATEGORY.fill(key=min(unknown)[:60]), field=field)
