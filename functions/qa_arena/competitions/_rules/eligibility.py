"""What an entry must be like, to pass a filter or to be in an award's pool."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from ...language import Phrase
from .scoring import Distinct, Keyed

Eligibility = Literal["ELIGIBLE", "INELIGIBLE", "MANUAL_REVIEW"]
Test = Literal["is_given", "is", "is_not", "contains", "lacks", "at_least", "at_most"]

_FACT = r"^(title|team|affiliation|category|summary|team_size|is_late|(answer|document):[\w-]+)$"
_NUMBER = re.compile(r"[+-]?(\d{1,3}(,\d{3}){1,9}|\d{1,30})(\.\d{1,30})?(e[+-]?\d{1,2})?")
_NEEDS_VALUE = Phrase("needs a value to compare with", "비교할 값이 필요합니다")
_NEEDS_NUMBER = Phrase("needs one number to compare with", "비교할 숫자 하나가 필요합니다")


class EntryRule(Keyed):
    fact: Annotated[
        str, Field(pattern=_FACT, max_length=60, description="Or `answer:KEY`, `document:SLOT`")
    ]
    test: Test = "is_given"
    values: Annotated[
        list[Annotated[str, Field(max_length=200, pattern=r"\S")]],
        Field(max_length=250, description="`is` and `contains` are met by any one"),
    ] = []
    otherwise: Literal["INELIGIBLE", "MANUAL_REVIEW"] = "INELIGIBLE"

    @model_validator(mode="after")
    def _can_be_tested(self) -> Self:
        if self.test in ("at_least", "at_most"):
            if len(self.values) != 1 or number_in(self.values[0]) is None:
                raise ValueError(_NEEDS_NUMBER)
        elif self.test != "is_given" and not self.values:
            raise ValueError(_NEEDS_VALUE)
        return self

    def is_met_by(self, facts: Mapping[str, str]) -> bool | None:
        """None if it cannot be told: a blank is neither inside a list nor outside it."""
        fact, values = folded(facts.get(self.fact, "")), [*map(folded, self.values)]
        match self.test:
            case "is_given":
                return bool(fact)
            case "is" | "is_not":
                return (fact in values) == (self.test == "is") if fact else None
            case "contains" | "lacks":
                return any(one in fact for one in values) == (self.test == "contains")
        number, bound = number_in(fact), number_in(values[0])
        if number is None or bound is None:
            return None
        return number >= bound if self.test == "at_least" else number <= bound


Rules = Annotated[list[EntryRule], Field(max_length=50), Distinct]


class Finding(NamedTuple):
    status: Eligibility
    unmet: list[str]  # the titles of the rules


def finding_on(facts: Mapping[str, str], rules: Iterable[EntryRule]) -> Finding:
    results = [(rule, met) for rule in rules if not (met := rule.is_met_by(facts))]
    is_out = any(met is False and rule.otherwise == "INELIGIBLE" for rule, met in results)
    status: Eligibility = "INELIGIBLE" if is_out else "MANUAL_REVIEW" if results else "ELIGIBLE"
    return Finding(status, [rule.title for rule, _ in results])


def number_in(text: str) -> Decimal | None:
    """`1,5` is refused, since it is 1.5 to some and a slip to others."""
    text = folded(text)
    return Decimal(text.replace(",", "")) if _NUMBER.fullmatch(text) else None


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
