import { expect, test } from "vitest";
import { rulesFrom } from "./ruleForm";

const rulesOf = (values: Record<string, string>) => rulesFrom((name) => values[name] ?? "");

test("an empty limit is none, and a limit of 0 is kept", () => {
  expect(rulesOf({ min_coverage: "0" })).toMatchObject({
    min_coverage: 0,
    min_mutation_score: null,
    phase: null,
  });
});

test("a box that is not ticked turns its rule off, though the server's default is on", () => {
  expect(rulesOf({ allow_retries: "on" })).toMatchObject({
    allow_retries: true,
    p0_must_pass: false,
  });
});

test("a list has an entry on each line that is not blank", () => {
  expect(rulesOf({ budgets: "heap > 200 KB\r\n\r\n boot < 1,5 s " }).budgets).toEqual([
    "heap > 200 KB",
    "boot < 1,5 s",
  ]);
});
