"""Teams enter. It is every competition's first round."""

from typing import Annotated

from pydantic import Field

from .._rules.forms import EntryQuestion
from .._rules.scoring import Distinct
from .collecting import Collecting


class IntakeConfig(Collecting):
    type = "intake"

    questions: Annotated[list[EntryQuestion], Field(max_length=30), Distinct] = []
    max_team_size: Annotated[int, Field(ge=1, le=20)] = 5
