import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  next: ["What to do next", "다음 할 일"],
  nothing: ["Nothing to do for now.", "지금은 할 일이 없습니다."],
  nothingNote: [
    "Your next step shows here when its round opens.",
    "라운드가 열리면 다음 할 일이 여기에 나타납니다.",
  ],
  due: ["By", "기한"],
  starts: ["Starts", "시작"],
  taking: ["Entries are open", "참가 신청을 받고 있습니다"],
  takingNote: [
    "Fill in a short form, add your documents and teammates, and hand it in.",
    "신청서를 쓰고 서류와 팀원을 추가한 뒤 제출하세요.",
  ],
  enter: ["Enter the competition", "대회 참가 신청"],
  notTaking: ["This competition is not taking entries now.", "지금은 참가 신청을 받지 않습니다."],
  seeResults: ["See the results", "결과 보기"],
  about: ["About", "대회 소개"],
  categories: ["Categories", "부문"],
  rounds: ["Rounds", "라운드"],
  zone: ["Times are in your zone, {zone}.", "시각은 내 시간대({zone}) 기준입니다."],
  entrants: ["{count} {count|entry|entries}", "참가작 {count}개"],
  advanced: ["{count} advanced", "{count}개 진출"],
});
