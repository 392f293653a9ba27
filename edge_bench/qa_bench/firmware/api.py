"""The routes that take and give JSON."""

from . import board, inputs
from .inputs import Refusal
from .prop import Prop
from .scenario import EVENT_TYPES, Scenario

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .inputs import Fields


def _status(prop: Prop, fields: "Fields") -> "Fields":
    return prop.status()


def _load_scenario(prop: Prop, fields: "Fields") -> "Fields":
    prop.load(Scenario(fields))
    return {"step": prop.step.id}


def _transition(prop: Prop, fields: "Fields") -> "Fields":
    event_type = inputs.choice(fields, "event_type", EVENT_TYPES)
    event_name = inputs.name(fields, "event_name")
    if fields.get("target") is None:
        prop.advance(event_type, event_name)
    else:
        prop.enter(inputs.name(fields, "target"))
    return {"step": prop.step.id}


def _pair_and_send(prop: Prop, fields: "Fields") -> "Fields":
    peer = inputs.name(fields, "peer").lower()
    event_name = inputs.name(fields, "event_name") if "event_name" in fields else ""
    if not (inputs.is_hex(peer, 12) and inputs.is_word(event_name)):
        raise Refusal("peer should be 12 hex digits, and event_name a word")
    prop.pair(peer)
    if event_name and not board.send_by_radio(peer, event_name.encode()):
        raise Refusal("the peer did not answer", 503)
    return {"peer": peer}


def _hang(prop: Prop, fields: "Fields") -> "Fields":
    prop.afterwards = board.hang
    return {}


def _drop_wifi(prop: Prop, fields: "Fields") -> "Fields":
    prop.afterwards = board.leave_wifi
    return {}


ROUTES: "dict[str, tuple[str, Callable[[Prop, Fields], Fields]]]" = {
    "/api/status": ("GET", _status),
    "/api/scenario": ("POST", _load_scenario),
    "/api/scenario/transition": ("POST", _transition),
    "/api/audio": ("POST", Prop.control_sound),
    "/api/led": ("POST", Prop.set_light),
    "/api/puzzle": ("POST", Prop.set_puzzle),
    "/api/espnow": ("POST", _pair_and_send),
    # Recovery can only be tested on a board that can be made to go wrong.
    "/api/test/hang": ("POST", _hang),
    "/api/test/drop-wifi": ("POST", _drop_wifi),
}
