"""Takes a device along every path, and holds each of its steps against the simulation.

The device's timers run and its sounds end meanwhile. What they could explain is evidence neither
for the device nor against it, and is tried again.
"""

import contextlib
import time
from collections import defaultdict

from qa_arena.bench_messages import Move

from ._board import Answer, Board
from ._model import EVENT_TYPES, Step, Transition
from ._paths import covering_paths
from ._simulation import drift
from ._verdict import Mismatch, Playthrough

_ATTEMPTS = 3
_CLOCK_ERROR = 0.1  # of a timer's length, either way
_LATE_SECONDS = 1.0
_POLL_SECONDS = 0.05
_CALM_SECONDS = 10.0
_SHORTEST_SOUND_MS = 300
_UNKNOWN_NAME = "QA_BENCH_STRAY"


class _Lost(Exception):
    """The device cannot be put in a step, so nothing more can be learnt."""


class Player:
    def __init__(self, board: Board, result: Playthrough, timer_seconds: float) -> None:
        self._board, self._result, self._timer_seconds = board, result, timer_seconds
        self._scenario, self._steps = result.scenario, result.scenario.steps
        self._at = ""  # empty when it is not known
        self._earliest = self._latest = 0.0  # between which that step was entered
        self._strayed: set[str] = set()
        self._path: list[Move] = []
        self._timers_into = defaultdict[str, list[Transition]](list)
        for timer in filter(None, (step.timer for step in self._steps.values())):
            self._timers_into[timer.target].append(timer)

    def play(self, *, upload: bool) -> None:
        with contextlib.suppress(_Lost):
            self._begin(upload)
            for path in covering_paths(self._scenario):
                for way in path:
                    self._take(way)
                    self._try_a_stray(self._steps[way.target])
                self._path = []

    def _begin(self, upload: bool) -> None:
        entry = self._steps[self._scenario.entry.text]
        if upload and (answer := self._board.upload(self._scenario)):
            self._result.was_uploaded = answer.is_ok
            self._require(entry, "upload", answer)
        else:
            self._result.lacks_upload = upload
            self._jump(entry)
        self._try_a_stray(entry)

    def _jump(self, step: Step) -> None:
        if step.unprompted:
            self._board.make_room()
        self._require(step, "jump", self._board.jump(step.id))

    def _require(self, step: Step, how: str, answer: Answer) -> None:
        if (reached := self._arrival(step.id, answer)) not in (None, step.id):
            self._result.mismatches.append(
                Mismatch(step.line, step.id, how, step.id, reached or "")
            )
            raise _Lost

    def _take(self, way: Transition) -> None:
        step = self._steps[way.source]
        can_be_sent = step.winners[way.event] is way
        is_awaited = (
            way is step.timer
            and way.target != way.source  # from outside, nothing would be seen to happen
            and way.after_ms <= self._timer_seconds * 1000
            and (way not in self._result.timed or not can_be_sent)
        )
        for attempt in range(_ATTEMPTS if is_awaited or can_be_sent else 0):
            if attempt or self._at != step.id or (is_awaited and self._is_entry_vague(way)):
                self._jump(step)
            if is_awaited and not (attempt and can_be_sent):
                reached = self._await(way)
            else:
                reached = self._send(way)
            if reached is not None:
                self._note(way.line, step.id, way.event, way.target, reached)
                if reached == way.target:
                    self._result.confirmed.add(way)
                return

    def _is_entry_vague(self, timer: Transition) -> bool:
        """After a request that was held back, or another timer, an early one would go unseen."""
        return self._latest - self._earliest > timer.after_ms / 1000 * _CLOCK_ERROR

    def _send(self, way: Transition) -> str | None:
        """Where the device went, or None if it may have left the step before the event came."""
        if self._steps[way.target].unprompted and not self._steps[way.source].unprompted:
            self._board.make_room()
        answer = self._board.send(way.event)
        elapsed = answer.heard - self._earliest
        reached = self._arrival(way.target, answer)
        is_unnamed = reached == way.target and not answer.step
        if is_unnamed and self._has_a_detour(way, time.monotonic() - answer.asked):
            return None
        # No sound is taken to be over at once, or nothing beside one could ever be confirmed.
        sound_ms = _SHORTEST_SOUND_MS if reached == way.target else 0
        for other in self._drift(way.source, elapsed, sound_ms) - {way.source}:
            twin = self._steps[other].winners.get(way.event)
            is_explained = reached == twin.target if twin else not answer.step
            if is_explained:
                return None
        return reached

    def _await(self, timer: Transition) -> str | None:
        seconds, source = timer.after_ms / 1000, timer.source
        too_late = self._latest + seconds * (1 + _CLOCK_ERROR) + _LATE_SECONDS
        self._board.wait_until(self._earliest + seconds * (1 - 2 * _CLOCK_ERROR))
        while (seen := self._board.status()).step == source and seen.asked < too_late:
            self._board.wait_until(max(self._latest + seconds, seen.heard) + _POLL_SECONDS)
        elapsed, self._at = seen.heard - self._earliest, ""
        possible, ms = self._drift(source, elapsed), f"{elapsed * 1000:.0f} ms"
        if seen.step not in possible:
            remarks = {source: f" (still, after {ms})", timer.target: f" (early, within {ms})"}
            return (seen.step or seen.text) + remarks.get(seen.step, "")
        if seen.step != timer.target or len(self._steps[source].unprompted) > 1:
            return None
        self._result.timed.add(timer)
        if self._has_a_detour(timer, elapsed - seconds * (1 - _CLOCK_ERROR)):
            return None
        self._at, self._latest = seen.step, seen.heard
        self._earliest += seconds * (1 - _CLOCK_ERROR)
        return seen.step

    def _try_a_stray(self, step: Step) -> None:
        """Firmware that moves on at any event would pass on the scenario's own events alone."""
        if self._at != step.id or step.id in self._strayed or self._drift(step.id, _CALM_SECONDS):
            return
        self._strayed.add(step.id)
        event = _stray_event(step, turn=len(self._strayed))
        answer, seen = self._board.send(event), self._board.status()
        if self._drift(step.id, seen.heard - self._earliest):
            self._at = ""
        elif seen.step != step.id or answer.status >= 500:
            reached = answer.text if seen.step == step.id else seen.step or seen.text
            self._note(step.line, step.id, event, step.id, reached)
            self._at = ""

    def _arrival(self, expected: str, answer: Answer) -> str | None:
        """An answer is only a claim, so the status has to bear it out."""
        seen = self._board.status()
        self._at, self._earliest, self._latest = "", answer.asked, answer.heard
        if not answer.is_ok:
            return answer.text
        if answer.step not in ("", expected):
            return answer.step
        if seen.step == expected:
            self._at = expected
        elif seen.step in self._drift(expected, seen.heard - answer.asked):
            return answer.step or None
        return seen.step or seen.text

    def _has_a_detour(self, way: Transition, seconds: float) -> bool:
        """Whether it could have gone to a wrong step, and from there to the right one unseen."""
        others = (timer for timer in self._timers_into[way.target] if timer is not way)
        return any(timer.after_ms <= seconds * 1000 for timer in others)

    def _drift(self, step: str, seconds: float, sound_ms: int = 0) -> set[str]:
        return drift(self._scenario, step, seconds * 1000 * (1 + _CLOCK_ERROR), sound_ms)

    def _note(self, line: int, step: str, event: str, expected: str, reached: str) -> None:
        if not self._path:
            self._result.walk.paths.append(self._path)
        self._path.append(Move(source=step, target=expected, event=event, reached=reached[:200]))
        if reached != expected:
            self._result.mismatches.append(Mismatch(line, step, event, expected, reached))


def _stray_event(step: Step, turn: int) -> str:
    """Close to one that the step takes: by turns, with another type or another name."""
    kind, _, name = next(iter(step.winners), "button:").partition(":")
    retyped = [f"{other}:{name}" for other in EVENT_TYPES if name and turn % 2]
    renamed = (f"{kind}:{_UNKNOWN_NAME}_{number}" for number in range(len(step.winners) + 1))
    return next(event for event in [*retyped, *renamed] if event not in step.winners)
