import { describe, expect, it } from "vitest";
import { stepped } from "./ranking";
import { markingIn, nextAfter, type Scorecard, stateOf, totalOf } from "./scoring";

const marked = (idea: number) => ({ marks: { idea }, feedback: "Good.", at: `at ${idea}` });

describe("a scorecard", () => {
  const rubric = [
    { key: "idea", title: "Idea", weight: 2, top_mark: 3 },
    { key: "craft", title: "Craft", weight: 1, top_mark: 100 },
  ];

  it("weighs each mark as a share of its own scale", () => {
    expect(totalOf(rubric, { idea: 2, craft: 50 })).toBe(61.11);
    expect(totalOf(rubric, { idea: 0, craft: 0 })).toBe(0);
  });

  it("has no total while a mark is missing", () => {
    expect(totalOf(rubric, { idea: 3 })).toBeUndefined();
  });

  it("is changed only if its draft differs from what was submitted", () => {
    expect(stateOf({ draft: null, submitted: null })).toBe("todo");
    expect(stateOf({ draft: marked(1), submitted: null })).toBe("draft");
    expect(stateOf({ draft: marked(1), submitted: marked(2) })).toBe("changed");
    expect(stateOf({ draft: { ...marked(2), at: "later" }, submitted: marked(2) })).toBe(
      "submitted",
    );
  });

  it("leads to the next that waits, going round, and never to itself", () => {
    const cards = [..."1234"].map(
      (id) =>
        ({
          entry: { id },
          draft: null,
          submitted: "24".includes(id) ? marked(1) : null,
        }) as unknown as Scorecard,
    );
    const after = (id?: string) => nextAfter(cards, id)?.entry.id;
    expect([after(), after("1"), after("3"), after("4")]).toEqual(["1", "3", "1", "1"]);
    expect(nextAfter(cards.slice(0, 2), "1")).toBeUndefined();
  });

  it.each([null, "", "{", "null", '{"marks":{}}'])("ignores %j in storage", (text) => {
    expect(markingIn(text)).toBeUndefined();
  });
});

it.each([
  ["d", "add", "abcd"],
  ["a", "add", "abc"],
  ["c", "up", "acb"],
  ["a", "up", "abc"],
  ["a", "down", "bac"],
  ["c", "down", "abc"],
  ["b", "drop", "ac"],
  ["d", "up", "abc"],
] as const)("in the ranking abc, %s and %s give %s", (id, step, expected) => {
  expect(stepped([..."abc"], id, step).join("")).toBe(expected);
});
