"""`# qa-arena: ignore[boundary] the reason`, at the end of the line where a mutant starts."""

import io
import re
import tokenize
from collections.abc import Iterator
from typing import NamedTuple

from .._inputs import Bug

_MARK = re.compile(r"#\s*qa-arena:\s*ignore\b\s*(?:\[(?P<names>[^\]]*)\]?)?(?P<rest>.*)")
_NEXT_COMMENT = re.compile(r"(?:^|\s)#(?!\d)")


class Ignore(NamedTuple):
    line: int
    names: tuple[str, ...]  # operators, or single mutants as in `constant.2`; none means all
    reason: str

    def covers(self, bug: Bug) -> bool:
        """For a bug that starts on this line."""
        exact = f"{bug.operator}.{bug.id.partition('.')[2] or 1}"
        return not self.names or bug.operator in self.names or exact in self.names

    def fault(self) -> str | None:
        from .._mutation.operators import OPERATORS  # libcst is slow to import

        known = [operator.name for operator in OPERATORS]
        for name in self.names:
            if name.partition(".")[0] not in known:
                return f"names no operator with {name!r}. There are: {', '.join(known)}"
        return None if any(map(str.isalnum, self.reason)) else "gives no reason"


def find_ignores(source: str) -> Iterator[Ignore]:
    if "qa-arena:" not in source:
        return
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        rest = token.string if token.type == tokenize.COMMENT else ""
        while found := _MARK.search(rest):
            names = tuple(filter(None, re.split(r"[\s,]+", found["names"] or "")))
            rest = found["rest"]
            # What another tool is told after it, as `# noqa`, is no reason.
            reason = _NEXT_COMMENT.split(rest)[0].strip().lstrip(":- ")
            yield Ignore(token.start[0], names, reason)
