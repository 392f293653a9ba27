import { expect, test } from "vitest";
import { matching, type Row, type Wanted } from "./rows";

const ROWS = [
  { id: "INT-05", title: "Refuses", priority: "P0", state: "failed", tests: ["api::test_401"] },
  { id: "INT-06", title: "결제 취소", priority: "P0", state: "missing", tests: [] },
  { id: "SEC-01", priority: null, state: "failed", tests: [] },
] as Row[];

test.each<[Wanted, string[]]>([
  [{}, ["INT-05", "INT-06", "SEC-01"]],
  [{ priority: "P0", state: "failed" }, ["INT-05"]],
  [{ search: " int-0" }, ["INT-05", "INT-06"]],
  [{ search: "취소" }, ["INT-06"]],
  [{ search: "TEST_401" }, ["INT-05"]],
])("%j finds %j", (wanted, ids) => {
  expect(matching(ROWS, wanted).map((row) => row.id)).toEqual(ids);
});
