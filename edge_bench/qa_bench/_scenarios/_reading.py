"""The keys of a scenario's file: those of the compiled JSON, and a few that only checks use."""

import dataclasses
from typing import get_args

from yaml import MappingNode, Node, ScalarNode

from qa_arena.language import Phrase

from ._model import (
    EVENT_TYPES,
    MOST_STEPS,
    MOST_TRANSITIONS,
    SCHEMA_VERSION,
    AssetKind,
    Finding,
    Mention,
    Scenario,
    Step,
    Transition,
)
from ._values import Fields
from ._yaml import Unreadable, line_of

_FILE_KEYS = ("schema_version", "scenario", "steps", "assets", "metadata")
_SCENARIO_KEYS = ("id", "version", "title", "entry_step_id", "source_kind")
_METADATA_KEYS = ("migration_mode", "generated_by")
_STEP_KEYS = (
    *("id", "scene_id", "audio_pack_id", "actions", "apps", "transitions"),
    *("final", "printables"),
)
_TRANSITION_KEYS = ("event_type", "event_name", "target_step_id", "priority", "after_ms")
_MODES = ("native", "linear_import")
_NEXT = "serial", "BTN_NEXT"

_TOO_LONG = Phrase(
    "A scenario has at most 2,000 steps and 20,000 transitions.",
    "시나리오는 단계 2,000개, 전이 20,000개까지 가능합니다.",
)
_SAME_ID = Phrase(
    "Duplicate step id {id}: it is already on line {line}.",
    "단계 id {id} 중복: {line}번째 줄에 이미 있습니다.",
)


def read_scenario(root: Node, findings: list[Finding]) -> Scenario:
    """As much of it as can be read. What cannot is added to `findings`."""
    file = Fields(root, "the file", _FILE_KEYS, findings)
    file.require("scenario", "steps")
    file.choice("schema_version", [SCHEMA_VERSION])
    head = file.mapping("scenario", _SCENARIO_KEYS)
    head.require("id")
    written_mode = file.mapping("metadata", _METADATA_KEYS).choice("migration_mode", _MODES)
    steps = _steps(file, findings)
    is_linear = written_mode != "native" and not any(step.transitions for step in steps.values())
    id = head.name("id")
    return Scenario(
        id=id,
        version=head.integer("version", default=1, least=0),
        title=head.text("title") or id,
        entry=Mention(
            head.name("entry_step_id") or next(iter(steps), ""), head.line_of("entry_step_id")
        ),
        source_kind=head.name("source_kind") or "yaml",
        migration_mode=written_mode or ("linear_import" if is_linear else "native"),
        steps=_chained(steps) if is_linear else steps,
        assets=_assets(file.mapping("assets", get_args(AssetKind))),
    )


def _steps(file: Fields, findings: list[Finding]) -> dict[str, Step]:
    steps: dict[str, Step] = {}
    transitions = 0
    for number, node in enumerate(file.items("steps"), start=1):
        step = _step(node, findings)
        transitions += len(step.transitions)
        if number > MOST_STEPS or transitions > MOST_TRANSITIONS:
            raise Unreadable(line_of(node), "limit", _TOO_LONG)
        if step.id in steps:
            said = _SAME_ID.fill(id=step.id, line=steps[step.id].line)
            findings.append(Finding(step.line, "duplicate_id", said))
        elif step.id:
            steps[step.id] = step
    return steps


def _step(node: Node, findings: list[Finding]) -> Step:
    if isinstance(node, ScalarNode):  # only its id
        node = MappingNode("", [(ScalarNode("", "id"), node)], node.start_mark)
    fields = Fields(node, "steps[]", _STEP_KEYS, findings)
    fields.require("id")
    id = fields.name("id")
    return Step(
        id=id,
        line=fields.line_of("id"),
        scene_id=fields.name("scene_id"),
        audio_pack=Mention(fields.name("audio_pack_id"), fields.line_of("audio_pack_id")),
        printables=tuple(Mention(*one) for one in fields.texts("printables")),
        actions=tuple(text for text, _ in fields.texts("actions")),
        apps=tuple(text for text, _ in fields.texts("apps")),
        transitions=tuple(_transition(id, one, findings) for one in fields.items("transitions")),
        is_final=fields.truth("final"),
    )


def _transition(source: str, node: Node, findings: list[Finding]) -> Transition:
    fields = Fields(node, "transitions[]", _TRANSITION_KEYS, findings)
    fields.require("event_type", "event_name", "target_step_id")
    return Transition(
        source=source,
        event_type=fields.choice("event_type", EVENT_TYPES),
        event_name=fields.name("event_name"),
        target=fields.name("target_step_id"),
        priority=fields.integer("priority", default=0),
        after_ms=fields.integer("after_ms", default=0, least=0),
        line=fields.line,
        target_line=fields.line_of("target_step_id"),
    )


def _chained(steps: dict[str, Step]) -> dict[str, Step]:
    chained = dict(steps)
    for step, following in zip(steps.values(), [*steps][1:], strict=False):
        onward = Transition(step.id, *_NEXT, following, line=step.line)
        chained[step.id] = dataclasses.replace(step, transitions=(onward,))
    return chained


def _assets(section: Fields) -> dict[AssetKind, dict[str, list[Mention]]]:
    assets = {}
    for kind in get_args(AssetKind):
        if kind in section.keys:
            listed = section.mapping(kind, None)
            listed.require(*listed.keys)
            assets[kind] = {id: [Mention(*one) for one in listed.texts(id)] for id in listed.keys}
    return assets
