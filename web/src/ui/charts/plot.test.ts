import { expect, test } from "vitest";
import { pointsOf, scaleAround, scaleOfAmounts, scaleOfPercentages } from "./plot";

test.each([
  [[96.2, 100], 95, 100],
  [[100, 100], 95, 100],
  [[71, 78], 70, 80],
  [[0], 0, 5],
  [[], 0, 100],
])("the percentages %j are drawn from %d to %d", (values, low, high) => {
  expect(scaleOfPercentages(values)).toEqual({ low, high });
});

test("runs with no failure still have a scale", () => {
  expect(scaleOfAmounts([0, 0])).toEqual({ low: 0, high: 1 });
});

test.each([
  [244_130, 245_020, 244_100, 245_100],
  [-37, 12, -40, 20],
  [4_000_000, 4_000_000, 3_998_000, 4_002_000],
  [3_999_999, 4_000_000, 3_997_000, 4_002_000],
  [0, 0, -0.5, 0.5],
])("figures from %d to %d are drawn from %d to %d", (least, most, low, high) => {
  expect(scaleAround(least, most)).toEqual({ low, high });
});

test("a run with no value keeps its column and gets no point", () => {
  expect(pointsOf([0, null, 10, 5], { low: 0, high: 10 })).toEqual([
    { at: 0, x: 12.5, y: 100 },
    { at: 2, x: 62.5, y: 0 },
    { at: 3, x: 87.5, y: 50 },
  ]);
});
