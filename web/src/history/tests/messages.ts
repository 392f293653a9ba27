import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  tests: ["Tests", "테스트"],
  grid: ["Tests by runs", "실행별 테스트 결과"],
  gridLead: [
    "The newest run is on the left. Tests that fail now come first, then those that failed most.",
    "왼쪽이 최신 실행입니다. 지금 실패하는 테스트가 먼저, 그다음은 많이 실패한 순입니다.",
  ],
  latest: ["Latest {count} runs", "최근 실행 {count}개"],
  shown: ["{shown} of {count} {count|test|tests}", "테스트 {count}개 중 {shown}개"],
  evidence: ["What its history says", "기록이 말해 주는 것"],
  noFinding: [
    "Nothing shows it to be flaky, or broken on the main branch.",
    "불안정하거나 주 브랜치에서 고장 났다는 근거가 없습니다.",
  ],
  rateHint: ["Of first tries, outside outages.", "전체 장애를 뺀 첫 시도 기준입니다."],
  changes: ["Changes of result", "결과가 바뀐 횟수"],
  lastFailure: ["Last failure", "마지막 실패"],
  failsIn: ["Failing in", "실패 중인 환경"],
  overTime: ["Results over time", "시간에 따른 결과"],
  timelineHint: [
    "The newest first. Choose one to read it below.",
    "최신순입니다. 하나를 고르면 아래에 자세히 나옵니다.",
  ],
  resultIn: ["Result in run {number}", "{number}번 실행의 결과"],
  noResult: [
    "The recent history has no result of this test in that run",
    "최근 기록에는 그 실행에서 이 테스트의 결과가 없습니다",
  ],
  failedTries: ["Failed tries", "실패한 시도"],
  inOutage: [
    "This run was an outage, so it says nothing about the test.",
    "전체 장애가 난 실행이므로 이 테스트를 판단하는 근거가 되지 않습니다.",
  ],
});
