"""When something may be handed in, and whether it is late."""

from datetime import datetime, timedelta
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, model_validator

from ...language import Phrase

DeadlinePolicy = Literal["HARD", "FLAG", "GRACE"]
Timing = Literal["early", "on_time", "in_grace", "late", "closed"]

_BACKWARDS = Phrase("must close after it opens", "마감은 시작보다 뒤여야 합니다")


class Window(BaseModel):
    """Its ends are instants: a time with no zone is refused. It closes at `closes_at` exactly."""

    model_config = ConfigDict(defer_build=True)

    opens_at: AwareDatetime | None = None
    closes_at: AwareDatetime | None = None

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.opens_at and self.closes_at and self.closes_at <= self.opens_at:
            raise ValueError(_BACKWARDS)
        return self

    def timing_at(self, moment: datetime) -> Timing:
        if self.opens_at and moment < self.opens_at:
            return "early"
        return "closed" if self.closes_at and moment >= self.closes_at else "on_time"

    def accepts_at(self, moment: datetime) -> bool:
        return self.timing_at(moment) not in ("early", "closed")


class Deadline(Window):
    """After it, HARD refuses, FLAG accepts as late, and GRACE accepts for a while."""

    deadline_policy: DeadlinePolicy = "HARD"
    grace_minutes: Annotated[int, Field(ge=1, le=7 * 24 * 60)] = 15

    def timing_at(self, moment: datetime) -> Timing:
        timing = super().timing_at(moment)
        if timing != "closed" or self.deadline_policy == "HARD":
            return timing
        if self.deadline_policy == "FLAG":
            return "late"
        is_in_grace = self.closes_at and moment - self.closes_at < timedelta(
            minutes=self.grace_minutes
        )
        return "in_grace" if is_in_grace else "closed"

    def due_at(self, moment: datetime) -> datetime | None:
        """The next time that matters to whoever is still working."""
        if self.closes_at and self.timing_at(moment) == "in_grace":
            return self.closes_at + timedelta(minutes=self.grace_minutes)
        return self.closes_at
