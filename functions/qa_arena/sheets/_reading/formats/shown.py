"""A number as its cell shows it, since `10%` and `007` are what a tester means to type."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

# Dates that follow the reader's locale are given as in ISO 8601.
BUILT_IN_FORMATS = {
    **dict.fromkeys([14, *range(27, 32), 34, 35, 36, *range(50, 59)], "yyyy-mm-dd"),
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)",
    8: "$#,##0.00;($#,##0.00)",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    32: "h:mm",
    33: "h:mm:ss",
    37: "#,##0;(#,##0)",
    38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)",
    40: "#,##0.00;(#,##0.00)",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss",
}

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\[\]]*\]|general|am/pm|y+|m+|d+|h+|s+|e[+-]|.', re.IGNORECASE
)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_PLACES, _LONGEST_FORMAT, _LAST_DAY = ("0", "#", "?"), 255, 2_900_000
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def plain_number(number: float) -> str:
    text = f"{number:.15g}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(number) < 1e21 else text


def shown_number(number: float, code: str, is_from_1904: bool = False) -> str:
    if not code or len(code) > _LONGEST_FORMAT or not math.isfinite(number):
        return plain_number(number)
    sections = _sections(code)
    index = 1 if number < 0 else 2 if number == 0 else 0
    tokens = sections[index if index < len(sections) else 0]
    lowered = [token.lower() for token in tokens]
    if any(token[0] in "ymdhs" or token == "[h]" for token in lowered):
        is_a_date = 0 <= number < _LAST_DAY
        return _moment(number, tokens, is_from_1904) if is_a_date else plain_number(number)
    has_condition = any(token[:2] in ("[<", "[>", "[=") for token in sections[0])
    if has_condition or {"e+", "e-", "/"} & {*lowered} or not {*_PLACES, "general"} & {*lowered}:
        return plain_number(number)
    sign = "-" if number < 0 and len(sections) == 1 else ""
    if "general" in lowered:
        plain = plain_number(abs(number))
        return sign + "".join(plain if t.lower() == "general" else _literal(t) for t in tokens)
    return sign + _digits(abs(number), tokens)


@lru_cache(256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        sections.append([]) if token == ";" else sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token[1:] if token[0] == "\\" else token.strip('"')


def _digits(number: float, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    last = max(n for n, token in enumerate(tokens) if token in _PLACES)
    scale = 2 * tokens.count("%") - 3 * tokens[last:].count(",")
    step = Decimal(1).scaleb(-sum(token in _PLACES for token in after))
    rounded = Decimal(f"{number:.15g}").scaleb(scale).quantize(step, context=_EXACT)
    whole, _, fraction = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if whole and "," in before[:last]:
        whole = f"{int(whole):,}"
    fraction = fraction.rstrip("0").ljust(after.count("0"), "0")
    text = _filled(before[::-1], whole[::-1], step=-1)[::-1]
    return (text + ("." if "." in tokens else "") + _filled(after, fraction, step=1)).strip()


def _filled(tokens: list[str], digits: str, step: int) -> str:
    """Outwards from the point. The last place takes all the digits that are left."""
    places, pieces = sum(token in _PLACES for token in tokens), []
    for token in tokens:
        if token in _PLACES:
            places -= 1
            piece, digits = (digits[:1], digits[1:]) if places else (digits, "")
            pieces.append(piece)
        elif token != ",":
            pieces.append(_literal(token)[::step])
    return digits + "".join(pieces)


def _moment(days: float, tokens: list[str], is_from_1904: bool) -> str:
    # Excel counts a 29 February 1900.
    start = datetime(1904, 1, 1) if is_from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    at, lowered = start + timedelta(seconds=round(days * 86400)), [t.lower() for t in tokens]
    month, day = _MONTHS.split()[at.month - 1], _DAYS.split()[at.weekday()]
    hour = (at.hour % 12 or 12) if "am/pm" in lowered else at.hour
    names = {"mmm": month[:3], "mmmm": month, "ddd": day[:3], "dddd": day, "yy": f"{at:%y}"}
    names |= {"am/pm": "AM" if at.hour < 12 else "PM", "[h]": str(int(days) * 24 + at.hour)}
    numbers = {"y": at.year, "m": at.month, "d": at.day, "h": hour, "s": at.second}
    units = [(n, t.strip("[")[0]) for n, t in enumerate(lowered) if t[0] in numbers or t == "[h]"]
    around = zip([(0, ""), *units], units, [*units[1:], (0, "")], strict=False)
    minutes = {n for (_, a), (n, unit), (_, b) in around if unit == "m" and (a == "h" or b == "s")}

    def piece(n: int, token: str) -> str:
        if token in names or token[0] not in numbers:
            return names.get(token) or _literal(tokens[n])
        return str(at.minute if n in minutes else numbers[token[0]]).zfill(min(len(token), 2))

    return "".join(piece(n, token) for n, token in enumerate(lowered))
