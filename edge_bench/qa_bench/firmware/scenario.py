"""A compiled scenario: its steps, and which transition an event takes."""

from . import inputs
from .inputs import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .inputs import Fields

SCHEMA = "zacus.runtime3.v1"
EVENT_TYPES = ("button", "serial", "timer", "audio_done", "unlock", "espnow", "action")

_LARGEST = (1 << 31) - 1


class Transition:
    def __init__(self, fields: "Fields") -> None:
        self.event_type = inputs.choice(fields, "event_type", EVENT_TYPES)
        self.event_name = inputs.name(fields, "event_name")
        self.target = inputs.name(fields, "target_step_id")
        self.priority = inputs.number(fields, "priority", -_LARGEST, _LARGEST, 0)
        self.after_ms = inputs.number(fields, "after_ms", 0, _LARGEST, 0)


class Step:
    def __init__(self, fields: "Fields") -> None:
        self.id = inputs.name(fields, "id")
        self.actions = [one for one in inputs.listed(fields, "actions") if isinstance(one, str)]
        self.transitions = [Transition(one) for one in inputs.listed(fields, "transitions", dict)]

    def transition_on(self, event_type: str | None, event_name: str | None) -> Transition | None:
        """The lowest priority wins, and the first among equals. None matches any."""
        matching = [
            one
            for one in self.transitions
            if event_type in (None, one.event_type) and event_name in (None, one.event_name)
        ]
        return min(matching, key=lambda one: one.priority) if matching else None

    def timer_due(self, elapsed_ms: int) -> Transition | None:
        due = [t for t in self.transitions if t.event_type == "timer" and t.after_ms <= elapsed_ms]
        return min(due, key=lambda one: (one.after_ms, one.priority)) if due else None


class Scenario:
    def __init__(self, fields: "Fields") -> None:
        inputs.choice(fields, "schema_version", (SCHEMA,))
        head = fields.get("scenario")
        if not isinstance(head, dict):
            raise Refusal("scenario should be an object")
        self.title = inputs.printable(str(head.get("title", ""))[:200])
        self.entry = inputs.name(head, "entry_step_id")
        steps = [Step(one) for one in inputs.listed(fields, "steps", dict)]
        self.steps = {step.id: step for step in steps}
        if len(self.steps) < len(steps):
            raise Refusal("two steps have the same id")
        for target in [self.entry] + [one.target for step in steps for one in step.transitions]:
            if target not in self.steps:
                raise Refusal(f"there is no step {target}")


def built_in() -> Scenario:
    def on(event_type: str, event_name: str, target: str) -> "Fields":
        return {"event_type": event_type, "event_name": event_name, "target_step_id": target}

    start, hint, opened = "STEP_U_SON_PROTO", "STEP_HINT", "STEP_COFFRE_OPEN"
    unlock = on("unlock", "UNLOCK_COFFRE", opened)
    steps = [
        {"id": start, "transitions": [on("button", "HINT", hint), unlock]},
        {
            "id": hint,
            "actions": ["audio play /audio/hint_01.mp3"],
            "transitions": [on("audio_done", "HINT_PLAYED", start), unlock],
        },
        {
            "id": opened,
            "actions": ["led puzzle #00FF00 solid"],
            "transitions": [on("button", "RESTART", start)],
        },
    ]
    head = {"title": "The chest", "entry_step_id": start}
    return Scenario({"schema_version": SCHEMA, "scenario": head, "steps": steps})
