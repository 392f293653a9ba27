"""The JSON that firmware runs. Nothing in it depends on the time, the machine or the path."""

import json
from typing import Any

from ._model import SCHEMA_VERSION, Scenario, Step


def compiled(scenario: Scenario) -> bytes:
    return json_bytes(document_of(scenario))


def json_bytes(document: object) -> bytes:
    return f"{json.dumps(document, ensure_ascii=False, indent=2)}\n".encode()


def document_of(scenario: Scenario) -> dict[str, Any]:
    return {
        "schema_version": SCHEMA_VERSION,
        "scenario": {
            "id": scenario.id,
            "version": scenario.version,
            "title": scenario.title,
            "entry_step_id": scenario.entry.text,
            "source_kind": scenario.source_kind,
        },
        "steps": [_step(step) for step in scenario.steps.values()],
        "metadata": {"migration_mode": scenario.migration_mode, "generated_by": "qa-bench"},
    }


def _step(step: Step) -> dict[str, Any]:
    return {
        "id": step.id,
        "scene_id": step.scene_id,
        "audio_pack_id": step.audio_pack.text,
        "actions": step.actions,
        "apps": step.apps,
        "transitions": [
            {
                "event_type": transition.event_type,
                "event_name": transition.event_name,
                "target_step_id": transition.target,
                "priority": transition.priority,
                "after_ms": transition.after_ms,
            }
            for transition in step.transitions
        ],
    }
