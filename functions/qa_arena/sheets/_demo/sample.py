"""The shop with its short sheet, for those who show the Studio."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import yaml

from . import serving

_SHOP = Path(__file__).with_name("shop")


class Sample(NamedTuple):
    url: str
    sheet: Path
    accounts: list[dict[str, str]]


@contextmanager
def sample_served() -> Iterator[Sample]:
    accounts = yaml.safe_load((_SHOP / "accounts.yaml").read_bytes())
    with serving("shop") as url:
        yield Sample(url, _SHOP / "demo.csv", accounts)
