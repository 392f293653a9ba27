import { expect, test } from "vitest";
import { type Case, casesMatching } from "./case";

const CASES = [
  { number: 1, name: "test_boot", ids: ["INT-01"], outcome: "passed" },
  { number: 2, name: "test_radio", ids: [], outcome: "skipped" },
  { number: 3, name: "test_token", ids: ["SEC-01"], outcome: "failed" },
  { number: 4, name: "test_led", ids: ["INT-02"], outcome: "passed" },
] as Case[];

const numbersOf = (cases: Case[]) => cases.map(({ number }) => number);

test("a failure is never left below the tests that passed", () => {
  expect(numbersOf(casesMatching(CASES, undefined))).toEqual([3, 1, 4, 2]);
});

test("tests are found by name, by planned id and by outcome", () => {
  expect(numbersOf(casesMatching(CASES, undefined, " int-"))).toEqual([1, 4]);
  expect(numbersOf(casesMatching(CASES, "passed", "LED"))).toEqual([4]);
  expect(casesMatching(CASES, "error")).toEqual([]);
});
