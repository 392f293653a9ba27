import { expect, test } from "vitest";
import { endingOf, type Run, stageOf, standingOf, type Verdict } from "./run";
import { LOOKS } from "./standings";

const PASS: Verdict = {
  ending: "finished",
  ended_at: "2030-01-01T00:00:00Z",
  outcome: "passed",
  counts: { passed: 3, skipped: 1 },
};

test.each<[Partial<Verdict>, string]>([
  [{}, "passed"],
  [{ outcome: "failed", counts: { passed: 3, failed: 1 } }, "failed"],
  [{ outcome: "error" }, "error"],
  [{ outcome: undefined }, "error"],
  [{ fault: "The port was lost." }, "error"],
  [{ counts: { passed: 3, errors: 1 } }, "error"],
  [{ counts: { skipped: 4 } }, "nothingRan"],
  [{ counts: undefined }, "nothingRan"],
  [{ ending: "stopped" }, "stopped"],
  [{ ending: "expired" }, "expired"],
  [{ ending: "lost" }, "lost"],
])("a pass with %j ends as %s", (change, ending) => {
  expect(endingOf({ ...PASS, ...change })).toBe(ending);
});

test("only a pass is green", () => {
  const green = Object.entries(LOOKS).filter(([, [tone]]) => tone === "success");
  expect(green.map(([standing]) => standing)).toEqual(["passed"]);
});

test("a run whose bench is away is not shown as running", () => {
  expect(standingOf({ status: "running", is_bench_away: true } as Run)).toBe("away");
});

test("no tests are counted until they are collected", () => {
  const stageWith = (planned: number) =>
    stageOf({ progress: { stage: "testing", planned } } as Run);
  expect([stageWith(0), stageWith(4)]).toEqual(["starting", "testing"]);
});
