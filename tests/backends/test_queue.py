"""The queue, and the worker that takes jobs from it."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from qa_arena.backends import Conflict, Queue, Shard, Worker, now
from qa_arena.backends._store import StorageFull
from qa_arena.judge import Result
from qa_arena.problems._content import Content
from tests.fee_problem import FULL, GOLDEN, content
from tests.homes import laptop_only

GOOD, BROKEN = (Result(status, 0, 0, 0, 0, 0) for status in ("SUCCESS", "ERROR"))


class Notes:
    """A kind of job that notes how it ended. `troubles` are raised, one for each try."""

    def __init__(self, *troubles):
        self.ends, self._troubles = [], list(troubles)

    def plan(self, subject):
        return [Shard("", "", [])]

    def merge(self, subject, results):
        self._end("merged")

    def fail(self, subject):
        self._end("failed")

    def _end(self, how):
        if self._troubles:
            raise self._troubles.pop(0)
        self.ends.append(how)


@pytest.fixture
def queue(storage):
    return Queue(storage.store, lambda: None)


@pytest.fixture
def add(storage, queue):
    def add(*subjects):
        for subject in subjects:  # its first letter is its owner
            storage.store.commit(queue.enqueue("notes", subject, owner=subject[0]))

    return add


def drained(queue, worker="w"):
    return [job.subject for job in iter(lambda: queue.claim(worker), None)]


def work(queue, notes, *results):
    answers = iter(results)
    Worker(queue, {"notes": notes}, lambda shard: next(answers, GOOD)).work_off()
    assert queue.running() == queue.waiting(limit=1) == []
    return notes.ends


def test_owners_take_turns(queue, add):
    add("a1", "a2", "a3", "a4", "b1", "b2", "c1")
    assert drained(queue) == ["a1", "b1", "c1", "a2", "b2", "a3", "a4"]


def test_a_job_that_waits_on_another_server_is_left_to_the_side_worker(storage, queue, add):
    storage.store.commit(queue.enqueue("notes", "slow", owner="a", lane="model"))
    add("a1")
    assert drained(queue) == ["a1"]
    assert queue.claim("w", "side").subject == "slow"


def test_a_later_job_starts_once_and_no_sooner_than_its_time(storage, queue, clock):
    for seconds in (600, 60):
        at = now() + timedelta(seconds=seconds)
        storage.store.commit(queue.enqueue("notes", f"{seconds}", owner="a", at=at))
    started = []
    for step in (59, 1, 1, 600):
        clock.seconds += step
        queue.start_those_due()
        started.append(drained(queue))
    assert started == [[], ["60"], [], ["600"]]


def test_a_latecomer_neither_waits_for_a_flood_nor_overtakes_all_of_it(queue, add):
    add("a1", "a2", "a3", "a4", "a5")
    queue.claim("w"), queue.claim("w")
    add("b1", "b2", "b3")
    assert drained(queue) == ["a3", "b1", "a4", "b2", "a5", "b3"]


def test_yesterdays_flood_counts_against_nobody(queue, add, clock):
    add("a1", "a2", "a3")
    drained(queue)
    clock.seconds += 86_400
    add("b1", "b2", "a4")
    assert drained(queue) == ["b1", "a4", "b2"]


def test_a_spare_worker_serves_only_those_whom_others_hold_up(queue, add, clock):
    add("a1", "a2", "a3")
    queue.claim("w")
    add("b1", "b2")
    assert queue.claim("spare", "spare") is None
    clock.seconds += 2
    assert queue.claim("spare", "spare").subject == "b1"
    clock.seconds += 2
    assert queue.claim("spare", "spare") is None


def test_a_grading_over_its_budget_fails_and_leaves_the_judge_fit(judge, monkeypatch):
    shard = Shard(FULL, GOLDEN, Content(**content()).to_problem().judge_bugs())
    with monkeypatch.context() as patch:
        patch.setattr("qa_arena.backends._shard.RUNS_IN_A_GRADING", 0)
        result = shard.run(judge, 60)
    assert (result.status, result.score, result.cause) == ("FAILURE", 0, "timed_out")
    assert shard.run(judge, 60).score == 100


def test_a_job_exists_only_once_it_is_committed(queue):
    queue.enqueue("notes", "a1", owner="a")
    assert queue.claim("w") is None


def test_a_dead_workers_job_goes_back_to_the_front(queue, add):
    add("a1", "a2", "a3")
    queue.claim("dead"), queue.claim("alive")
    queue.release("dead")
    assert [job.subject for job in queue.running()] == ["a2"]
    again = queue.claim("new")
    assert (again.subject, again.attempts) == ("a1", 2)
    queue.release()
    assert drained(queue) == ["a1", "a2", "a3"]


@laptop_only
def test_no_two_workers_claim_one_job(queue, add):
    subjects = [f"a{n:02}" for n in range(30)]
    add(*subjects)
    with ThreadPoolExecutor(4) as pool:
        shares = list(pool.map(lambda name: drained(queue, name), "wxyz"))
    assert sorted(subject for share in shares for subject in share) == subjects


def test_a_shard_gets_five_tries(queue, add):
    add("a1", "a2")
    assert work(queue, Notes(), *[BROKEN] * 4, GOOD, *[BROKEN] * 5) == ["merged", "failed"]


def test_a_job_that_keeps_killing_its_worker_fails(queue, add):
    add("a1")
    for _ in range(5):
        queue.claim("doomed")
        queue.release()
    assert work(queue, Notes()) == ["failed"]


def test_a_job_that_cannot_even_fail_does_not_block_the_queue(queue, add):
    add("a1", "a2")
    assert work(queue, Notes(KeyError(), KeyError())) == ["merged"]


@laptop_only
@pytest.mark.parametrize("trouble", [StorageFull, Conflict])
def test_a_result_waits_out_trouble_with_the_storage(queue, add, trouble, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    add("a1")
    assert work(queue, Notes(*[trouble()] * 40)) == ["merged"]
