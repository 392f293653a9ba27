import { type ReactNode, useState } from "react";
import { Button, Empty, Field, Select, Table } from "../../ui";
import { useCompetition } from "../competition";
import type { EntryName } from "../EntryLabel";
import { useText } from "./messages";
import { isFound, nameOf } from "./searching";

export type Column<Row> = {
  head: string;
  cell: (row: Row) => ReactNode;
  /** On a phone, `org-long` goes on a line of its own, below the rest of its row. */
  kind?: "number" | "wide-only" | "number wide-only" | "rank-column" | "org-long" | "org-actions";
};

type Props<Row> = {
  label: string;
  rows: Row[];
  columns: (Column<Row> | false)[];
  keyOf: (row: Row) => string | number;
  /** What a search looks in, besides the row's entry. */
  textOf?: (row: Row) => string;
  entryOf?: (row: Row) => EntryName | undefined;
  /** More controls, which the caller applies to `rows`. */
  filters?: ReactNode;
  empty?: string;
};

const AT_A_TIME = 50;
const FEW = 10;

/** A table of rows that are all here. If they are many, it can be searched and shows some. */
export function Rows<Row>(props: Props<Row>) {
  const { label, rows, keyOf, textOf, entryOf, filters, empty } = props;
  const t = useText();
  const [search, setSearch] = useState("");
  const [category, setCategory] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  const columns = props.columns.filter((one) => one !== false);
  const found = rows.filter((row) => {
    const entry = entryOf?.(row);
    const text = `${entry ? `${nameOf(entry)} ${entry.team}` : ""} ${textOf?.(row) ?? ""}`;
    return (!category || entry?.category === category) && isFound(text, search);
  });
  const isSearchable =
    Boolean(textOf ?? entryOf) && (rows.length > FEW || search + category !== "");
  const isMixed = new Set(rows.map((row) => entryOf?.(row)?.category)).size > 1;

  return (
    <>
      {(isSearchable || filters) && (
        <div className="toolbar org-filters">
          {isSearchable && <SearchField within={label} value={search} onChange={setSearch} />}
          {isSearchable && (isMixed || category) && (
            <CategorySelect value={category} onChange={setCategory} />
          )}
          {filters}
        </div>
      )}
      {found.length === 0 ? (
        <Empty title={rows.length ? t("noMatch") : (empty ?? t("noMatch"))} />
      ) : (
        <Table label={label}>
          <thead>
            <tr>
              {columns.map(({ head, kind }, index) => (
                <th key={index} className={kind}>
                  {kind === "org-actions" ? <span className="visually-hidden">{head}</span> : head}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, most).map((row) => (
              <tr key={keyOf(row)}>
                {columns.map(({ cell, kind }, index) => (
                  <td key={index} className={kind}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {found.length > most && (
        <div className="load-more">
          <Button onClick={() => setMost(2 * most)}>
            {t("more", { shown: most, count: found.length })}
          </Button>
        </div>
      )}
    </>
  );
}

type Filter = { value: string; onChange: (value: string) => void };

export function SearchField({ within, value, onChange }: Filter & { within: string }) {
  const t = useText();
  return (
    <Field
      type="search"
      label={t("searchIn", { within })}
      placeholder={t("search")}
      hideLabel
      maxLength={100}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      // In a dialog, Enter would send the form around it.
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
    />
  );
}

export function CategorySelect(filter: Filter) {
  const [t, { categories }] = [useText(), useCompetition().home];
  const options = categories.map(({ key, title }) => [key, title] as const);
  return (
    <FilterSelect label={t("category")} all={t("allCategories")} {...{ options, ...filter }} />
  );
}

type Choosing = { label: string; all: string; options: (readonly [string, string])[] };

export function FilterSelect({ label, all, options, value, onChange }: Filter & Choosing) {
  return (
    <Select
      label={label}
      hideLabel
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      <option value="">{all}</option>
      {options.map(([key, text]) => (
        <option key={key} value={key}>
          {text}
        </option>
      ))}
    </Select>
  );
}
