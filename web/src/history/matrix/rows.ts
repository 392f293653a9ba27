import type { Schemas } from "../../api";

export type Row = Schemas["PlannedState"];
export const FIELDS = ["layer", "component", "priority", "state"] as const;
export type Wanted = Partial<Record<(typeof FIELDS)[number] | "search", string>>;

/** A search looks in a row's id, its title and the names of its tests. */
export function matching(rows: Row[], wanted: Wanted): Row[] {
  const search = wanted.search?.trim().toLowerCase() ?? "";
  return rows.filter(
    (row) =>
      FIELDS.every((field) => !wanted[field] || row[field] === wanted[field]) &&
      [row.id, row.title ?? "", ...row.tests].some((text) => text.toLowerCase().includes(search)),
  );
}
