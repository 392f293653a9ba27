import { expect, test } from "vitest";
import type { Schemas } from "../../api";
import { joined } from "./grid";

const page = (runs: number[], rows: Record<string, string[]>) =>
  ({
    runs: runs.map((run) => ({ run })),
    items: Object.entries(rows).map(([test, outcomes]) => ({ test, outcomes })),
  }) as Schemas["Grid"];

test("a run that arrives between two pages puts no result under the wrong run", () => {
  const { runs, rows } = joined([
    page([1, 2], { a: ["passed", "failed"] }),
    page([2, 3], { a: ["failed", "passed"], b: ["error", "skipped"] }),
  ]);
  expect(runs).toEqual([{ run: 2 }, { run: 1 }]);
  expect(rows).toEqual([
    { test: "a", outcomes: ["failed", "passed"] },
    { test: "b", outcomes: ["error", null] },
  ]);
});
