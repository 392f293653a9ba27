"""Scenarios in few words, and `qa-bench scenario` called within this process."""

import shlex

import yaml
from typer.testing import CliRunner

from qa_bench._cli import build_app
from tests.shell import Done

MINIMAL = """\
scenario:
  id: DEMO
  version: 3
  title: Le mystère
  entry_step_id: A
steps:
  - id: A
    scene_id: SCENE_A
    audio_pack_id: ""
    actions: [ring]
    apps: []
    transitions:
      - event_type: button
        event_name: GO
        target_step_id: B
  - id: B
    transitions:
      - {event_type: timer, event_name: LATE, target_step_id: C, priority: 2, after_ms: 500}
  - id: C
    transitions: []
"""


def way(event, target, **more):
    kind, _, name = event.rpartition(":")
    return {"event_type": kind or "button", "event_name": name, "target_step_id": target, **more}


def written(**steps):
    """Step N is on line N + 2. Each is a list of transitions, or a mapping of its keys."""
    lines = ["scenario: {id: DEMO}", "steps:"]
    for id, step in steps.items():
        fields = {"id": id, **({"transitions": step} if isinstance(step, list) else step)}
        lines.append("  - " + yaml.safe_dump(fields, default_flow_style=True, width=10**6).strip())
    return "\n".join(lines) + "\n"


def scenario(line):
    result = CliRunner().invoke(
        build_app("scenario"),
        ["scenario", *shlex.split(line)],
        env={"QA_ARENA_LANG": "en"},
        catch_exceptions=False,
    )
    return Done(result.exit_code, result.stdout, result.stderr)
