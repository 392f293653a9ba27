"""When later results speak for earlier ones."""

from collections.abc import Collection, Set

# Cases that stand for no test, but for a module or a suite that could not be run.
ERROR_OF_A_SUITE, INTERRUPTED = "(error)", "(interrupted)"
_STAND_INS = (ERROR_OF_A_SUITE, "(failure)", INTERRUPTED)
# Less than all, since some tests have other parameters in their names each time.
_SHARED_BY_A_RERUN = 0.9


def is_stand_in(name: str) -> bool:
    return name.rpartition("::")[2] in _STAND_INS


def is_rerun(earlier: Set[str], later: Set[str]) -> bool:
    """Two suites that merely have a test of the same name are not."""
    return len(earlier & later) >= _SHARED_BY_A_RERUN * min(len(earlier), len(later))


def is_made_good(stand_in: str, earlier: Collection[str], later: Set[str]) -> bool:
    """No report says that it passed. It is over once what it stood for has run."""
    if stand_in in later:
        return False
    scope, tests = stand_in.rpartition("::")[0], {name for name in earlier if not is_stand_in(name)}
    has_run = scope and any(name.startswith((f"{scope}::", f"{scope}.")) for name in later)
    return bool(has_run or (tests and tests <= later))
