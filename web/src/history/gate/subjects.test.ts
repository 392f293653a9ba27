import { expect, test } from "vitest";
import { subjectOf, testAndPlace } from "./subjects";

test("a check leads to what it is about", () => {
  expect(subjectOf("defect:7", "abc")?.page).toBe("defects/7");
  expect(subjectOf("p0:A:1", "abc")?.query).toEqual({ commit: "abc", search: "A:1" });
  expect(subjectOf("coverage", "abc")).toBeUndefined();
});

test("only a known environment is taken off a test's name", () => {
  expect(testAndPlace("a::b [1] [linux]", ["", "linux"])).toEqual(["a::b [1]", "linux"]);
  expect(testAndPlace("a::b [1]", ["", "linux"])).toEqual(["a::b [1]", ""]);
});
