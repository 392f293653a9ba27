"""Takes jobs from the queue through their steps."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ..judge import Result
from ._ids import new_id
from ._jobs import Steps
from ._queue import Queue, QueuedJob, Shift
from ._shard import Outing, Shard
from ._store import Conflict, Unavailable, retrying

MOST_ATTEMPTS = 5

_log = logging.getLogger(__name__)
T = TypeVar("T")


class Worker:
    def __init__(
        self,
        queue: Queue,
        kinds: Mapping[str, Steps],
        run: Callable[[Shard], Result],
        name: str | None = None,
        send: Callable[[Outing], bool] = lambda outing: False,
    ) -> None:
        """`send` has an outing carried out, and says whether its process came to a proper end."""
        self._queue, self._kinds, self._run, self._send = queue, kinds, run, send
        self.name = name or new_id()

    def work_off(self, shift: Shift = "regular") -> None:
        """Until the queue has nothing for this worker."""
        while job := patiently(lambda: self._queue.claim(self.name, shift)):
            self._carry_out(job)

    def _carry_out(self, job: QueuedJob) -> None:
        try:
            # One that keeps killing its worker has to end too.
            is_done = job.attempts <= MOST_ATTEMPTS and self._try(job)
        except Exception:
            _log.exception("The job %s (%s) failed", job.id, job.kind)
            is_done = False
        if not is_done:
            self._fail(job)
        patiently(lambda: self._queue.finish(job))

    def _fail(self, job: QueuedJob) -> None:
        try:
            patiently(lambda: self._kinds[job.kind].fail(job.subject))
        except Exception:  # left at the front of the queue, it would kill every worker in turn
            _log.exception("The job %s (%s) was dropped", job.id, job.kind)

    def _try(self, job: QueuedJob) -> bool:
        steps, results = self._kinds[job.kind], []
        parts = patiently(lambda: steps.plan(job.subject))
        if not self._send_all([part for part in parts if isinstance(part, Outing)]):
            return False
        for shard in (part for part in parts if isinstance(part, Shard)):
            for _ in range(MOST_ATTEMPTS):  # a sandbox process may have been killed
                if (result := self._run(shard)).status != "ERROR":
                    break
            if result.status == "ERROR":
                _log.error("The job %s (%s) failed: %s", job.id, job.kind, result.message)
                return False
            results.append(result)
        patiently(lambda: steps.merge(job.subject, results))
        return True

    def _send_all(self, outings: Sequence[Outing]) -> bool:
        def send(outing: Outing) -> bool:
            return any(self._send(outing) for _ in range(MOST_ATTEMPTS))

        with ThreadPoolExecutor(len(outings) or 1) as threads:
            return all([*threads.map(send, outings)])


def patiently(step: Callable[[], T]) -> T:
    """A full disk or a busy key is no reason to lose a grading: it waits."""
    pause = 0.1
    while True:
        try:
            return retrying(step)
        except (Conflict, Unavailable) as error:
            _log.warning("Waiting for the storage: %r", error)
            time.sleep(pause)
            pause = min(2 * pause, 5)
