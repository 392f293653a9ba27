import { defineMessages } from "../i18n";

export const useText = defineMessages({
  leaderboard: ["Leaderboard", "순위"],
  overallLead: [
    "The sum of each person's best scores. Of equals, whoever got there first is ahead.",
    "문제별 최고 점수의 합계입니다. 동점이면 먼저 도달한 사람이 앞섭니다.",
  ],
  problemLead: [
    "Each person's best score. Of equals, whoever got there first is ahead.",
    "각자의 최고 점수입니다. 동점이면 먼저 도달한 사람이 앞섭니다.",
  ],
  rank: ["Rank", "순위"],
  name: ["Name", "이름"],
  points: ["Points", "점수"],
  solved: ["Solved", "해결한 문제"],
  reached: ["Reached", "달성 시각"],
  you: ["You", "나"],
  nobody: [
    "Nobody has a score yet. Be the first.",
    "아직 점수를 낸 사람이 없습니다. 첫 번째가 되어 보세요.",
  ],
  profileLead: [
    "Your best submission to each problem counts here.",
    "문제마다 가장 높은 점수를 받은 제출을 기준으로 합니다.",
  ],
  settings: ["Account settings", "계정 설정"],
  caught: ["Bugs caught", "잡은 버그"],
  submissions: ["Submissions", "제출"],
  skills: ["Bugs caught, by skill", "영역별로 잡은 버그"],
  practise: ["Practise {skill}", "{skill} 연습하기"],
  problem: ["Problem", "문제"],
  problems: ["Problems tried", "도전한 문제"],
  best: ["Best", "최고 점수"],
  blank: [
    "Your skills show here after your first submission.",
    "첫 제출을 하면 영역별 실력이 여기에 나타납니다.",
  ],
  browse: ["Pick a problem", "문제 고르기"],
});
