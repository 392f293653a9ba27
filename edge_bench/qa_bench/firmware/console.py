"""The serial commands."""

from . import board
from .inputs import Refusal
from .prop import Prop

PROMPT = "> "

_LONGEST_LINE = 256
_USAGE = {
    "status": "status",
    "transition": "transition EVENT",
    "audio": "audio play FILE | audio stop|pause|resume",
    "led": "led ZONE #RRGGBB PATTERN",
    "help": "help",
    "reboot": "reboot",
}


def answer(prop: Prop, line: str) -> str:
    try:
        return "OK " + _obey(prop, line.split())
    except Refusal as refusal:
        return "ERR " + refusal.reason


def _obey(prop: Prop, words: list[str]) -> str:
    command, count = words[0], len(words) - 1
    if command == "status" and count == 0:
        return f"step={prop.step.id} uptime={board.now_ms()} heap={board.free_heap()}"
    if command == "transition" and count == 1:
        prop.advance(None, words[1])
        return f"step={prop.step.id}"
    if command == "audio" and count == 2 and words[1] == "play":
        prop.control_sound({"action": "play", "src": words[2]})
        return "playing " + words[2].split("/")[-1]
    if command == "audio" and count == 1 and words[1] != "play":
        return str(prop.control_sound({"action": words[1]})["state"])
    if command == "led" and count == 3:
        light = prop.set_light({"zone": words[1], "color": words[2], "pattern": words[3]})
        return "led_set zone={zone} color={color}".format(**light)
    if command == "help" and count == 0:
        return "; ".join(sorted(_USAGE.values()))
    if command == "reboot" and count == 0:
        prop.afterwards = board.reset
        return "rebooting"
    raise Refusal("usage: " + _USAGE[command] if command in _USAGE else "unknown command, try help")


class Console:
    """Makes lines of what is typed, and echoes it."""

    def __init__(self, prop: Prop) -> None:
        self._prop, self._line, self._previous = prop, "", 0

    def take(self, typed: bytes) -> None:
        echo = ""
        for byte in typed:
            if byte == 13 or (byte == 10 and self._previous != 13):
                board.write_serial(echo + "\r\n")
                echo = ""
                self._end_line()
            elif byte in (8, 127) and 0 < len(self._line) <= _LONGEST_LINE:
                self._line, echo = self._line[:-1], echo + "\b \b"
            elif 32 <= byte < 127:
                self._line, echo = (self._line + chr(byte))[: _LONGEST_LINE + 1], echo + chr(byte)
            self._previous = byte
        board.write_serial(echo)

    def _end_line(self) -> None:
        line, self._line = self._line, ""
        if len(line) > _LONGEST_LINE:
            said = f"ERR a line has {_LONGEST_LINE} characters at most\r\n"
        else:
            said = answer(self._prop, line) + "\r\n" if line.strip() else ""
        board.write_serial(said + PROMPT)
