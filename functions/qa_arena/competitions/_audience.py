"""Tickets, and the audience's votes.

Tickets are spread over *booths*. A vote commits only if its booth is as it was read, and stopping
the voting shuts every booth at once. So no one record takes every vote, and none gets in late.
"""

import re
import secrets
from collections import Counter

from ..backends import Home, Key, Record, Write, digest, save
from ._records import partition_of

BOOTHS = 16
MOST_TICKETS = 5000

_DIGEST_LENGTH = 20
_CODE = re.compile(r"[\w-]+\.r\d+\.[\w-]+", re.ASCII)


class Booth(Record):
    is_open: bool = False
    tickets: dict[str, int] = {}  # the start of each digest, with the ticket's number


class AudienceVote(Record):
    entry: str


class Ticket:
    """Its code is `COMPETITION.ROUND.SECRET`. Only a hash of it is kept."""

    def __init__(self, code: str) -> None:
        self.competition_id, self.round_key, *_ = [*code.split("."), ""]
        self.code, self.digest = code, digest(code)[:_DIGEST_LENGTH]
        self.booth = int(self.digest, 16) % BOOTHS
        self.is_well_formed = bool(_CODE.fullmatch(code))

    @classmethod
    def new(cls, competition_id: str, round_key: str) -> "Ticket":
        return cls(f"{competition_id}.{round_key}.{secrets.token_urlsafe(12)}")

    @property
    def booth_key(self) -> Key:
        return _booth_key(self.competition_id, self.round_key, self.booth)

    @property
    def vote_key(self) -> Key:
        return Key(self.booth_key.partition, f"vote#{self.round_key}#{self.digest}")


class Booths:
    def __init__(self, home: Home, competition_id: str, round_key: str) -> None:
        self._store, self._round_key = home.store, round_key
        self._keys = [_booth_key(competition_id, round_key, one) for one in range(BOOTHS)]
        self.all = [self._store.get(Booth, key) or Booth() for key in self._keys]

    def saved(self, *, is_open: bool) -> list[Write]:
        for booth in self.all:
            booth.is_open = is_open
        return [*map(save, self._keys, self.all)]

    def votes(self) -> Counter[str]:
        """By entry, without those of tickets that were made void."""
        prefix = f"vote#{self._round_key}#"
        return Counter(
            vote.entry
            for key, booth in zip(self._keys, self.all, strict=True)
            for sort, vote in self._store.each(AudienceVote, key.partition, prefix)
            if sort.removeprefix(prefix) in booth.tickets
        )


def booth_partition(competition_id: str, booth: int) -> str:
    return f"{partition_of(competition_id)}#booth#{booth}"


def _booth_key(competition_id: str, round_key: str, booth: int) -> Key:
    return Key(booth_partition(competition_id, booth), f"booth#{round_key}")
