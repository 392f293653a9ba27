/** The cases of a web problem. They travel, and are kept as a draft, as CSV. */
export type Table = { header: string[]; rows: string[][] };
export type Column = keyof typeof NAMES;
type Cell = { row: number; column: number };

export const MOST_CASES = 30;

const NAMES = {
  id: /^((test|tc)? ?(case)? ?id|no\.?|#|번호)$/i,
  title: /^(title|name|summary|scenario|test case|제목|시나리오)$/i,
  preconditions: /^(pre-?conditions?|사전 ?조건)$/i,
  steps: /^((test )?steps?|(테스트 ?)?(스텝|절차|단계))$/i,
  data: /^((test )?data|(테스트 ?)?데이터)$/i,
  expected: /^(expected( results?)?|(기대|예상) ?결과)$/i,
};
const HEADERS: Record<Column, string> = {
  id: "ID",
  title: "Title",
  preconditions: "Preconditions",
  steps: "Steps",
  data: "Test data",
  expected: "Expected result",
};
const USUAL: Column[] = ["id", "title", "steps", "expected"];

export function columnCalled(name: string): Column | undefined {
  return (Object.keys(NAMES) as Column[]).find((column) => NAMES[column].test(name.trim()));
}

/** As the server splits it: a cell such as `"Saved" is shown` keeps its quotes. */
export function records(text: string, separator: "," | "\t"): string[][] {
  const plain = text.replace(/\r\n?/g, "\n");
  const inside = `[^${separator}\\n]`;
  const cell = new RegExp(
    `(?:"((?:[^"]|"")*)"(?!${inside})|(${inside}*))(${separator}|\\n|$)`,
    "y",
  );
  const found: string[][] = [];
  while (cell.lastIndex < plain.length) {
    const cells: string[] = [];
    for (let end: string | undefined = separator; end === separator;) {
      const [, quoted, bare = "", after] = cell.exec(plain) ?? [];
      cells.push(quoted?.replaceAll('""', '"') ?? bare);
      end = after;
    }
    found.push(cells);
  }
  return found;
}

/** Nothing for a text that a grid would misshow, such as Markdown that came through the API. */
export function tableOf(csv: string): Table | undefined {
  if (!csv.trim()) return { header: USUAL.map((column) => HEADERS[column]), rows: [] };
  const [header = [], ...rows] = records(csv, ",");
  const isTable = header.some(columnCalled) && rows.every((row) => row.length <= header.length);
  if (!isTable) return undefined;
  return { header, rows: rows.map((row) => header.map((_, column) => row[column] ?? "")) };
}

export function csvOf({ header, rows }: Table): string {
  const quoted = (cell: string) => (/[",\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return [header, ...rows].map((row) => `${row.map(quoted).join(",")}\n`).join("");
}

export function idsOf({ header, rows }: Table): string[] {
  const column = header.findIndex((name) => columnCalled(name) === "id");
  return rows.map((row) => row[column]?.trim().replace(/\s+/g, " ") ?? "");
}

/** Counted from 1. */
export function rowOfCase(csv: string, id: string): number | undefined {
  const table = tableOf(csv);
  return (table && idsOf(table).indexOf(id) + 1) || undefined;
}

/** A row whose id is missing or taken gets a new one, or it would be read as more of another case. */
export function withRow(table: Table, cells: string[] = [], at = table.rows.length): Table {
  const ids = idsOf(table);
  let number = ids.length + 1;
  while (ids.includes(`TC-${number}`)) number++;
  const row = table.header.map((name, column) => {
    const cell = cells[column] ?? "";
    const needsAnId = columnCalled(name) === "id" && (!cell.trim() || ids.includes(cell.trim()));
    return needsAnId ? `TC-${number}` : cell;
  });
  return { ...table, rows: table.rows.toSpliced(at, 0, row) };
}

/** Adds another table's cases, each cell under the column of its name. */
export function joined(table: Table, other: Table): Table {
  const theirs = other.header.map(columnCalled);
  const ours = table.header.map(columnCalled);
  const added = [...new Set(theirs)].flatMap((one) => (one && !ours.includes(one) ? [one] : []));
  const wider = {
    header: [...table.header, ...added.map((column) => HEADERS[column])],
    rows: table.rows.map((row) => [...row, ...added.map(() => "")]),
  };
  return other.rows
    .map((row) => [...ours, ...added].map((one) => (one && row[theirs.indexOf(one)]) ?? ""))
    .filter((row) => row.some((cell) => cell.trim()))
    .reduce((whole, row) => withRow(whole, row), wider);
}

/** Cells from a spreadsheet spread out from `at`. Nothing, if the text is only text. */
export function pasted(table: Table, at: Cell, text: string): Table | undefined {
  const [first = [], ...rest] = records(text, "\t");
  const isOneQuotedCell = rest.length === 0 && first[0]?.includes("\n");
  if (!text.includes("\t") && !isOneQuotedCell) return undefined;
  if (first.filter(columnCalled).length > 1) return joined(table, { header: first, rows: rest });
  return [first, ...rest].reduce((whole, cells, down) => {
    const old = whole.rows[at.row + down];
    const row = whole.header.map((_, column) => cells[column - at.column] ?? old?.[column] ?? "");
    return old ? { ...whole, rows: whole.rows.with(at.row + down, row) } : withRow(whole, row);
  }, table);
}

export function joinedCsv(one: string, other: string): string {
  const [ours, theirs] = [tableOf(one), tableOf(other)];
  return ours && theirs ? csvOf(joined(ours, theirs)) : `${one.trimEnd()}\n\n${other}`;
}
