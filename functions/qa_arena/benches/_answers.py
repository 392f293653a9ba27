"""Puts a command to a bench and waits for its answer, which another process may receive."""

import threading
from datetime import timedelta

from ..backends import Api, Key, Record, Store, now, overwrite
from ..bench_messages import Answer, Answered, Call, Command
from ._bench import tell
from ._claims import Claim

_KEPT_FOR = timedelta(minutes=15)
_BEGIN_WITHIN = timedelta(seconds=30)
_LONGEST_WAIT = 12


class _Kept(Record):
    answer: str  # as JSON, in which its bytes are Base64


class _Waiter(threading.Event):
    answer: Answer | None = None


# On a laptop the answer arrives in this very process, and need not be looked for in the store.
_waiters: dict[Key, _Waiter] = {}


def ask(api: Api, bench_id: str, id: str, call: Call, lease: Claim | None) -> Answer | None:
    """None if there is no answer yet. To ask again with the same id never repeats the deed."""
    key, waiter = _key(bench_id, id), _Waiter()

    def is_answered() -> bool:
        if waiter.answer is None and (kept := api.home.store.get(_Kept, key)):
            waiter.answer = Answer.model_validate_json(kept.answer)
        return waiter.answer is not None

    command = Command(id=id, deadline=(now() + _BEGIN_WITHIN).timestamp(), **dict(call))
    if lease and lease.hold:
        command.deadline = min(command.deadline, lease.expires_at.timestamp())
        command.held_since = lease.hold.since.timestamp()
    _waiters[key] = waiter
    try:
        if not is_answered():
            tell(api.home, bench_id, command)
            seconds = min(getattr(call.action, "timeout", 0) + 2, _LONGEST_WAIT)
            api.wait_until(is_answered, seconds, sleep=waiter.wait)
    finally:
        if _waiters.get(key) is waiter:
            _waiters.pop(key, None)
    return waiter.answer


def take(store: Store, bench_id: str, answered: Answered) -> None:
    key = _key(bench_id, answered.id)
    if waiter := _waiters.get(key):
        waiter.answer = answered.answer  # should it be asked for again, the bench remembers it
        waiter.set()
    else:
        kept = _Kept(answer=answered.answer.model_dump_json())
        store.commit([overwrite(key, kept, expires=now() + _KEPT_FOR)])


def _key(bench_id: str, command_id: str) -> Key:
    """With the bench in it, so that none can answer for another."""
    return Key(f"bench-answer#{bench_id}#{command_id}")
