"""How much a judge reviews, and of what. Five layers may each say."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, Field

CapMode = Literal["HARD", "SOFT", "NONE"]
Layer = Literal["system", "competition", "jury", "member", "admin_override"]

LAYERS: tuple[Layer, ...] = get_args(Layer)  # each outranks those before it


class Policy(BaseModel):
    """What one layer says. None leaves it to the layers below."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    cap: Annotated[int, Field(ge=0, le=10_000)] | None = None
    cap_mode: CapMode | None = None
    buffer: Annotated[int, Field(ge=0, le=10_000, description="Beyond a soft cap")] | None = None
    ratio: dict[str, Annotated[int, Field(ge=0, le=100)]] | None = None  # parts, by category


class Terms(NamedTuple):
    cap: int = 20
    cap_mode: CapMode = "SOFT"
    buffer: int = 2
    ratio: Mapping[str, int] = {}  # with none, any mix will do

    @property
    def most(self) -> int | None:
        return {"HARD": self.cap, "SOFT": self.cap + self.buffer, "NONE": None}[self.cap_mode]

    def overflow_at(self, load: int) -> int:
        return max(0, load - self.cap) if self.cap_mode == "SOFT" else 0


class Resolved(NamedTuple):
    terms: Terms
    layers: dict[str, Layer]  # that gave each of them


def resolved(policies: Mapping[Layer, Policy], *, allows_self_service: bool = True) -> Resolved:
    terms, layers = Terms(), dict.fromkeys(Terms._fields, LAYERS[0])
    for layer in LAYERS:
        if layer in policies and (allows_self_service or layer != "member"):
            said = policies[layer].model_dump(exclude_none=True)
            terms = terms._replace(**said)
            layers |= dict.fromkeys(said, layer)
    return Resolved(terms, layers)
