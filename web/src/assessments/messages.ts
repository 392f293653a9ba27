import { defineMessages } from "../i18n";

export const useText = defineMessages({
  assessments: ["Assessments", "평가"],
  assessment: ["Assessment", "평가"],
  none: ["No assessments", "평가가 없습니다"],
  noneAdvice: ["Open the link in your invitation.", "초대받은 링크를 열어 주세요."],
  status: ["Status", "상태"],
  closes: ["Closes", "마감"],
  early: ["Not open yet", "시작 전"],
  ready: ["Open", "응시 가능"],
  missed: ["Missed", "미응시"],
  running: ["Under way", "응시 중"],
  over: ["Over", "종료"],

  invitation: ["Invitation", "초대"],
  invited: ["You are invited to a timed assessment.", "제한 시간이 있는 평가에 초대받았습니다."],
  needsWholeLink: [
    "Open the whole link from your invitation, with what follows the #.",
    "초대받은 링크를 # 뒷부분까지 모두 열어 주세요.",
  ],
  accept: ["Accept the invitation", "초대 수락"],
  clockWaits: ["This does not start the clock.", "수락만 해서는 시간이 흐르지 않습니다."],
  accepted: ["Already accepted", "이미 수락한 초대"],
  acceptedNote: ["Go on with the account that accepted it.", "수락한 계정으로 계속하세요."],
  continueAs: ["Continue as {name}", "{name} 계정으로 계속"],
  newHere: ["I am new here", "처음입니다"],
  haveAccount: ["I have an account", "계정이 있습니다"],

  terms: ["How it works", "진행 방식"],
  window: ["Open", "응시 기간"],
  time: ["Time", "제한 시간"],
  minutesFromStart: [
    "{minutes} {minutes|minute|minutes} from your start, or until it closes if that is sooner",
    "시작부터 {minutes}분. 응시 기간이 먼저 끝나면 그때까지",
  ],
  problems: ["Problems", "문제"],
  problemCount: [
    "{count} to write tests for. You score by the bugs that they catch.",
    "{count}개. 테스트를 작성하고, 잡은 버그로 점수를 받습니다.",
  ],
  onEach: ["On each", "문제마다"],
  caps: [
    "{attempts} {attempts|attempt|attempts}, of which the best counts, and {trials} trial {trials|run|runs}, with no score",
    "제출 {attempts}회(최고 점수 반영), 점수 없는 시험 실행 {trials}회",
  ],
  youSee: ["You see", "공개 범위"],
  nothing: ["No results", "결과 비공개"],
  score: ["Your score", "점수"],
  outcomes: ["Your score, and which bugs you caught", "점수와 버그별 결과"],
  hints: ["Your score, the bugs you caught, and hints", "점수, 버그별 결과, 힌트"],
  diffs: ["Your score, hints, and the bugs' code", "점수, 힌트, 버그 코드"],
  organiserSees: [
    "The organiser sees every attempt, and how many trial runs and hints you used.",
    "주최자는 모든 제출과 시험 실행 횟수, 힌트 사용 횟수를 볼 수 있습니다.",
  ],

  earlyWhy: [
    "It has not opened yet. You can start here once it does.",
    "아직 응시 기간이 아닙니다. 기간이 되면 여기에서 시작할 수 있습니다.",
  ],
  missedWhy: [
    "It has closed. Ask the organiser if you need more time.",
    "응시 기간이 끝났습니다. 시간이 더 필요하면 주최자에게 문의하세요.",
  ],
  start: ["Start", "시작"],
  startTitle: ["Start the clock?", "평가를 시작할까요?"],
  startWarning: [
    "You have {minutes} {minutes|minute|minutes}. The clock runs on even if you close this page.",
    "{minutes}분이 주어집니다. 페이지를 닫아도 시간은 계속 흐릅니다.",
  ],
  finish: ["Hand in", "최종 제출"],
  finishTitle: ["Hand in now?", "지금 끝낼까요?"],
  finishWarning: [
    "You can send nothing afterwards. Only what you have submitted counts, and drafts do not.",
    "이후에는 제출할 수 없습니다. 이미 제출한 것만 반영되고, 작성 중인 테스트는 반영되지 않습니다.",
  ],
  untried: [
    "You have submitted nothing for {count} {count|problem|problems}.",
    "아직 제출하지 않은 문제가 {count}개 있습니다.",
  ],
  notYet: ["Not yet", "취소"],
  timeLeft: ["Time left", "남은 시간"],
  littleTime: [
    "Five minutes or less are left. Only submitted tests count.",
    "남은 시간이 5분 이하입니다. 제출한 테스트만 반영됩니다.",
  ],
  timeIsUp: ["Time is up", "시간이 끝났습니다"],
  handedIn: ["Handed in", "최종 제출했습니다"],
  inTimeCounts: [
    "All that you submitted in time counts, even if it is still being graded.",
    "시간 안에 제출한 것은 아직 채점 중이어도 모두 반영됩니다.",
  ],
  yourScore: ["Your score: {score} of 100.", "점수: 100점 만점에 {score}점."],

  problem: ["Problem", "문제"],
  attemptsLeft: ["Attempts left", "남은 제출"],
  trialsLeft: ["Trial runs left", "남은 시험 실행"],
  best: ["Best", "최고 점수"],
  left: [
    "{attempts} {attempts|attempt|attempts}, {trials} {trials|run|runs} left",
    "제출 {attempts}회, 실행 {trials}회 남음",
  ],
  description: ["Description", "설명"],
  attempts: ["Attempts", "제출 기록"],
  noAttempts: ["No attempts yet", "아직 제출이 없습니다"],
  showResult: ["Result", "결과"],
  showCode: ["Code", "코드"],
});
