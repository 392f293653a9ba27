"""The types of round. To add one, write its file and name it in `AnyConfig`."""

from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from ...language import Phrase
from .._records import Round
from .._rules.scoring import Title, check_size
from .arena import ArenaConfig
from .base import RoundConfig
from .deliberation import DeliberationConfig
from .evaluation import EvaluationConfig
from .filtering import FilteringConfig
from .intake import IntakeConfig
from .live_final import LiveFinalConfig
from .mentoring import MentoringConfig
from .submission import SubmissionConfig

AnyConfig = (
    IntakeConfig
    | FilteringConfig
    | EvaluationConfig
    | SubmissionConfig
    | MentoringConfig
    | LiveFinalConfig
    | DeliberationConfig
    | ArenaConfig
)

TYPES: dict[str, type[RoundConfig]] = {one.type: one for one in get_args(AnyConfig)}

_UNKNOWN = Phrase("must be one of: {types}", "다음 중 하나여야 합니다: {types}")


def _known(name: str) -> str:
    if name not in TYPES:
        raise ValueError(_UNKNOWN.fill(types=", ".join(TYPES)))
    return name


RoundType = Annotated[str, AfterValidator(_known), Field(json_schema_extra={"enum": [*TYPES]})]


class RoundSpec(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    type: RoundType
    title: Title
    config: Annotated[AnyConfig, Field(description="That of its type. `{}` gives every default")]

    @field_validator("config", mode="before")
    @classmethod
    def _of_its_type(cls, config: Any, info: ValidationInfo) -> RoundConfig:
        kind = TYPES.get(info.data.get("type", ""))
        read = kind.model_validate(config) if kind else IntakeConfig()  # the type's fault is told
        check_size(read)
        return read


def config_of(round: Round) -> RoundConfig:
    return TYPES[round.type].of(round)
