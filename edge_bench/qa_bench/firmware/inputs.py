"""Checks on whatever comes from outside, by wire or by air."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Fields = dict[str, Any]

_DEEPEST = 16
_AUDIO_FOLDER = "/audio/"


class Refusal(Exception):
    """`status` is HTTP's. The serial console gives the reason alone."""

    def __init__(self, reason: str, status: int = 400) -> None:
        super().__init__(reason)
        self.reason, self.status = reason, status


def json_object(body: bytes | bytearray) -> "Fields":
    try:
        fields = json.loads(body)
    except (ValueError, RuntimeError):  # the latter is a parser that ran out of stack
        raise Refusal("the body is not JSON") from None
    if not isinstance(fields, dict):
        raise Refusal("the body should be a JSON object")
    if _is_too_deep(fields):
        raise Refusal(f"JSON may be nested {_DEEPEST} deep")
    return fields


def _is_too_deep(fields: "Fields") -> bool:
    level: list[Any] = [fields]
    for _ in range(_DEEPEST):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, (dict, list))
        ]
    return bool(level)


def printable(text: str) -> str:
    return "".join(c for c in text if ord(c) >= 32 and not 0xD800 <= ord(c) <= 0xDFFF)


def name(fields: "Fields", key: str) -> str:
    value = fields.get(key)
    if not (isinstance(value, str) and 0 < len(value) <= 200 and value == printable(value)):
        raise Refusal(f"{key} should be text of 1 to 200 characters")
    return value


def choice(fields: "Fields", key: str, choices: tuple[str, ...], default: str = "") -> str:
    value = fields.get(key, default)
    if value not in choices:
        raise Refusal(f"{key} should be one of: " + ", ".join(choices))
    return str(value)


def number(fields: "Fields", key: str, least: int, most: int, default: int) -> int:
    value = default if fields.get(key) is None else fields[key]
    if type(value) is not int or not least <= value <= most:
        raise Refusal(f"{key} should be a whole number from {least} to {most}")
    return value


def flag(fields: "Fields", key: str) -> bool:
    value = fields.get(key, False)
    if not isinstance(value, bool):
        raise Refusal(f"{key} should be true or false")
    return value


def listed(fields: "Fields", key: str, kind: type = object) -> "list[Any]":
    values = fields.get(key, [])
    if not (isinstance(values, list) and all(isinstance(value, kind) for value in values)):
        raise Refusal(f"{key} should be a list" + (" of objects" if kind is dict else ""))
    return values


def is_hex(text: str, digits: int) -> bool:
    return len(text) == digits and all(c in "0123456789abcdefABCDEF" for c in text)


def is_word(text: str, also: str = "") -> bool:
    return all(c in "_-" + also or (ord(c) < 128 and (c.isalpha() or c.isdigit())) for c in text)


def color(fields: "Fields") -> str:
    value = name(fields, "color")
    if not (value[0] == "#" and is_hex(value[1:], 6)):
        raise Refusal("color should be like #FF0000")
    return value.upper()


def audio_path(fields: "Fields") -> str:
    path = name(fields, "src")
    is_plain = is_word(path, "./") and all(part and part[0] != "." for part in path.split("/")[1:])
    if not (path.startswith(_AUDIO_FOLDER) and is_plain):
        raise Refusal(f"src should be a file under {_AUDIO_FOLDER}")
    return path
