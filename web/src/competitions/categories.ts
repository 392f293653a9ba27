import type { Schemas } from "../api";

/** In the categories' order, without those that have none. */
export function byCategory<Row>(
  categories: Schemas["Keyed"][],
  rows: Row[],
  entryOf: (row: Row) => { category: string },
) {
  return categories
    .map(({ key, title }) => ({
      key,
      title,
      rows: rows.filter((row) => entryOf(row).category === key),
    }))
    .filter((group) => group.rows.length > 0);
}
