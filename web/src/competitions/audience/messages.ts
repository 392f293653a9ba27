import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  title: ["Audience vote", "관객 투표"],
  needsCode: ["Scan the code on your ticket to vote.", "투표하려면 투표권의 QR 코드를 찍으세요."],
  ticket: ["Audience vote · ticket {number}", "관객 투표 · 투표권 {number}번"],
  open: ["Voting is open", "투표가 진행 중입니다"],
  once: ["You have one vote, and cannot change it.", "한 번만 투표할 수 있고 바꿀 수 없습니다."],
  shut: ["Voting is not open", "지금은 투표 시간이 아닙니다"],
  wait: [
    "Keep this page open. It changes by itself when voting opens.",
    "이 페이지를 열어 두세요. 투표가 시작되면 저절로 바뀝니다.",
  ],
  over: ["The final is over, and so is the voting.", "결선과 투표가 끝났습니다."],
  finalists: ["Finalists", "결선 참가작"],
  onStage: ["On stage", "발표 중"],
  choose: ["Choose a finalist", "참가작을 고르세요"],
  voteFor: ["Vote for {title}", "{title}에 투표"],
  counted: ["Your vote is counted", "투표가 반영되었습니다"],
  thanks: ["Thank you. You can close this page.", "감사합니다. 이 페이지는 닫아도 됩니다."],
});
