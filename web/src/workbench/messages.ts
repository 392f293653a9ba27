import { defineMessages, defineMessagesByKind } from "../i18n";

const PHRASES = {
  problem: ["Problem", "문제"],
  description: ["Description", "설명"],
  submissions: ["Submissions", "제출 기록"],
  leaderboard: ["Leaderboard", "순위"],
  bugs: ["{count} {count|bug|bugs} to catch", "잡을 버그 {count}개"],
  best: ["Your best", "최고 점수"],
  tests: ["Your tests", "내 테스트"],
  saved: ["Draft kept in this browser", "이 브라우저에 임시 저장됨"],
  run: ["Run", "실행"],
  submit: ["Submit", "제출"],
  runMeans: [
    "checks that your tests pass on the correct code. It is not scored.",
    "— 올바른 코드에서 테스트가 통과하는지 확인합니다. 채점하지 않습니다.",
  ],
  submitMeans: [
    "runs them on the bugs too. Your best score counts.",
    "— 버그가 있는 코드에도 실행합니다. 최고 점수가 기록됩니다.",
  ],
  useAttempt: ["Use an attempt?", "제출 기회를 쓸까요?"],
  attemptsLeft: [
    "You have {left} left on this problem. Your best one counts.",
    "이 문제의 제출 기회가 {left}회 남았습니다. 최고 점수가 반영됩니다.",
  ],
  result: ["Result", "결과"],
  stale: [
    "You have edited the tests since this result.",
    "이 결과가 나온 뒤에 테스트를 수정했습니다.",
  ],
  next: ["Pick the next problem", "다음 문제 고르기"],
  reset: ["Start over", "처음부터 다시"],
  resetWarning: [
    "Your draft is replaced by the problem's template. Your submissions stay.",
    "작성 중인 테스트가 기본 템플릿으로 바뀝니다. 제출 기록은 그대로 남습니다.",
  ],
  setAside: [
    "Your account has an earlier draft of these tests.",
    "내 계정에 이 문제의 이전 초안이 있습니다.",
  ],
  compare: ["Compare", "비교"],
  whichDraft: ["Which draft do you keep?", "어느 초안을 남길까요?"],
  whichDraftNote: [
    "Lines with − are only in the earlier draft, and lines with + only in the current one.",
    "− 줄은 이전 초안에만, + 줄은 현재 초안에만 있습니다.",
  ],
  keepEarlier: ["Earlier", "이전 초안"],
  keepCurrent: ["Current", "현재 초안"],
  keepBoth: ["Both", "둘 다"],
  cancel: ["Cancel", "취소"],
  join: ["Sign in to run your tests", "테스트를 실행하려면 로그인하세요"],
  joinNote: [
    "Your draft will be here when you come back.",
    "작성 중인 테스트는 돌아왔을 때 그대로 있습니다.",
  ],
  byInvitation: [
    "No account? Ask an admin for an invitation.",
    "계정이 없다면 관리자에게 초대를 요청하세요.",
  ],
  signIn: ["Sign in", "로그인"],
  signUp: ["Create an account", "계정 만들기"],
  signInToSee: ["Sign in to see your submissions.", "로그인하면 제출 기록을 볼 수 있습니다."],
} as const;

export const useText = defineMessages(PHRASES);

export const useTextFor = defineMessagesByKind(PHRASES, {
  tests: ["Your cases", "내 케이스"],
  runMeans: [
    "checks that your cases pass on the sound app. It is not scored.",
    "— 정상 앱에서 케이스가 통과하는지 확인합니다. 채점하지 않습니다.",
  ],
  submitMeans: [
    "runs them on buggy apps too. Your best score counts.",
    "— 버그가 있는 앱에도 실행합니다. 최고 점수가 기록됩니다.",
  ],
  stale: [
    "You have edited the cases since this result.",
    "이 결과가 나온 뒤에 케이스를 수정했습니다.",
  ],
});
