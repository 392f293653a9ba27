import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  noSuchBench: ["The project has no such bench", "이 프로젝트에 없는 벤치입니다"],
  noSuchDevice: ["The bench has no such device", "이 벤치에 없는 장치입니다"],
  allBenches: ["All benches", "벤치 목록"],
  offline: [
    "The bench is offline. The output goes on when it is back.",
    "벤치가 오프라인입니다. 다시 연결되면 출력이 이어집니다.",
  ],
  benchSilent: [
    "The bench does not answer. Still trying…",
    "벤치가 응답하지 않습니다. 계속 시도하는 중…",
  ],
  noConsole: [
    "The bench's owner has not allowed the console, so its serial output is hidden, except for crashes.",
    "벤치 소유자가 콘솔을 허용하지 않아, 시리얼 출력은 비정상 종료만 표시됩니다.",
  ],

  output: ["Output", "출력"],
  noOutput: ["No output yet", "아직 출력이 없습니다"],
  download: ["Download the log", "로그 내려받기"],
  follow: ["To the latest", "최신 출력으로"],
  gap: ["Output may be missing here", "이 사이의 출력이 빠졌을 수 있습니다"],
  dropped: ["Only the last {count} lines are kept", "최근 {count}줄만 보관합니다"],
  sent: ["Sent", "보낸 명령"],
  event: ["WebSocket message", "WebSocket 메시지"],
  bench: ["From the bench", "벤치 메시지"],
  panic: ["Panic", "패닉"],
  watchdog: ["Watchdog", "워치독"],
  brownout: ["Brown-out", "전압 강하"],
  reboot: ["Unexpected restart", "예기치 않은 재시작"],

  take: ["Take the device", "장치 사용"],
  joinQueue: ["Join the queue", "대기열에 참여"],
  leaveQueue: ["Leave the queue", "대기 취소"],
  release: ["Release the device", "장치 반납"],
  yours: ["Yours, until you leave this page", "이 페이지를 벗어나면 자동으로 반납됩니다"],
  place: [
    "You are number {place} in the queue. Keep this page open.",
    "대기 순서는 {place}번째입니다. 이 페이지를 열어 두세요.",
  ],
  idle: [
    "The device was released after {minutes} idle minutes.",
    "{minutes}분 동안 사용하지 않아 장치를 반납했습니다.",
  ],
  ended: [
    "Your lease is over: it was ended, or could not be renewed.",
    "임대가 끝났습니다. 누군가 종료했거나 제때 갱신하지 못했습니다.",
  ],
  tooLong: [
    "The device did not come free in an hour.",
    "한 시간을 기다렸지만 차례가 오지 않았습니다.",
  ],
  takeToSend: [
    "You are watching. Take the device to send it anything.",
    "지금은 출력만 보고 있습니다. 명령을 보내려면 ‘장치 사용’을 누르세요.",
  ],
  watchOnly: [
    "You are watching. Testers and owners can also send commands.",
    "출력만 볼 수 있습니다. 명령은 테스터와 소유자가 보낼 수 있습니다.",
  ],
  nothingAllowed: [
    "The bench's owner allows nothing to be sent to this device.",
    "벤치 소유자가 이 장치에 명령을 보내는 것을 허용하지 않았습니다.",
  ],

  command: ["Command", "명령"],
  commandHint: ["Command (↑ for earlier ones)", "명령 (↑ 이전 명령)"],
  itsCommands: ["Its profile's commands:", "프로필에 있는 명령:"],
  send: ["Send", "보내기"],
  reset: ["Reset", "리셋"],
  awaiting: ["Waiting for its answer…", "응답을 기다리는 중…"],
  restarting: ["Restarting…", "다시 시작하는 중…"],
  restarted: ["Restarted", "재시작 완료"],
  answered: ["Answered", "응답함"],
  refused: ["Refused", "거부됨"],
  fault: ["The bench could not do it", "벤치가 처리하지 못했습니다"],
  silence: ["No answer from the device", "장치가 응답하지 않았습니다"],
  unanswered: [
    "The bench did not answer. Look at the output to see whether it was done.",
    "벤치가 응답하지 않았습니다. 실행됐는지는 출력에서 확인하세요.",
  ],

  request: ["HTTP request", "HTTP 요청"],
  method: ["Method", "메서드"],
  path: ["Path", "경로"],
  pathRule: [
    "One slash, and then ASCII with no spaces.",
    "슬래시 하나로 시작하고, 공백 없이 ASCII 문자만 쓰세요.",
  ],
  body: ["Body", "본문"],
  withToken: ["Add the device's token", "장치 토큰 포함"],
  sendRequest: ["Send the request", "요청 보내기"],
  response: ["Response", "응답"],
  headers: ["Headers", "헤더"],
  tooLarge: ["Its body is too large to be carried.", "본문이 너무 커서 가져오지 못했습니다."],
});
