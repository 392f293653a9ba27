import { structuredPatch } from "diff";

type DiffRow =
  | { kind: "same" | "added" | "removed"; text: string; before?: number; after?: number }
  | { kind: "gap"; count: number };

const ended = (text: string) => text.replaceAll("\r\n", "\n").replace(/\n?$/, "\n");

/** The changed lines with a few around them, numbered on both sides. */
export function differences(oldText: string, newText: string, context = 3): DiffRow[] {
  const { hunks } = structuredPatch("", "", ended(oldText), ended(newText), "", "", { context });
  const rows: DiffRow[] = [];
  let before = 1;
  for (const hunk of hunks) {
    if (hunk.oldStart > before) rows.push({ kind: "gap", count: hunk.oldStart - before });
    before = hunk.oldStart;
    let after = hunk.newStart;
    for (const line of hunk.lines) {
      const text = line.slice(1);
      if (line[0] === "+") rows.push({ kind: "added", text, after: after++ });
      else if (line[0] === "-") rows.push({ kind: "removed", text, before: before++ });
      else rows.push({ kind: "same", text, before: before++, after: after++ });
    }
  }
  return rows;
}
