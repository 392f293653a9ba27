import { defineMessages } from "../i18n";

export const useText = defineMessages({
  benches: ["Benches", "벤치"],
  lead: [
    "Computers with boards plugged into them. Open a device's console, or run a suite on it.",
    "보드를 연결해 둔 컴퓨터입니다. 장치의 콘솔을 열거나 장치에서 스위트를 실행할 수 있습니다.",
  ],

  none: ["No bench yet", "아직 벤치가 없습니다"],
  stepInit: [
    "On the computer that has the boards, find them and make a key.",
    "보드를 연결한 컴퓨터에서 보드를 찾고 키를 만듭니다.",
  ],
  stepEnrol: [
    "Enroll it with the button above, or with this command.",
    "위의 버튼이나 이 명령으로 벤치를 등록합니다.",
  ],
  stepAskOwner: [
    "Have an owner of the project enroll it.",
    "프로젝트 소유자에게 등록을 요청합니다.",
  ],
  stepRun: ["Start it, and keep it running.", "벤치를 시작하고 계속 켜 둡니다."],
  noBoard: ["No board at hand? This simulates one:", "보드가 없다면 시뮬레이터를 써 보세요:"],

  enrolBench: ["Enroll a bench", "벤치 등록"],
  enrol: ["Enroll", "등록"],
  enrolMeans: [
    "On the bench, qa-bench init writes bench.csr. Only that is sent: the key stays on the bench.",
    "벤치에서 qa-bench init을 실행하면 bench.csr이 생깁니다. 이 파일만 보내며, 키는 벤치에 남습니다.",
  ],
  name: ["Name", "이름"],
  nameHint: [
    "Letters, digits, dots, hyphens and underscores.",
    "글자, 숫자, 점, 하이픈, 밑줄을 쓸 수 있습니다.",
  ],
  chooseRequest: ["Choose bench.csr", "bench.csr 선택"],
  pasteRequest: ["Or paste its text", "또는 내용 붙여넣기"],
  noRequest: [
    "No certificate request was found. Give bench.csr, not bench.key.",
    "인증서 요청을 찾지 못했습니다. bench.key가 아니라 bench.csr이 필요합니다.",
  ],
  enrolled: ["{name} is enrolled", "{name} 벤치를 등록했습니다"],
  enrolledNext: [
    "Put the downloaded {file} beside its bench.toml, and start it. Once you leave this page, the file cannot be downloaded again.",
    "내려받은 {file} 파일을 bench.toml 옆에 두고 벤치를 시작하세요. 이 페이지를 벗어나면 다시 내려받을 수 없습니다.",
  ],
  downloadAgain: ["Download again", "다시 내려받기"],
  revoke: ["Revoke", "폐기"],
  revokeNamed: ["Revoke {name}", "{name} 폐기"],
  revokeWarning: [
    "It is cut off at once, and must be enrolled anew to come back. What is under way on it ends. Its past runs stay.",
    "연결이 바로 끊기고, 다시 쓰려면 새로 등록해야 합니다. 진행 중인 작업은 중단되며 지난 실행 기록은 남습니다.",
  ],

  online: ["Online", "온라인"],
  offline: ["Offline", "오프라인"],
  neverSeen: ["Not connected yet", "연결 대기 중"],
  neverSeenAdvice: [
    "Its devices appear here once qa-bench run is going.",
    "벤치에서 qa-bench run을 실행하면 여기에 장치가 나타납니다.",
  ],
  lastSeen: ["Last seen", "마지막 응답"],
  enrolledAt: ["Enrollled", "등록"],
  suites: ["Suites: {names}", "스위트: {names}"],
  noSuites: ["No suite is installed", "설치된 스위트 없음"],
  noDevices: [
    "It has no device. Add one to its bench.toml, and start it again.",
    "장치가 없습니다. bench.toml에 장치를 추가한 뒤 벤치를 다시 시작하세요.",
  ],

  devicesOf: ["Devices of {name}", "{name}의 장치"],
  consoleOf: ["Console of {name}", "{name} 콘솔"],
  device: ["Device", "장치"],
  tags: ["Tags", "태그"],
  state: ["State", "상태"],
  free: ["Free", "사용 가능"],
  inUse: ["In use", "사용 중"],
  unusable: ["Out of order", "사용 불가"],

  queue: ["Waiting for a device", "장치 대기열"],
  anyDevices: ["Any {count} {count|device|devices}", "아무 장치 {count}대"],
  askedAt: ["Since", "요청"],
  somebody: ["somebody", "알 수 없는 사용자"],
  consoleBy: ["{by}'s console", "{by}의 콘솔"],
  runBy: ["{by}'s run of {suite}", "{by}의 {suite} 실행"],
  endLease: ["End lease", "임대 종료"],
  endLeaseOf: ["End lease of {by}", "{by}의 임대 종료"],
  endLeaseWarning: [
    "Its console or its pytest loses the device, or its place in the queue, at once.",
    "이 임대를 쓰는 콘솔이나 pytest는 장치 또는 대기 순서를 바로 잃습니다.",
  ],
});
