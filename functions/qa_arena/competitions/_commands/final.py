"""A live final: its tickets and its stage."""

from typing import Annotated, Any, Literal

import typer

from ...language import Phrase
from .arguments import Reason, RoundOption, given
from .visit import Visit
from .words import ENTRY_HEADS, STATUS, entry_cells, word

_Switch = Literal["open", "closed"]

_COUNT = Phrase(
    "Tickets: {made} made, {valid} valid, {voted} voted.",
    "투표권: 발급 {made}장, 유효 {valid}장, 투표 {voted}장.",
)
_ONE_OF = Phrase("Choose one of --make and --void.", "--make와 --void 중 하나만 쓰세요.")
_ON_STAGE, _PRESENTED = Phrase("on stage", "발표 중"), Phrase("presented", "발표함")
_STAGE = Phrase(
    "Seconds left: {seconds}. The jury's scoring: {jury}. The audience's voting: {audience}.",
    "남은 시간: {seconds}초. 심사위원 채점: {jury}. 관객 투표: {audience}.",
)


def tickets(
    visit: Visit,
    make: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Their links are shown only now.")
    ] = None,
    void: Annotated[
        tuple[int, int] | None, typer.Option(metavar="FIRST LAST", help="With their votes.")
    ] = None,
    reason: Reason = "",
    round: RoundOption = None,
) -> None:
    """Count the audience's tickets, or make or void some."""
    if make and void:
        raise visit.mistake(_ONE_OF)
    path = f"{visit.round_path(round, 'live_final')}/tickets"
    if make:
        made = visit.call("POST", path, {"count": make})
        rows = ((one["number"], one["link"]) for one in made["items"])
        visit.show(made, ("#", Phrase("Link", "링크")), rows)
        return
    if void:
        body = {"first": void[0], "last": void[1], "reason": reason}
        count = visit.call("POST", f"{path}/voiding", body)
    else:
        count = visit.call("GET", path)
    if not count["votes"]:
        visit.tell(count, _COUNT, **count)
        return
    votes = sorted(count["votes"].items(), key=lambda one: -one[1])
    visit.show(count, ("#", Phrase("Votes", "득표")), votes, visit.say(_COUNT, **count))


def stage(
    visit: Visit,
    entry: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Put it on stage. 0 clears the stage.")
    ] = None,
    order: Annotated[str | None, typer.Option(metavar="3,1,2", help="Of all finalists.")] = None,
    timer: Literal["start", "pause", "reset"] | None = None,
    jury: Annotated[_Switch | None, typer.Option(help="Its scoring.")] = None,
    audience: Annotated[_Switch | None, typer.Option(help="Its voting.")] = None,
    round: RoundOption = None,
) -> None:
    """Show a final's stage, or run it."""
    changes = given(
        order=None if order is None else order.replace(",", " ").split(),
        timer=timer,
        is_jury_open=jury and jury == "open",
        is_audience_open=audience and audience == "open",
    )
    if entry is not None:
        changes["cursor"] = str(entry) if entry else None
    path = f"{visit.round_path(round, 'live_final')}/stage"
    view = visit.call("POST", path, changes) if changes else visit.call("GET", path)
    switches = {
        who: word("open" if view[f"is_{who}_open"] else "closed") for who in ("jury", "audience")
    }
    rows = ((*entry_cells(one), _place_of(visit, view, one["id"])) for one in view["order"])
    note = visit.say(_STAGE, seconds=int(view["seconds_left"]), **switches)
    visit.show(view, (*ENTRY_HEADS, STATUS), rows, note)


def _place_of(visit: Visit, view: Any, entry: str) -> str | None:
    if entry == view["cursor"]:
        return visit.say(_ON_STAGE)
    return visit.say(_PRESENTED) if entry in view["presented"] else None
