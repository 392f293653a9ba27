import { expect, test } from "vitest";
import { duration, percent } from "./figures";

test("a percentage never rounds to all or to nothing", () => {
  expect([99.99, 100, 0.01, 0, null].map(percent)).toEqual(["99.9%", "100%", "<0.1%", "0%", "–"]);
});

test("a float's error does not cost a tenth", () => {
  expect(percent(0.58 * 100)).toBe("58%");
});

test.each([
  [0, "0 s"],
  [0.034, "34 ms"],
  [0.9999, "1 s"],
  [12.34, "12.3 s"],
  [59.99, "1 min"],
  [125, "2 min 5 s"],
  [3599.9, "1 h"],
  [7800, "2 h 10 min"],
])("%d seconds are %s", (seconds, words) => {
  expect(duration(seconds, "en")).toBe(words);
});

test("a duration has Korean units", () => {
  expect(duration(125, "ko")).toBe("2분 5초");
});
