/** Lines to paste into a spreadsheet. Teams name their own members, so none may be a formula. */
export function asPasted(rows: string[][]) {
  const cell = (text: string) =>
    text
      .replace(/\s+/g, " ")
      .trim()
      .replace(/^[=+\-@"]/, "'$&");
  return rows.map((row) => row.map(cell).join("\t")).join("\n");
}
