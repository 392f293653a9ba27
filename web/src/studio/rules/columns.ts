import type { Schemas } from "../../api";

export type CaseField = Schemas["Question"]["field"];
type Columns = Record<string, string>;
type Table = Schemas["TableMapping"];

export const [NO_COLUMN, AND] = ["-", " + "];

/** Those that matter most come first. */
export const FIELDS: CaseField[] = [
  "steps",
  "expected",
  "id",
  "title",
  "preconditions",
  "data",
  "category",
  "role",
  "priority",
  "step_number",
  "recorded",
  "note",
];

const once = (headers: string[]) => [...new Set(headers)];

export const headersIn = (choice = "") =>
  choice.split(AND).filter((header) => header && header !== NO_COLUMN);

/** Each tab may have its own header for a field. */
export const headersOf = (tables: Table[], field: CaseField) =>
  once(tables.flatMap((table) => headersIn(table.columns[field])));

export const allHeaders = (tables: Table[]) =>
  once([
    ...FIELDS.flatMap((field) => headersOf(tables, field)),
    ...tables.flatMap((t) => t.unused),
  ]);

const choiceOf = (headers: string[]) =>
  once(headers.filter((header) => header !== NO_COLUMN)).join(AND) || NO_COLUMN;

/** An answer joins those that its field has, since each is about one table. */
export function withAnswers(columns: Columns, answers: [CaseField, string][]): Columns {
  const joined = { ...columns };
  for (const [field, header] of answers)
    joined[field] = once([...(joined[field]?.split(AND) ?? []), header]).join(AND);
  return joined;
}

/** A column that is chosen for one field is taken from any other that had it by hand. */
export function withChoice(columns: Columns, field: CaseField, headers: string[]): Columns {
  const others = Object.entries(columns).map(([name, choice]) => {
    const kept = headersIn(choice).filter((header) => !headers.includes(header));
    return [name, kept.length === headersIn(choice).length ? choice : choiceOf(kept)];
  });
  return { ...Object.fromEntries(others), [field]: choiceOf(headers) };
}
