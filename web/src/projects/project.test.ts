import { expect, test } from "vitest";
import { addressOf } from "./project";
import { includes, ROLES } from "./roles";

test("any test's name survives in an address", () => {
  const name = "a/b.py::test[50% & #1+한글?]";
  const address = new URL(addressOf("shop", "tests/history", { name }), "http://localhost");
  expect(address.pathname).toBe("/projects/shop/tests/history");
  expect(address.searchParams.get("name")).toBe(name);
});

test("an address leaves out what is empty", () => {
  expect(addressOf("shop", "", { branch: "", run: undefined })).toBe("/projects/shop");
});

test("a role includes only those below it", () => {
  expect(ROLES.filter((least) => includes("tester", least))).toEqual([
    "viewer",
    "reporter",
    "tester",
  ]);
});
