"""What came of playing a scenario on a device."""

from dataclasses import dataclass, field
from typing import NamedTuple

from qa_arena.bench_messages import Edge, Outcome, Walk
from qa_arena.language import Phrase

from ._model import Finding, Scenario, Transition

_DIFFERS = Phrase(
    "{step} on {event}: expected {expected}, but the device gave {reached}.",
    "{step} 단계의 {event}: {expected} 단계를 예상했지만 장치의 결과는 {reached}입니다.",
)
_UNCONFIRMED = Phrase(
    "{step} on {event} could not be confirmed, since the device moves on by itself there.",
    "{step} 단계의 {event} 전이는 장치가 스스로 단계를 넘겨 확인하지 못했습니다.",
)
_SENT = Phrase(
    "The timer of {step} was sent as an event, so its {ms} ms were not checked.",
    "{step} 단계의 타이머는 이벤트로 보냈으므로 {ms} ms라는 시간은 확인하지 않았습니다.",
)


class Mismatch(NamedTuple):
    line: int
    step: str
    event: str
    expected: str
    reached: str


@dataclass
class Playthrough:
    scenario: Scenario
    walk: Walk
    was_uploaded: bool = False
    lacks_upload: bool = False  # it was tried, and the device has no such route
    confirmed: set[Transition] = field(default_factory=set)
    timed: set[Transition] = field(default_factory=set)  # seen to fire by themselves
    mismatches: list[Mismatch] = field(default_factory=list)

    @property
    def transitions(self) -> list[Transition]:
        return [way for step in self.scenario.steps.values() for way in step.ways_out]

    @property
    def unconfirmed(self) -> list[Transition]:
        return [way for way in self.transitions if way not in self.confirmed]

    @property
    def outcome(self) -> Outcome:
        """It passes only on evidence for every transition."""
        return "failed" if self.mismatches else "error" if self.unconfirmed else "passed"

    def findings(self) -> list[Finding]:
        if self.mismatches:
            return [
                Finding(one.line, "mismatch", _DIFFERS.fill(**one._asdict()))
                for one in dict.fromkeys(self.mismatches)
            ]
        timers = (step.timer for step in self.scenario.steps.values() if step.timer)
        return [
            Finding(way.line, "unconfirmed", _UNCONFIRMED.fill(step=way.source, event=way.event))
            for way in self.unconfirmed
        ] + [
            Finding(way.line, "timer", _SENT.fill(step=way.source, ms=way.after_ms), is_error=False)
            for way in timers
            if way in self.confirmed and way not in self.timed
        ]


def blank_walk(scenario: Scenario) -> Walk:
    edges = [Edge(source=t.source, target=t.target, event=t.event) for t in scenario.transitions]
    steps, entry = [*scenario.steps], scenario.entry.text
    return Walk(title=scenario.title, entry=entry, steps=steps, edges=edges, paths=[])
