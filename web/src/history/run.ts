import type { Schemas } from "../api";

export type Run = Schemas["RunSummary"];
export type Standing = "passed" | "failed" | "outage" | "incomplete" | "noTests";

export const failuresOf = ({ counts }: Run) => (counts.failed ?? 0) + (counts.errors ?? 0);

/** Skipped tests are left out. Where none ran, there is no rate. */
export function passRateOf(run: Run): number | null {
  const passed = run.counts.passed ?? 0;
  const ran = passed + failuresOf(run);
  return ran ? (100 * passed) / ran : null;
}

/** As at the gate, a score of changed lines counts only for a target that has no whole one. */
export function mutationScoreOf({ mutation }: Run): number | null {
  const whole = new Set(mutation.filter((one) => !one.is_partial).map((one) => one.target));
  const scores = mutation.filter((one) => !one.is_partial || !whole.has(one.target));
  const sum = (part: "killed" | "total") => scores.reduce((all, one) => all + one[part], 0);
  return sum("total") ? (100 * sum("killed")) / sum("total") : null;
}

/** All that is wrong with a run. It has passed only if nothing is. */
export function standingsOf(run: Run): Standing[] {
  const faults: Standing[] = [];
  if (run.is_outage) faults.push("outage");
  else if (failuresOf(run)) faults.push("failed");
  else if (passRateOf(run) === null) faults.push("noTests");
  if (run.missing_parts.length) faults.push("incomplete");
  return faults.length ? faults : ["passed"];
}
