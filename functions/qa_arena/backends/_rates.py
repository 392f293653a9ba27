"""Limits on how often, kept in the store so that they hold across processes."""

import math
from datetime import datetime, timedelta
from typing import NamedTuple

from ..language import Phrase
from ._ids import digest, now
from ._refusal import Refusal
from ._store import Key, Record, Store, Write, delete, save

_TOO_OFTEN = Phrase(
    "That is too often: the limit is {most} in {span}. Try again in {seconds} s.",
    "요청이 너무 잦습니다. 한도는 {span}에 {most}회입니다. {seconds}초 뒤에 다시 시도하세요.",
)


class _Bucket(Record):
    full_at: datetime


class Rate(NamedTuple):
    """A bucket of `tokens` that refills evenly over `seconds`."""

    name: str
    tokens: int
    seconds: int

    def take(self, store: Store, subject: str) -> Write:
        """Commit the write to spend a token. With none left, this raises a 429."""
        moment, period = now(), timedelta(seconds=self.seconds)
        bucket = store.get(_Bucket, self._key(subject)) or _Bucket(full_at=moment)
        bucket.full_at = max(bucket.full_at, moment) + period // self.tokens
        if (wait := math.ceil((bucket.full_at - moment - period).total_seconds())) > 0:
            why = _TOO_OFTEN.fill(most=f"{self.tokens:,}", span=self._span, seconds=wait)
            raise Refusal(429, why, headers={"Retry-After": str(wait)})
        return save(self._key(subject), bucket, expires=bucket.full_at)

    def refill(self, subject: str) -> Write:
        return delete(self._key(subject))

    @property
    def _span(self) -> Phrase:
        hours, minutes = divmod(self.seconds // 60, 60)
        return (
            Phrase(f"{hours} h", f"{hours}시간")
            if hours
            else Phrase(f"{minutes} min", f"{minutes}분")
        )

    def _key(self, subject: str) -> Key:
        return Key(f"rate#{self.name}#{digest(subject)}")
