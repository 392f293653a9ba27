"""A project's claims on devices. They are one record, so that no device is ever given twice."""

import contextlib
import logging
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial

from .. import audit
from ..backends import (
    Conflict,
    Home,
    Key,
    Record,
    Refusal,
    Store,
    Unavailable,
    Write,
    delete,
    now,
    retrying,
    save,
    unchanged,
)
from ..bench_messages import RunResult, StartRun, StopRun
from ..language import Phrase
from ..projects import Project, find_project
from ._bench import Bench, benches_of, tell
from ._claims import Claim, grants
from ._run import Ending, Run, Verdict, find_run
from ._verdicts import recorded

_QUEUES = "bench-queues"
_MOST_CLAIMS = 100
_LOST_AFTER = timedelta(minutes=5)
_START_WITHIN = timedelta(seconds=60)

_FULL = Phrase(
    f"{_MOST_CLAIMS} runs and consoles are under way or waiting. Try again later.",
    f"실행과 콘솔 {_MOST_CLAIMS}개가 진행 중이거나 대기 중입니다. 나중에 다시 시도하세요.",
)

_log = logging.getLogger(__name__)


class Queue(Record):
    project_name: str
    claims: list[Claim] = []

    @classmethod
    def of(cls, store: Store, project: Project) -> "Queue":
        return store.get(cls, Key(_QUEUES, project.id)) or cls(project_name=project.name)

    def saved(self, project: Project) -> Write:
        key = Key(_QUEUES, project.id)
        return save(key, self) if self.claims else delete(key, self)

    def find(self, claim_id: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.id == claim_id), None)

    def position(self, claim: Claim) -> int | None:
        waiting = [one.id for one in self.claims if one.hold is None]
        return None if claim.hold else waiting.index(claim.id) + 1

    def join(self, claim: Claim, benches: list[Bench]) -> None:
        if why := claim.why_never(benches):
            raise Refusal(409, why)
        if len(self.claims) >= _MOST_CLAIMS:
            raise Refusal(429, _FULL, headers={"Retry-After": "60"})
        self.claims.append(claim)

    def leave(self, claim_id: str) -> None:
        self.claims = [claim for claim in self.claims if claim.id != claim_id]


def ended(
    store: Store, project: Project, queue: Queue, run: Run, verdict: Verdict, actor: str
) -> list[Write]:
    """To commit."""
    claim = queue.find(run.id)
    run.verdict, run.hold = verdict, claim.hold if claim else run.hold
    queue.leave(run.id)
    new: audit.Values = {
        "run": run.id,
        "ending": verdict.ending,
        "outcome": verdict.outcome,
        "flashed": verdict.flashed or None,
    }
    event = audit.record(store, actor, "bench.run-end", project.subject, new=new)
    return [save(run.key(project), run), queue.saved(project), project.still_exists(), *event]


def advance(home: Home, project: Project, remind: str = "") -> Queue:
    """End what is over, and give out what is free. Anybody may call it at any time.

    The bench whose id is `remind` is told again of all that it has not acted on.
    """
    while (outcome := retrying(partial(_step, home, project))) is None:
        pass
    queue, granted = outcome
    for claim in queue.claims:
        if claim.hold and (claim.id in granted or claim.hold.bench_id == remind):
            prompt(home, project, claim)
    return queue


def prompt(home: Home, project: Project, claim: Claim) -> None:
    if claim.kind != "run" or claim.hold is None:
        return
    if claim.is_stopping:
        tell(home, claim.hold.bench_id, StopRun(run=claim.id))
    elif not claim.has_begun and (run := find_run(home.store, project, claim.id)):
        start = StartRun(
            run=run.id,
            deadline=(now() + _START_WITHIN).timestamp(),
            suite=run.suite,
            devices=claim.hold.devices,
            firmware=run.image,
            over_the_air=run.over_the_air,
        )
        tell(home, claim.hold.bench_id, start)


def _step(home: Home, project: Project) -> tuple[Queue, set[str]] | None:
    """None after it has ended a claim, since each takes a transaction of its own."""
    queue, moment = Queue.of(home.store, project), now()
    if not queue.claims:
        return queue, set()
    benches = benches_of(home.store, project)
    by_id, before = {bench.id: bench for bench in benches}, queue.model_dump()
    for claim in queue.claims:
        bench = by_id.get(claim.hold.bench_id) if claim.hold else None
        if why := _why_over(claim, bench, moment):
            _end(home, project, queue, claim, why)
            return None
        claim.has_begun |= bool(bench and bench.progress_of(claim.id))
    granted = grants(queue.claims, benches, moment)
    for claim in queue.claims:
        claim.hold = claim.hold or granted.get(claim.id)
    if queue.model_dump() != before:
        home.store.commit([queue.saved(project)])
    return queue, {*granted}


def _why_over(claim: Claim, bench: Bench | None, moment: datetime) -> str:
    if claim.hold and bench is None:
        return "The bench was revoked."
    if claim.kind == "console" or not (bench and bench.seen_at):
        return "No device came free in time." if claim.expires_at < moment else ""
    if moment - bench.seen_at > _LOST_AFTER:
        return "The bench has been silent for five minutes. Its results count if it comes back."
    if bench.progress_of(claim.id):
        return ""
    if claim.has_begun:  # to start it again might be to run it twice
        return "The bench no longer knows of this run."
    is_stuck = claim.hold and bench.seen_at - claim.hold.since > _LOST_AFTER
    return "The bench has not begun the run in five minutes. See its log." if is_stuck else ""


def _end(home: Home, project: Project, queue: Queue, claim: Claim, why: str) -> None:
    store = home.store
    if claim.kind == "console" or (run := find_run(store, project, claim.id)) is None:
        queue.leave(claim.id)
        old: audit.Values = {"lease": claim.id}
        event = audit.record(store, audit.SYSTEM, "bench.lease-expire", project.subject, old=old)
        store.commit([queue.saved(project), *event])
        return
    # History has no transaction to share, so first make sure that the result has not just come.
    store.commit([unchanged(Key(_QUEUES, project.id), queue)])
    place = claim.hold.place if claim.hold else claim.likely_place(benches_of(store, project))
    ending: Ending = "lost" if claim.hold else "expired"
    verdict = recorded(home, project, run, place, RunResult(fault=why), ending)
    store.commit(ended(store, project, queue, run, verdict, audit.SYSTEM))


def sweep(home: Home) -> None:
    """Once a minute, for what ends because nothing happens."""
    with _logged():
        for project_id, queue in home.store.each(Queue, _QUEUES):
            with _logged():  # one project's trouble is no other's
                project = find_project(home.store, queue.project_name)
                if project and project.id == project_id:
                    advance(home, project)
                else:
                    home.store.commit([delete(Key(_QUEUES, project_id))])


@contextlib.contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except (Conflict, Refusal, Unavailable) as error:
        _log.error("A queue of benches was not swept: %r", error)
