import { expect, it } from "vitest";
import { asTimer, secondsLeft, upNext } from "./stage";

const order = [..."1234"].map((id) => ({ id, title: id, team: id, category: "general" }));

it("counts down from the server's figure, whatever this computer's clock says", () => {
  const timer = { timer_ends_at: "1999-01-01T00:00:00Z", seconds_left: 10, readAt: 5000 };
  expect([4000, 7500, 80_000].map((tick) => secondsLeft(timer, tick))).toEqual([10, 8, -65]);
  expect(secondsLeft({ ...timer, timer_ends_at: null }, 80_000)).toBe(10);
});

it("shows overtime with a plus", () => {
  expect([600, 0, -65].map(asTimer)).toEqual(["10:00", "00:00", "+01:05"]);
});

it.each([
  [null, "", "1"],
  ["2", "2", "3"],
  ["1", "12", "3"],
  ["4", "134", "2"],
  [null, "1234", undefined],
])("with %s on stage and %j presented, %s is next", (cursor, presented, next) => {
  expect(upNext({ order, cursor, presented: [...presented] })?.id).toBe(next);
});
