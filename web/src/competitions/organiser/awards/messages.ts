import { defineMessages } from "../../../i18n";

export const useText = defineMessages({
  awards: ["Special awards", "특별상"],
  awardsHint: [
    "Each has a pool, drawn from the entries of an evaluation round, and judges of its own.",
    "특별상마다 심사 라운드의 참가작에서 뽑은 후보와 별도의 심사위원이 있습니다.",
  ],
  none: ["No special awards", "특별상이 없습니다"],
  needsEvaluation: [
    "An award needs an evaluation round that has not closed.",
    "특별상을 만들려면 아직 끝나지 않은 심사 라운드가 있어야 합니다.",
  ],
  add: ["Add an award", "특별상 추가"],
  edit: ["Edit", "수정"],
  editOne: ["Edit: {title}", "수정: {title}"],
  title: ["Title", "제목"],
  description: ["Description", "설명"],
  judges: ["Judges", "심사위원"],
  judgesHint: ["One decides alone. Several vote.", "한 명이면 혼자 정하고, 여럿이면 투표합니다."],
  formerJudge: ["A former judge", "제외된 심사위원"],
  noJudges: ["It has no judges.", "심사위원이 없습니다."],
  judgedBy: ["Judged by {names}.", "심사: {names}."],
  pool: ["Pool", "후보"],
  round: ["Drawn from", "후보를 뽑을 라운드"],
  from_STAY_IN_MAIN: [
    "Its pool is drawn from “{title}”, and stays in the main competition.",
    "후보는 “{title}”에서 뽑으며 본선에도 남습니다.",
  ],
  from_SEPARATE_POOL: [
    "Its pool is drawn from “{title}”, and leaves the main competition.",
    "후보는 “{title}”에서 뽑으며 본선에서 빠집니다.",
  ],
  mode: ["Its entries", "후보의 본선 참가"],
  STAY_IN_MAIN: ["Stay in the main competition", "본선에 남음"],
  SEPARATE_POOL: ["Leave the main competition", "본선에서 빠짐"],
  about_STAY_IN_MAIN: ["They compete for both.", "본선과 특별상 모두에서 겨룹니다."],
  about_SEPARATE_POOL: ["Once you confirm the pull-out.", "운영자가 분리를 확정한 뒤에 빠집니다."],
  rulesHint: [
    "The pool is the entries that meet them all. With none, it is every entry.",
    "모든 규칙을 충족한 참가작이 후보가 됩니다. 규칙이 없으면 모두 후보입니다.",
  ],
  exceptions: ["Exceptions to the rules ({count})", "규칙의 예외({count})"],
  added: ["In, whatever the rules say", "규칙과 상관없이 포함"],
  left_out: ["Left out", "제외"],

  draft: ["Pool not confirmed", "후보 미확정"],
  judging: ["Being judged", "심사 중"],
  tied: ["Tied", "동점"],
  decided: ["Decided", "확정됨"],
  round_planned: [
    "Its pool shows, and can be confirmed, once “{title}” is open.",
    "“{title}” 라운드가 열리면 후보를 보고 확정할 수 있습니다.",
  ],
  round_closed: [
    "“{title}” has closed, so this pool can no longer be confirmed.",
    "“{title}” 라운드가 끝나 후보를 확정할 수 없습니다.",
  ],
  picks: ["Picks", "선택"],
  showPool: ["Entries in the pool", "후보 목록"],
  wonBy: ["Won by {name}", "수상작: {name}"],

  remove: ["Remove", "삭제"],
  removeHint: ["The award and its terms are deleted.", "특별상과 그 조건이 삭제됩니다."],
  confirm: ["Confirm the pool", "후보 확정"],
  confirmHint: [
    "Its judges can then pick among {count} {count|entry|entries}, and its rules no longer change.",
    "심사위원이 후보 {count}개 중에서 고를 수 있게 되며 규칙은 더 바꿀 수 없습니다.",
  ],
  pullOut: ["Confirm the pull-out", "후보 분리 확정"],
  pullOutHint: [
    "{count} {count|entry leaves|entries leave} the main competition, to compete for this award alone.",
    "참가작 {count}개가 본선에서 빠져 이 특별상만 겨룹니다.",
  ],
  count: ["Count the picks", "개표"],
  countHint: [
    "The entry with the most picks wins. Judges who have not picked no longer can.",
    "가장 많이 선택된 참가작이 수상합니다. 아직 고르지 않은 심사위원은 더 고를 수 없습니다.",
  ],
  name: ["Name the winner", "수상작 지정"],
  nameHint: [
    "For a tie, or when no judge has picked.",
    "동점이거나 아무도 고르지 않았을 때 씁니다.",
  ],
  unconfirm: ["Undo the confirmation", "후보 확정 취소"],
  unconfirmHint: [
    "The picks are lost. Entries that were pulled out go back into the round, and need judges again.",
    "심사위원의 선택이 사라집니다. 분리한 참가작은 라운드로 돌아가며 다시 배정해야 합니다.",
  ],
  reopen: ["Reopen", "다시 열기"],
  reopenHint: [
    "It has no winner, and its judges can pick again.",
    "수상이 취소되고 심사위원이 다시 고를 수 있습니다.",
  ],
});
