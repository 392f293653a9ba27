"""A plan: each clause of a case, and what it comes to. It is data, and never code."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, SerializeAsAny

from ..language import Phrase
from ._language.limits import THAT_CUT
from ._language.quotes import Quotes
from ._language.sentences import may_ask_for_a_check
from ._move import Action, Check, Move

Source = Literal["precondition", "step", "expected"]


class Part(BaseModel):
    model_config = ConfigDict(defer_build=True)

    source: Source
    text: str
    moves: list[SerializeAsAny[Move]] | None = None  # None while nothing can read it
    by: Literal["rules", "vocabulary", "edit", "model"] = "rules"
    needs_a_person: bool = False
    is_assumed: bool = False  # a precondition about the app's data, which nothing sets up
    is_a_guess: bool = False  # a model's check, which the clause's own words do not bear out
    is_not_last: bool = False  # it may be about a screen before the last
    # Why it is unread, if not for want of a rule: a limit, or a fault in the meaning it was given.
    obstacle: Phrase | None = Field(default=None, exclude=True)

    @property
    def is_cut(self) -> bool:
        return self.obstacle in THAT_CUT

    @property
    def may_be_advised(self) -> bool:
        """A model answers a step with actions alone, which would leave a check in it out."""
        if self.moves is not None or self.needs_a_person or self.obstacle:
            return False
        return self.source != "step" or not may_ask_for_a_check(Quotes().hide(self.text))


class Plan(BaseModel):
    model_config = ConfigDict(defer_build=True)

    parts: list[Part]
    account: str | None = None  # whom it begins as: a role, the default, or nobody
    needs_the_account: bool = False  # the case says so, and must not run without
    passwords: list[str] = []

    @property
    def triage(self) -> Literal["auto", "person"]:
        return "person" if any(part.needs_a_person for part in self.parts) else "auto"

    @property
    def unread(self) -> list[Part]:
        return [part for part in self.parts if part.moves is None]

    @property
    def moves(self) -> Iterator[Move]:
        return (move for part in self.parts for move in part.moves or ())

    @property
    def actions(self) -> list[Action]:
        return [move for move in self.moves if isinstance(move, Action)]

    @property
    def checks(self) -> list[Check]:
        return [move for move in self.moves if isinstance(move, Check)]
