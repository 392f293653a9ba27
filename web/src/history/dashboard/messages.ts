import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  dashboard: ["Dashboard", "대시보드"],
  trends: ["Trends", "추이"],
  latestRuns: ["Latest runs", "최근 실행"],
  allRuns: ["All runs", "모든 실행"],
  openDefects: ["Open defects", "열린 결함"],
  openWithCritical: ["Open defects ({count} critical)", "열린 결함 (치명적 {count}개)"],
  overdue: ["{count} overdue {count|defect|defects}", "기한을 넘긴 결함 {count}개"],
  allDefects: ["All open defects", "열린 결함 모두"],
  costliest: ["Costing the most time", "손실 시간이 큰 테스트"],
  allFindings: ["The whole list", "전체 목록"],
  nothingCostly: ["Nothing is flaky or broken", "불안정하거나 고장 난 테스트가 없습니다"],
  gate: ["Release gate", "릴리스 게이트"],
  allChecks: ["All checks", "모든 검사"],
  chart: ["{name}: between {low} and {high}, and last {last}", "{name}: {low}~{high}, 최근 {last}"],
  earlier: ["Earlier run", "이전 실행"],
  later: ["Later run", "다음 실행"],
  outageMeans: ["Outage, not plotted", "전체 장애 (그래프에서 제외)"],
  incompleteMeans: ["A part is missing", "조각 누락"],
  skippedLeftOut: ["The pass rate leaves skipped tests out.", "건너뛴 테스트는 통과율에서 뺍니다."],
});
