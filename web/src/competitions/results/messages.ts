import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  results: ["Results", "결과"],
  notYet: ["No results yet.", "아직 결과가 없습니다."],
  whenPublished: [
    "They are published once the last round has closed.",
    "마지막 라운드가 끝나면 공개됩니다.",
  ],
  private: [
    "Only organisers see this page until the last round has closed.",
    "마지막 라운드가 끝날 때까지는 운영자만 이 페이지를 봅니다.",
  ],
  noWinners: ["No entry was ranked.", "순위가 매겨진 참가작이 없습니다."],
  winners: ["Winners", "수상작"],
  place: ["Rank {rank}", "{rank}위"],
  awards: ["Special awards", "특별상"],
  yours: ["Your team", "내 팀"],
  yourRounds: ["Your entry, round by round", "내 참가작의 라운드별 성적"],
  everyRound: ["Round by round", "라운드별 성적"],
  round: ["Round", "라운드"],
  juryScore: ["Jury's score", "심사 점수"],
  workbook: ["Workbook (XLSX)", "통합 문서 (XLSX)"],
  resultsCsv: ["Results (CSV)", "결과 (CSV)"],
  reviewsCsv: ["Reviews (CSV)", "심사 내역 (CSV)"],
});
