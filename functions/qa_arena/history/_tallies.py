"""The two counts that history rests on: how often a result changes, and the share that passes."""

from collections.abc import Iterator, Sequence


def changes_in(results: Sequence[bool]) -> Iterator[int]:
    """The positions of the results that differ from the one before."""
    return (at for at in range(1, len(results)) if results[at] != results[at - 1])


def pass_percentage(passed: int, total: int) -> float:
    """Of nothing it is 0: no tests is never green."""
    return 100 * passed / total if total else 0.0


class FlakyTestDetector:
    """Counts how often each test's result differs from its result before."""

    def __init__(self) -> None:
        self._latest: dict[str, bool] = {}
        self._changes: dict[str, int] = {}

    def record_run(self, test_case: str, result: bool) -> None:
        _check(test_case, result)
        results = (self._latest.get(test_case, result), result)
        self._changes[test_case] = self._changes.get(test_case, 0) + len([*changes_in(results)])
        self._latest[test_case] = result

    def is_flaky(self, test_case: str, threshold: int) -> bool:
        """Whether its result has changed `threshold` times or more."""
        if threshold < 1:
            raise ValueError(f"threshold counts changes, so it is 1 or more, not {threshold}")
        return self._changes.get(test_case, 0) >= threshold

    def get_flaky_tests(self) -> list[str]:
        """Those whose result has changed at all, in the order in which they were first seen."""
        return [test_case for test_case in self._changes if self.is_flaky(test_case, 1)]


class TestResultAggregator:
    """Keeps every result, in order."""

    __test__ = False  # pytest would collect it by its name

    def __init__(self) -> None:
        self._results: list[tuple[str, bool]] = []
        self._passed = 0

    def add_result(self, test_case: str, passed: bool) -> None:
        _check(test_case, passed)
        self._results.append((test_case, passed))
        self._passed += passed

    def get_results(self) -> list[tuple[str, bool]]:
        return [*self._results]

    def get_pass_percentage(self) -> float:
        return pass_percentage(self._passed, len(self._results))


def _check(test_case: object, result: object) -> None:
    """A word such as "failed" is true, and would count as a pass."""
    if not isinstance(test_case, str):
        raise TypeError(f"a test's name is a str, not {type(test_case).__name__}")
    if not test_case:
        raise ValueError("a test's name cannot be empty")
    if not isinstance(result, bool):
        raise TypeError(f"a result is True or False, not {result!r}")
