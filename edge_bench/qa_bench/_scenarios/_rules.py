"""What makes a scenario unplayable, or unlikely to be what its author meant."""

from collections.abc import Iterator

from qa_arena.language import Phrase

from ._graph import Ways, arrivals, circles, leading_to
from ._model import Finding, Scenario, Step, Transition
from ._names import Suggestions, quoted

_SHOWN_OF_A_LOOP = 8

_NO_STEP = Phrase("There is no step {id}.", "{id} 단계가 없습니다.")
_UNREACHABLE = Phrase(
    "{id} is unreachable: no path leads there from {entry}.",
    "{id} 단계에 도달할 수 없습니다. {entry}에서 이어지는 경로가 없습니다.",
)
_BEHIND_A_SHADOW = Phrase(
    "{id} is unreachable in play: every path there takes a shadowed transition.",
    "{id} 단계로 가는 모든 경로에 가려진 전이가 있어, 실제로는 도달할 수 없습니다.",
)
_DEAD_END = Phrase(
    "{id} is a dead end. Give it a transition, or `final: true` if the game ends there.",
    "{id} 단계는 막다른 곳입니다. 전이를 추가하거나, 결말이라면 `final: true`를 쓰세요.",
)
_ENDLESS = Phrase(
    "Endless loop: {steps}, and no way to an ending. Add one, or mark a step `final: true`.",
    "끝없는 반복: {steps}. 결말로 가는 전이를 추가하거나 한 단계에 `final: true`를 쓰세요.",
)
_SHADOWED = Phrase(
    "This transition is shadowed: on {event}, the one on line {line} always wins.",
    "가려진 전이입니다. {event}에는 항상 {line}번째 줄의 전이가 선택됩니다.",
)
_TOO_LATE = Phrase(
    "This transition is shadowed: the timer on line {line} leaves the step at once.",
    "가려진 전이입니다. {line}번째 줄의 타이머가 곧바로 이 단계를 벗어납니다.",
)
_OUTRUN = Phrase(
    "This timer never runs out: the one on line {line} fires first.",
    "이 타이머는 만료되지 않습니다. {line}번째 줄의 타이머가 먼저 동작합니다.",
)
_NO_DELAY = Phrase(
    "This timer has no after_ms, so it fires at once.",
    "after_ms가 없는 타이머는 곧바로 동작합니다.",
)
_SPINS = Phrase(
    "Endless loop: {steps}, by timers that do not wait. Give one an after_ms.",
    "끝없는 반복: {steps}. 타이머가 기다리지 않으니 하나에 after_ms를 지정하세요.",
)
_IDLE_DELAY = Phrase(
    "after_ms does nothing here: only a timer waits.",
    "after_ms는 타이머에만 적용되며 여기서는 효과가 없습니다.",
)


def flow_findings(scenario: Scenario) -> Iterator[Finding]:
    yield from _missing_steps(scenario)
    for step in scenario.steps.values():
        for transition in step.transitions:
            if transition.event_type and transition.event_name:
                yield from _never_as_written(step, transition)
    if scenario.entry.text not in scenario.steps:
        return
    steps = scenario.steps
    written = {id: [t for t in step.transitions if t.target in steps] for id, step in steps.items()}
    live = {id: [t for t in step.ways_out if t.target in steps] for id, step in steps.items()}
    yield from _unreachable(scenario, written, live)
    yield from _dead_ends(scenario)
    yield from _endless_loops(scenario, live)


def _missing_steps(scenario: Scenario) -> Iterator[Finding]:
    suggestions = Suggestions(scenario.steps)
    for id, line in [scenario.entry, *((t.target, t.target_line) for t in scenario.transitions)]:
        if id and id not in scenario.steps:
            said = suggestions.added_to(_NO_STEP.fill(id=quoted(id)), id)
            yield Finding(line, "missing_target", said)


def _never_as_written(step: Step, transition: Transition) -> Iterator[Finding]:
    winner, line = step.winners[transition.event], transition.line
    if step.timer and not step.timer.after_ms and transition is not step.timer:
        yield Finding(line, "shadowed", _TOO_LATE.fill(line=step.timer.line), is_error=False)
    elif transition not in (winner, step.timer):
        # Priorities that differ were chosen. A tie between two targets is a slip.
        is_slip = winner.priority == transition.priority and winner.target != transition.target
        yield Finding(
            line, "shadowed", _SHADOWED.fill(event=winner.event, line=winner.line), is_slip
        )
    elif transition.event_type != "timer":
        if transition.after_ms:
            yield Finding(line, "timer", _IDLE_DELAY, is_error=False)
    elif not transition.after_ms:
        yield Finding(line, "timer", _NO_DELAY, is_error=False)
    elif step.timer and step.timer is not transition:
        yield Finding(line, "timer", _OUTRUN.fill(line=step.timer.line), is_error=False)


def _unreachable(scenario: Scenario, written: Ways, live: Ways) -> Iterator[Finding]:
    entry = scenario.entry.text
    on_paper, in_play = arrivals(written, entry), arrivals(live, entry)
    for id, step in scenario.steps.items():
        if id not in on_paper:
            yield Finding(step.line, "unreachable", _UNREACHABLE.fill(id=id, entry=entry))
        elif id not in in_play:
            yield Finding(step.line, "unreachable", _BEHIND_A_SHADOW.fill(id=id), is_error=False)


def _dead_ends(scenario: Scenario) -> Iterator[Finding]:
    """With no step marked, the last that stops is surely an ending, and the others may be."""
    steps = scenario.steps.values()
    has_marks = any(step.is_final for step in steps)
    stops = [step for step in steps if not step.transitions and not step.is_final]
    for step in stops if has_marks else stops[:-1]:
        yield Finding(step.line, "dead_end", _DEAD_END.fill(id=step.id), is_error=has_marks)


def _endless_loops(scenario: Scenario, live: Ways) -> Iterator[Finding]:
    """A dead end or a missing target counts as a way out, since it has been reported."""
    exits = [
        id
        for id, step in scenario.steps.items()
        if step.is_final or not step.transitions or len(live[id]) < len(step.ways_out)
    ]
    free = leading_to(live, exits)
    trapped = {id: ways[0] for id, ways in live.items() if id not in free}
    timers = (step.timer for step in scenario.steps.values() if step.id in free)
    at_once = {timer.source: timer for timer in timers if timer and not timer.after_ms}
    for onward, said in ((trapped, _ENDLESS), (at_once, _SPINS)):
        for circle in circles(onward):
            ids = [*(way.source for way in circle), circle[0].source]
            shown = ids if len(ids) <= _SHOWN_OF_A_LOOP else [*ids[:3], "…", *ids[-3:]]
            yield Finding(circle[-1].line, "endless_loop", said.fill(steps=" → ".join(shown)))
