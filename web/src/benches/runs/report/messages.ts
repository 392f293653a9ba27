import { defineMessages } from "../../../i18n";

export const useText = defineMessages({
  more: ["Show more ({count} left)", "더 보기 ({count}개 남음)"],

  tests: ["Tests", "테스트"],
  anyResult: ["All results", "모든 결과"],
  plannedAs: ["Planned as", "계획 ID"],
  notRun: ["Not run", "실행 안 됨"],
  log: ["What the device said", "장치 로그"],
  noLog: ["The device said nothing in this test.", "이 테스트에는 장치 로그가 없습니다."],
  downloadLog: ["Download the log", "로그 내려받기"],

  measurements: ["Measurements", "측정값"],
  seriesSummary: [
    "{name}: {count} readings between {low} and {high}, first {first} and last {last}",
    "{name}: {count}회 측정, {low}~{high}, 처음 {first}, 마지막 {last}",
  ],
  readingAt: ["at {time}", "{time} 시점"],
  acrossRuns: ["Across runs", "실행별 추이"],
  acrossMeans: [
    "Each figure's median in the latest runs of {suite} on {place}.",
    "{place}에서 최근에 실행한 {suite}의 측정값별 중앙값입니다.",
  ],
  trendSummary: [
    "{name} in {count} {count|run|runs}: between {low} and {high}, and last {last}",
    "{name}: 실행 {count}회, {low}~{high}, 최근 {last}",
  ],
  earlier: ["Earlier run", "이전 실행"],
  later: ["Later run", "다음 실행"],
  thisRun: ["This run", "이 실행"],
  didNotPass: ["The run did not pass", "통과하지 못한 실행"],

  scenario: ["Scenario", "시나리오"],
  scenarioNamed: ["Scenario: {title}", "시나리오: {title}"],
  coverage: [
    "{confirmed} of {count} {count|transition|transitions} confirmed.",
    "전이 {count}개 중 {confirmed}개를 확인했습니다.",
  ],
  mismatches: [
    "The device went astray in {count} {count|move|moves}.",
    "장치가 {count}번 예상과 다르게 움직였습니다.",
  ],
  graphOf: [
    "The graph of {title}. The lists that follow say the same.",
    "{title}의 그래프입니다. 이어지는 목록에 같은 내용이 있습니다.",
  ],
  notDrawn: [
    "This scenario is too large or too tangled to draw.",
    "너무 크거나 복잡해서 그릴 수 없는 시나리오입니다.",
  ],
  path: ["Path", "경로"],
  everyPath: ["All paths", "모든 경로"],
  pathNumber: ["Path {number}", "경로 {number}"],
  pathAstray: ["Path {number} (went astray)", "경로 {number} (불일치)"],
  noPaths: ["The device was taken along no path.", "장치에서 따라간 경로가 없습니다."],
  entry: ["First step", "첫 단계"],
  walked: ["Walked", "지나감"],
  unwalked: ["Not walked", "지나가지 않음"],
  missed: ["Expected", "예상한 전이"],
  astray: ["Taken instead", "실제로 간 곳"],
  instead: ["The device gave {reached} instead.", "장치의 결과는 {reached}입니다."],
});
