import { defineMessages } from "../i18n";

export const useText = defineMessages({
  loading: ["Loading…", "불러오는 중…"],
  retry: ["Try again", "다시 시도"],
  more: ["Show more", "더 보기"],
  close: ["Close", "닫기"],
  cancel: ["Cancel", "취소"],
  reason: ["Reason", "사유"],
  reasonHint: ["It stays in the audit log for good.", "감사 로그에 영구히 남습니다."],
  optionalReason: ["Reason (optional)", "사유 (선택)"],
  copy: ["Copy", "복사"],
  copied: ["Copied", "복사됨"],
  unreachable: [
    "The server does not answer. Check your connection.",
    "서버가 응답하지 않습니다. 연결을 확인하세요.",
  ],
  unexpected: ["Something went wrong.", "문제가 생겼습니다."],
  same: ["No difference.", "차이가 없습니다."],
  unchanged: ["{count} unchanged {count|line|lines}", "바뀌지 않은 {count}줄"],
  traceViewer: ["Trace", "트레이스"],
  downloadTrace: ["Download the trace", "트레이스 내려받기"],
  openTraceWith: ["On your own computer, this opens it:", "내 컴퓨터에서는 이 명령으로 엽니다:"],
  traceNeedsHttps: [
    "Browsers show a trace only over HTTPS or on localhost, and this page is on neither.",
    "브라우저는 HTTPS나 localhost에서만 트레이스를 보여 주는데, 이 페이지는 둘 다 아닙니다.",
  ],
  noTraceViewer: [
    "This server has no trace viewer. Its operator needs the sheets extra and, behind a proxy, QA_ARENA_TRACE_URL.",
    "이 서버에는 트레이스 뷰어가 없습니다. 운영자가 sheets 추가 패키지를 설치하고, 프록시 뒤에서는 QA_ARENA_TRACE_URL을 설정해야 합니다.",
  ],
  traceViewerIsLate: [
    "The trace viewer at {origin} has not started. Reload the page, and check that your browser can reach it and lets it store data.",
    "{origin}의 트레이스 뷰어가 시작되지 않았습니다. 페이지를 새로 고치고, 브라우저가 이 주소에 접속해 데이터를 저장할 수 있는지 확인하세요.",
  ],
  leaveEditor: [
    "Escape, then Tab, leaves the editor.",
    "Esc를 누른 뒤 Tab을 누르면 편집기를 벗어납니다.",
  ],
});
