import { defineMessages } from "../i18n";

export const useText = defineMessages({
  skip: ["Skip to the content", "본문으로 건너뛰기"],
  sections: ["Sections", "주요 메뉴"],
  problems: ["Problems", "문제"],
  leaderboard: ["Leaderboard", "순위"],
  submissions: ["Submissions", "제출 기록"],
  assessments: ["Assessments", "평가"],
  competitions: ["Competitions", "대회"],
  projects: ["Projects", "프로젝트"],
  profile: ["Profile", "프로필"],
  admin: ["Admin", "관리"],
  account: ["Account: {name}", "계정: {name}"],
  signIn: ["Sign in", "로그인"],
  signUp: ["Sign up", "가입"],
  toDark: ["Use the dark theme", "어두운 테마로 바꾸기"],
  toLight: ["Use the light theme", "밝은 테마로 바꾸기"],
  unconfined: [
    "No sandbox: tests run with this computer's full rights. Run only code that you trust.",
    "샌드박스 없음: 테스트가 이 컴퓨터의 권한 그대로 실행됩니다. 믿을 수 있는 코드만 실행하세요.",
  ],
  notFound: ["Page not found", "페이지를 찾을 수 없습니다"],
  nothingHere: ["There is nothing at this address.", "이 주소에는 아무것도 없습니다."],
  browse: ["Browse the problems", "문제 둘러보기"],
  crashed: ["This page could not be shown.", "페이지를 표시하지 못했습니다."],
  reloadAdvice: [
    "The app may have been updated. Your drafts are kept.",
    "앱이 업데이트됐을 수 있습니다. 작성 중인 테스트는 그대로 남아 있습니다.",
  ],
  reload: ["Reload", "새로고침"],
});
