import { expect, test } from "vitest";
import { mutationScoreOf, passRateOf, type Run, standingsOf } from "./run";

const run = (facts: Partial<Run>) =>
  ({ counts: {}, missing_parts: [], mutation: [], is_outage: false, ...facts }) as Run;

test("the pass rate leaves skipped tests out, and counts errors", () => {
  expect(passRateOf(run({ counts: { passed: 6, failed: 1, errors: 1, skipped: 92 } }))).toBe(75);
});

test.each([{}, { skipped: 5 }])("a run of %o has no rate, and has not passed", (counts) => {
  expect(passRateOf(run({ counts }))).toBeNull();
  expect(standingsOf(run({ counts }))).toEqual(["noTests"]);
});

test("a run has passed only once all its parts are in", () => {
  expect(standingsOf(run({ counts: { passed: 9 }, missing_parts: [2] }))).toEqual(["incomplete"]);
  expect(standingsOf(run({ counts: { passed: 9 } }))).toEqual(["passed"]);
});

test("an outage is told from a failure", () => {
  expect(standingsOf(run({ counts: { failed: 9 }, is_outage: true }))).toEqual(["outage"]);
  expect(standingsOf(run({ counts: { errors: 1 }, missing_parts: [1] }))).toEqual([
    "failed",
    "incomplete",
  ]);
});

test("mutants are added up over targets, each target once", () => {
  const mutation = [
    { target: "a", killed: 8, total: 10 },
    { target: "a", killed: 0, total: 5, is_partial: true },
    { target: "b", killed: 7, total: 10, is_partial: true },
  ];
  expect(mutationScoreOf(run({ mutation }))).toBe(75);
  expect(mutationScoreOf(run({}))).toBeNull();
});
