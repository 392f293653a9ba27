import { defineMessages } from "../i18n";

export const useText = defineMessages({
  projects: ["Projects", "프로젝트"],
  lead: [
    "Send results from any CI, run a spreadsheet of cases, or test boards. See what is broken or flaky, and whether you can release.",
    "CI 결과를 보내거나 스프레드시트의 케이스와 보드 테스트를 실행하세요. 무엇이 고장 났고 무엇이 불안정한지, 릴리스해도 되는지 알려 줍니다.",
  ],
  sections: ["Project sections", "프로젝트 메뉴"],
  new: ["New project", "새 프로젝트"],
  create: ["Create", "만들기"],
  none: ["You are in no project yet", "아직 참여한 프로젝트가 없습니다"],
  noneAdvice: [
    "Make one, or ask a project's owner to add you.",
    "새로 만들거나, 프로젝트 소유자에게 추가를 요청하세요.",
  ],
  name: ["Name", "이름"],
  nameHint: [
    "Letters, digits, dots, hyphens and underscores. It cannot be changed.",
    "글자, 숫자, 점, 하이픈, 밑줄을 쓸 수 있습니다. 나중에 바꿀 수 없습니다.",
  ],
  yourRole: ["Your role", "내 역할"],
  created: ["Created", "만든 시각"],
  viewer: ["Viewer", "열람자"],
  reporter: ["Reporter", "보고자"],
  tester: ["Tester", "테스터"],
  owner: ["Owner", "소유자"],
});
