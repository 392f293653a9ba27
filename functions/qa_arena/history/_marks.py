"""A result is one letter, so that a run of 100,000 is a short text that can be searched at once."""

from typing import Literal

PASSED = "P"
RETRIED = "R"  # it failed, and then passed on a retry
MIXED = "M"  # it both failed and passed, and nothing says that the pass was a retry
FAILED = "F"
ERROR = "E"
SKIPPED = "S"
HELD = "H"  # it waits for a person's review
ABSENT = "."
# Only in the ledger: it failed, or ended in an error, on each of several tries.
REPEATED = "XY"

PASSING = PASSED + RETRIED
FAILING = MIXED + FAILED + ERROR + REPEATED
TROUBLED = RETRIED + FAILING

Outcome = Literal["passed", "retried", "mixed", "failed", "error", "skipped", "held"]
OUTCOMES: dict[str, Outcome] = {
    PASSED: "passed",
    RETRIED: "retried",
    MIXED: "mixed",
    FAILED: "failed",
    ERROR: "error",
    SKIPPED: "skipped",
    HELD: "held",
}
IN_THE_LEDGER = OUTCOMES | {REPEATED[0]: OUTCOMES[FAILED], REPEATED[1]: OUTCOMES[ERROR]}
EVERY_MARK = "".join(IN_THE_LEDGER) + "".join(IN_THE_LEDGER).lower()

# In a run this small, a few real failures are most of it.
_FEWEST_IN_AN_OUTAGE = 5
WORST_FIRST = MIXED + ERROR + FAILED + HELD + RETRIED + PASSED + SKIPPED


def count(marks: str, wanted: str) -> int:
    return sum(map(marks.count, wanted))


def is_outage(marks: str) -> bool:
    """When most of a run fails, the fault is in none of its tests."""
    troubled = count(marks, TROUBLED)
    return troubled >= _FEWEST_IN_AN_OUTAGE and troubled > marks.count(PASSED)


def worst(*marks: str) -> str:
    return min(marks, key=WORST_FIRST.index)


def together(one: str, other: str) -> str:
    """Two results of a test in no known order. A failure always stands."""
    has_both = (one in FAILING and other in PASSING) or (other in FAILING and one in PASSING)
    return MIXED if has_both else worst(one, other)


def superseded(earlier: str, later: str) -> str:
    """A test was run again. A pass clears a failure; a skip clears nothing."""
    if later == SKIPPED:
        return earlier
    if later in PASSING:
        return RETRIED if earlier in TROUBLED else later
    return together(earlier, later)
