"""Paths through a scenario that has no errors."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from ._graph import arrivals
from ._model import Scenario, Transition

# Walking to every branch from the entry would take quadratic time, at ten requests a second.
_LONGEST_LEAD_IN = 4


def shortest_game(scenario: Scenario, start: str) -> list[Transition]:
    """To the nearest ending other than `start`, if there is one."""
    reached = arrivals(_ways(scenario), start)
    endings = set(scenario.endings) - {start}
    ending = next((step for step in reached if step in endings), start)
    return [*_backwards(reached, ending)][::-1]


def covering_paths(scenario: Scenario) -> list[list[Transition]]:
    """Between them, they take every transition that can be taken.

    Each begins at the entry, unless its first new transition is far from there.
    """
    ways = _ways(scenario)
    reached = arrivals(ways, scenario.entry.text)
    # A way back is taken before a way on, since the path may then come by again.
    order = {step: number for number, step in enumerate(dict.fromkeys([*reached, *ways]))}
    untaken = {
        step: deque(sorted(out, key=lambda way: order[way.target] > order[way.source]))
        for step, out in ways.items()
    }
    paths = []
    for start in order:
        while untaken[start]:
            lead_in = [*islice(_backwards(reached, start), _LONGEST_LEAD_IN + 1)]
            path, step = lead_in[::-1] if len(lead_in) <= _LONGEST_LEAD_IN else [], start
            while untaken[step]:
                path.append(untaken[step].popleft())
                step = path[-1].target
            paths.append(path)
    return paths


def _ways(scenario: Scenario) -> dict[str, list[Transition]]:
    return {id: step.ways_out for id, step in scenario.steps.items()}


def _backwards(reached: dict[str, Transition | None], step: str) -> Iterator[Transition]:
    while way := reached.get(step):
        yield way
        step = way.source
