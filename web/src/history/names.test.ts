import { expect, test } from "vitest";
import { nameParts, shortCommit, wordsOf } from "./names";

test("only a hash is shortened", () => {
  expect(["0123456789abcdef", "release-2026.10"].map(shortCommit)).toEqual([
    "01234567",
    "release-2026.10",
  ]);
});

test.each([
  ["a.b::C::test_x", "a.b::C", "test_x"],
  ["net::test_host[::1]", "net", "test_host[::1]"],
  ["[chromium] cart::adds", "[chromium] cart", "adds"],
  ["alone", "", "alone"],
  ["odd::", "", "odd::"],
])("%s is in the suite '%s'", (name, suite, own) => {
  expect(nameParts(name)).toEqual([suite, own]);
});

test("a name wraps between its words, and loses nothing", () => {
  expect(wordsOf("a.test_addsOne[1 2]")).toEqual(["a.", "test_", "adds", "One[1 2]"]);
});
