"""Groups failures whose messages differ only in what varies from run to run."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

_LONGEST = 200
_MOST_CAUSES, _EXAMPLES = 50, 10
_VARYING = re.compile(
    r"""
    (?:/tmp|/var/folders|\\Temp)[/\\][^\s'"]*   # a temporary file
    | \b0x[0-9a-f]+                             # an address
    | \b(?=[a-f-]{0,30}\d)[0-9a-f][0-9a-f-]{7,}\b   # an id or a date
    | (?<![^\W\d])\d+(?:[.,:]\d+)*(?=(?:[a-z]{1,2})?\b)   # a number, but not in a word: utf8
    """,
    re.VERBOSE | re.IGNORECASE,
)
_STOCK_WORDS = re.compile(
    r"\b(?:\w*assert\w*|java|lang|org|opentest4j|error|expect\w*|but|was|got|to|be|equal|not|is"
    r"|in|true|false|none)\b",
    re.IGNORECASE,
)


class FailureCause(BaseModel):
    model_config = ConfigDict(defer_build=True)

    cause: Annotated[str, Field(description="Empty where the report gave no message")]
    count: int
    tests: Annotated[list[str], Field(description="The first few")]


def cause_of(message: str) -> str:
    line = " ".join(message.strip().partition("\n")[0][:_LONGEST].split())
    general = _VARYING.sub("#", line)
    # Without its numbers, `assert 1 == 2` would be the cause of every failed comparison.
    says_something = re.search(r"[^\W\d]{2}", _STOCK_WORDS.sub("", general))
    return general if says_something else line


def grouped(causes: Iterable[tuple[str, str]]) -> list[FailureCause]:
    """From tests with their causes. The commonest first."""
    tests = defaultdict[str, list[str]](list)
    for test, cause in causes:
        tests[cause].append(test)
    commonest = sorted(tests, key=lambda cause: (-len(tests[cause]), cause))[:_MOST_CAUSES]
    return [
        FailureCause(cause=c, count=len(tests[c]), tests=tests[c][:_EXAMPLES]) for c in commonest
    ]
