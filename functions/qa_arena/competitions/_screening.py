"""Whether each entry of a filtering round is eligible: by the rules, on advice, or by a ruling."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from pydantic import BaseModel

from ..backends import digest
from ._event import Event
from ._facts import facts_of
from ._records import Kept, OfRound, Round
from ._rules.eligibility import Eligibility, EntryRule, finding_on

ScreeningStatus = Literal[Eligibility, "PENDING"]
Verdict = Literal["ELIGIBLE", "INELIGIBLE"]


class Ruling(Kept):
    round: str
    entry: str
    status: Verdict
    reason: str
    by: str
    at: datetime

    @property
    def sort(self) -> str:
        return f"ruling#{self.round}#{self.entry}"


class Opinion(BaseModel):
    status: Eligibility
    reason: str


class Advice(Kept):
    round: str
    entry: str
    about: str  # a digest of all that the model was told
    opinion: Opinion

    @property
    def sort(self) -> str:
        return f"advice#{self.round}#{self.entry}"


class Confirmed(OfRound):
    """Entries that a person let through on the model's advice, all at once."""

    name = "confirmed"
    entries: dict[str, str] = {}  # each with what the advice was about


class Screened(NamedTuple):
    entry: str
    facts: Mapping[str, str]
    about: str
    status: ScreeningStatus
    unmet: list[str]
    opinion: Opinion | None
    ruling: Ruling | None


def screened(
    event: Event, round: Round, rules: Sequence[EntryRule], criteria: str | None
) -> list[Screened]:
    """With no `criteria`, no model is asked. A model can only ever send an entry to a person."""
    rulings = {one.entry: one for one in event.each(Ruling, f"ruling#{round.key}#")}
    advice = {one.entry: one for one in event.each(Advice, f"advice#{round.key}#")}
    rows = []
    for entry, facts in facts_of(event, round).items():
        finding, about = finding_on(facts, rules), digest(json.dumps([criteria, facts]))
        given, ruling = advice.get(entry), rulings.get(entry)
        opinion = given.opinion if given and given.about == about else None
        status: ScreeningStatus = finding.status
        if ruling:
            status = ruling.status
        elif status == "ELIGIBLE" and criteria is not None:
            status = "PENDING"
            if opinion:
                status = "ELIGIBLE" if opinion.status == "ELIGIBLE" else "MANUAL_REVIEW"
        rows.append(Screened(entry, facts, about, status, finding.unmet, opinion, ruling))
    return rows
