import { expect, test } from "vitest";
import { selectionOf } from "./selection";

const cuts = [
  { category: "tied", places: 2, clear: ["1"], tied: ["2", "3"] },
  { category: "plain", places: 1, clear: ["7"], tied: [] },
];
const choosing = (picked: Record<string, string[]>, isFree: boolean) =>
  selectionOf(cuts, new Map(Object.entries(picked)), isFree);

test("settling a tie names all who advance, and needs no reason", () => {
  expect(choosing({ tied: ["3"] }, false)).toEqual({
    selected: { tied: ["1", "3"] },
    needsReason: false,
  });
});

test("a free choice that agrees with the ranking is no override", () => {
  expect(choosing({ tied: ["2", "1"], plain: ["7"] }, true)).toEqual({
    selected: { tied: ["2", "1"] },
    needsReason: false,
  });
});

test.each<Record<string, string[]>>([{ tied: ["2", "3"] }, { tied: ["1", "4"] }, { plain: ["8"] }])(
  "passing over a better entry needs a reason: %o",
  (picked) => expect(choosing(picked, true)).toEqual({ selected: picked, needsReason: true }),
);
