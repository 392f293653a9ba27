"""The prop's state, and all that can be done to it, whichever way the order comes."""

from . import board, inputs
from .effects import Lights, Sound
from .inputs import Refusal
from .scenario import Scenario, Transition, built_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .inputs import Fields

_MOST_PUZZLES = 64
_MOST_PEERS = 16


def log(tag: str, text: str, level: str = "I") -> None:
    board.write_serial(f"{level} ({board.now_ms()}) {tag}: {inputs.printable(text)}\r\n")


class Prop:
    def __init__(self) -> None:
        self.lights, self.sound = Lights(), Sound()
        self.puzzles: dict[str, str] = {}
        self.peers: set[str] = set()
        self.listeners: list[Callable[[Fields], None]] = []
        # Done at the next tick, so that the answer gets out first.
        self.afterwards: Callable[[], None] | None = None
        self.load(built_in())

    def status(self) -> "Fields":
        return {
            "step": self.step.id,
            "uptime": board.now_ms(),
            "heap": board.free_heap(),
            "scenario": self.scenario.title,
            "leds": self.lights.zones,
            "audio": {"state": self.sound.state, "src": self.sound.path},
            "puzzles": self.puzzles,
            "mac": board.mac(),
            "image": board.setting("image"),
        }

    def load(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.enter(scenario.entry)

    def enter(self, step_id: str) -> None:
        if step_id not in self.scenario.steps:
            raise Refusal("there is no such step", 409)
        self.step, self._entered = self.scenario.steps[step_id], board.now_ms()
        self._announce("step", {"step": step_id})
        for action in self.step.actions:
            self._act(action)

    def advance(self, event_type: str | None, event_name: str) -> None:
        if not self._take(self.step.transition_on(event_type, event_name)):
            raise Refusal(f"no transition of {self.step.id} matches", 409)

    def set_light(self, fields: "Fields") -> "Fields":
        return self._announce("led", self.lights.set(fields))

    def control_sound(self, fields: "Fields") -> "Fields":
        self.sound.control(fields)
        return self._announce("audio", {"state": self.sound.state, "src": self.sound.path})

    def set_puzzle(self, fields: "Fields") -> "Fields":
        puzzle = inputs.name(fields, "id")
        state = inputs.choice(fields, "state", ("locked", "unlocked", "reset"))
        if not inputs.is_word(puzzle):
            raise Refusal("id should be letters, digits, - and _")
        if state == "reset":
            self.puzzles.pop(puzzle, None)
        elif puzzle in self.puzzles or len(self.puzzles) < _MOST_PUZZLES:
            self.puzzles[puzzle] = state
        else:
            raise Refusal(f"there is room for {_MOST_PUZZLES} puzzles", 409)
        return self._announce("puzzle", {"id": puzzle, "state": state})

    def pair(self, peer: str) -> None:
        if peer not in self.peers and len(self.peers) >= _MOST_PEERS:
            raise Refusal(f"there is room for {_MOST_PEERS} peers", 409)
        self.peers.add(peer)

    def tick(self) -> None:
        if self.afterwards:
            deed, self.afterwards = self.afterwards, None
            deed()
        self.lights.tick()
        if self.sound.has_just_ended():
            self._announce("audio_done", {"src": self.sound.path})
            self._take(self.step.transition_on("audio_done", None))
        peer, message = board.receive_by_radio()
        if peer in self.peers and all(32 <= byte < 127 for byte in message):
            self._announce("espnow", {"peer": peer, "event_name": message.decode()})
            self._take(self.step.transition_on("espnow", message.decode()))
        self._take(self.step.timer_due(board.now_ms() - self._entered))

    def _take(self, transition: Transition | None) -> bool:
        if transition:
            self.enter(transition.target)
        return transition is not None

    def _act(self, action: str) -> None:
        """An action is worded as at the console. Any other is for hardware that we lack."""
        words = action.split()
        try:
            if len(words) == 4 and words[0] == "led":
                self.set_light({"zone": words[1], "color": words[2], "pattern": words[3]})
            elif len(words) == 3 and words[0] == "audio":
                self.control_sound({"action": words[1], "src": words[2]})
        except Refusal as refusal:
            log("action", refusal.reason, "W")

    def _announce(self, event: str, fields: "Fields") -> "Fields":
        log(event, " ".join(f"{key}={fields[key]}" for key in sorted(fields)))
        for listener in self.listeners:
            listener(dict(fields, event=event))
        return fields
