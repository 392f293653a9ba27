import { expect, test } from "vitest";
import { isFound } from "./searching";

test("words are found in any order, case and form", () => {
  expect(isFound("#12 Reef Team 산호".normalize("NFD"), " 산호 REEF")).toBe(true);
  expect(isFound("#12 Reef", "reef kelp")).toBe(false);
  expect(isFound("#12 Reef", "")).toBe(true);
});

test("a number with its sign finds one entry", () => {
  expect(["#12 Reef", "#120 Kelp"].map((text) => isFound(text, "#12"))).toEqual([true, false]);
});
