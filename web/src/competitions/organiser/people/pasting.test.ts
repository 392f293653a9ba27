import { expect, test } from "vitest";
import { asPasted } from "./pasting";

test("a name stays text, and in its own cell", () => {
  const rows = [
    [" =1+1", "a@example.com"],
    ["Kim\t=2\nLee", ""],
  ];
  expect(asPasted(rows)).toBe("'=1+1\ta@example.com\nKim =2 Lee\t");
});
