import { expect, test } from "vitest";
import type { Run } from "../../run";
import { amount, amountsOn, extremesOf } from "./amounts";
import { nearestTo, outlineOf, placesOf } from "./series";
import { comparableTo, medianIn } from "./trends";

test.each([
  [4_190_213, "B", "4,190,213 B"],
  [1.23456, "ms", "1.23 ms"],
  [-0.000123456, "", "-0.000123"],
  [-0, "B/h", "0 B/h"],
])("%d %s reads %s", (value, unit, text) => {
  expect(amount(value, unit)).toBe(text);
});

test("the ends of a narrow scale read differently", () => {
  const say = amountsOn({ low: 3.3001, high: 3.3004 }, "V");
  expect([say(3.3001), say(3.3004)]).toEqual(["3.3001 V", "3.3004 V"]);
});

test("a long series is thinned, and keeps its ends and its spikes", () => {
  const values = Array<number>(500_000).fill(5).with(123_457, 9).with(400_001, 1);
  const outline = outlineOf(values);
  expect(outline.length).toBeLessThan(1000);
  expect(outline).toEqual(expect.arrayContaining([0, 123_457, 400_001, 499_999]));
  expect(extremesOf(values)).toEqual([1, 9]);
});

test("readings lie where their times are, or evenly if they share one", () => {
  expect(placesOf([2, 3, 6])).toEqual([0, 25, 100]);
  expect(placesOf([2, 2, 2])).toEqual([0, 50, 100]);
  expect(nearestTo(60, [0, 25, 100])).toBe(1);
});

const HEAP = { name: "heap", unit: "B", median: 7 };

function runOn(day: number, change: object = {}) {
  const place = { suite: "checks", bench: "lab", devices: ["door"] };
  const created_at = new Date(2030, 0, day).toISOString();
  return { id: `${day}`, created_at, ...place, verdict: { figures: [HEAP] }, ...change } as Run;
}

test("a run is held against those of its suite on its devices", () => {
  const unlike = [{ suite: "other" }, { devices: ["chest"] }, { verdict: null }];
  const latest = [...unlike.map((change) => runOn(9, change)), runOn(3), runOn(2), runOn(1)];
  expect(comparableTo(runOn(2), latest).map(({ id }) => id)).toEqual(["1", "2", "3"]);
});

test("a figure in another unit is another figure", () => {
  expect([HEAP, { ...HEAP, unit: "KB" }].map((one) => medianIn(runOn(1), one))).toEqual([7, null]);
});
