"""Rubrics, and what judges' marks come to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ...language import Phrase

Key = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,39}$")]
Title = Annotated[str, Field(max_length=200, pattern=r"\S")]

_MOST_BYTES = 200_000
_TOO_LARGE = Phrase("is over 200 KB", "200 KB를 넘습니다")
_SAME_KEY = Phrase("has two with the same key", "같은 키가 두 번 있습니다")


class Keyed(BaseModel):
    model_config = ConfigDict(defer_build=True)

    key: Key
    title: Title


def check_size(part: BaseModel) -> None:
    """Its fields' limits all at once would be more than a record holds."""
    if len(part.model_dump_json().encode()) > _MOST_BYTES:
        raise ValueError(_TOO_LARGE)


def _distinct(parts: list[Keyed]) -> list[Keyed]:
    if len({one.key for one in parts}) < len(parts):
        raise ValueError(_SAME_KEY)
    return parts


Distinct = AfterValidator(_distinct)


class Criterion(Keyed):
    weight: Annotated[int, Field(ge=1, le=100)] = 1
    top_mark: Annotated[int, Field(ge=1, le=100, description="Marks go from 0 to this")] = 10


Rubric = Annotated[list[Criterion], Field(min_length=1, max_length=50), Distinct]


def plain_rubric() -> list[Criterion]:
    return [Criterion(key="overall", title="Overall")]


class Score(NamedTuple):
    entry: str
    judge: str
    value: Fraction  # out of 100


def score_of(rubric: Sequence[Criterion], marks: Mapping[str, int]) -> Fraction:
    """Out of 100. Every criterion has its mark."""
    earned = sum(Fraction(one.weight * marks[one.key], one.top_mark) for one in rubric)
    return Fraction(100 * earned, sum(one.weight for one in rubric))


def means_of(scores: Iterable[Score]) -> dict[str, Fraction]:
    """By entry."""
    return {entry: _mean([one.value for one in own]) for entry, own in _by_entry(scores).items()}


def leanings_of(scores: Iterable[Score]) -> dict[str, Fraction]:
    """How far each judge marks above the others *on the same entries*. Below 0 is harsh.

    A judge's own mean would only show who was given the weak entries.
    """
    gaps = defaultdict(list)
    for own in (one for one in _by_entry(scores).values() if len(one) > 1):
        total = sum(one.value for one in own)
        for one in own:
            gaps[one.judge].append(one.value - (total - one.value) / (len(own) - 1))
    return {judge: _mean(own) for judge, own in gaps.items()}


def blended(jury: Fraction, other: Fraction | int, weight: float) -> Fraction:
    """With an audience's score or an arena's. The weight counts as it was typed: 0.3 is 3/10."""
    share = Fraction(str(weight))
    return (1 - share) * jury + share * other


def _by_entry(scores: Iterable[Score]) -> dict[str, list[Score]]:
    found = defaultdict(list)
    for score in scores:
        found[score.entry].append(score)
    return found


def _mean(values: Sequence[Fraction]) -> Fraction:
    return sum(values, Fraction()) / len(values)
