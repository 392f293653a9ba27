import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  yourTeams: ["Your teams", "담당 팀"],
  noTeams: ["No team is paired with you.", "배정된 팀이 없습니다."],
  noTeamsNote: [
    "They show here once an organiser pairs you.",
    "운영자가 배정하면 여기에 나타납니다.",
  ],
  noMentor: ["Your team has no mentor.", "우리 팀에는 멘토가 없습니다."],
  noMentorNote: [
    "If an organiser gives you one, you meet them here.",
    "운영자가 멘토를 배정하면 여기에서 만날 수 있습니다.",
  ],
  lead: ["{team}, with {mentor} as mentor", "{team} · 멘토 {mentor}"],
  entry: ["Entry and documents", "참가작과 서류"],
  closed: [
    "This round has closed, so its workspace is read-only.",
    "라운드가 끝나 작업 공간은 볼 수만 있습니다.",
  ],
  messages: ["Messages", "메시지"],
  noMessages: ["No messages yet. Say hello.", "아직 메시지가 없습니다. 인사를 건네 보세요."],
  message: ["Message", "메시지"],
  send: ["Send", "보내기"],
  files: ["Files", "파일"],
  noFiles: ["No files yet.", "아직 파일이 없습니다."],
  noFilesNote: [
    "Share a draft, up to {most} MB, for comments.",
    "초안을 올려 의견을 나누세요. 최대 {most} MB.",
  ],
  share: ["Share a file", "파일 올리기"],
  comment: ["Comment", "댓글"],
  commentOn: ["Comment on {name}", "{name}에 댓글 달기"],
  reply: ["Reply", "답글"],
  replyTo: ["Reply to {name}", "{name} 님에게 답글 달기"],
  cancel: ["Cancel", "취소"],
  promote: ["Make official", "공식 서류로 제출"],
  promoteTitle: ["Make official: {name}", "공식 서류로 제출: {name}"],
  promoteNote: [
    "Judges will read this file. What is in the slot now is kept as an earlier version.",
    "심사위원이 이 파일을 읽게 됩니다. 지금 있는 서류는 이전 버전으로 남습니다.",
  ],
  slot: ["As the document", "제출할 서류"],
  promoted: ["Submitted as {slot}", "제출됨: {slot}"],
});
