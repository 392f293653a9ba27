"""A filtering round: who is eligible, and the organisers' rulings."""

from typing import Annotated

from pydantic import BaseModel, Field

from ...backends import Body, Refusal, now
from ...language import Phrase
from .._event import NO_SUCH_ENTRY
from .._records import MOST_ENTRIES, EntryId, Round
from .._rounds.filtering import FilteringConfig
from .._screening import Confirmed, Opinion, Ruling, ScreeningStatus, Verdict
from .access import ORGANISER, ROUND, Routes
from .asking import AskingView, asking_view
from .views import EntryName, Signed, listed

_NOT_TO_CONFIRM = Phrase(
    "Entry {entry} does not wait for confirmation.", "{entry}번 참가작은 확인 대상이 아닙니다."
)


class RulingView(Signed):
    status: Verdict
    reason: str


class ScreeningRow(BaseModel):
    entry: EntryName
    status: ScreeningStatus
    unmet: Annotated[list[str], Field(description="The titles of rules")]
    advice: Annotated[Opinion | None, Field(description="A model's")]
    ruling: RulingView | None
    is_unconfirmed: bool


class Screening(BaseModel):
    items: list[ScreeningRow]
    asking: AskingView


class NewRuling(Body):
    status: Verdict
    reason: Annotated[
        str, Field(max_length=500, pattern=r"\S", description="A team that is ruled out reads it")
    ]


class Confirmation(Body):
    entries: Annotated[list[EntryId], Field(min_length=1, max_length=MOST_ENTRIES)]


def add_routes(routes: Routes) -> None:
    def screening(round: Round, config: FilteringConfig) -> Screening:
        event, items = routes.event, []
        rows = config.screened(event, round)
        unconfirmed = set(config.unconfirmed(event, round, rows) if round.status == "open" else ())
        for row in rows:
            status, ruling = row.status, row.ruling
            if round.status == "closed":  # whatever has changed in the entry since
                status = "ELIGIBLE" if row.entry in round.advanced else "INELIGIBLE"
            items.append(
                ScreeningRow(
                    entry=EntryName.of(event.entries[row.entry]),
                    status=status,
                    unmet=row.unmet,
                    advice=row.opinion,
                    ruling=RulingView.of(event, ruling) if ruling else None,
                    is_unconfirmed=row.entry in unconfirmed,
                )
            )
        return Screening(items=items, asking=asking_view(routes, round))

    @routes.on("GET", f"{ROUND}/screening", ORGANISER)
    def read_screening(competition: str, round_key: str) -> Screening:
        """Each entry's eligibility, and what that rests on"""
        return screening(*routes.round(round_key, FilteringConfig))

    @routes.on("PUT", f"{ROUND}/rulings/<entry_id>", ORGANISER)
    def rule_on_entry(
        competition: str, round_key: str, entry_id: str, body: NewRuling
    ) -> Screening:
        """Say whether an entry is eligible, above the rules and the model"""
        event, (round, config) = routes.event, routes.round(round_key, FilteringConfig, "open")
        if not (
            row := next((r for r in config.screened(event, round) if r.entry == entry_id), None)
        ):
            raise Refusal(404, NO_SUCH_ENTRY)
        said = {**vars(body), "by": routes.api.caller.id, "at": now()}
        ruling = (
            row.ruling.model_copy(update=said)
            if row.ruling
            else Ruling(round=round.key, entry=row.entry, **said)
        )
        old, new = (
            {"round": round.key, "entry": row.entry, "status": one}
            for one in (row.status, body.status)
        )
        record = routes.audit("eligibility.override", old={**old}, new={**new}, reason=body.reason)
        routes.contribute(event.save(event.keep(ruling)), *record)
        return screening(round, config)

    @routes.on("POST", f"{ROUND}/confirmation", ORGANISER)
    def confirm_eligible(competition: str, round_key: str, body: Confirmation) -> Screening:
        """Let through entries that passed the rules and that the model found eligible"""
        event, (round, config) = routes.event, routes.round(round_key, FilteringConfig, "open")
        waiting = config.unconfirmed(event, round, rows := config.screened(event, round))
        if others := set(body.entries).difference(waiting):
            raise Refusal(409, _NOT_TO_CONFIRM.fill(entry=min(others, key=int)), field="entries")
        confirmed = event.of_round(Confirmed, round)
        confirmed.entries |= {one.entry: one.about for one in rows if one.entry in body.entries}
        new = {"round": round.key, "entries": listed(body.entries)}
        routes.contribute(event.save(confirmed), *routes.audit("eligibility.confirm", new={**new}))
        return screening(round, config)
