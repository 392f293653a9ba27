"""A live final's stage: the running order, the cursor, the timer, and who may vote now."""

from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ...backends import Body, Refusal, now
from ...language import Phrase
from .._audience import Booths
from .._event import NO_SUCH_ENTRY, Event
from .._records import MOST_ENTRIES, EntryId, Round
from .._rounds.live_final import LiveFinalConfig, Stage
from .access import ORGANISER, ROUND, Routes
from .views import EntryName, names_of

_EACH_ONCE = Phrase("Name every finalist once.", "모든 결선 참가작을 한 번씩 적으세요.")
_SWITCHES = {"cursor", "is_jury_open", "is_audience_open"}


class StageView(BaseModel):
    order: list[EntryName]
    cursor: Annotated[str | None, Field(description="The entry that is on stage")]
    presented: list[str]
    now: Annotated[datetime, Field(description="The server's, to set a clock by")]
    timer_ends_at: Annotated[datetime | None, Field(description="While the timer runs")]
    seconds_left: Annotated[float, Field(description="Below 0 is overtime")]
    is_jury_open: bool
    is_audience_open: bool
    is_over: bool


class StageChange(Body):
    """What is left out stays as it is."""

    order: Annotated[list[EntryId], Field(max_length=MOST_ENTRIES)] | None = None
    cursor: Annotated[
        EntryId | None, Field(description="Null clears the stage. A move resets the timer")
    ] = None
    timer: Literal["start", "pause", "reset"] | None = None
    is_jury_open: bool | None = None
    is_audience_open: bool | None = None


def stage_view(event: Event, round: Round, config: LiveFinalConfig) -> StageView:
    stage, order, moment = event.of_round(Stage, round), config.running_order(event, round), now()
    return StageView(
        **stage.model_dump(include={"timer_ends_at", "is_jury_open", "is_audience_open"}),
        order=names_of(event, order),
        cursor=stage.cursor if stage.cursor in order else None,
        presented=[one for one in order if one in stage.presented],
        now=moment,
        seconds_left=_seconds_left(stage, config, moment),
        is_over=round.status == "closed",
    )


def add_routes(routes: Routes) -> None:
    @routes.on("GET", f"{ROUND}/stage")
    def read_stage(competition: str, round_key: str) -> StageView:
        """What the stage's screen shows. It has no scores and no votes"""
        return stage_view(routes.event, *routes.round(round_key, LiveFinalConfig))

    @routes.on("POST", f"{ROUND}/stage", ORGANISER)
    def run_stage(competition: str, round_key: str, body: StageChange) -> StageView:
        """Move the cursor, work the timer, or open and stop the scoring and the voting"""
        event, (round, config) = routes.event, routes.round(round_key, LiveFinalConfig, "open")
        stage, writes = event.of_round(Stage, round), []
        old = stage.model_dump(include=_SWITCHES)
        if body.order is not None:
            if sorted(body.order) != sorted(round.entrants):
                raise Refusal(422, _EACH_ONCE, field="order")
            stage.order = body.order
        if "cursor" in body.model_fields_set and body.cursor != stage.cursor:
            if body.cursor and body.cursor not in round.entrants:
                raise Refusal(422, NO_SUCH_ENTRY, field="cursor")
            stage.cursor, stage.timer_ends_at, stage.seconds_left = body.cursor, None, None
            stage.presented.update(filter(None, [body.cursor]))
        if body.timer:
            left = _seconds_left(stage, config, moment := routes.arrival)
            stage.timer_ends_at = (
                moment + timedelta(seconds=left) if body.timer == "start" else None
            )
            stage.seconds_left = left if body.timer == "pause" else None
        if body.is_jury_open is not None:
            stage.is_jury_open = body.is_jury_open
        if body.is_audience_open not in (None, stage.is_audience_open):
            stage.is_audience_open = not stage.is_audience_open
            writes += Booths(routes.home, event.id, round.key).saved(is_open=stage.is_audience_open)
        if (new := stage.model_dump(include=_SWITCHES)) != old:
            writes += routes.audit("stage.change", old=old, new={"round": round.key, **new})
        routes.decide(event.save(stage), *writes)
        return stage_view(event, round, config)


def _seconds_left(stage: Stage, config: LiveFinalConfig, moment: datetime) -> float:
    if stage.timer_ends_at:
        return (stage.timer_ends_at - moment).total_seconds()
    is_paused = stage.seconds_left is not None
    return stage.seconds_left or 0 if is_paused else 60 * config.presentation_duration_minutes
