"""A deliberation's result: overriding it, locking and unlocking it, and checking it."""

import hashlib
from typing import Annotated

from pydantic import BaseModel, Field

from ...backends import Body, Refusal, Role, now
from ...language import Phrase
from .._event import Event
from .._programme import reopened
from .._results import shown
from .._rules.tally import Mode, TieBreak, fault_in
from .._session import Lock, Override, Poll, Session, Snapshot, Unlock
from .access import ORGANISER, Routes
from .deliberation import Order
from .session_views import SESSION, SessionView, session_in, session_view
from .views import Explained, Grounds

_STILL_LEVEL = Phrase(
    "That leaves entries level among the winners. Name more of them.",
    "수상권에 동점이 남습니다. 순서를 더 지정하세요.",
)


class ResultOverride(Body):
    order: Annotated[Order, Field(description="Those left out follow as counted. Empty lifts it")]
    reason: Grounds


class Recount(BaseModel):
    is_intact: Annotated[
        bool, Field(description="The snapshot has its hash, and its ballots give the locked ranks")
    ]
    snapshot_sha256: str
    mode: Mode
    tie_break: TieBreak
    top_n: int
    polls: list[Poll]
    scores: dict[str, float | None]
    override: list[str] | None
    locked_ranks: dict[str, int]
    recomputed_ranks: dict[str, int]


def add_routes(routes: Routes) -> None:
    @routes.on("POST", f"{SESSION}/override", ORGANISER)
    def override_result(
        competition: str, round_key: str, category: str, body: ResultOverride
    ) -> SessionView:
        """Set the order, above the jury's. What was counted stays. An open runoff is called off"""
        round, config, session = session_in(
            routes, round_key, category, "RUNOFF", "TIED", "TALLIED"
        )
        session.open_poll = None
        proceedings, old = session.proceedings, _audited(session)
        if body.order and (fault := fault_in(body.order, "FULL_RANKING", proceedings.candidates)):
            raise Refusal(422, fault, field="order")
        override = Override(**vars(body), by=routes.api.caller.id, at=now())
        proceedings.override = override if body.order else None
        winning = [rank for rank in proceedings.ranks().values() if rank <= proceedings.top_n]
        if body.order and len(set(winning)) < len(winning):
            raise Refusal(422, _STILL_LEVEL, field="order")
        record = routes.audit(
            "result.override", old={**old}, new={**_audited(session)}, reason=body.reason
        )
        routes.decide(routes.event.save(session), *record)
        return session_view(routes, round, config, session)

    @routes.on("POST", f"{SESSION}/lock", ORGANISER)
    def lock_result(competition: str, round_key: str, category: str) -> SessionView:
        """Lock it, with a snapshot of every ballot. Only a super-admin can unlock it"""
        event, (round, config, session) = (
            routes.event,
            session_in(routes, round_key, category, "TALLIED"),
        )
        if why := config.late_conflict(event, round, session):
            raise Refusal(409, why)
        sha256 = _keep_snapshot(event, session)
        session.lock = Lock(by=routes.api.caller.id, at=now(), snapshot_sha256=sha256)
        record = routes.audit("result.lock", new={**_audited(session), "snapshot_sha256": sha256})
        routes.decide(event.save(session), *record)
        return session_view(routes, round, config, session)

    @routes.on("POST", f"{SESSION}/unlock", ORGANISER, who=Role.SUPER_ADMIN)
    def unlock_result(
        competition: str, round_key: str, category: str, body: Explained
    ) -> SessionView:
        """Unlock it. A round that had closed opens again, and results are no longer published"""
        event = routes.event
        round, config, session = session_in(routes, round_key, category, "LOCKED", stages=())
        lock = _lock_of(session)
        writes = reopened(event, round) if round.status == "closed" else []
        session.unlocks.append(
            Unlock(lock=lock, by=routes.api.caller.id, at=now(), reason=body.reason)
        )
        session.lock, old = None, {**_audited(session), "snapshot_sha256": lock.snapshot_sha256}
        routes.decide(
            event.save(session),
            *writes,
            *routes.audit("result.unlock", old={**old}, reason=body.reason),
        )
        return session_view(routes, round, config, session)

    @routes.on("POST", f"{SESSION}/restart", ORGANISER)
    def restart_session(
        competition: str, round_key: str, category: str, body: Explained
    ) -> SessionView:
        """Set its ballots aside, to vote again. Those that were counted are kept in a snapshot"""
        event = routes.event
        round, config, session = session_in(
            routes, round_key, category, "VOTING", "RUNOFF", "TIED", "TALLIED"
        )
        old = dict(session.about)
        if session.proceedings.polls:
            old = _audited(session) | {"snapshot_sha256": _keep_snapshot(event, session)}
        session.proceedings.polls, session.proceedings.override, session.open_poll = [], None, None
        routes.decide(
            event.save(session), *routes.audit("session.restart", old={**old}, reason=body.reason)
        )
        return session_view(routes, round, config, session)

    @routes.on("GET", f"{SESSION}/verification", ORGANISER)
    def verify_result(competition: str, round_key: str, category: str) -> Recount:
        """Count a locked result again, from the ballots in its snapshot"""
        event, (_, _, session) = (
            routes.event,
            session_in(routes, round_key, category, "LOCKED", stages=()),
        )
        sha256 = _lock_of(session).snapshot_sha256
        content = event.home.blobs.need(f"{event.folder}/snapshots/{sha256}")
        snapshot = Snapshot.model_validate_json(content)
        proceedings, is_same = snapshot.proceedings, hashlib.sha256(content).hexdigest() == sha256
        return Recount(
            **proceedings.model_dump(include={"mode", "tie_break", "top_n", "polls"}),
            is_intact=is_same
            and proceedings.ranks() == snapshot.ranks == session.proceedings.ranks(),
            snapshot_sha256=sha256,
            scores={entry: shown(score) for entry, score in proceedings.scores.items()},
            override=proceedings.override.order if proceedings.override else None,
            locked_ranks=session.proceedings.ranks(),
            recomputed_ranks=proceedings.ranks(),
        )


def _lock_of(session: Session) -> Lock:
    if session.lock is None:
        raise ValueError("the session is not locked")
    return session.lock


def _keep_snapshot(event: Event, session: Session) -> str:
    snapshot = Snapshot(proceedings=session.proceedings, ranks=session.proceedings.ranks())
    sha256 = hashlib.sha256(content := snapshot.model_dump_json().encode()).hexdigest()
    event.home.blobs.put(f"{event.folder}/snapshots/{sha256}", content)
    return sha256


def _audited(session: Session) -> dict[str, str]:
    ranks = session.proceedings.ranks().items()
    return session.about | {"ranks": ",".join(f"{entry}={rank}" for entry, rank in ranks)}
