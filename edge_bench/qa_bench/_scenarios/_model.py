"""What a scenario is. Each part knows the line on which it was written."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from qa_arena.language import Language, Phrase

SCHEMA_VERSION = "zacus.runtime3.v1"
EVENT_TYPES = ("button", "serial", "timer", "audio_done", "unlock", "espnow", "action")
MOST_STEPS, MOST_TRANSITIONS = 2000, 20_000

AssetKind = Literal["audio", "printables"]

_WHERE = Phrase("{file}:{line}: error: {text}", "{file}:{line}: 오류: {text}")
_WHERE_WARNED = Phrase("{file}:{line}: warning: {text}", "{file}:{line}: 경고: {text}")


class Finding(NamedTuple):
    line: int
    code: str
    message: Phrase
    is_error: bool = True

    def say(self, file: object, language: Language = Language.EN) -> str:
        form = _WHERE if self.is_error else _WHERE_WARNED
        return form.say(language, file=file, line=self.line, text=self.message)


class Mention(NamedTuple):
    """A name that has to be found somewhere else."""

    text: str
    line: int


@dataclass(frozen=True, eq=False)
class Transition:
    source: str
    event_type: str
    event_name: str
    target: str
    priority: int = 0
    after_ms: int = 0
    line: int = 0
    target_line: int = 0

    @property
    def event(self) -> str:
        return f"{self.event_type}:{self.event_name}"


@dataclass(frozen=True)
class Step:
    id: str
    line: int
    scene_id: str
    audio_pack: Mention
    printables: tuple[Mention, ...]
    actions: tuple[str, ...]
    apps: tuple[str, ...]
    transitions: tuple[Transition, ...]
    is_final: bool

    @cached_property
    def winners(self) -> dict[str, Transition]:
        """For each event, the transition with the lowest priority, and the first among equals."""
        found: dict[str, Transition] = {}
        for transition in sorted(self.transitions, key=lambda one: one.priority):
            found.setdefault(transition.event, transition)
        return found

    @cached_property
    def timer(self) -> Transition | None:
        """The transition that it takes when it is left alone."""
        timers = (one for one in self.transitions if one.event_type == "timer")
        return min(timers, key=lambda one: (one.after_ms, one.priority), default=None)

    @cached_property
    def ways_out(self) -> list[Transition]:
        """The transitions that can be taken."""
        if self.timer and not self.timer.after_ms:
            return [self.timer]
        return [one for one in self.transitions if one in (self.winners[one.event], self.timer)]

    @cached_property
    def unprompted(self) -> list[Transition]:
        """Those that a device may take by itself: when time is up, or a sound has ended."""
        return [one for one in self.ways_out if one is self.timer or one.event_type == "audio_done"]


@dataclass(frozen=True)
class Scenario:
    id: str
    version: int
    title: str
    entry: Mention
    source_kind: str
    migration_mode: str
    steps: Mapping[str, Step]
    assets: Mapping[AssetKind, Mapping[str, list[Mention]]]  # each id's files

    @cached_property
    def transitions(self) -> list[Transition]:
        return [transition for step in self.steps.values() for transition in step.transitions]

    @cached_property
    def endings(self) -> list[str]:
        """The steps marked as final. If none is, those that have no transitions."""
        marked = [step.id for step in self.steps.values() if step.is_final]
        return marked or [step.id for step in self.steps.values() if not step.transitions]
