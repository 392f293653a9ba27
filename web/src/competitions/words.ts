import { defineMessages } from "../i18n";

/** What the API's values are called. A key is the value itself. */
export const useWords = defineMessages({
  competitions: ["Competitions", "대회"],

  intake: ["Intake", "접수"],
  filtering: ["Filtering", "자격 심사"],
  evaluation: ["Evaluation", "심사"],
  submission: ["Submission", "서류 제출"],
  mentoring: ["Mentoring", "멘토링"],
  live_final: ["Live final", "현장 결선"],
  deliberation: ["Deliberation", "최종 심의"],
  arena: ["Arena", "아레나"],

  planned: ["Planned", "예정"],
  open: ["Open", "진행 중"],
  closed: ["Closed", "종료"],
  running: ["Running", "진행 중"],
  finished: ["Finished", "종료"],

  organiser: ["Organiser", "운영자"],
  judge: ["Judge", "심사위원"],
  mentor: ["Mentor", "멘토"],
  team: ["Team", "팀"],

  invited: ["Invited", "초대됨"],
  onboarding: ["Onboarding", "참여 확인 중"],
  active: ["Active", "참여 중"],
  removed: ["Removed", "제외됨"],

  late: ["Late", "지각 제출"],
  withdrawn: ["Withdrawn", "철회됨"],
  entry: ["Entry", "참가작"],
  category: ["Category", "부문"],
  rank: ["Rank", "순위"],
  score: ["Score", "점수"],
  reason: ["Reason", "사유"],
  forTheLog: ["It goes in the audit log.", "감사 로그에 남습니다."],
  erased: ["Deleted account", "삭제된 계정"],
  save: ["Save", "저장"],
});
