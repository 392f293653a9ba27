"""A test case, as somebody wrote it."""

import hashlib
import json
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, computed_field


class Case(BaseModel):
    id: str  # no other case of its sheet has it
    title: str = ""
    category: str = ""
    preconditions: list[str] = []
    steps: list[str] = []
    expected: list[str] = []
    # For each expected result, how many steps come before it. Empty if all come at the end.
    expected_after: list[int] = []
    data: list[str] = []  # the lines of its test data
    role: str = ""
    priority: str = ""
    recorded: Literal["pass", "fail"] | None = None  # the verdict in the sheet
    note: str = ""
    tab: str = ""
    row: int = 0  # its first, counted from 1

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def hash(self) -> str:
        """Of what it does and expects, so that renumbering or moving it changes nothing."""
        after = self.expected_after or [len(self.steps)] * len(self.expected)
        parts = [self.title, self.preconditions, self.steps, self.expected, after, self.data]
        return hashlib.sha256(json.dumps([*parts, self.role]).encode()).hexdigest()[:32]
