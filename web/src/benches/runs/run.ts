import type { Schemas } from "../../api";

export type Run = Schemas["BenchRunView"];
export type Verdict = Schemas["Verdict"];

export type Ending = "passed" | "failed" | "error" | "nothingRan" | "stopped" | "expired" | "lost";
export type Standing = Ending | "queued" | "running" | "stopping" | "away";

export function countsOf({ counts }: Verdict) {
  return { passed: 0, failed: 0, errors: 0, skipped: 0, ...counts };
}

/** A pass needs all the evidence: an ordinary end, no fault, and a test that ran. */
export function endingOf(verdict: Verdict): Ending {
  if (verdict.ending !== "finished") return verdict.ending;
  if (verdict.outcome === "failed") return "failed";
  const { passed, failed, errors } = countsOf(verdict);
  if (passed + failed + errors === 0) return "nothingRan";
  return verdict.outcome === "passed" && !verdict.fault && failed + errors === 0
    ? "passed"
    : "error";
}

export function standingOf(run: Run): Standing {
  if (run.verdict) return endingOf(run.verdict);
  if (run.status === "queued") return "queued";
  if (run.is_bench_away) return "away";
  return run.status === "stopping" ? "stopping" : "running";
}

export function stageOf({ progress }: Run) {
  // Until pytest has collected its tests, there is nothing to count.
  if (!progress || (progress.stage === "testing" && !progress.planned)) return "starting";
  return progress.stage;
}

/** Empty until it has been given devices. */
export const placeOf = ({ bench, devices }: Run) =>
  bench ? `${bench}/${devices.toSorted().join("+")}` : "";
