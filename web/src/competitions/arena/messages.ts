import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  problems: ["Problems", "문제"],
  problem: ["Problem", "문제"],
  best: ["Best score", "최고 점수"],
  attemptsLeft: ["Attempts left", "남은 제출"],
  trialsLeft: ["Trial runs left", "남은 시험 실행"],
  shared: [
    "Your team shares its attempts. Its best score on each problem counts.",
    "제출 횟수는 팀이 함께 씁니다. 문제마다 가장 높은 점수가 반영됩니다.",
  ],
  noProblems: ["No problems to show.", "볼 수 있는 문제가 없습니다."],
  noProblemsWhy: [
    "Teams that are in this round get them when its window opens.",
    "이 라운드에 오른 팀은 시작 시각부터 문제를 볼 수 있습니다.",
  ],
  shut: ["Not taking attempts", "제출을 받지 않음"],
  attempts: ["Team's attempts", "팀의 제출"],
  noAttempts: ["Your team has made no attempt yet.", "아직 팀의 제출이 없습니다."],
  attempt: ["Attempt {number}", "{number}번째 제출"],
  show: ["Show", "보기"],
  tests: ["Tests", "테스트"],
  report: ["Open its report", "채점 결과 열기"],
  GRADING: ["Grading", "채점 중"],
  ERROR: ["Not graded, and given back", "채점 실패, 횟수 돌려받음"],

  scoreboard: ["Scoreboard", "순위표"],
  noTeams: ["No team is in this round yet.", "아직 이 라운드에 오른 팀이 없습니다."],
  final: ["Final", "확정"],
  frozen: ["The scoreboard is frozen", "순위표가 동결되었습니다"],
  frozenWhy: [
    "Later attempts count, and show once the round has closed. Frozen since",
    "이후의 제출도 반영되며 라운드가 끝나면 공개됩니다. 동결 시각:",
  ],
  freezes: ["Freezes", "동결"],
  thaw: ["Thaw it, for me only", "나만 동결 풀어 보기"],
  hidden: ["{count} {count|attempt|attempts} since the freeze", "동결 뒤 제출 {count}건"],
  yours: ["Your team", "내 팀"],
});
