"""Whether a commit may be released, and each reason. What is not known never passes."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ..language import Language, Phrase
from . import _gate_phrases as say
from ._candidate import Candidate, some_of
from ._commits import short
from ._coverage import lines_of
from ._defects import Defect
from ._linking import plain
from ._marks import FAILING, HELD, PASSED, PASSING, RETRIED, TROUBLED
from ._measurements import read_budget
from ._progress import MatrixProgress, PlannedState
from ._reading.matrix import phase_named
from ._rules import GateRules
from ._tallies import pass_percentage
from ._waivers import Waiver

RESULTS = "results"  # the one check that nobody can waive

_USUAL_SHARE = 0.9
_WORST_FIRST = ("blocked", "waived", "passed")


class WaiverUsed(BaseModel):
    id: str
    reason: str
    until: datetime


class GateCheck(BaseModel):
    key: Annotated[str, Field(description="What a waiver names")]
    status: Literal["passed", "blocked", "waived"]
    reason: str
    details: list[str]
    waiver: WaiverUsed | None


class Verdict(BaseModel):
    passed: bool
    commit: str
    runs: list[int]
    checks: Annotated[list[GateCheck], Field(description="Those that block come first")]
    notes: list[str]


@dataclass(frozen=True)
class Facts:
    rules: GateRules
    candidate: Candidate
    progress: MatrixProgress
    quarantined: Collection[str] = ()
    open_defects: Sequence[Defect] = ()
    waivers: Sequence[Waiver] = ()  # those in force for this commit
    tests_before: Mapping[str, int] = field(default_factory=dict)  # by environment

    def counted(self, marks: str) -> list[tuple[str, str]]:
        """The tests with one of these marks that are not in quarantine, with their environments."""
        return [one for one in self.candidate.tests_with(marks) if one[0] not in self.quarantined]


@dataclass(frozen=True)
class _Finding:
    key: str
    holds: bool
    reason: Phrase
    details: Sequence[str] = ()


def verdict_on(facts: Facts, language: Language) -> Verdict:
    rules = (_results, _p0, _pass_rate, _coverage, _phase, _mutation, _budgets, _defects)
    waivers = {waiver.check.casefold(): waiver for waiver in facts.waivers}
    checks = []
    for finding in (finding for rule in rules for finding in rule(facts)):
        may_be_waived = not finding.holds and finding.key != RESULTS
        waiver = waivers.get(finding.key.casefold()) if may_be_waived else None
        checks.append(
            GateCheck(
                key=finding.key,
                status="passed" if finding.holds else "waived" if waiver else "blocked",
                reason=finding.reason.say(language),
                details=some_of(finding.details),
                waiver=WaiverUsed.model_validate(vars(waiver)) if waiver else None,
            )
        )
    return Verdict(
        passed=all(check.status != "blocked" for check in checks),
        commit=facts.candidate.commit,
        runs=[run.number for run in facts.candidate.runs],
        checks=sorted(checks, key=lambda check: _WORST_FIRST.index(check.status)),
        notes=[note.say(language) for note in _notes(facts)],
    )


def _results(facts: Facts) -> Iterator[_Finding]:
    candidate = facts.candidate
    if not (ran := facts.counted(PASSING + FAILING)):
        why = say.NOTHING_RAN if candidate.runs else say.NO_RUNS
        why = why if candidate.runs or candidate.commit else say.NO_RUNS_AT_ALL
        yield _Finding(RESULTS, False, why.fill(commit=short(candidate.commit) or "-"))
    for run in candidate.incomplete:
        parts = ", ".join(some_of([*map(str, run.missing_parts)]))
        why = say.PART_MISSING.fill(run=run.number, missing=parts, parts=run.parts)
        yield _Finding(f"run:{run.number}", False, why)
    places = {plain(environment) for _, environment in ran}
    for wanted in facts.rules.environments:
        has_run = plain(wanted) in places
        why = say.RAN_IN if has_run else say.NOT_RUN_IN
        yield _Finding(f"environment:{wanted}", has_run, why.fill(environment=wanted))


def _p0(facts: Facts) -> Iterator[_Finding]:
    """Quarantine excuses none of these."""
    if not facts.rules.p0_must_pass:
        return
    rows = [row for row in facts.progress.tests if row.priority == "P0"]
    faults = [(row, why) for row in rows if (why := _fault_of(row, facts.rules))]
    for row, why in faults:
        name = f"{row.id} ({row.title})" if row.title else row.id
        yield _Finding(f"p0:{row.id}", False, say.P0_FAULT.fill(test=name, fault=why), row.tests)
    if rows and not faults:
        links = [f"{row.id}: {', '.join(row.tests) or row.measured}" for row in rows]
        yield _Finding("p0", True, say.P0_PASS.fill(count=len(rows)), links)


def _fault_of(row: PlannedState, rules: GateRules) -> Phrase | None:
    if row.state == "passed":
        return say.ONLY_ON_RETRY if row.is_retried and not rules.allow_retries else None
    if row.state == "missing" and row.environment:
        return say.MISSING_IN.fill(environment=row.environment)
    return say.STATES[row.state].fill(commit=short(row.last_commit or "") or "-")


def _pass_rate(facts: Facts) -> Iterator[_Finding]:
    """A held test counts against it. Skipped and quarantined ones do not count."""
    good, bad = (PASSING, FAILING) if facts.rules.allow_retries else (PASSED, TROUBLED)
    passed, others = len(facts.counted(good)), facts.counted(bad + HELD)
    minimum = facts.rules.min_pass_rate
    if total := passed + len(others):
        rate = pass_percentage(passed, total)
        why = say.PASS_RATE.fill(passed=passed, total=total, figure=_against(rate, minimum))
        names = [f"{test} [{place}]" if place else test for test, place in others]
        yield _Finding("pass-rate", rate >= minimum, why, names)


def _coverage(facts: Facts) -> Iterator[_Finding]:
    if (minimum := facts.rules.min_coverage) is not None:
        percent = lines_of(facts.candidate.coverage).percent
        why = say.COVERAGE.fill(figure=_against(percent, minimum))
        yield _Finding("coverage", percent is not None and percent >= minimum, why)


def _phase(facts: Facts) -> Iterator[_Finding]:
    if not facts.rules.phase:
        return
    phase = phase_named(facts.rules.phase)
    targets = [
        (component, target)
        for component in facts.progress.components
        for target in component.targets
        if plain(target.phase) == plain(phase)
    ]
    if not targets:
        yield _Finding("phase", False, say.NO_SUCH_PHASE.fill(phase=phase))
    for component, target in targets:
        figure = _against(component.percent, target.percent)
        why = say.COMPONENT[component.basis].fill(name=component.name, figure=figure)
        yield _Finding(f"coverage:{component.name}", target.is_met, why)


def _mutation(facts: Facts) -> Iterator[_Finding]:
    if (minimum := facts.rules.min_mutation_score) is not None:
        scores = facts.candidate.mutation
        killed, total = sum(one.killed for one in scores), sum(one.total for one in scores)
        if scores and not total:
            yield _Finding("mutation", True, say.NO_MUTANTS)
            return
        percent = pass_percentage(killed, total) if total else None
        why = say.MUTATION_OF_CHANGES if any(one.is_partial for one in scores) else say.MUTATION
        holds = percent is not None and percent >= minimum
        details = [f"{one.target}: {one.killed}/{one.total}" for one in scores]
        yield _Finding("mutation", holds, why.fill(figure=_against(percent, minimum)), details)


def _budgets(facts: Facts) -> Iterator[_Finding]:
    for name, limit in filter(None, map(read_budget, facts.rules.budgets)):
        measurements = facts.candidate.measurements(name)
        beyond = [one for one in measurements if not limit.is_kept_by(one)]
        if not measurements:
            why = say.BUDGET_UNMEASURED.fill(name=name, limit=limit)
        else:
            shown = (beyond or measurements)[0]
            why = say.BUDGET[limit.is_kept_by(shown)].fill(name=name, value=shown, limit=limit)
        yield _Finding(f"budget:{name}", bool(measurements) and not beyond, why)


def _defects(facts: Facts) -> Iterator[_Finding]:
    if facts.rules.no_critical_defects:
        critical = [defect for defect in facts.open_defects if defect.severity == "critical"]
        for defect in critical:
            why = say.DEFECT_OPEN.fill(number=defect.number, title=defect.title)
            yield _Finding(f"defect:{defect.number}", False, why)
        if not critical:
            yield _Finding("defects", True, say.NO_DEFECT)


def _notes(facts: Facts) -> Iterator[Phrase]:
    candidate = facts.candidate
    failing = dict.fromkeys(test for test, _ in candidate.tests_with(FAILING + HELD))
    retried = dict.fromkeys(test for test, _ in candidate.tests_with(RETRIED))
    excused = [test for test in failing if test in facts.quarantined]
    for note, tests in ((say.QUARANTINED, excused), (say.RETRIED, [*retried])):
        if tests:
            yield note.fill(count=len(tests), tests=", ".join(some_of(tests, most=5)))
    for environment, before in facts.tests_before.items():
        if (now := len(candidate.marks.get(environment, ()))) < _USUAL_SHARE * before:
            place = f" [{environment}]" if environment else ""
            yield say.FEWER_TESTS.fill(tests=now, before=before, place=place)
    if dirty := [str(run.number) for run in candidate.runs if run.is_dirty]:
        yield say.DIRTY.fill(runs=", ".join(some_of(dirty)))


def _against(percent: float | None, minimum: float) -> Phrase:
    """Rounded down, so that 99.99 never reads as 100."""
    if percent is None:
        return say.UNMEASURED.fill(minimum=f"{minimum:g}")
    shown = math.floor(round(percent * 100, 6)) / 100
    return say.AGAINST.fill(percent=f"{shown:g}", minimum=f"{minimum:g}")
