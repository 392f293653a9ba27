"""Grades a sheet of cases on a sound page and on buggy ones, as the judge grades pytest."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from ...backends import RUNS_IN_A_GRADING, Shard, Watch
from ...judge import Cause, Result, TestResult, score
from ...language import Language, Phrase
from .._case import Case
from .._extra import NEEDS_THE_EXTRA, can_drive_a_browser
from .._reading import Sheet, Unreadable
from .._result import Verdict
from .grid import TooManyCases, read_suite
from .proof import Proof
from .trial import Attempt, BrowserTrouble, Trial

_LIMITS_IN_A_CASE = 3  # its time is the clock's, which a busy machine runs down too
_MOST_ROWS_TOLD = 30
_OUTCOMES: dict[Verdict, Literal["passed", "failed", "held"]] = {
    "pass": "passed",
    "fail": "failed",
    "needs_review": "held",
    "error": "held",
}

_ALL_HELD = Phrase(
    "Every case was held, so none can catch a bug.",
    "모든 케이스가 보류되어 버그를 잡을 수 없습니다.",
)
_OVER_BUDGET = Phrase(
    "Running the cases on every bug took over {seconds} seconds. Use fewer, or wait less in them.",
    "모든 버그에 케이스를 실행하는 데 {seconds}초를 넘겼습니다. 케이스나 대기 시간을 줄이세요.",
)
_ROW = Phrase("Row {row}", "{row}행")
_REPEATS = Phrase("It repeats {first}.", "{first}와(과) 같은 케이스입니다.")
_NO_CASE = Phrase("It was not read as a case: {text}", "케이스로 읽지 않았습니다: {text}")


def grade_shard(shard: Shard, chromium: str, time_limit: int, watch: Watch | None = None) -> Result:
    """`watch` hears how many bugs are left after how many seconds, and may call it off."""
    try:
        sheet = read_suite(shard.suite, shard.language)
    except Unreadable as error:
        cause: Cause = "over_limit" if isinstance(error, TooManyCases) else "import_failed"
        return _unscored(shard, cause, str(error))
    if not can_drive_a_browser():
        return _unscored(shard, "internal", NEEDS_THE_EXTRA.say(shard.language))
    from .trying import attempts

    started, budget = time.monotonic(), RUNS_IN_A_GRADING * time_limit

    def on_settled(count: int) -> None:
        if watch:
            watch(len(shard.bugs) - count, time.monotonic() - started)

    async def grade() -> Result:
        seconds = _LIMITS_IN_A_CASE * time_limit
        async with attempts(chromium, sheet.cases, seconds, shard.language) as attempt:
            return await asyncio.wait_for(graded(shard, sheet, attempt, on_settled), budget)

    try:
        return asyncio.run(grade())
    except TimeoutError:
        return _unscored(shard, "timed_out", _OVER_BUDGET.say(shard.language, seconds=budget))
    except BrowserTrouble as error:
        return _unscored(shard, "internal", str(error))


async def graded(
    shard: Shard, sheet: Sheet, attempt: Attempt, on_settled: Callable[[int], None]
) -> Result:
    async def patiently(case: Case, page: str) -> Trial:
        """An error may be a passing one, such as a renderer that was killed."""
        trial = await attempt(case, page)
        return await attempt(case, page) if trial.verdict == "error" else trial

    cases = [case for case in sheet.cases if shard.only is None or case.id in shard.only]
    recorded = {case.id: await patiently(case, shard.golden) for case in cases}
    left_out = [*_left_out(sheet, shard.language)]
    tests = [*_tests(recorded, {}), *left_out]
    if failed := [test for test in tests if test.outcome == "failed"]:
        message = "\n".join(f"{test.id}: {test.message}" for test in failed)
        return _unscored(shard, "test_failed", message, tests)
    if not (passed := [case for case in cases if recorded[case.id].verdict == "pass"]):
        return _unscored(shard, "nothing_tested", _ALL_HELD.say(shard.language), tests)

    proof = Proof(patiently, shard.golden, passed, recorded, shard.language, shard.with_matrix)
    await proof.settle(shard.bugs, on_settled)
    mutants = [proof.outcome_of(bug) for bug in shard.bugs]
    killed = [mutant.weight for mutant in mutants if mutant.outcome == "killed"]
    weight = sum(bug.weight for bug in shard.bugs)
    result = Result(
        "SUCCESS",
        score(sum(killed), weight),
        len(killed),
        len(mutants),
        sum(killed),
        weight,
        tests=[*_tests(recorded, proof.flaky), *left_out],
        mutants=mutants,
        flaky=sorted(proof.flaky),
    )
    matrix = {bug: catchers for bug, catchers in proof.catchers.items() if catchers}
    return replace(result, matrix=matrix) if shard.with_matrix else result


def _tests(recorded: Mapping[str, Trial], flaky: Mapping[str, str]) -> Iterator[TestResult]:
    for id, trial in recorded.items():
        if id in flaky:
            yield TestResult(id, "flaky", flaky[id])
        else:
            yield TestResult(id, _OUTCOMES[trial.verdict], trial.reason or None)


def _left_out(sheet: Sheet, language: Language) -> Iterator[TestResult]:
    for one in sheet.dropped[:_MOST_ROWS_TOLD]:
        why = _REPEATS.fill(first=one.repeats) if one.repeats else _NO_CASE.fill(text=one.text)
        row = _ROW.say(language, row=one.row - 1)  # a grid does not count its header
        yield TestResult(row, "skipped", why.say(language))


def _unscored(shard: Shard, cause: Cause, message: str, tests: Sequence[TestResult] = ()) -> Result:
    status: Literal["ERROR", "FAILURE"] = "ERROR" if cause == "internal" else "FAILURE"
    weight = sum(bug.weight for bug in shard.bugs)
    return Result(status, 0, 0, len(shard.bugs), 0, weight, tests, cause=cause, message=message)
