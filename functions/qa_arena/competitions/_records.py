"""What every competition has in the store: itself, its rounds, its entries and its people."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, Field

from ..backends import Key, Record
from ._rules.policy import Policy
from ._rules.scoring import Keyed
from ._rules.windows import Timing

MOST_ROUNDS = 20
MOST_ENTRIES = 2000
MOST_STAFF = 300
LISTINGS = "competitions"

RoundStatus = Literal["planned", "open", "closed"]
MemberStatus = Literal["invited", "onboarding", "active", "removed"]
EntryId = Annotated[str, Field(pattern=r"^[1-9][0-9]{0,5}$", description="An entry's number")]
MemberId = Annotated[str, Field(max_length=60)]


class Part(StrEnum):
    """What somebody does in a competition. None includes another."""

    ORGANISER = "organiser"
    JUDGE = "judge"
    MENTOR = "mentor"
    TEAM = "team"


class Kept(Record):
    """In one of the competition's partitions."""

    @property
    def sort(self) -> str:
        raise NotImplementedError


class OfRound(Kept):
    """A round has one at most."""

    name: ClassVar[str]
    round: str

    @property
    def sort(self) -> str:
        return f"{self.name}#{self.round}"


class Jury(Keyed):
    policy: Policy = Policy()
    allows_self_service: Annotated[
        bool, Field(description="Whether its judges set their own cap and ratio")
    ] = True


class Competition(Kept):
    id: str
    owner: str
    created_at: datetime
    title: str
    description_md: str = ""
    is_listed: bool = True
    categories: list[Keyed]
    policy: Policy = Policy()
    juries: list[Jury] = []
    round_keys: list[str] = []
    rounds_made: int = 0  # so that no key is used twice

    @property
    def sort(self) -> str:
        return "competition"

    def jury(self, key: str | None) -> Jury | None:
        return next((one for one in self.juries if one.key == key), None)

    def category_title(self, key: str) -> str:
        return next(one.title for one in self.categories if one.key == key)


class Listing(Record):
    is_public: bool


class Round(Kept):
    key: str
    type: str
    title: str
    config: dict[str, Any]
    status: RoundStatus = "planned"
    opened_at: datetime | None = None
    closed_at: datetime | None = None
    entrants: list[str] = []  # of any round but the first, which has every entry
    advanced: list[str] = []
    result_id: str | None = None

    @property
    def sort(self) -> str:
        return f"round#{self.key}"


class HandIn(BaseModel):
    at: datetime
    timing: Timing


class Entry(Kept):
    id: str
    title: str
    team: str
    affiliation: str = ""
    category: str
    wants_mentor: bool = False
    is_withdrawn: bool = False
    handed_in: dict[str, HandIn] = {}  # by round

    @property
    def sort(self) -> str:
        return entry_sort(self.id)

    @property
    def late_in(self) -> set[str]:
        return {round for round, one in self.handed_in.items() if one.timing == "late"}


class EntryCount(Kept):
    count: int = 0

    @property
    def sort(self) -> str:
        return "entry-count"


class Application(Kept):
    """An entry's long texts, which lists do without."""

    entry: str
    summary: str = ""
    answers: dict[str, str] = {}

    @property
    def sort(self) -> str:
        return f"application#{self.entry}"


class Member(Kept):
    """One person in one part. A judge on two juries is two members."""

    id: str  # of a team's member, it begins with the entry's
    part: Part
    name: str
    status: MemberStatus = "invited"
    user_id: str | None = None
    email: str | None = None  # until the invitation is accepted
    has_address: bool = True  # whether their account has one, which never changes
    code_digest: str | None = None
    entry: str | None = None
    jury: str | None = None
    own_policy: Policy = Policy()
    override: Policy = Policy()
    affiliations: list[str] = []
    conflicts: dict[str, str] = {}  # entries, each with its reason

    @property
    def sort(self) -> str:
        return member_sort(self.id)


class Seat(Record):
    """Which members of one competition an account is."""

    members: list[str] = []
    left: list[str] = []  # entries whose teams it was in


def partition_of(competition_id: str) -> str:
    return f"competition#{competition_id}"


def advice_partition(competition_id: str) -> str:
    """For what a model says. On AWS, whatever can call one can write nothing else of it."""
    return f"competition-advice#{competition_id}"


def folder_of(competition_id: str) -> str:
    return f"competitions/{competition_id}"


def entry_sort(entry_id: str) -> str:
    return f"entry#{entry_id:>06}"


def member_sort(member_id: str) -> str:
    return f"{'teammate' if '-' in member_id else 'staff'}#{member_id}"


def seats_of(user_id: str) -> str:
    return f"seats#{user_id}"


def seat_key(user_id: str, competition_id: str) -> Key:
    return Key(seats_of(user_id), competition_id)
