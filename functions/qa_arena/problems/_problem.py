"""What a problem is."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..judge import Bug, Target
from ..language import Phrase

Difficulty = Literal["Easy", "Medium", "Hard"]
Kind = Literal["code", "device"]  # of its target. One judge grades both

SLUG_PATTERN = r"^[a-z0-9]+(-[a-z0-9]+)*$"
MAX_SLUG = 100
MAX_BUGS = 200
MAX_ALSO_CORRECT = 5


@dataclass(frozen=True)
class ProblemBug:
    id: str
    code: str
    weight: int
    skill: str
    description: Phrase  # what is wrong, for authors
    hint: Phrase  # a nudge, for learners


@dataclass(frozen=True)
class Problem:
    slug: str
    title: Phrase
    description: Phrase
    difficulty: Difficulty
    skills: tuple[str, ...]
    tags: tuple[str, ...]
    golden: str
    template: str
    reference: str
    bugs: tuple[ProblemBug, ...]
    signature: str | None = None  # shown beside the description; None reads it from the golden code
    also_correct: tuple[str, ...] = ()  # they differ from the golden code only where it is free to
    is_private: bool = False
    kind: Kind = "code"
    folder: Path | None = None

    def target(self) -> Target:
        return Target(self.golden, secrets=(self.folder,) if self.folder else ())

    def judge_bugs(self) -> list[Bug]:
        return [
            Bug.from_source(
                bug.id, self.golden, bug.code, weight=bug.weight, description=bug.description.en
            )
            for bug in self.bugs
        ]
