import { defineMessages } from "../../../i18n";

export const useText = defineMessages({
  entries: ["Entries", "참가작"],
  intakeClosed: [
    "The intake has closed, so none can be added.",
    "접수가 끝나 더 추가할 수 없습니다.",
  ],
  none: ["No entries yet", "아직 참가작이 없습니다"],
  noneHint: [
    "Teams enter while the intake is open. You can also add or import entries yourself.",
    "접수가 열리면 팀이 참가합니다. 운영자가 직접 추가하거나 가져올 수도 있습니다.",
  ],
  noMatch: ["No entry matches.", "일치하는 참가작이 없습니다."],
  handIns: ["Hand-in", "제출"],
  standing: ["Standing", "진행"],
  in: ["In", "참가 중"],
  out: ["Out", "탈락"],
  handedIn: ["Handed in", "제출 완료"],
  inGrace: ["In the grace period", "유예 중 제출"],
  late: ["Late", "지각 제출"],
  notHandedIn: ["Not handed in", "미제출"],

  title: ["Title", "제목"],
  team: ["Team", "팀"],
  affiliation: ["Affiliation", "소속"],
  category: ["Category", "부문"],
  summary: ["Summary", "요약"],
  contact: ["Contact", "대표자"],
  email: ["Email", "이메일"],
  wants_mentor: ["Wants a mentor", "멘토 신청"],

  add: ["Add an entry", "참가작 추가"],

  import: ["Import", "가져오기"],
  importTitle: ["Import entries", "참가작 가져오기"],
  importHint: [
    "Each row of a spreadsheet becomes an entry. You see what was read before anything is imported.",
    "스프레드시트의 한 행이 참가작 하나가 됩니다. 가져오기 전에 읽은 내용을 먼저 보여 줍니다.",
  ],
  file: ["Spreadsheet", "스프레드시트"],
  columnsHint: [
    "XLSX or CSV. It needs a column Title or Team, and may have Category, Affiliation, Summary, Contact, Email, Mentor and your questions.",
    "XLSX나 CSV. 제목이나 팀 열이 있어야 하며 부문, 소속, 요약, 대표자, 이메일, 멘토와 접수 질문 열도 읽습니다.",
  ],
  tab: ["Tab", "시트"],
  check: ["Check", "확인"],
  toImport: ["To import", "가져올 행"],
  skipped: ["Skipped", "건너뛴 행"],
  faults: ["Faults", "오류"],
  warnings: ["About the file", "파일 관련 알림"],
  row: ["Row", "행"],
  why: ["Why", "이유"],
  columnsRead: ["Columns read: {names}", "읽은 열: {names}"],
  columnsUnused: ["Not understood, and left out: {names}", "알 수 없어 뺀 열: {names}"],
  hasFaults: [
    "Nothing is imported while there is a fault. Correct the file and choose it again.",
    "오류가 있으면 아무것도 가져오지 않습니다. 파일을 고친 뒤 다시 고르세요.",
  ],
  showEntries: ["Show the {count|entry|entries} to import", "가져올 참가작 보기"],
  handsIn: ["Count them as handed in", "제출한 것으로 처리"],
  handsInHint: [
    "With or without documents. Otherwise each has to be handed in before the intake closes.",
    "서류가 없어도 제출로 봅니다. 끄면 접수가 끝나기 전에 하나씩 제출해야 합니다.",
  ],
  importCount: ["Import {count} {count|entry|entries}", "{count}개 가져오기"],
  imported: [
    "{count} {count|entry was|entries were} imported.",
    "참가작 {count}개를 가져왔습니다.",
  ],
  inviteThem: [
    "Their contacts have no links yet. Make those under People, Teams.",
    "대표자에게는 아직 링크가 없습니다. 구성원의 팀원 탭에서 만드세요.",
  ],
  done: ["Done", "완료"],
});
