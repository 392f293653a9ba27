import { expect, test } from "vitest";
import { missingIn, queueLines, type View } from "./loads";

const queue: View["queue"] = [
  { entry: "1", reason: "ALL_HARD_CAPPED" },
  { entry: "1", reason: "ALL_HARD_CAPPED" },
  { entry: "1", reason: "INTENT_BLOCKED", judge: "a", cause: "CAP_REACHED" },
  { entry: "1", reason: "INTENT_BLOCKED", judge: "b", cause: "CAP_REACHED" },
  { entry: "2", reason: "ALL_HARD_CAPPED" },
];

test("alike gaps of one entry are one line, and each blocked intent has its own", () => {
  expect(queueLines(queue).map(({ count }) => count)).toEqual([2, 1, 1, 1]);
});

test("a blocked intent is not a missing review", () => {
  expect(missingIn({ queue })).toBe(3);
});
