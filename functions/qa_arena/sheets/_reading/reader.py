"""Reads a sheet."""

import csv
import io

from ...language import Language
from .._case import Case
from .sheet import Choices, Sheet

_NO_CHOICES = Choices()


def read_sheet(
    content: bytes, name: str, choices: Choices = _NO_CHOICES, language: Language = Language.EN
) -> Sheet:
    cases = []
    for number, row in enumerate(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))), 2):
        cells = {header.lower().split()[0]: text for header, text in row.items()}
        lists = {key: cells.get(key, "").splitlines() for key in ("steps", "expected")}
        cases.append(Case.model_validate(cells | lists | {"row": number, "preconditions": []}))
    return Sheet(name=name, cases=cases)
