import type { Schemas } from "../../api";

/**
 * One grid of all its pages, with the newest run first. A run may arrive between two pages, which
 * moves the later one's columns and rows, so results are matched by run and tests by name.
 */
export function joined(pages: Schemas["Grid"][]) {
  const runs = pages[0]?.runs.toReversed() ?? [];
  const rows = new Map<string, Schemas["GridRow"]>();
  for (const page of pages) {
    const columns = runs.map(({ run }) => page.runs.findIndex((other) => other.run === run));
    for (const row of page.items.filter(({ test }) => !rows.has(test)))
      rows.set(row.test, { ...row, outcomes: columns.map((at) => row.outcomes[at] ?? null) });
  }
  return { runs, rows: [...rows.values()], total: pages[0]?.total ?? 0 };
}
