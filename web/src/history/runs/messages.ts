import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  onItsBench: ["Logs and plots", "로그와 그래프"],
  itsGate: ["This commit's gate", "이 커밋의 게이트"],
  remove: ["Remove", "삭제"],
  removeRun: ["Remove run {number}", "{number}번 실행 삭제"],
  removeWarning: [
    "For a run that was sent by mistake. It leaves the history and the gate, and cannot be brought back.",
    "잘못 보낸 실행을 지울 때 쓰세요. 기록과 게이트에서 빠지며 되돌릴 수 없습니다.",
  ],
  outage: [
    "Most of this run, or of one of its parts, failed. That is taken as an outage, and as no evidence about any test.",
    "이 실행이나 그 조각 하나의 대부분이 실패했습니다. 전체 장애로 보고, 개별 테스트를 판단하는 근거로 쓰지 않습니다.",
  ],
  missingParts: [
    "{count|Part|Parts} {missing} of {parts} {count|has|have} not arrived, which blocks the gate.",
    "조각 {parts}개 중 {missing}번이 도착하지 않아 게이트가 차단됩니다.",
  ],
  dirty: ["The tested files differed from the commit.", "테스트한 파일이 커밋과 달랐습니다."],
  causes: ["Failures by cause", "원인별 실패"],
  measurements: ["Measurements", "측정값"],
  mutantsOf: ["Mutants caught in {target}", "{target}에서 잡은 뮤턴트"],
  mutantsOfChanges: [
    "Mutants caught in changed lines of {target}",
    "{target}의 변경된 줄에서 잡은 뮤턴트",
  ],
  runId: ["CI run id", "CI 실행 ID"],
  parts: ["Parts received", "받은 조각"],
  results: ["Results", "결과"],
  anyResult: ["All results", "모든 결과"],
  notAReporter: [
    "A viewer cannot send runs. An owner can change your role.",
    "열람자는 실행을 보낼 수 없습니다. 소유자에게 권한을 요청하세요.",
  ],
  files: ["Report files", "보고서 파일"],
  filesHint: [
    "JUnit XML, and coverage as Cobertura XML or LCOV. Together they make one run.",
    "JUnit XML과 커버리지(Cobertura XML, LCOV). 고른 파일이 모두 실행 하나가 됩니다.",
  ],
  commitHint: [
    "With it, a test that fails and passes on the same code is known to be flaky.",
    "커밋을 적으면 같은 코드에서 결과가 달라지는 불안정한 테스트를 찾아냅니다.",
  ],
  sharded: ["This is one part of a larger run", "여러 조각으로 나뉜 실행의 일부입니다"],
  part: ["Part", "조각 번호"],
  partsInAll: ["Parts in all", "전체 조각 수"],
  badPart: [
    "A part needs its CI run id, and a number no higher than the parts in all.",
    "조각에는 CI 실행 ID가 필요하며, 조각 번호는 전체 조각 수 이하여야 합니다.",
  ],
  send: ["Upload", "올리기"],
  tooLarge: [
    "{name} is over {most} MB even when packed.",
    "{name}은(는) 압축해도 {most} MB를 넘습니다.",
  ],
  recorded: ["Recorded as run {number}", "{number}번 실행으로 기록했습니다"],
  repeat: ["This was sent before, as run {number}", "이미 {number}번 실행으로 기록된 보고서입니다"],
  counts: [
    "{passed} passed, {failed} failed, {errors} {errors|error|errors}, {skipped} skipped.",
    "통과 {passed}, 실패 {failed}, 오류 {errors}, 건너뜀 {skipped}.",
  ],
  open: ["Open the run", "실행 열기"],
});
