"""Routes under a competition. Each declares the parts in it whose holders may call it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, TypeVar

from ... import audit
from ...backends import Api, Caller, Refusal, Role, Write, now
from ...language import Phrase
from .._event import NO_SUCH_COMPETITION, NO_SUCH_ENTRY, Event
from .._people import PARTS
from .._records import Entry, Member, Part, Round, RoundStatus
from .._rounds import TYPES
from .._rounds.base import RoundConfig, check_timing
from .._rounds.intake import IntakeConfig

COMPETITIONS = "/api/v1/competitions"
ROUND, ENTRY = "/rounds/<round_key>", "/entries/<entry_id>"
ORGANISER, JUDGE, MENTOR, TEAM = Part.ORGANISER, Part.JUDGE, Part.MENTOR, Part.TEAM

Handler = TypeVar("Handler", bound=Callable[..., Any])
Config = TypeVar("Config", bound=RoundConfig)

_NEEDS = Phrase(
    "Only {part} of this competition can do this.", "이 대회의 {part}만 할 수 있습니다."
)
_NOT_YOURS = Phrase(
    "Your part in this competition does not allow this.",
    "이 대회에서 맡은 역할로는 할 수 없습니다.",
)
_OTHER_TYPE = Phrase("That round is of another type.", "종류가 다른 라운드입니다.")
_IS: dict[RoundStatus, Phrase] = {
    "planned": Phrase("“{title}” has not opened.", "“{title}” 라운드가 아직 열리지 않았습니다."),
    "open": Phrase("“{title}” is open.", "“{title}” 라운드가 진행 중입니다."),
    "closed": Phrase("“{title}” has closed.", "“{title}” 라운드가 끝났습니다."),
}


def parts_of(caller: Caller, members: Sequence[Member]) -> set[Part]:
    """A site's admin organises every competition, but one that they compete in."""
    parts = {one.part for one in members}
    return parts | {ORGANISER} if caller.is_admin and TEAM not in parts else parts


def check_status(round: Round, *allowed: RoundStatus) -> None:
    if allowed and round.status not in allowed:
        raise Refusal(409, _IS[round.status].fill(title=round.title))


@dataclass(frozen=True)
class _Belonging:
    api: Api
    parts: tuple[Part, ...]

    @property
    def needs(self) -> str:
        return " or ".join(self.parts) or "visitor"

    def identify(self, token: str) -> Caller | None:
        return None

    def admit(self, caller: Caller, route_arguments: Mapping[str, str]) -> None:
        event = Event.find(self.api.home, route_arguments["competition"])
        members = event.members_of(caller.id) if event else []
        held = parts_of(caller, members)
        if not (event and (held or event.is_public)):
            raise Refusal(404, NO_SUCH_COMPETITION)
        if self.parts and held.isdisjoint(self.parts):
            only = _NEEDS.fill(part=PARTS[self.parts[0]])
            raise Refusal(403, _NOT_YOURS if self.parts[1:] else only)
        self.api.context.update(competition=event, members=members)


class Routes:
    def __init__(self, api: Api) -> None:
        self.api, self.home = api, api.home

    def on(
        self,
        method: Literal["GET", "POST", "PUT", "DELETE"],
        path: str,
        *parts: Part,
        who: Role = Role.LEARNER,
        status: int = 200,
        creates: bool = False,
    ) -> Callable[[Handler], Handler]:
        """`path` goes on from the competition's. With no parts, it is for all who can see that."""
        return self.api.on(
            method,
            f"{COMPETITIONS}/<competition>{path}",
            who=who,
            guard=_Belonging(self.api, parts),
            status=status,
            creates=creates,
        )

    @property
    def event(self) -> Event:
        event: Event = self.api.context["competition"]
        return event

    @property
    def members(self) -> list[Member]:
        """What the caller is in it."""
        members: list[Member] = self.api.context["members"]
        return members

    @property
    def is_organiser(self) -> bool:
        return ORGANISER in parts_of(self.api.caller, self.members)

    @property
    def own_entry_id(self) -> str | None:
        return next((one.entry for one in self.members if one.entry), None)

    @property
    def arrival(self) -> datetime:
        """What deadlines are held against, however often the handler is run."""
        return self.api.once("arrival", now)

    def round(self, key: str, kind: type[Config], *allowed: RoundStatus) -> tuple[Round, Config]:
        round = self.event.round(key)
        if not isinstance(config := TYPES[round.type].of(round), kind):
            raise Refusal(404, _OTHER_TYPE)
        check_status(round, *allowed)
        return round, config

    def check_takes_entries(self) -> None:
        check_status(intake := self.event.rounds[0], "open")
        check_timing(IntakeConfig.of(intake), self.arrival)

    def managed_entry(self, entry_id: str) -> Entry:
        """One's own, or any for an organiser."""
        if not self.is_organiser and entry_id != self.own_entry_id:
            raise Refusal(404, NO_SUCH_ENTRY)
        return self.event.entry(entry_id)

    def audit(
        self,
        action: str,
        *,
        old: audit.Values | None = None,
        new: audit.Values | None = None,
        reason: str = "",
    ) -> list[Write]:
        store, actor, subject = self.home.store, self.api.caller.id, self.event.subject
        return audit.record(store, actor, action, subject, old=old, new=new, reason=reason)

    def decide(self, *writes: Write) -> None:
        self.home.store.commit(self.event.decision(writes))

    def contribute(self, *writes: Write) -> None:
        self.home.store.commit(self.event.contribution(writes))
