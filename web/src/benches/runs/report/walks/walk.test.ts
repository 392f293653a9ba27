import { expect, test } from "vitest";
import { drawingOf } from "./drawing";
import { detoursOf, fatesOf, type Walk } from "./walk";

const edge = (source: string, target: string, event = "go") => ({ source, target, event });
const [OPEN, WIN, LOSE] = [edge("A", "B"), edge("B", "C"), edge("B", "D", "timer")];

function walkOf(change: Partial<Walk>): Walk {
  const graph = { steps: ["A", "B", "C", "D"], edges: [OPEN, WIN, LOSE] };
  return { title: "Chest", entry: "A", ...graph, paths: [], ...change };
}

test("a transition that once went wrong is not confirmed by a pass", () => {
  const walk = walkOf({
    paths: [
      [
        { ...OPEN, reached: "B" },
        { ...WIN, reached: "D" },
      ],
      [{ ...WIN, reached: "C" }],
    ],
  });
  expect(fatesOf(walk).map(({ fate }) => fate)).toEqual(["walked", "missed", "unwalked"]);
  expect(detoursOf(walk)).toEqual([{ ...edge("B", "D"), fate: "astray" }]);
});

test("an event that should have been ignored is drawn, and an error is no step", () => {
  const stray = { ...edge("A", "A", "stray"), reached: "B" };
  const walk = walkOf({ paths: [[stray, { ...WIN, reached: "HTTP 500" }]] });
  expect(detoursOf(walk)).toEqual([{ ...edge("A", "B", "stray"), fate: "astray" }]);
});

test("loops, twins and odd names are all drawn within the picture", () => {
  const steps = ["__proto__", "constructor", "문".repeat(64)];
  const [a, b, c] = steps as [string, string, string];
  const edges = [edge(a, a), edge(a, b), edge(a, b, "twin"), edge(b, a), edge(b, c), edge(c, c)];
  const drawing = drawingOf(walkOf({ entry: a, steps, edges }))!;
  expect(drawing.arrows.map(({ lines }) => lines.length)).toEqual([1, 2, 1, 1, 1]);
  expect(drawing.arrows.map(({ curve }) => curve).join()).not.toMatch(/NaN|undefined/);
  for (const box of [
    ...drawing.steps.map(({ box }) => box),
    ...drawing.arrows.map(({ label }) => label),
  ]) {
    expect(box.x - box.width / 2).toBeGreaterThanOrEqual(0);
    expect(box.x + box.width / 2).toBeLessThanOrEqual(drawing.width);
  }
});

test("a huge scenario is left to the lists", () => {
  const steps = Array.from({ length: 2000 }, (_, at) => `S${at}`);
  expect(drawingOf(walkOf({ entry: "S0", steps, edges: [] }))).toBeUndefined();
});
