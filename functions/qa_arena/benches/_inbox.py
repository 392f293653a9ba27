"""What the service does with each message from a bench. Any may come twice, late or never."""

import hashlib
import logging
import zlib
from dataclasses import dataclass

from pydantic import ValidationError

from .. import audit
from .. import bench_messages as messages
from ..backends import Home, bench_of, delete, now, retrying, save
from ..bench_messages import RunResult
from ..projects import Project, find_project
from . import _answers
from ._bench import Bench, Whose, bench_key, link_of, tell, whose_key
from ._claims import Hold
from ._firmware import chunk_of
from ._queue import Queue, advance, ended
from ._run import Ending, Run, find_run
from ._verdicts import recorded

_log = logging.getLogger(__name__)


def receive(home: Home, client: str, content: bytes) -> None:
    """`client` is from the topic, to which the broker lets no other write."""
    bench_id = bench_of(client)
    whose = home.store.get(Whose, whose_key(bench_id))
    project = whose and find_project(home.store, whose.project_name)
    if not (whose and project and project.id == whose.project_id):
        link_of(home).expel(bench_id)  # it was revoked, or its project is gone
        home.store.commit([delete(whose_key(bench_id))])
        return
    try:
        message = messages.UP.validate_json(content)
    except ValidationError as error:
        _log.warning(
            "The bench %s sent what is no message: %s", bench_id, error.errors()[0]["type"]
        )
        return
    sender = _Sender(home, project, bench_id, whose.bench_name)
    match message:
        case messages.Answered():
            _answers.take(home.store, bench_id, message)
        case messages.Heartbeat():
            tell(home, bench_id, messages.Welcome(number=message.number, now=now().timestamp()))
            retrying(lambda: sender.note(message))
            advance(home, project, remind=bench_id)
        case messages.Gone():
            retrying(lambda: sender.note(message))
        case messages.Fetch():
            sender.send_chunk(message)
        case messages.ResultPart():
            sender.store_part(message)


@dataclass(frozen=True)
class _Sender:
    home: Home
    project: Project
    id: str
    name: str

    def note(self, message: messages.Heartbeat | messages.Gone) -> None:
        key = bench_key(self.project, self.name)
        if (bench := self.home.store.get(Bench, key)) is None or bench.id != self.id:
            return
        last = bench.heartbeat if bench.heartbeat and bench.heartbeat.boot == message.boot else None
        if isinstance(message, messages.Gone):
            bench.has_left |= last is not None
        elif last is None or last.number < message.number:
            bench.heartbeat, bench.seen_at, bench.has_left = message, now(), False
        self.home.store.commit([save(key, bench)])

    def send_chunk(self, fetch: messages.Fetch) -> None:
        if found := self._own_run(Queue.of(self.home.store, self.project), fetch.run):
            data = chunk_of(self.home, self.project, found[0].image, fetch.index)
            tell(self.home, self.id, messages.Chunk(run=fetch.run, index=fetch.index, data=data))

    def store_part(self, part: messages.ResultPart) -> None:
        found = self._own_run(Queue.of(self.home.store, self.project), part.run)
        stored = messages.Stored(run=part.run, index=part.index)
        parts = f"{self.project.folder}/bench-parts/{part.run}"
        if found is None:
            stored.refusal = "The service has no such run on this bench."
        elif found[0].result_blob:
            pass  # our word that it is stored was lost
        elif part.index + 1 < part.count:
            self.home.blobs.put(f"{parts}/{part.sha256}-{part.index}", part.data)
        else:
            earlier = (self.home.blobs.get(f"{parts}/{part.sha256}-{n}") for n in range(part.index))
            content = b"".join([*(piece or b"" for piece in earlier), part.data])
            result, stored.refusal = _read(content, part.sha256)
            retrying(lambda: self._finish(part.run, result))
            self.home.blobs.delete_below(parts)
        tell(self.home, self.id, stored)

    def _finish(self, run_id: str, result: RunResult) -> None:
        home, project = self.home, self.project
        queue = Queue.of(home.store, project)
        if (found := self._own_run(queue, run_id)) is None or found[0].result_blob:
            return
        (run, hold), claim, packed = found, queue.find(run_id), result.packed()
        ending: Ending = "stopped" if claim and claim.is_stopping and result.fault else "finished"
        run.result_blob = f"{project.folder}/bench-runs/{hashlib.sha256(packed).hexdigest()}"
        home.blobs.put(run.result_blob, packed)
        verdict = recorded(home, project, run, hold.place, result, ending)
        home.store.commit(ended(home.store, project, queue, run, verdict, audit.SYSTEM))

    def _own_run(self, queue: Queue, run_id: str) -> tuple[Run, Hold] | None:
        run, claim = find_run(self.home.store, self.project, run_id), queue.find(run_id)
        hold = (run and run.hold) or (claim and claim.hold)
        return (run, hold) if run and hold and hold.bench_id == self.id else None


def _read(content: bytes, sha256: str) -> tuple[RunResult, str]:
    """With why it cannot be read, if so. The run then ends in that error."""
    why = "The result arrived damaged. The bench keeps it in its spool."
    try:
        if hashlib.sha256(content).hexdigest() == sha256:
            return RunResult.unpacked(content), ""
    except (ValueError, OSError, EOFError, zlib.error):
        why = "The result cannot be read. The bench keeps it in its spool."
    return RunResult(fault=why), why
