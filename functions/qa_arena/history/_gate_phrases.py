"""A gate's reasons, in words."""

from ..language import Phrase

NO_RUNS = Phrase("There is no run for the commit {commit}.", "{commit} 커밋의 실행이 없습니다.")
NO_RUNS_AT_ALL = Phrase("The project has no run yet.", "이 프로젝트에는 아직 실행이 없습니다.")
NOTHING_RAN = Phrase(
    "No test ran, other than skipped, held or quarantined ones.",
    "건너뛰거나 보류·격리된 것 말고는 실행된 테스트가 없습니다.",
)
PART_MISSING = Phrase(
    "Run {run} is missing part {missing} of {parts}.",
    "{run}번 실행의 조각 {parts}개 중 {missing}번이 빠졌습니다.",
)
RAN_IN = Phrase("Tests ran in {environment}.", "{environment}에서 테스트가 실행됐습니다.")
NOT_RUN_IN = Phrase("No test ran in {environment}.", "{environment}에서 실행된 테스트가 없습니다.")

P0_PASS = Phrase("Every P0 test passes: {count}.", "P0 테스트 {count}개가 모두 통과했습니다.")
P0_FAULT = Phrase("The P0 test {test} {fault}.", "P0 테스트 {test}: {fault}.")
ONLY_ON_RETRY = Phrase("passed only on a retry", "재시도에서만 통과했습니다")
MISSING_IN = Phrase("is missing in {environment}", "{environment}의 결과가 없습니다")
STATES = {
    "failed": Phrase("failed", "실패했습니다"),
    "held": Phrase("is held for review", "검토 보류 중입니다"),
    "skipped": Phrase("was skipped", "건너뛰었습니다"),
    "missing": Phrase("is missing", "결과가 없습니다"),
    "other_commit": Phrase(
        "ran only on another commit, {commit}", "다른 커밋({commit})의 결과만 있습니다"
    ),
}

AGAINST = Phrase("{percent}% (minimum {minimum}%)", "{percent}% (최소 {minimum}%)")
UNMEASURED = Phrase("not measured (minimum {minimum}%)", "측정되지 않음 (최소 {minimum}%)")
PASS_RATE = Phrase(
    "Pass rate: {figure}, {passed} of {total}.", "통과율: {figure}, {total}개 중 {passed}개."
)
COVERAGE = Phrase("Line coverage: {figure}.", "줄 커버리지: {figure}.")
COMPONENT = {
    "lines": Phrase("Line coverage of {name}: {figure}.", "{name}의 줄 커버리지: {figure}."),
    "plan": Phrase(
        "Planned tests of {name} that pass: {figure}.", "{name}의 계획 대비 통과율: {figure}."
    ),
}
NO_SUCH_PHASE = Phrase(
    "The matrix has no target for the phase {phase}.", "매트릭스에 {phase} 단계의 목표가 없습니다."
)
MUTATION = Phrase("Mutants caught: {figure}.", "잡은 뮤턴트: {figure}.")
MUTATION_OF_CHANGES = Phrase(
    "Mutants caught, in changed lines: {figure}.", "변경된 줄에서 잡은 뮤턴트: {figure}."
)
NO_MUTANTS = Phrase("The changed lines have no mutants.", "변경된 줄에 뮤턴트가 없습니다.")
BUDGET_UNMEASURED = Phrase(
    "{name} was not measured (budget {limit}).", "{name}이(가) 측정되지 않았습니다 (기준 {limit})."
)
BUDGET = {
    True: Phrase("{name} is {value} (budget {limit}).", "{name}: {value} (기준 {limit})."),
    False: Phrase(
        "{name} is {value}, outside its budget of {limit}.",
        "{name}: {value}, 기준({limit})을 벗어났습니다.",
    ),
    None: Phrase(
        "{name} is {value}, in another unit than its budget of {limit}.",
        "{name}: {value}, 기준({limit})과 단위가 다릅니다.",
    ),
}
NO_DEFECT = Phrase("No critical defect is open.", "열려 있는 치명적 결함이 없습니다.")
DEFECT_OPEN = Phrase(
    "The critical defect {number} is open: {title}",
    "치명적 결함 {number}번이 열려 있습니다: {title}",
)

QUARANTINED = Phrase(
    "Failing in quarantine ({count}): {tests}", "격리된 채 실패 중 ({count}개): {tests}"
)
RETRIED = Phrase(
    "Passed only on a retry ({count}): {tests}", "재시도에서만 통과 ({count}개): {tests}"
)
FEWER_TESTS = Phrase(
    "Tests reported{place}: {tests}, down from {before}. Did a run stop early?",
    "보고된 테스트{place}: {before}개에서 {tests}개로 줄었습니다. 실행이 중간에 멈췄나요?",
)
DIRTY = Phrase(
    "Files differed from the commit in run {runs}.", "{runs}번 실행은 파일이 커밋과 달랐습니다."
)

PASSES = Phrase("The gate passes", "게이트 통과")
BLOCKS = Phrase("The gate blocks", "게이트 차단")
STATUSES = {
    "passed": Phrase("passed", "통과"),
    "blocked": Phrase("blocked", "차단"),
    "waived": Phrase("waived", "면제"),
}
HEADS = (Phrase("Result", "결과"), Phrase("Check", "검사"), Phrase("Reason", "사유"))
WAIVED_FOR = Phrase("Waived: {reason}", "면제 사유: {reason}")
