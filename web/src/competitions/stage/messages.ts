import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  screen: ["Stage screen", "무대 화면"],
  onStage: ["On stage", "발표 중"],
  next: ["Up next", "다음 순서"],
  presented: ["Presented", "발표 완료"],
  place: ["{place} of {count}", "{count}팀 중 {place}번째"],
  soon: ["We begin shortly", "곧 시작합니다"],
  pause: ["We go on shortly", "잠시 후 이어집니다"],
  allPresented: ["Every finalist has presented", "모든 발표가 끝났습니다"],
  over: ["The final is over. Thank you!", "결선이 끝났습니다. 감사합니다!"],
  timeLeft: ["Time left", "남은 시간"],
  overtime: ["Over time", "시간 초과"],
  juryScoring: ["The jury is scoring", "심사위원 채점 중"],
  votingOpen: ["Voting is open", "관객 투표 진행 중"],
  howToVote: ["Scan the code on your ticket.", "투표권의 QR 코드를 찍으세요."],
  votingShut: ["Audience voting is closed", "지금은 관객 투표 시간이 아닙니다"],
  offline: ["Reconnecting…", "다시 연결하는 중…"],
  fullScreen: ["Full screen", "전체 화면"],
  leave: ["Leave the stage screen", "무대 화면 나가기"],
  order: ["Running order", "발표 순서"],
  noFinalists: ["The finalists are not known yet.", "결선 참가작이 아직 정해지지 않았습니다."],
  yours: ["Your team", "내 팀"],
  minutes: [
    "Each team has {minutes} {minutes|minute|minutes}.",
    "팀마다 {minutes}분 동안 발표합니다.",
  ],
});
