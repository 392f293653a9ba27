"""Searches among steps. None is recursive, and each reads a transition once or twice."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping

from ._model import Transition

Ways = Mapping[str, list[Transition]]  # out of each step


def arrivals(ways: Ways, start: str) -> dict[str, Transition | None]:
    """Each step that can be reached, the nearest first, with the last move of its shortest way."""
    found: dict[str, Transition | None] = {start: None}
    waiting = deque([start])
    while waiting:
        for way in ways[waiting.popleft()]:
            if way.target not in found:
                found[way.target] = way
                waiting.append(way.target)
    return found


def leading_to(ways: Ways, goals: Iterable[str]) -> set[str]:
    """The steps from which one of `goals` can be reached."""
    sources: dict[str, list[str]] = {step: [] for step in ways}
    for step, out in ways.items():
        for way in out:
            sources[way.target].append(step)
    found = set(waiting := [*goals])
    while waiting:
        for source in sources[waiting.pop()]:
            if source not in found:
                found.add(source)
                waiting.append(source)
    return found


def circles(onward: Mapping[str, Transition]) -> Iterator[list[Transition]]:
    """Those that come of always taking the one given transition."""
    first_seen_from: dict[str, str] = {}
    for start in onward:
        trail, step = [], start
        while step in onward and step not in first_seen_from:
            first_seen_from[step] = start
            trail.append(onward[step])
            step = onward[step].target
        if trail and first_seen_from.get(step) == start:
            yield trail[[way.source for way in trail].index(step) :]
