"""A lane runs one thing at a time, in a scratch folder and a pair of nurseries of its own."""

import contextlib
import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from .._bridge.frames import without_addresses
from .._inside.orders import CopyOrder, Exit, Probe, Setup, SuiteOrder, TargetOrder
from .._result import Witness
from .._sandbox.clerk import Clerk
from .._sandbox.scratch import Scratch
from .black_box import BlackBox
from .errors import Cancelled, JudgeFault
from .logs import Log
from .meter import Meter, Usage
from .nurseries import Child, Nursery, Roots, anonymous_file, closing
from .recording import Recording
from .runs import HUNG, Ending, Limits, Run, Stop, Watcher
from .variants import Variant

# How long a target may take to finish its answer once the suite has run out of time.
_GRACE = Usage(cpu=0.1, asleep=0.1)
# The kernel kills processes when memory is short. Code that kills itself will do so each time.
_KILLED, _TRIES_IF_KILLED = -signal.SIGKILL, 3
Start = Callable[[TargetOrder, Sequence[int]], Child]


class Lane:
    def __init__(
        self, roots: Roots, setup: Setup, files: Mapping[str, bytes], cancelled: threading.Event
    ) -> None:
        """`setup` is complete but for the folders, which are the lane's own."""
        self._cancelled, self._core = cancelled, setup.core
        self._cleanup = contextlib.ExitStack()
        self.recording: Recording
        self._listings: dict[str, str] = {}
        self._recording_file = anonymous_file()
        with contextlib.ExitStack() as undo:
            undo.callback(self.close)
            self._cleanup.callback(lambda: os.close(self._recording_file))
            self._open(roots, setup, files)
            undo.pop_all()

    def _open(self, roots: Roots, setup: Setup, files: Mapping[str, bytes]) -> None:
        confinement = setup.confinement
        self._leaves_strays = confinement.uid is not None and not confinement.landlock
        self.scratch = scratch = Scratch(roots.workspace, files, confinement.uid)
        self._cleanup.callback(scratch.remove)
        folders: list[Path] = [scratch.work, scratch.tmp]
        setup = setup._replace(
            confinement=confinement._replace(writable=list(map(str, folders))),
            work=str(scratch.work),
            tmp=str(scratch.tmp),
            scratch_paths=scratch.paths,
        )
        counter = []
        if confinement.needs_clerk:
            clerk = self._cleanup.enter_context(contextlib.closing(Clerk(folders)))
            counter = [clerk.counter.fileno()]
        output = [anonymous_file(), anonymous_file()]
        with closing(*output):
            self.targets = self._nursery(roots.targets, setup, [*output, *counter])
        self.suites = self._nursery(roots.suites, setup, counter)

    def _nursery(self, root: Nursery, setup: Setup, descriptors: list[int]) -> Nursery:
        ours, theirs = socket.socketpair()
        self._cleanup.enter_context(ours)
        with theirs:
            self._cleanup.callback(root.fork(setup, [theirs.fileno(), *descriptors]).end)
        return Nursery(ours)

    def close(self) -> None:
        with contextlib.suppress(JudgeFault):  # it is reported where it first showed
            self._cleanup.close()

    def adopt(self, recording: Recording) -> None:
        self.recording, self._listings = recording, recording.listings
        os.close(self._recording_file)
        self._recording_file = anonymous_file(recording.log.data)

    def run(
        self,
        variant: Variant,
        limits: Limits,
        *,
        order: SuiteOrder,
        stop: Stop,
        resume: tuple[Nursery, int] | None = None,
        probes: Sequence[Probe] = (),
    ) -> Run:
        """Run the suite on a variant. `resume` is a checkpoint, and the frame that it waits for."""
        for _ in range(_TRIES_IF_KILLED):
            run = self._run_once(variant, limits, order, stop, resume, probes)
            if not run.was_killed:
                break
        return run

    def _run_once(
        self,
        variant: Variant,
        limits: Limits,
        order: SuiteOrder,
        stop: Stop,
        resume: tuple[Nursery, int] | None,
        probes: Sequence[Probe],
    ) -> Run:
        suites, played, skipped = self.suites, 0, 0
        if resume:
            (suites, frame), golden = resume, self.recording
            played = golden.log.offset(frame)
            skipped = golden.steps[golden.step_at(frame)].first_frame
        target_order = TargetOrder(played, skipped, probes=probes)
        with contextlib.ExitStack() as stack:
            stack.callback(self.clear_up)
            events, suites_events = os.pipe()
            stack.callback(os.close, events)
            to_target, to_suite = socket.socketpair()
            with to_target, to_suite, closing(suites_events):
                target = stack.enter_context(
                    self.black_box(variant, target_order, to_suite.fileno())
                )
                wish = CopyOrder(has_one_answer=False) if resume else order
                suite = suites.fork(wish, [suites_events, to_target.fileno()])
            stack.callback(suite.end)

            def on_tick() -> Ending | None:
                target.measure_pause()
                return self.check()

            meter = Meter([suite.pid, target.child.pid])
            watcher = Watcher(events, suite.pid, meter, on_tick, self.tidy, target.is_talking)
            run = watcher.watch(limits, stop)
            is_out_of_time = run.ending in ("hung", "slept", "slow")
            if is_out_of_time and order.explain:
                watcher.ask_where()
            run.exit_status = suite.end()
            if run.ending in ("left", "hung", "slept"):
                patience = _GRACE if is_out_of_time else limits.for_step(run.steps[-1].id)
                # With the suite gone, a target that is not stuck ends by itself.
                target.forgive_sleep()
                run.target_fate = target.crash() if target.wait(patience, self.check) else HUNG
            status = target.child.end()
            # We kill a suite that has said why it leaves, and a target that hangs.
            run.was_killed = run.ending == "left" and (
                (run.exit_status == _KILLED and run.place is None)
                or (status == _KILLED and run.target_fate != HUNG)
            )
            run.log = target.log(skipped)
            if not (run.is_ready or resume) or (status == Exit.NOT_STARTED and not run.log.data):
                raise JudgeFault(f"a run did not start in the sandbox ({run.place or run.ending})")
            return run

    def replay(
        self,
        variant: Variant,
        frames: int | bytes,
        patience: Usage,
        probes: Sequence[Probe] = (),
    ) -> Log:
        """Play the start of the recording to a variant until it differs, or all of another log."""
        with contextlib.ExitStack() as stack:
            stack.callback(self.clear_up)
            if isinstance(frames, bytes):
                file, size = anonymous_file(frames), len(frames)
                stack.callback(os.close, file)
            else:
                file, size = self._recording_file, self.recording.log.offset(frames)
            order = TargetOrder(size, probes=probes, lenient=isinstance(frames, bytes))
            for _ in range(_TRIES_IF_KILLED):
                with self.black_box(variant, order, recording=file) as target:
                    has_ended = target.wait(patience, self.check)
                    status, log = target.child.end(), target.log(0)
                if not (has_ended and status == _KILLED):
                    break
                self.clear_up()
            return log

    def tidy(self, text: str) -> str:
        """Without what differs from one grading to the next, and safe to encode."""
        text = text.replace(f"{self.scratch.work}/", "").replace(f"{self.scratch.root}", "...")
        return without_addresses(text.encode(errors="backslashreplace")).decode()

    def tidy_witness(self, witness: Witness | None) -> Witness | None:
        if witness is None:
            return None
        texts = (witness.test, witness.call, witness.expected, witness.actual)
        return Witness(witness.kind, *map(self.tidy, texts))

    @contextlib.contextmanager
    def black_box(
        self,
        variant: Variant,
        order: TargetOrder,
        *descriptors: int,
        recording: int | None = None,
        start: Start | None = None,
    ) -> Iterator[BlackBox]:
        """A target process, from our nursery unless `start` has another way to get one."""
        self.take_turn()
        order = order._replace(listings=self._listings)
        recording = self._recording_file if recording is None else recording
        code, log = anonymous_file(variant.bundle), anonymous_file()
        lifeline, targets_lifeline = os.pipe()
        with closing(log, lifeline):
            with closing(code, targets_lifeline):
                given = [targets_lifeline, code, recording, log, *descriptors]
                child = (start or self.targets.fork)(order, given)
            try:
                yield BlackBox(child, log, lifeline)
            finally:
                child.end()

    def take_turn(self) -> None:
        """The calling thread and the lane's processes alternate, so one core serves them best."""
        self._check_cancelled()
        if self._core is not None:
            os.sched_setaffinity(0, [self._core])

    def _check_cancelled(self) -> None:
        if self._cancelled.is_set():
            raise Cancelled

    def check(self) -> Ending | None:
        self._check_cancelled()
        return "disk" if self.scratch.is_over_limit() else None

    def clear_up(self) -> None:
        self.scratch.reset()
        if self._leaves_strays:
            self.scratch.remove_strays()
