"""A measured figure, such as a heap's size, and the budget that it has to keep."""

import operator
import re
from decimal import Decimal
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

MOST_MEASUREMENTS = 10_000

_TIMES = {"ns": 1, "us": 10**3, "µs": 10**3, "μs": 10**3, "ms": 10**6, "s": 10**9, "sec": 10**9}
_TIMES |= {"min": 60 * 10**9, "h": 3600 * 10**9}
_SIZES = {"B": 1, "byte": 1, "bytes": 1, "kB": 1 << 10}
_SIZES |= {f"{p}{i}B": 1 << (10 * n) for n, p in enumerate("KMG", 1) for i in ("", "i")}
_SIZES |= {name.lower(): size for name, size in _SIZES.items()}
_SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

# 1,234 is a thousand to some and little over one to others, so it is no number here.
_NUMBER = r"-?(?:\d{1,18}(?:\.\d{1,30}|,\d{1,2}|,\d{4,30})?|0,\d{3})(?:[eE][-+]?\d{1,2})?"
_QUANTITY = rf"(?P<value>{_NUMBER})(?![\d,.])\s*(?P<unit>(?:[^\W\d]|[%°])[\w%/°]{{0,19}})?"
_FIGURE = re.compile(_QUANTITY)
_LIMIT = re.compile(rf"(?P<sign><=|>=|<|>|≤|≥)\s*{_QUANTITY}")


class Measurement(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    name: Annotated[str, Field(min_length=1, max_length=100)]
    value: Annotated[float, Field(allow_inf_nan=False)]
    unit: Annotated[str, Field(max_length=20)] = ""

    @classmethod
    def read(cls, name: str, figure: str) -> Self | None:
        """From a figure like `245 KB`."""
        name, found = name.strip(), _FIGURE.fullmatch(figure.strip())
        if not (found and 0 < len(name) <= 100):
            return None
        return cls(name=name, value=float(_value(found)), unit=found["unit"] or "")

    def __str__(self) -> str:
        return f"{self.value:.12g} {self.unit}".strip()


class Limit(NamedTuple):
    sign: str
    value: Decimal
    unit: str

    @classmethod
    def read(cls, text: str) -> Self | None:
        """From text that begins like `< 50 ms`. A remark may follow."""
        if not (found := _LIMIT.match(text.strip())):
            return None
        sign = found["sign"].replace("≤", "<=").replace("≥", ">=")
        return cls(sign, _value(found), found["unit"] or "")

    def is_kept_by(self, measurement: Measurement) -> bool | None:
        """None if the units cannot be compared."""
        measured, allowed = Decimal(repr(measurement.value)), self.value
        if measurement.unit != self.unit:
            units = {measurement.unit, self.unit}
            if not (scale := next((s for s in (_TIMES, _SIZES) if units <= s.keys()), None)):
                return None
            measured, allowed = measured * scale[measurement.unit], allowed * scale[self.unit]
        return bool(_SIGNS[self.sign](measured, allowed))

    def __str__(self) -> str:
        return f"{self.sign} {self.value:f} {self.unit}".strip()


def read_budget(text: str) -> tuple[str, Limit] | None:
    """From text like `boot_heap > 200 KB`."""
    sign = re.search("[<>≤≥]", text)
    if not (sign and (name := text[: sign.start()].strip())):
        return None
    rest = text[sign.start() :].strip()
    return (name, limit) if _LIMIT.fullmatch(rest) and (limit := Limit.read(rest)) else None


def _value(found: re.Match[str]) -> Decimal:
    return Decimal(found["value"].replace(",", "."))
