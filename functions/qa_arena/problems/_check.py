"""Proves that a problem is fair."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ..backends import Shard
from ..judge import BadInput, Result, Suite, compile_module
from ..language import Language, Phrase
from ._browsing import grade_in_browser
from ._problem import MAX_WEB_BUGS, Problem
from ._surface import surface_differences

if TYPE_CHECKING:
    from ..judge import Judge

_NO_DESCRIPTION = Phrase("{file} is empty.", "{file} 파일이 비어 있습니다.")
_NO_BUGS = Phrase("The problem has no bugs.", "문제에 버그가 없습니다.")
_GOLDEN = Phrase("The golden code", "정답 코드")
_BUG = Phrase("The bug {id}", "버그 {id}")
_NO_IMPORT = Phrase(
    "The golden code does not import. {why}", "정답 코드를 임포트할 수 없습니다. {why}"
)
_NO_REFERENCE = Phrase(
    "There is no reference suite to show that each bug can be caught.",
    "모든 버그를 잡을 수 있음을 보여 줄 기준 테스트가 없습니다.",
)
_TOO_MANY_BUGS = Phrase(
    f"A web problem has {MAX_WEB_BUGS} bugs at most.",
    f"웹 문제의 버그는 {MAX_WEB_BUGS}개까지입니다.",
)
_HELD = Phrase("{sheet} has a held case, {id}. {why}", "{sheet}의 {id} 케이스가 보류됩니다. {why}")
_REFERENCE = Phrase("The reference suite", "기준 테스트")
_TEMPLATE = Phrase("The template", "템플릿")
_REFERENCE_FAILS = Phrase("The reference suite scores 0. {why}", "기준 테스트가 0점입니다. {why}")
_MISSED = Phrase(
    "The reference suite misses the bug {id} ({why}).",
    "기준 테스트가 버그 {id}을(를) 놓칩니다 ({why}).",
)
_WHY_MISSED = {
    "not_reached": Phrase("not reached", "실행되지 않음"),
    "not_triggered": Phrase("not triggered", "드러나지 않음"),
    "not_asserted": Phrase("not asserted", "검증되지 않음"),
}
_FLAKY = Phrase(
    "The reference suite has a flaky test: {test}.",
    "기준 테스트에 불안정한 테스트가 있습니다: {test}.",
)
_TEMPLATE_WINS = Phrase("The template already scores 100.", "템플릿이 이미 100점입니다.")
_TEMPLATE_FAILS = Phrase(
    "The template does not pass on the golden code. {why}",
    "템플릿이 정답 코드에서 통과하지 못합니다. {why}",
)
_NO_CHANGE = Phrase("The bug {id} changes nothing.", "버그 {id}은(는) 정답 코드와 같습니다.")
_TWINS = Phrase(
    "The bugs {twin} and {id} are the same code.", "버그 {twin}, {id}의 코드가 같습니다."
)
_BREAKS_IMPORT = Phrase(
    "The bug {id} does not import, so any suite would catch it.",
    "버그 {id}은(는) 임포트되지 않아 어떤 테스트로도 잡힙니다.",
)
_ALSO_CORRECT = Phrase("The correct implementation {number}", "다른 정답 구현 {number}")
_NOT_CORRECT = Phrase(
    "The reference suite fails on the correct implementation {number}. {why}",
    "기준 테스트가 다른 정답 구현 {number}에서 실패합니다. {why}",
)
_STRANGE_SKILL = Phrase(
    "The bug {id} has the skill {skill}, which is not in skills.",
    "버그 {id}의 기술 {skill}이(가) skills에 없습니다.",
)
_UNEXPLAINED = Phrase(
    "The bug {id} lacks a description or a hint.", "버그 {id}에 설명이나 힌트가 없습니다."
)
_TOO_DEEP = Phrase(
    "The bug {id} is nested too deeply to be compared with the golden code.",
    "버그 {id}은(는) 중첩이 너무 깊어 정답 코드와 비교할 수 없습니다.",
)
_SHOWS = Phrase(
    "The bug {id} shows without a test: it {difference}.",
    "버그 {id}은(는) 테스트 없이도 드러납니다: {difference}.",
)


@dataclass(frozen=True)
class Check:
    slug: str
    reference_score: int
    template_score: int
    faults: list[str]
    error: str | None = None  # the judge could not run, so nothing is proved

    @property
    def is_fair(self) -> bool:
        return not self.faults and self.error is None


def check_problem(problem: Problem, judge: "Judge", language: Language = Language.EN) -> Check:
    """Raises `BadInput` where the golden code or a bug is not Python."""
    if problem.is_web:
        reference, template, *others = map(grade_in_browser, web_shards(problem, language))
    else:
        reference, template, *others = _graded_by(judge, problem)
    if errors := [
        result.message for result in (reference, template, *others) if result.status == "ERROR"
    ]:
        return Check(problem.slug, 0, 0, [], errors[0])
    faults = [*_of_reference(reference), *_of_template(problem, template)]
    faults += [*_of_held(_REFERENCE, reference), *_of_held(_TEMPLATE, template)]
    faults += [*_of_bugs(problem), *_of_imports(reference), *_of_surfaces(problem)]
    faults += [*syntax_faults(problem), *_of_wording(problem), *_of_others(others)]
    said = [fault.say(language) for fault in faults]
    return Check(problem.slug, reference.score, template.score, said)


def _graded_by(judge: "Judge", problem: Problem) -> Iterator[Result]:
    target, bugs = problem.target(), problem.judge_bugs()
    suite = Suite.from_source(problem.reference, "reference.py")
    yield judge.grade(suite, target, bugs)
    yield judge.grade(Suite.from_source(problem.template, "template.py"), target, bugs)
    for code in problem.also_correct:
        yield judge.grade(suite, replace(target, source=code), [])


def web_shards(problem: Problem, language: Language = Language.EN) -> list[Shard]:
    """The reference suite's, the template's, and one for each other correct page."""
    reference, *others = problem.shards(problem.reference, problem.judge_bugs(), language)
    return [reference, reference._replace(suite=problem.template), *others]


def syntax_faults(problem: Problem) -> list[Phrase]:
    """These keep the judge from starting at all."""
    faults = [] if problem.bugs else [_NO_BUGS]
    if problem.is_web:  # nothing but a reference suite shows that the page works at all
        faults += [] if problem.reference.strip() else [_NO_REFERENCE]
        return faults + ([_TOO_MANY_BUGS] if len(problem.bugs) > MAX_WEB_BUGS else [])
    modules = {_GOLDEN: problem.golden}
    modules |= {_BUG.fill(id=bug.id): bug.code for bug in problem.bugs}
    others = enumerate(problem.also_correct, start=1)
    modules |= {_ALSO_CORRECT.fill(number=number): code for number, code in others}
    for name, source in modules.items():
        try:
            compile_module(source, name.en)
        except BadInput as error:
            faults.append(Phrase(f"{error}.", f"{name.ko}{str(error).removeprefix(name.en)}."))
    return faults


def review(
    problem: Problem, reference: Result, template: Result, *others: Result
) -> tuple[list[Phrase], list[Phrase]]:
    """For a server: the faults that would make scores wrong, and warnings of all else."""
    faults = [*_of_bugs(problem), *_of_imports(reference), *_of_others(others)]
    warnings = [*_of_template(problem, template), *_of_surfaces(problem)]
    warnings += [*_of_held(_REFERENCE, reference), *_of_held(_TEMPLATE, template)]
    if problem.reference.strip():
        return [*_of_reference(reference), *faults], warnings
    if reference.status == "FAILURE":
        faults.append(_NO_IMPORT.fill(why=reference.message))
    return faults, [_NO_REFERENCE, *warnings]


def _of_reference(result: Result) -> Iterator[Phrase]:
    if result.status == "FAILURE":
        yield _REFERENCE_FAILS.fill(why=result.message)
    for mutant in result.mutants:
        if mutant.outcome == "survived":
            yield _MISSED.fill(id=mutant.id, why=_WHY_MISSED[str(mutant.reason)])
    for test in result.flaky:
        yield _FLAKY.fill(test=test)


def _of_held(sheet: Phrase, result: Result) -> Iterator[Phrase]:
    for test in result.tests:
        if test.outcome == "held":
            yield _HELD.fill(sheet=sheet, id=test.id, why=test.message)


def _of_template(problem: Problem, result: Result) -> Iterator[Phrase]:
    is_only_a_header = problem.is_web and "\n" not in problem.template.strip()
    if result.score == 100:
        yield _TEMPLATE_WINS
    elif result.status == "FAILURE" and result.cause != "nothing_tested" and not is_only_a_header:
        yield _TEMPLATE_FAILS.fill(why=result.message)


def _of_bugs(problem: Problem) -> Iterator[Phrase]:
    first_with: dict[str, str] = {}
    for bug in problem.bugs:
        if bug.code == problem.golden:
            yield _NO_CHANGE.fill(id=bug.id)
        elif (twin := first_with.setdefault(bug.code, bug.id)) != bug.id:
            yield _TWINS.fill(twin=twin, id=bug.id)


def _of_surfaces(problem: Problem) -> Iterator[Phrase]:
    for bug in () if problem.is_web else problem.bugs:
        try:
            for difference in surface_differences(problem.golden, bug.code):
                yield _SHOWS.fill(id=bug.id, difference=difference)
        except RecursionError:
            yield _TOO_DEEP.fill(id=bug.id)


def _of_others(results: Sequence[Result]) -> Iterator[Phrase]:
    for number, result in enumerate(results, start=1):
        if result.status == "FAILURE":
            yield _NOT_CORRECT.fill(number=number, why=result.message)


def _of_imports(result: Result) -> Iterator[Phrase]:
    for mutant in result.mutants:
        if mutant.witness and mutant.killed_by and mutant.witness.call == "import target":
            yield _BREAKS_IMPORT.fill(id=mutant.id)


def _of_wording(problem: Problem) -> Iterator[Phrase]:
    for code, text in problem.description._asdict().items():
        if not text.strip():
            yield _NO_DESCRIPTION.fill(file=f"description.{code}.md")
    for bug in problem.bugs:
        if bug.skill not in problem.skills:
            yield _STRANGE_SKILL.fill(id=bug.id, skill=bug.skill)
        if not all(text.strip() for text in (*bug.description, *bug.hint)):
            yield _UNEXPLAINED.fill(id=bug.id)
