import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  title: ["Flaky and broken tests", "불안정하거나 고장 난 테스트"],
  findings: ["Findings", "진단"],
  quarantineList: ["Quarantine", "격리 목록"],
  all: ["All", "전체"],
  nothing: [
    "Nothing is flaky or broken in the last {runs} {runs|run|runs}",
    "최근 실행 {runs}개에 불안정하거나 고장 난 테스트가 없습니다",
  ],
  ranked: ["By time lost in the last {runs} {runs|run|runs}", "최근 실행 {runs}개의 손실 시간순"],
  sharedCauses: ["Causes that tests share", "여러 테스트의 공통 원인"],
  noQuarantine: ["No test is in quarantine", "격리된 테스트가 없습니다"],
  quarantineMeans: [
    "A test in quarantine still runs and shows, but does not count against the gate's pass rate. A P0 test still blocks.",
    "격리된 테스트도 계속 실행되고 표시되지만 게이트의 통과율에는 들어가지 않습니다. P0 테스트는 격리해도 게이트를 차단합니다.",
  ],
  quarantine: ["Quarantine", "격리"],
  quarantineNamed: ["Quarantine {name}", "{name} 격리"],
  change: ["Change quarantine", "격리 변경"],
  changeNamed: ["Change quarantine of {name}", "{name} 격리 변경"],
  release: ["End quarantine", "격리 해제"],
  releaseNamed: ["End quarantine of {name}", "{name} 격리 해제"],
  releaseMeans: [
    "Its failures will count against the gate again.",
    "이 테스트의 실패가 다시 게이트에 반영됩니다.",
  ],
  owner: ["Owner", "담당"],
  ownerHint: ["Who is to mend it.", "고칠 사람이나 팀."],
  until: ["Quarantined until", "격리 종료일"],
  untilHint: ["Its last day, in UTC.", "마지막 날(UTC 기준)."],
  ended: ["Ended", "종료됨"],
});
