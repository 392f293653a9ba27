"""`Idempotency-Key`: a request that comes again gets the first answer, and changes nothing."""

from datetime import datetime, timedelta

from ..language import Phrase
from ._ids import digest, now
from ._refusal import Refusal
from ._store import Key, Record, Store, Write, save

_REMEMBERED_FOR = timedelta(days=1)
_KEY_REUSED = Phrase(
    "This key was used for another request.", "이 키는 이미 다른 요청에 쓰였습니다."
)


class _Remembered(Record):
    request: str
    answer: str
    until: datetime


class Repeatable:
    """One request with a key. `answer` is the one that it has had, if any."""

    def __init__(self, store: Store, caller_id: str, given_key: str, request: str) -> None:
        self._key = Key(f"idempotency#{caller_id}#{digest(given_key)}")
        self._request, self.answer = digest(request), ""
        found = store.get(_Remembered, self._key)
        self._revision = found.revision if found else ""
        if found and found.until > now():
            if found.request != self._request:
                raise Refusal(422, _KEY_REUSED, field="Idempotency-Key")
            self.answer = found.answer

    def answered(self, answer: str) -> Write:
        """It conflicts if a twin of the request has been answered meanwhile."""
        kept = _Remembered(request=self._request, answer=answer, until=now() + _REMEMBERED_FOR)
        kept.revision = self._revision
        return save(self._key, kept, expires=kept.until)
