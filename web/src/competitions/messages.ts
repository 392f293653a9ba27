import { defineMessages } from "../i18n";

export const useText = defineMessages({
  lead: [
    "Juried contests and testing championships.",
    "심사위원이 평가하는 공모전과 테스트 경진대회입니다.",
  ],
  create: ["New competition", "새 대회"],
  show: ["Show", "보기"],
  all: ["All", "전체"],
  mine: ["Mine", "내 대회"],
  none: ["No competition yet.", "아직 대회가 없습니다."],
  noneMine: ["You have no part in any competition.", "참여 중인 대회가 없습니다."],
  noneAdvice: [
    "Enter one from “All” while it takes entries. Judges and mentors join by an invitation.",
    "접수 중인 대회는 “전체”에서 참가할 수 있습니다. 심사위원과 멘토는 초대를 받아 참여합니다.",
  ],
  takingEntries: ["Taking entries", "접수 중"],
  nowIn: ["Now: {round}", "현재: {round}"],

  sections: ["Sections of the competition", "대회 메뉴"],
  overview: ["Overview", "개요"],
  myEntry: ["My entry", "내 참가작"],
  myTerms: ["My terms", "내 심사 조건"],
  entries: ["Entries", "참가작"],
  people: ["People", "구성원"],
  awards: ["Awards", "특별상"],
  results: ["Results", "결과"],
  settings: ["Settings", "설정"],
  notOpen: ["This round has not opened.", "아직 열리지 않은 라운드입니다."],
  noPart: ["There is nothing for you to do in this round.", "이 라운드에서는 할 일이 없습니다."],
  onboardFirst: ["First confirm that you will judge.", "먼저 심사 참여를 확인하세요."],
  view: ["View", "보기"],
  asOrganiser: ["As organiser", "운영자로 보기"],
  asJudge: ["As judge", "심사위원으로 보기"],
  asMentor: ["As mentor", "멘토로 보기"],
});
