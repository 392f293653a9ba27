"""The lights and the sound."""

from . import board, inputs
from .inputs import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .inputs import Fields

_ZONES = ("ambient", "puzzle", "alert")
_PATTERNS = ("solid", "blink", "pulse", "off")
_PERIOD_MS = 1000
# The player takes a moment to say that it is busy.
_START_MS = 300


class Lights:
    def __init__(self) -> None:
        self.zones: dict[str, Fields] = {}
        self.set({"zone": "all", "color": "#000000", "pattern": "off"})

    def set(self, fields: "Fields") -> "Fields":
        zone = inputs.choice(fields, "zone", _ZONES + ("all",))
        light = {
            "color": inputs.color(fields),
            "pattern": inputs.choice(fields, "pattern", _PATTERNS, "solid"),
            "bright": inputs.number(fields, "bright", 0, 255, 255),
        }
        for one in _ZONES if zone == "all" else (zone,):
            self.zones[one] = light
            self._show(one)
        return dict(light, zone=zone)

    def tick(self) -> None:
        for zone, light in self.zones.items():
            if light["pattern"] in ("blink", "pulse"):
                self._show(zone)

    def _show(self, zone: str) -> None:
        light = self.zones[zone]
        phase = board.now_ms() % _PERIOD_MS / _PERIOD_MS
        levels = {"solid": 1, "off": 0, "blink": int(phase < 0.5), "pulse": abs(1 - 2 * phase)}
        scale = levels[light["pattern"]] * light["bright"] / 255
        red, green, blue = (int(int(light["color"][i : i + 2], 16) * scale) for i in (1, 3, 5))
        board.show_color(_ZONES.index(zone), red, green, blue)


class Sound:
    def __init__(self) -> None:
        self.state, self.path = "stopped", ""
        self._volume, self._loops, self._started = 0, False, 0

    def control(self, fields: "Fields") -> None:
        action = inputs.choice(fields, "action", ("play", "stop", "pause", "resume"), "play")
        if action == "play":
            volume, loops = inputs.number(fields, "vol", 0, 100, 70), inputs.flag(fields, "loop")
            self.path, self._volume, self._loops = inputs.audio_path(fields), volume, loops
            self._play()
            return
        if action != "stop" and self.state == "stopped":
            raise Refusal("nothing is playing", 409)
        board.control_audio(action)
        self.state = {"stop": "stopped", "pause": "paused", "resume": "playing"}[action]
        self._started = board.now_ms()

    def has_just_ended(self) -> bool:
        is_under_way = self.state == "playing" and board.now_ms() - self._started > _START_MS
        if not is_under_way or board.is_audio_busy():
            return False
        if self._loops:
            self._play()
        else:
            self.state = "stopped"
        return not self._loops

    def _play(self) -> None:
        board.play_audio(self.path, self._volume)
        self.state, self._started = "playing", board.now_ms()
