"""An order in which some may be level, and the ways to part them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple, Self

Points = int | Fraction  # never floats: whether two are level must not depend on rounding


class Ranking(NamedTuple):
    levels: tuple[tuple[str, ...], ...]  # the best first

    @classmethod
    def by(cls, entries: Iterable[str], points: Mapping[str, Points]) -> Self:
        """Those with no points at all come last."""

        def standing(entry: str) -> tuple[bool, Points]:
            return entry not in points, -points.get(entry, 0)

        ordered = sorted(sorted(entries), key=standing)
        return cls(tuple(tuple(level) for _, level in groupby(ordered, key=standing)))

    @property
    def ranks(self) -> dict[str, int]:
        """Two who share the first place are followed by the third."""
        ranks: dict[str, int] = {}
        for level in self.levels:
            ranks |= dict.fromkeys(level, len(ranks) + 1)
        return ranks

    def first_tie_within(self, places: int) -> tuple[str, ...]:
        """For prizes, whose order matters."""
        ranks = self.ranks
        return next((one for one in self.levels if one[1:] and ranks[one[0]] <= places), ())

    def parted(self, level: tuple[str, ...], points: Mapping[str, Points]) -> Self:
        """Nobody outside the level moves."""
        pieces = (self.by(one, points).levels if one == level else (one,) for one in self.levels)
        return type(self)(tuple(one for piece in pieces for one in piece))

    def cut_at(self, places: int) -> "Cut":
        """For advancing, where only a tie across the line matters."""
        clear: list[str] = []
        for level in self.levels:
            if len(clear) + len(level) > places:
                left = places - len(clear)
                return Cut(tuple(clear), level if left else (), left)
            clear += level
        return Cut(tuple(clear), (), 0)


class Cut(NamedTuple):
    clear: tuple[str, ...]
    tied: tuple[str, ...]  # among whom a person has to choose
    places_left: int
