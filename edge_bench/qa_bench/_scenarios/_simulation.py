"""What firmware should do with a scenario, worked out with no device."""

import heapq
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple, Self

from qa_arena.judge import BadInput

from ._model import EVENT_TYPES, Scenario, Transition


class Event(NamedTuple):
    """Either `type:name`, or time that passes."""

    name: str = ""
    wait_ms: int = 0

    @classmethod
    def of(cls, text: str) -> Self:
        kind, _, rest = text.partition(":")
        if kind == "wait" and rest.isdecimal() and len(rest) <= 10:
            return cls(wait_ms=int(rest))
        if kind not in EVENT_TYPES or not rest:
            kinds = ", ".join(EVENT_TYPES)
            raise BadInput(
                f"{text!r} should be wait:MILLISECONDS, or TYPE:NAME with one of {kinds}."
            )
        return cls(text)


class Run(NamedTuple):
    moves: list[Transition]
    refused: str = ""  # the event at which it stopped, since its step does not take it
    is_cut: bool = False  # there were more moves than were allowed


def simulate(scenario: Scenario, start: str, events: Iterable[Event], most_moves: int) -> Run:
    moves: list[Transition] = []
    step, waited = scenario.steps[start], 0
    coming = deque(events)
    while len(moves) <= most_moves:
        if step.timer and step.timer.after_ms <= waited:
            move, waited = step.timer, waited - step.timer.after_ms
        elif not coming:
            return Run(moves)
        elif not (event := coming.popleft()).name:
            waited += event.wait_ms
            continue
        elif event.name in step.winners:
            move, waited = step.winners[event.name], 0
        else:
            return Run(moves, refused=event.name)
        moves.append(move)
        step = scenario.steps[move.target]
    return Run(moves[:most_moves], is_cut=True)


def drift(scenario: Scenario, start: str, ms: float, shortest_sound_ms: int) -> set[str]:
    """The steps that a device may enter by itself, within `ms` of entering `start`."""
    entered: set[str] = set()
    soonest, id, at = list[tuple[int, str]](), start, 0
    while True:
        for way in scenario.steps[id].unprompted:
            later = at + (way.after_ms if way.event_type == "timer" else shortest_sound_ms)
            heapq.heappush(soonest, (later, way.target))
        while soonest and soonest[0][1] in entered:
            heapq.heappop(soonest)
        if not soonest or soonest[0][0] > ms:
            return entered
        at, id = heapq.heappop(soonest)
        entered.add(id)
