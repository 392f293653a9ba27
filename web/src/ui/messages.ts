import { defineMessages } from "../i18n";

export const useText = defineMessages({
  loading: ["Loading…", "불러오는 중…"],
  retry: ["Try again", "다시 시도"],
  more: ["Show more", "더 보기"],
  close: ["Close", "닫기"],
  cancel: ["Cancel", "취소"],
  copy: ["Copy", "복사"],
  copied: ["Copied", "복사됨"],
  unreachable: [
    "The server does not answer. Check your connection.",
    "서버가 응답하지 않습니다. 연결을 확인하세요.",
  ],
  unexpected: ["Something went wrong.", "문제가 생겼습니다."],
  same: ["No difference.", "차이가 없습니다."],
  unchanged: ["{count} unchanged {count|line|lines}", "바뀌지 않은 {count}줄"],
  leaveEditor: [
    "Escape, then Tab, leaves the editor.",
    "Esc를 누른 뒤 Tab을 누르면 편집기를 벗어납니다.",
  ],
});
